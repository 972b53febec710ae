import { describe, expect, test } from 'vitest';
import type { Command } from '../../../machines/the-raid/events';
import type { State } from '../../../machines/the-raid/machine';
import {
  all,
  battle,
  broken,
  draw,
  fighter,
  mark,
  next,
  play,
  refusal,
  sheet,
  until,
  view,
  type Setup,
} from './support';

const bottle = (seat: number, ...rolls: number[]): Command => ({ type: 'bottle', seat, rolls });

/** The steps from here to the next round or the reveal. */
function stepsFrom(state: State): string[] {
  const after = play(state, next);
  const { step } = view(after);
  return step === 'priority' || step === 'reveal' ? [step] : [step, ...stepsFrom(after)];
}

test('the End phase raises what is due, in order, and nothing else', () => {
  const busy = play(battle(4, { rolls: [1] }), ...all('seriously-injured', 0), ...broken(5), {
    type: 'set-bottled',
    seat: 1,
    bottled: true,
  });
  expect(stepsFrom(busy)).toEqual(['bottle', 'fleeing', 'recovery', 'rally', 'reinforcements', 'priority']);
  expect(stepsFrom(battle(4))).toEqual(['check', 'priority']);
});

describe('Bottle tests', () => {
  const hurt = [...all('seriously-injured', 0), ...all('out-of-action', 4)];
  const due = play(battle(4, { rolls: [6, 6, 1, 1] }), ...hurt, next);

  test('start in round 4, for a gang with a casualty; the deck counts toward the crew size', () => {
    expect(view(play(battle(3), ...hurt)).due.bottleTests).toEqual([]);
    expect(view(battle(4)).due.bottleTests).toEqual([]);
    expect(view(due).due.bottleTests).toEqual([
      { seat: 0, casualties: 1, crewSize: 4, passesOn: 3, rolls: [null] },
      { seat: 1, casualties: 1, crewSize: 4, passesOn: 3, rolls: [null, null] },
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

  test('each die is in the state, and the last one makes the test', () => {
    const die = (seat: number, place: number, roll: number): Command => ({
      type: 'bottle-die',
      seat,
      die: place,
      roll,
    });
    const half = play(due, die(0, 0, 4), die(1, 1, 6), die(1, 1, 3));
    expect(view(half)).toMatchObject({ bottled: [0], due: { bottleTests: [{ seat: 1, rolls: [null, 3] }] } });
    expect(view(play(half, die(1, 0, 6))).tested).toEqual([
      { seat: 0, passed: false },
      { seat: 1, passed: true },
    ]);
    expect(view(until(half, 'action')).due.bottleTests).toMatchObject([{ seat: 1, rolls: [null, null] }]);
    expect(refusal(due, die(0, 1, 1))).toBe('no-test-due');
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

describe('a fighter’s test', () => {
  const shaken = play(battle(), ...all('seriously-injured', 0), ...broken(0), {
    type: 'set-bottled',
    seat: 0,
    bottled: true,
  });

  test.each([
    ['fleeing', 'stays', { status: 'seriously-injured' }],
    ['fleeing', 'flees', { status: 'fled', leftInjured: true }],
    ['recovery', 'stays-down', { status: 'seriously-injured' }],
    ['recovery', 'flesh-wound', { status: 'pinned', fleshWounds: 1 }],
    ['recovery', 'out-of-action', { status: 'out-of-action', creditDue: true }],
    ['rally', 'stays-broken', { broken: true }],
    ['rally', 'rallies', { broken: false }],
  ] as const)('%s: %s is an answer, given once', (step, result, expected) => {
    const asked = until(shaken, step);
    const answer: Command = { type: 'test', index: 0, result };
    const answered = play(asked, answer);
    expect([asked, answered].map((state) => view(state).due[step].includes(0))).toEqual([true, false]);
    expect(fighter(answered, 0)).toMatchObject(expected);
    expect([refusal(shaken, answer), refusal(answered, answer)]).toEqual(['not-now', 'owes-no-test']);
  });

  test('one answer settles no other test, and it is asked again next round', () => {
    const stayed = play(shaken, next, { type: 'test', index: 0, result: 'stays' });
    expect(view(stayed).due).toMatchObject({ fleeing: [1, 2, 3], recovery: [0], rally: [0] });
    expect(view(until(stayed, 'action')).due.fleeing).toEqual([0, 1, 2, 3]);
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
