import { describe, expect, test } from 'vitest';
import { rules } from '../../../machines/the-raid';
import type { Command } from '../../../machines/the-raid/events';
import { blankFighter } from '../../../machines/the-raid/gang';
import { carryDistance } from '../../../machines/the-raid/stash-boxes';
import {
  all,
  battle,
  broken,
  carry,
  destroy,
  fighter,
  gang,
  mark,
  mustered,
  play,
  refusal,
  revealed,
  sheet,
  until,
  view,
  xp,
} from './support';

const priority = (...rolls: [number, number]): Command => ({ type: 'priority', rolls });

describe('a round', () => {
  test('Priority goes to the higher D6; a tie is rerolled in round 1, and later changes hands', () => {
    const first = until(mustered(), 'priority');
    expect(refusal(first, priority(3, 3))).toBe('roll-again');
    expect(view(play(first, priority(5, 2))).priority).toBe(0);
    const second = until(play(first, priority(2, 5)), 'priority');
    expect(view(play(second, priority(3, 3)))).toMatchObject({ round: 2, priority: 0, step: 'action' });
  });

  test('Ready markers come back each round, for those on the table', () => {
    const state = until(play(battle(), mark(0, { ready: false }), ...all('out-of-action', 1)), 'priority');
    expect([0, 1].map((index) => fighter(state, index).ready)).toEqual([true, false]);
  });
});

describe('fighters', () => {
  test('Broken sits on top of a status', () => {
    expect(fighter(play(battle(), ...broken(0), ...all('pinned', 0)), 0)).toMatchObject({
      status: 'pinned',
      broken: true,
    });
  });

  test('each Flesh Wound is −1 Toughness, and Toughness 0 is Out of Action', () => {
    const after = (fleshWounds: number) => fighter(play(battle(), mark(0, { fleshWounds })), 0);
    expect(after(2)).toMatchObject({ status: 'active', toughnessLeft: 1 });
    expect(after(3)).toMatchObject({ status: 'out-of-action', toughnessLeft: 0 });
  });

  test('only an enemy who took part is credited', () => {
    const credit = (takenOutBy: number) =>
      refusal(battle(1, { rolls: [1] }), mark(0, { status: 'out-of-action', takenOutBy }));
    expect([1, 4, 99, 5].map(credit)).toEqual(['not-an-enemy', 'not-an-enemy', 'not-an-enemy', undefined]);
  });

  test('crediting an Out of Action continues its step', () => {
    const last = rules.decide(battle(), mark(0, { fleshWounds: 3 }));
    const merged = last.ok && rules.merge!(last.value, mark(0, { takenOutBy: 5 }), battle());
    expect(merged).toMatchObject({ change: { fleshWounds: 3, takenOutBy: 5 } });
  });

  test('withdrawing is from round 3, and counts only for Bottle tests', () => {
    const leave = mark(0, { status: 'withdrawn', takenOutBy: 4 });
    expect([2, 3].map((round) => refusal(battle(round), leave))).toEqual(['too-early-to-withdraw', undefined]);
    expect(view(play(battle(4), leave)).due.bottleTests).toMatchObject([{ seat: 0, casualties: 1 }]);
    expect(sheet(revealed(battle(3), leave), 0).fighters[0]?.casualty).toBe(false);
    expect(xp(revealed(battle(3), leave), 1)).toEqual([2, 1, 1, 1]);
  });

  test('a Broken fighter can run off from round 1: a casualty for which nobody gains XP', () => {
    const run = mark(0, { status: 'ran-off', takenOutBy: 5 });
    expect(refusal(battle(), run)).toBe('not-broken');
    const state = revealed(battle(), ...broken(0), run);
    expect(sheet(state, 0).fighters[0]?.casualty).toBe(true);
    expect(xp(state, 1)).toEqual([2, 1, 1, 1]);
  });

  test('a correction can overrule the rules', () => {
    const state = battle(1, { attacker: gang('a', {}, [{ captured: true }]) });
    expect(refusal(state, mark(0, { status: 'active' }))).toBe('not-eligible');
    expect(refusal(state, { type: 'mark', index: 0, change: { status: 'withdrawn' }, force: true })).toBeUndefined();
  });

  test('a field left undefined changes nothing, as it would not be stored', () => {
    const commands: Command[] = [
      mark(0, { status: undefined }),
      { type: 'edit', index: 0, profile: { name: undefined } },
    ];
    for (const command of commands) {
      const decided = rules.decide(battle(), command);
      const state = decided.ok ? rules.apply(battle(), decided.value) : undefined;
      expect(state && fighter(state, 0)).toMatchObject({ name: 'a 0', status: 'active' });
    }
  });

  test('a fighter can be added, but not twice, nor to a deck that the attacker lacks', () => {
    const add = (seat: number, id: string, inDeck = false): Command => ({
      type: 'recruit',
      seat,
      fighter: blankFighter(id, 'Stray'),
      inDeck,
    });
    expect(view(play(battle(), add(1, 'new', true))).deck).toEqual([8]);
    expect([add(0, 'new', true), add(0, 'a0')].map((each) => refusal(battle(), each))).toEqual(['invalid', 'invalid']);
  });
});

describe('boxes', () => {
  test.each([
    ['both stay', [], [0, 2]],
    ['one is wounded', [{ type: 'hit-box', box: 0, woundsLost: 1 } as const], [0, 2]],
    ['the attacker carries one off', [carry(0, 0)], [2, 1]],
    ['two attackers carry one off', [carry(0, 0, 1)], [2, 1]],
    ['the attacker destroys one', [destroy(0, 0)], [0, 1]],
    ['the defender carries one off and destroys one', [carry(0, 4), destroy(1, 1)], [0, 2]],
  ])('Victory Points when %s', (_, commands, points) => {
    expect(view(play(battle(3), ...commands)).points).toEqual(points);
  });

  test('two carriers add their Strength, both withdraw, and each gains 1 XP', () => {
    const state = revealed(battle(3), carry(0, 2, 3));
    expect([2, 3].map((index) => fighter(state, index).status)).toEqual(['withdrawn', 'withdrawn']);
    expect(xp(state, 0)).toEqual([2, 1, 2, 2]);
    expect([[4], [4, 3], [4, null]].map((each) => carryDistance(each.map((strength) => ({ strength }))))).toEqual([
      4,
      7,
      null,
    ]);
  });

  test.each([
    ['too-early-to-withdraw', battle(2), carry(0, 0)],
    ['one-or-two-carriers', battle(3), carry(0, 0, 4)],
    ['one-or-two-carriers', battle(3), carry(0, 0, 1, 2)],
    ['cannot-carry', play(battle(3), ...all('seriously-injured', 0)), carry(0, 0)],
    ['box-gone', play(battle(3), destroy(0, 1)), carry(0, 0)],
    ['no-such-box', battle(3), carry(2, 0)],
    ['who-destroyed', battle(), { type: 'hit-box', box: 0, woundsLost: 2 } as const],
  ])('refused: %s', (code, state, command) => {
    expect(refusal(state, command)).toBe(code);
  });
});
