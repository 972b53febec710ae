import { describe, expect, test } from 'vitest';
import { getShortestPaths } from 'xstate/graph';
import { rules } from '../../../machines/tag-team';
import { CARDS } from '../../../machines/tag-team/cards/catalogue';
import type { Command } from '../../../machines/tag-team/events';
import { machine, type State } from '../../../machines/tag-team/machine';
import { PLAYERS } from '../../support/rules';
import { advance, attack, counter, damage, enter, heal, late, play, power, set, start, token, turn } from './support';

const begun = play([start()]);
const clock = (hand: 'round' | 'turn' | 'turns' | 'nextTurns', value: number): Command => ({
  type: 'clock',
  hand,
  value,
});

describe('paths through the chart', () => {
  const commands: Command[] = [
    start(),
    advance,
    enter(damage(0, 30)),
    enter(damage(2, 30)),
    { type: 'declare', winners: [0] },
    { type: 'abandon' },
  ];
  const paths = getShortestPaths(machine, {
    events: (state) =>
      commands.flatMap((command) => {
        const mayEnter = state.context.clock.round === 1 && state.context.pending.length < 2;
        const decided = rules.decide(state, command);
        return decided.ok && (mayEnter || command.type !== 'enter') ? [decided.value] : [];
      }),
    serializeState: ({ value, context }) => JSON.stringify([value, context.clock, context.pending, context.winners]),
  });
  const ending = (step: string) =>
    paths.filter(({ state }) => state.matches('result') && rules.view(state).step === step);

  test.each([
    ['ko', 'finished', ['1,2', '2,1']],
    ['doubleKo', 'finished', ['1,1']],
    ['depleted', 'finished', ['1,1']],
    ['declared', 'finished', ['1,2']],
    ['abandoned', 'abandoned', [',']],
  ])('reach %s', (step, status, ranks) => {
    const standings = ending(step).map(({ state }) => rules.standing(state));
    expect(new Set(standings.map((each) => each.status))).toEqual(new Set([status]));
    expect(new Set(standings.map(({ seats }) => seats.map(({ rank }) => rank).join()))).toEqual(new Set(ranks));
  });

  test('Round n has n + 1 Turns, and the Build Deck lasts 17 Rounds', () => {
    const [path] = ending('depleted');
    expect(path?.state.context.clock).toMatchObject({ round: 17, turns: 18 });
    expect(path?.steps.filter(({ event }) => event.type === 'turn')).toHaveLength(170);
  });
});

test.each<[string, Command[], string, object]>([
  ['a shorter Round carries on', [clock('turns', 1), advance, advance], 'fight', { round: 2, turns: 2, nextTurns: 3 }],
  ['the next Round alone', [clock('nextTurns', 5), advance, advance, advance], 'fight', { turns: 5, nextTurns: 6 }],
  ['cut to the Turns played', [advance, clock('turns', 1)], 'build', { round: 1 }],
  ['lengthened from the Build step', [advance, advance, clock('turns', 3)], 'fight', { turn: 3, turns: 3 }],
  ['the Round corrected', [clock('round', 5)], 'fight', { round: 5, turn: 1, turns: 6, nextTurns: 7 }],
])('clock: %s', (_, commands, step, expected) => {
  expect(rules.view(play(commands, begun))).toMatchObject({ step, clock: expected });
});

