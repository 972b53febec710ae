import { expect, test } from 'vitest';
import { rules } from '../../../machines/tag-raid';
import type { Command } from '../../../machines/tag-raid/events';
import type { State } from '../../../machines/tag-raid/machine';
import {
  beast,
  beastHas,
  card,
  deploy,
  endRound,
  enter,
  has,
  hit,
  miner,
  next,
  nextOrder,
  play,
  refusal,
  start,
  TO_TURN,
  turn,
  units,
  view,
} from './support';

const arrive = (seat: number, roll: number): Command => ({ type: 'arrive', seat, roll });
const accessPoints = [1, 7, 13].map((low) => ({ low, high: low + 5 }));
const steps = (from: State, count: number): string[] =>
  count === 0 ? [] : [`${view(from).step}${view(from).active ?? ''}`, ...steps(play(from, next), count - 1)];

test('a Round follows the Timeline, with a MegaBeast Event only once it is deployed', () => {
  const first = play(rules.initial, start(2, { timeline: [1, 0] }), next);
  expect(steps(first, 5)).toEqual(['event', 'turn1', 'turn0', 'endOfRound', 'event']);
  expect(steps(play(first, deploy), 3)).toEqual(['event', 'beastEvent', 'turn1']);
});

test('without an Event Deck there is no Event, and no last one', () => {
  const first = play(rules.initial, start(2, { events: null, beast: null }), next);
  expect(steps(first, 4)).toEqual(['turn0', 'turn1', 'endOfRound', 'turn0']);
  expect(steps(play(rules.initial, start(2, { events: null }), deploy, next), 2)).toEqual(['beastEvent', 'turn0']);
});

test('reordering the Timeline skips and repeats nobody, and Orders refresh', () => {
  const state = turn(nextOrder, { type: 'timeline', timeline: [2, 0, 1] });
  expect(steps(state, 4)).toEqual(['turn0', 'turn2', 'turn1', 'endOfRound']);
  expect(miner(endRound(state), 0).orders.spent).toBe(0);
});

test('the end waits for the End of the Round, and the Warehouse counts', () => {
  const state = turn(has(1, { scoring: units(10), warehouse: units(2, 3) }));
  expect(view(state)).toMatchObject({ step: 'turn', ending: [{ why: 'target-reached', seats: [1] }] });
  expect(view(endRound(state)).step).toBe('targetReached');
  expect(view(endRound(play(state, hit(0, 1, 3))))).toMatchObject({ step: 'event', round: 2, ending: [] });
});

test('each extra Event shortens the match', () => {
  const first = play(rules.initial, start(2, { events: 3 }), next);
  expect(view(endRound(endRound(endRound(first))))).toMatchObject({ step: 'lastEvent', round: 3 });
  expect(view(endRound(endRound(play(first, { type: 'extra-event' }))))).toMatchObject({ step: 'lastEvent', round: 2 });
});

test.each([
  ['most Units', [units(9), units(0, 8), units(0)], [1, 2, 3]],
  ['then most T-Bezoar', [units(5, 1), units(4, 2), units(0, 5)], [2, 1, 3]],
  ['then a draw, with the others below', [units(4, 2), units(5, 1), units(4, 2)], [1, 3, 1]],
])('the winner has %s', (_, held, ranks) => {
  const state = turn(...held.map((warehouse, seat) => has(seat, { warehouse })), hit('event', 'beast', 10));
  expect(rules.standing(endRound(state)).seats.map(({ rank }) => rank)).toEqual(ranks);
});

test('an occupied Access Point is rolled again, when the phone knows of it', () => {
  const deploying = play(rules.initial, start(3, { accessPoints }), arrive(0, 2));
  expect([6, 7, 19].map((roll) => refusal(deploying, arrive(1, roll)))).toEqual([
    'occupied',
    undefined,
    'no-access-point',
  ]);
  const dead = play(deploying, ...TO_TURN, hit(0, 1, 3), hit(1, 0, 3));
  expect(miner(play(dead, arrive(1, 2)), 1)).toMatchObject({ arrival: { point: 0 }, respawning: false });
  expect(refusal(play(dead, arrive(0, 8)), arrive(1, 9))).toBe('occupied');
});

test('the phone deploys the rest in one entry, each at a free point', () => {
  const rest: Command = { type: 'deploy-rest', rolls: [[7], [1, 19, 8], [2, 9, 13]] };
  const state = play(rules.initial, start(3, { accessPoints }), arrive(0, 2), rest);
  expect(view(state).miners.map(({ arrival }) => arrival?.roll)).toEqual([2, 8, 13]);
});

test('the log remembers the points found occupied, until every one has been', () => {
  const again: Command = { type: 'roll-again', seat: 1, rolls: [1, 7, 13] };
  const dead = play(rules.initial, start(3, { accessPoints }), ...TO_TURN, hit(0, 1, 3), arrive(1, 2));
  const points = [[again], [again, again], [again, again, again]].map(
    (taps) => miner(play(dead, ...taps), 1).arrival?.point,
  );
  expect(points).toEqual([1, 2, 0]);
});

