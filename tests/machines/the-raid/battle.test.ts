import { describe, expect, test } from 'vitest';
import { rules } from '../../../machines/the-raid';
import { carryDistance } from '../../../machines/the-raid/battle/stash-boxes';
import type { Command } from '../../../machines/the-raid/events';
import { blankFighter } from '../../../machines/the-raid/gangs/fighter';
import {
  all,
  battle,
  broken,
  carry,
  credit,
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
    expect(refusal(first, priority(3, 3))).toBe('roll-off-undecided');
    expect(view(play(first, priority(5, 2))).priority).toBe(0);
    const second = until(play(first, priority(2, 5)), 'priority');
    expect(view(play(second, priority(3, 3)))).toMatchObject({ round: 2, priority: 0, step: 'action' });
  });

  test('Priority can be rolled a die at a time', () => {
    const die = (seat: number, roll: number): Command => ({ type: 'roll-off', seat, roll });
    const tied = play(until(mustered(), 'priority'), die(1, 3), die(0, 3));
    expect(view(tied)).toMatchObject({ step: 'priority', rollOffTied: true });
    const second = until(play(tied, die(0, 2), die(1, 5)), 'priority');
    expect(view(second)).toMatchObject({ lastPriority: 1, rollOff: [null, null] });
    expect(view(play(second, die(0, 3), die(1, 3)))).toMatchObject({ step: 'action', priority: 0 });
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
    const credited = (takenOutBy: number) =>
      refusal(battle(1, { rolls: [1] }), mark(0, { status: 'out-of-action', takenOutBy }));
    expect([1, 4, 99, 5].map(credited)).toEqual(['not-an-enemy', 'not-an-enemy', 'not-an-enemy', undefined]);
  });

  test('who took a fighter Out of Action is asked until it is answered, even on the reward sheet', () => {
    const out = play(battle(), ...all('out-of-action', 2), mark(3, { fleshWounds: 3 }));
    expect(view(until(out, 'priority')).due.credits).toEqual([2, 3]);
    const over = revealed(out, credit(3, null));
    expect(view(over).due.credits).toEqual([2]);
    const answered = play(over, credit(2, 6));
    expect([view(answered).due.credits, xp(answered, 1)]).toEqual([[], [2, 1, 3, 1]]);
    expect([credit(2, 0), credit(0, 4)].map((each) => refusal(over, each))).toEqual([
      'not-an-enemy',
      'not-out-of-action',
    ]);
  });

  test('a Seriously Injured fighter can’t withdraw, and is still a casualty if a card lets them', () => {
    const down = play(battle(3), ...all('seriously-injured', 0));
    expect(refusal(down, mark(0, { status: 'withdrawn' }))).toBe('cannot-withdraw');
    const forced = revealed(down, { type: 'mark', index: 0, change: { status: 'withdrawn' }, force: true });
    expect(sheet(forced, 0).fighters[0]?.casualty).toBe(true);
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
    expect([add(0, 'new', true), add(0, 'a0')].map((each) => refusal(battle(), each))).toEqual([
      'no-deck',
      'already-listed',
    ]);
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
