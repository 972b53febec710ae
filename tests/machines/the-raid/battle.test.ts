import { describe, expect, test } from 'vitest';
import { rules } from '../../../machines/the-raid';
import type { Command } from '../../../machines/the-raid/events';
import { blankFighter } from '../../../machines/the-raid/gang';
import type { State } from '../../../machines/the-raid/machine';
import { carryDistance } from '../../../machines/the-raid/stash-boxes';
import {
  all,
  battle,
  carry,
  destroy,
  draw,
  fighter,
  gang,
  mark,
  mustered,
  next,
  play,
  refusal,
  revealed,
  sheet,
  until,
  view,
  xp,
  type Setup,
} from './support';

const priority = (...rolls: [number, number]): Command => ({ type: 'priority', rolls });
const bottle = (seat: number, ...rolls: number[]): Command => ({ type: 'bottle', seat, rolls });
const broken = (...indexes: number[]) => indexes.map((index) => mark(index, { broken: true }));

/** The steps from here to the next round or the reveal. */
function stepsFrom(state: State): string[] {
  const after = play(state, next);
  const { step } = view(after);
  return step === 'priority' || step === 'reveal' ? [step] : [step, ...stepsFrom(after)];
}

describe('a round', () => {
  test('Priority goes to the higher D6; a tie is rerolled in round 1, and later changes hands', () => {
    const first = until(mustered(), 'priority');
    expect(refusal(first, priority(3, 3))).toBe('roll-again');
    expect(view(play(first, priority(5, 2))).priority).toBe(0);
    const second = until(play(first, priority(2, 5)), 'priority');
    expect(view(play(second, priority(3, 3)))).toMatchObject({ round: 2, priority: 0, step: 'action' });
  });

  test('the End phase raises what is due, in order, and nothing else', () => {
    const busy = play(battle(4, { rolls: [1] }), ...all('seriously-injured', 0), ...broken(5), {
      type: 'set-bottled',
      seat: 1,
      bottled: true,
    });
    expect(stepsFrom(busy)).toEqual(['bottle', 'fleeing', 'recovery', 'rally', 'reinforcements', 'priority']);
    expect(stepsFrom(battle(4))).toEqual(['check', 'priority']);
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

describe('Bottle tests', () => {
  const hurt = [...all('seriously-injured', 0), ...all('out-of-action', 4)];
  const due = play(battle(4, { rolls: [6, 6, 1, 1] }), ...hurt, next);

  test('start in round 4, for a gang with a casualty; the deck counts toward the crew size', () => {
    expect(view(play(battle(3), ...hurt)).due.bottleTests).toEqual([]);
    expect(view(battle(4)).due.bottleTests).toEqual([]);
    expect(view(due).due.bottleTests).toEqual([
      { seat: 0, casualties: 1, crewSize: 4, passesOn: 3, dice: 1 },
      { seat: 1, casualties: 1, crewSize: 4, passesOn: 3, dice: 2 },
    ]);
  });

  test.each([
    ['D6 plus casualties equals the crew size', 0, [3], true],
    ['it exceeds the crew size', 0, [4], false],
    ['the attacker has no second die', 0, [4, 1], false],
    ['Home Turf keeps the lower die', 1, [6, 3], true],
    ['both dice are too high', 1, [4, 5], false],
    ['failing by choice', 1, [], false],
  ])('%s', (_, seat, rolls, passed) => {
    const state = play(due, bottle(seat, ...rolls));
    expect(view(state)).toMatchObject({ tested: [{ seat, passed }], bottled: passed ? [] : [seat] });
    expect(refusal(state, bottle(seat, 1))).toBe('no-test-due');
  });

  test('failing is permanent, ends the tests and lets fighters flee in each End phase', () => {
    expect(refusal(due, mark(1, { status: 'fled' }))).toBe('not-bottled');
    const later = until(play(due, bottle(0), bottle(1, 1, 1), next, ...all('fled', 1)), 'action');
    expect(view(later)).toMatchObject({
      round: 5,
      bottled: [0],
      due: { bottleTests: [{ seat: 1 }], fleeing: [0, 2, 3] },
    });
  });
});

describe('Reinforcements', () => {
  const setup = { rolls: [1, 1, 1, 1] };

  test('come from the end of round 2, up to three at a time', () => {
    expect(stepsFrom(battle(1, setup))).not.toContain('reinforcements');
    const state = play(battle(2, setup), next, draw, draw, draw);
    expect(view(state)).toMatchObject({ deck: [7], drawsLeft: 0 });
    expect(refusal(state, draw)).toBe('no-more-draws');
    const spent = play(until(play(state, next), 'reinforcements'), draw, next);
    expect(stepsFrom(until(spent, 'action'))).not.toContain('reinforcements');
  });

  test('the defender picks the edge after even rounds, the attacker after odd ones', () => {
    expect([2, 3, 4].map((round) => view(battle(round, setup)).due.edgePicker)).toEqual([1, 0, 1]);
  });
});

describe('the end', () => {
  const [A, D] = [
    [0, 1, 2, 3],
    [4, 5, 6, 7],
  ];
  const asWritten: Setup = { rulings: { leavers: 'not-wiped-out' } };
  const fled: Command[] = [{ type: 'set-bottled', seat: 1, bottled: true }, ...all('fled', ...D)];
  const ENDS = { step: 'reveal', round: 3 };
  const GOES_ON = { step: 'priority', round: 4, extraRound: false };
  const EXTRA = { step: 'priority', round: 4, extraRound: true };
  function endRound(state: State): State {
    return stepsFrom(state).reduce((each) => play(each, next), state);
  }

  test.each<[string, Setup, Command[], object]>([
    ['both gangs stand, if only Pinned or Engaged', {}, [...all('pinned', ...A), ...all('engaged', ...D)], GOES_ON],
    ['the attacker is Wiped Out', {}, [...all('out-of-action', 0, 1), ...broken(2, 3)], ENDS],
    ['every attacker withdraws', {}, all('withdrawn', ...A), ENDS],
    ['attackers withdraw, leaving one Broken', {}, [...all('withdrawn', 0, 1, 2), ...broken(3)], GOES_ON],
    ['the defender is Wiped Out', {}, [...all('out-of-action', 4, 5), ...broken(6, 7)], EXTRA],
    ['both are Wiped Out', {}, all('out-of-action', ...A, ...D), ENDS],
    ['only Seriously Injured defenders are left', {}, all('seriously-injured', ...D), ENDS],
    ['only the deck is left', { rolls: [1, 1, 1, 1] }, [], GOES_ON],
    ['only the deck is left, as written', { rolls: [1, 1, 1, 1], rulings: { emptyTable: 'ends' } }, [], ENDS],
    ['only the deck is left, and no attacker stands', { rolls: [1, 1, 1, 1] }, all('seriously-injured', ...A), ENDS],
    ['the last defenders withdraw', {}, all('withdrawn', ...D), EXTRA],
    ['the last defenders flee', {}, fled, EXTRA],
    ['the last defenders withdraw, as written', asWritten, all('withdrawn', ...D), ENDS],
    ['the last defenders flee, as written', asWritten, fled, ENDS],
  ])('%s', (_, setup, commands, expected) => {
    expect(view(endRound(play(battle(3, setup), ...commands)))).toMatchObject(expected);
  });

  test('the extra round happens once, and the Broken are removed before it', () => {
    const extra = endRound(play(battle(1), ...all('seriously-injured', 7), ...broken(...D)));
    expect(D.map((index) => fighter(extra, index).status)).toEqual(D.map(() => 'removed'));
    const over = endRound(play(extra, next));
    expect(view(over)).toMatchObject({ step: 'reveal', round: 2 });
    const casualties = sheet(play(over, { type: 'reveal' }), 1).fighters.map(({ casualty }) => casualty);
    expect(casualties).toEqual([false, false, false, true]);
  });
});