test.each<[string, Command[], Command, string]>([
  ['a die of 21', [], arrive(0, 21), 'invalid'],
  ['a hit of no Wounds', [], hit(0, 1, 0), 'invalid'],
  ['half a Wound', [], hit(0, 1, 1.5), 'invalid'],
  ['a hit on an empty seat', [], hit(0, 3, 1), 'no-such-player'],
  ['an absent winner', [], { type: 'declare', winners: [3] }, 'no-such-player'],
  ['depositing more than is held', [hit(0, 1, 1)], enter({ kind: 'deposit', seat: 0, units: units(2) }), 'not-held'],
  ['depositing nothing', [], enter({ kind: 'deposit', seat: 0, units: units(0) }), 'nothing-to-deposit'],
  ['paying a card more than is held', [], enter({ kind: 'card', seat: 0, units: units(-1) }), 'not-held'],
  ['a billion Units from a card', [], enter({ kind: 'card', seat: 0, units: units(1e9) }), 'invalid'],
  ['a billion Units by correction', [], has(0, { scoring: units(1e9) }), 'invalid'],
  ['Loot that is not there', [], enter({ kind: 'pick-up', seat: 0, pile: 1 }), 'no-loot'],
  ['healing a whole TAG', [], enter({ kind: 'heal', target: 0, wounds: 1 }), 'unhurt'],
  ['more Wounds than the card', [], has(0, { wounds: 4 }), 'too-many-wounds'],
  ['more Wounds than the bar', [], beastHas({ wounds: 11 }), 'too-many-wounds'],
  ['a Fury token that is not on the card', [], beastHas({ fury: [5] }), 'no-fury-token'],
  ['an Order with no hits', [], { type: 'order', hits: [] }, 'no-hits'],
  ['Round 0', [], { type: 'set', figure: 'round', value: 0 }, 'under-one'],
  ['a card with no Wounds', [], card(0, { wounds: 0 }), 'under-one'],
  ['a Threat Level on a TAG', [], card(0, { front: 3 }), 'not-on-card'],
  ['the card of an empty seat', [], card(3, { armor: 3 }), 'no-such-player'],
  ['a bar too short for its Fury', [], card('beast', { wounds: 7 }), 'bad-fury-place'],
  ['deploying in a Round', [], { type: 'deploy-rest', rolls: [[1], [2], [3]] }, 'not-now'],
  ['a dead MegaBeast', [hit(0, 'beast', 10), nextOrder], hit(0, 'beast', 1), 'beast-dead'],
  ['an undeployed MegaBeast', [{ type: 'deploy-beast', deployed: false }], hit('beast', 0, 1), 'beast-not-deployed'],
  [
    'an Event from an empty deck',
    [{ type: 'set', figure: 'eventsLeft', value: 0 }],
    { type: 'extra-event' },
    'no-events-left',
  ],
  ['a Timeline with a repeat', [], { type: 'timeline', timeline: [0, 0, 1] }, 'bad-timeline'],
  ['a hit after the end', [{ type: 'abandon' }], hit(0, 1, 1), 'not-now'],
])('refuses %s', (_, before, command, code) => expect(refusal(turn(...before), command)).toBe(code));

test.each([
  ['one player', start(1)],
  ['Fury outside the bar', start(2, { beast: beast(5, [6]) })],
  ['two Fury tokens in one place', start(2, { beast: beast(5, [2, 2]) })],
  ['overlapping Access Points', start(2, { accessPoints: [...accessPoints, { low: 18, high: 20 }] })],
])('refuses a setup with %s', (_, command) => expect(refusal(rules.initial, command)).toBe('invalid'));

test('the chart turns down a stored event for an empty seat', () => {
  expect(rules.apply(turn(), { type: 'placed', seat: 3 })).toBeUndefined();
  expect(rules.apply(turn(), { type: 'arrive', seat: 3, roll: 1, point: null })).toBeUndefined();
  expect(rules.apply(turn(), { type: 'orders', seat: 3, spent: 0, total: 2 })).toBeUndefined();
});

test.each<[string, Command[], boolean]>([
  ['deployed', [], true],
  ['withdrawn', [{ type: 'deploy-beast', deployed: false }], false],
  ['killed in the open Order', [hit(0, 'beast', 10)], true],
  ['killed in an earlier Order', [hit(0, 'beast', 10), nextOrder], false],
  ['corrected to no Wounds', [hit(0, 'beast', 1), beastHas({ wounds: 0 })], false],
])('the view offers a fight with a MegaBeast that is %s just when the rules take one', (_, commands, fights) => {
  const state = turn(...commands);
  expect(view(state).beast?.fights).toBe(fights);
  for (const command of [hit(0, 'beast', 1), hit('beast', 0, 1)]) expect(!refusal(state, command)).toBe(fights);
});