test.each<[string, State, Command]>([
  ['not-now', rules.initial, advance],
  ['other-rules', rules.initial, { ...start(), rulesVersion: 99 }],
  ['no-knowledge', begun, { type: 'trees', place: 0, spaces: [], power: true }],
  ['track-not-due', begun, { type: 'track', place: 0, face: 0 }],
  ['two-players', rules.initial, { ...start(), players: PLAYERS.slice(1) }],
  ['duplicate-fighter', rules.initial, start(['merlin', 'joan', 'merlin'])],
  ['invalid', begun, enter(damage(4, 1))],
  ['invalid', begun, enter(heal(0, -1))],
  ['not-on-board', begun, enter(counter(0, 1))],
  ['not-on-board', begun, set('hp', 0, 20)],
  ['not-on-board', play([start(['shango'])]), enter(token(0, 1, 1))],
  ['not-now', begun, { type: 'remove', index: 0 }],
  ['not-now', begun, { type: 'declare', winners: [2] }],
  ['not-now', play([advance, advance], begun), enter(damage(0, 1))],
  ['no-track', play([start(['fey-folk'])]), enter(attack(2, 0))],
  ['off-the-clock', begun, clock('round', 18)],
  ['actions-pending', play([advance, enter(damage(0, 1))], begun), clock('turns', 1)],
  ['ruling-needed', play([start(['excalibur'], {}), ...turn(damage(0, 7)), enter(damage(0, 1))]), advance],
])('refusal %#: %s', (code, state, command) => {
  expect(rules.decide(state, command)).toMatchObject({ ok: false, error: { code } });
});

test('a ruling is asked only once it matters', () => {
  const state = play([start(['dragon'], {}), ...turn(damage(0, 1), counter(0, 1)), enter(damage(0, 1))]);
  expect(rules.decide(state, advance)).toEqual({ ok: false, error: { code: 'ruling-needed', ruling: 'scales' } });
  const ruled = play([{ type: 'ruling', rulings: { scales: 'discard' } }, advance], state);
  expect(ruled.context.fighters[0]).toMatchObject({ hp: 19, counters: [0] });
});

test('pending Actions change the preview only, and can be taken away', () => {
  const state = play([enter(damage(0, 19)), enter(heal(0, 2))], begun);
  expect(rules.view(state).fighters[0]?.hp).toEqual({ now: 19, next: 2 });
  expect(rules.view(play([{ type: 'remove', index: 1 }], state)).fighters[0]?.preview.out).toBe(true);
  expect(rules.view(play([{ type: 'clear' }], state)).fighters[0]?.hp.next).toBe(19);
});

test('a correction to KO waits for the end of the Turn, and the players can overturn it', () => {
  const corrected = play([set('hp', 0, 0)], begun);
  expect(rules.standing(corrected).status).toBe('unfinished');
  expect(rules.standing(play([advance], corrected)).seats).toMatchObject([
    { rank: 2, score: 15, tags: ['Mordred', 'Morgan'] },
    { rank: 1, score: 32 },
  ]);
  expect(play([advance, { type: 'declare', winners: [0] }], corrected).context.winners).toEqual([0]);
});

const morgans = (row: number): Command => ({
  type: 'pick',
  seat: 0,
  play: { place: 1, card: CARDS.find(({ id }) => id === `morgan-${row}`)! },
});

test.each<[Command, Command, Command | undefined]>([
  [enter(damage(0, 3)), enter(damage(0, 3)), { type: 'enter', action: damage(0, 6), taps: 2 }],
  [
    { type: 'enter', action: damage(0, 2), taps: 2 },
    enter(damage(0, 1)),
    { type: 'enter', action: damage(0, 3), taps: 3 },
  ],
  [{ type: 'enter', action: damage(0, 2), taps: 2 }, enter(damage(0, 2)), undefined],
  [enter(damage(0, 3)), enter(damage(0, 2)), undefined],
  [morgans(0), morgans(1), undefined],
  [enter(damage(0, 3)), enter(damage(1, 3)), undefined],
  [enter(damage(0, 3)), enter(late(damage(0, 3))), undefined],
  [enter(power(0, 1)), enter(power(0, -1)), undefined],
  [enter(attack(2, 0)), enter(attack(2, 0)), undefined],
  [set('hp', 0, 9), set('hp', 0, 8), set('hp', 0, 8)],
  [set('hp', 0, 9), set('power', 0, 8), undefined],
])('run of taps %#', (first, second, merged) => {
  const last = rules.decide(begun, first);
  expect(last.ok && rules.merge?.(last.value, second, begun)).toEqual(merged);
});
