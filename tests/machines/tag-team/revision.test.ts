import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rules } from '../../../machines/tag-team';
import { BOARDS } from '../../../machines/tag-team/boards/catalogue';
import { CARDS, cardsOf } from '../../../machines/tag-team/cards/catalogue';
import type { Match } from '../../../src/match/match';
import { stepsOf } from '../../../src/match/timeline';
import { dealtFight } from '../../games/tag-team/dealt';
import { begin, oneOf, picker, seeds } from '../../support/play';
import { advance, set, start } from './support';

const pastOf = (match: Match<any>) => stepsOf(match.timeline.value).map(({ event }) => event);
const turnsOf = (match: Match<any>) => pastOf(match).flatMap(({ type }, step) => (type === 'turn' ? [step] : []));
const change = (match: Match<any>, step: number, play: any, answers = {}) =>
  match.submit({ type: 'change-card', step, play, answers });

const IDS = ['milady', 'golem', 'fey-folk', 'mordred'];
const named = (name: string) => {
  const card = CARDS.find((each) => each.name === name)!;
  return { card, place: IDS.indexOf(card.fighter) };
};
const turn = (...names: string[]) => [
  ...names.map((name, seat) => ({ type: 'pick', seat, play: named(name) })),
  advance,
];
const fight = (...commands: object[]) =>
  begin(rules, [
    { ...start(IDS), entry: 'cards' },
    { type: 'clock', hand: 'turns', value: 9 },
    { type: 'track', place: 2, face: 0 },
    ...commands,
  ]);
const hp = ({ state }: Match<any>) => state.context.fighters.map((each: any) => each.hp);

test('a changed card is one entry: later Turns follow from it, corrections stand, and Undo takes it back', () => {
  const match = fight(
    ...turn('Dressed to Kill', 'Cloak of Shadow'),
    set('hp', 1, 24),
    ...turn('Fist of Clay', 'Hidden Dagger'),
    ...turn('Reanimation', 'Hidden Dagger'),
  );
  const [before, entries] = [match.state, match.entries.length];
  expect(change(match, turnsOf(match)[0]!, named('Dark Power'))).toMatchObject({
    value: { was: 'Cloak of Shadow' },
  });
  expect([hp(match), match.entries.length]).toEqual([[16, 22, 3, 18], entries + 1]);
  match.undo();
  expect(match.state).toBe(before);
});

test('a ready-made event is refused, and figures sent with the command are not used', () => {
  const match = fight(...turn('Dressed to Kill', 'Cloak of Shadow'));
  const command = { type: 'change-card', step: turnsOf(match)[0], play: named('Dark Power'), answers: {} };
  const { value: event } = match.preview(command) as any;
  expect(rules.parse(event)).toMatchObject({ value: { type: 'revise' } });
  expect(match.submit(event)).toMatchObject({ error: { code: 'invalid' } });
  const fighters = event.table.fighters.map((fighter: object) => ({ ...fighter, hp: 1 }));
  expect(match.submit({ ...command, table: { ...event.table, fighters } })).toEqual({ ok: true, value: event });
});

test('only a Turn that was played with cards can be changed, and not once the players have ended the Fight', () => {
  const match = fight(...turn('Dressed to Kill', 'Cloak of Shadow'));
  const [step] = turnsOf(match) as [number];
  const notNow = { error: { code: 'not-now' } };
  for (const other of [0, step - 1, step + 1]) expect(change(match, other, named('Dark Power'))).toMatchObject(notNow);
  expect(change(match, step, { ...named('Dark Power'), place: 0 })).toMatchObject({
    error: { code: 'not-their-card' },
  });
  for (const ending of [{ type: 'declare', winners: [0] }, { type: 'abandon' }]) {
    match.submit(ending);
    expect(change(match, step, named('Dark Power'))).toMatchObject(notNow);
    match.undo();
  }
});

test('a Turn that now needs a Scheme or a track asks for it', () => {
  const match = fight(
    set('power', 0, 3),
    ...turn('Dressed to Kill', 'Dark Power'),
    ...turn('Fist of Clay', 'Fairy Ring'),
    ...turn('Fist of Clay', 'Dark Power'),
  );
  const [, second, third] = turnsOf(match) as [number, number, number];
  const attempt = (answers: object) => change(match, second, named('Checkmate'), answers);
  expect(attempt({})).toMatchObject({ error: { step: second, cause: { code: 'scheme-needed' } } });
  const scheme = { [second]: { schemes: ['attack-both'] } };
  expect(attempt(scheme)).toMatchObject({ error: { step: third, cause: { code: 'track-needed' }, tracks: [1, 2] } });
  expect(attempt({ ...scheme, [third]: { track: 2 } }).ok).toBe(true);
  expect(hp(match)).toEqual([16, 25, 5, 17]);
});

test('a track that was named for one change stands through the next, though another was chosen since', () => {
  const match = fight(
    set('power', 1, 3),
    ...turn('Reanimation', 'Fairy Ring'),
    ...turn('Dressed to Kill', 'Dark Power'),
  );
  const [first, second] = turnsOf(match) as [number, number];
  change(match, first, named('Fist of Clay'), { [second]: { track: 2 } });
  for (const command of [
    set('power', 1, 5),
    ...turn('Fist of Clay', 'Fairy Ring'),
    { type: 'track', place: 2, face: 1 },
  ])
    match.submit(command);
  expect(change(match, second, named('Cloak of Shadow')).ok).toBe(true);
  expect(match.state.context.fighters[2]).toMatchObject({ face: 1, hp: 4 });
});

test('a change can end the Fight sooner, and another can bring it back', () => {
  const match = fight(set('hp', 3, 1), ...turn('Reanimation', 'Dark Power'), ...turn('Dressed to Kill', 'Fairy Ring'));
  const [first] = turnsOf(match) as [number];
  change(match, first, named('Fist of Clay'));
  expect(rules.view(match.state)).toMatchObject({ step: 'ko', clock: { turn: 2 } });
  change(match, first, named('Cloak of Shadow'));
  expect(rules.view(match.state)).toMatchObject({ step: 'fight', clock: { turn: 3 } });
  expect(rules.standing(match.state).status).toBe('unfinished');
});

test('in any Fight, a card changed and changed back leaves the table as it was', () => {
  const lineUps = fc.shuffledSubarray(
    BOARDS.map(({ id }) => id),
    { minLength: 4, maxLength: 4 },
  );
  let changed = 0;
  const property = fc.property(lineUps, seeds, (ids, seed) => {
    const pick = picker(seed);
    const match = begin(rules, [
      { ...start(ids), entry: 'cards' },
      ...dealtFight(ids, seed).map(({ command }) => command),
    ]);
    const table = () => ({
      ...match.state.context,
      decks: match.state.context.decks.map(({ thisRound }: any) => thisRound),
    });
    const [before, step] = [table(), oneOf(turnsOf(match), pick)];
    const right = oneOf<any>(pastOf(match)[step].cards.plays, pick);
    if (!change(match, step, { ...right, card: oneOf(cardsOf(right.card.fighter, []), pick) }).ok) return;
    changed++;
    expect(change(match, step, right).ok).toBe(true);
    expect(table()).toEqual(before);
  });
  fc.assert(property, { seed: 5, numRuns: 20 });
  expect(changed).toBeGreaterThan(12);
});
