import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile, readDefinition, rules } from '../../../machines/own';
import { enter, move, play, start, view } from './support';

const NAMES = new Set(['a', 'b']);
const PLAYERS = [
  { a: 7, b: 0 },
  { a: -2, b: 4 },
].map((values, team) => ({ values: new Map(Object.entries(values)), team, isPresent: true }));

function outcome(text: string) {
  const formula = compile(text, NAMES);
  return formula.ok ? formula.value(PLAYERS) : formula.error;
}

test('`written` takes one known id', () => {
  const wrong = { code: 'wrong-count', text: 'written', takes: 'id' };
  expect(['written()', 'written(a + 1)', 'written(a, b)'].map(outcome)).toEqual([wrong, wrong, wrong]);
  expect(outcome('written(c)')).toEqual({ code: 'unknown-name', text: 'c' });
});

test.each([
  ['1 + a * 2', [15, -3]],
  ['-(a - 1) / 2', [-3, 1.5]],
  ['a / b', [0, -0.5]],
  ['floor(a / 3) + ceil(a / 3) + abs(a)', [12, 1]],
  ['min(a, b, 3) + max(a, b)', [7, 2]],
  ['highest(a + b) - lowest(a)', [9, 9]],
  ['a > 0 && b == 0 || b >= 9 ? 10 : a != b', [10, 1]],
  ['-b', [0, -4]],
  ['ceil(100 * 0.07) + floor(100 * 0.29)', [36, 36]],
  ['(0.1 + 0.2 == 0.3) + (0.1 * 3 > 0.3) + 1 / (0.1 * 3 - 0.3)', [1, 1]],
  ['a % 3', [1, 1]],
  ['pick(a, 10, 20, 30) + steps(a, -5, 0, 7, 8)', [33, 11]],
  ['sum(a) * 10 + team(a)', [57, 48]],
  ['ahead(a) * 10 + level(1)', [2, 12]],
  ['share(a, 5, 2) + share(1, 5, 2, 1)', [8.5, 5.5]],
])('%s is %j', (text, values) => {
  expect(outcome(text)).toEqual(values);
});

test.each([
  [' ', { code: 'empty' }],
  ['a +', { code: 'syntax', at: 3 }],
  ['(a + 1', { code: 'syntax', at: 6 }],
  ['a b', { code: 'not-one-formula' }],
  ['coins', { code: 'unknown-name', text: 'coins' }],
  ['constructor', { code: 'unknown-name', text: 'constructor' }],
  ['toString(a)', { code: 'unknown-function', text: 'toString' }],
  ['a.constructor(1)', { code: 'not-allowed', text: '.' }],
  ['a ^ 2', { code: 'not-allowed', text: '^' }],
  ['pick(a)', { code: 'wrong-count', text: 'pick', takes: 'two-or-more' }],
  ['"a"', { code: 'not-allowed', text: '"a"' }],
  ['floor(a, 2)', { code: 'wrong-count', text: 'floor', takes: 'one' }],
  ['min()', { code: 'wrong-count', text: 'min', takes: 'several' }],
  [`${'('.repeat(21)}a${')'.repeat(21)}`, { code: 'too-deep', limit: 20 }],
  ['a + '.repeat(200), { code: 'too-long', limit: 500 }],
])('refusal %# names its cause', (text, fault) => {
  expect(outcome(text)).toEqual(fault);
});

test('any text is refused, or gives each player a finite number', () => {
  const token = fc.constantFrom(
    ...'a b c 0 3 1e308 . + - * / ( ) , ? : < == && || ! [ ] " ; min( highest( floor( this'.split(' '),
  );
  let accepted = 0;
  fc.assert(
    fc.property(
      fc.oneof(
        fc.string(),
        fc.array(token, { maxLength: 7 }).map((all) => all.join(' ')),
      ),
      (text) => {
        const values = outcome(text);
        if (!Array.isArray(values)) return;
        accepted++;
        expect(values.map(Number.isFinite)).toEqual([true, true]);
      },
    ),
    { seed: 15, numRuns: 5000 },
  );
  expect(accepted).toBeGreaterThan(50);
});

test('a sound formula comes to what its parts do', () => {
  type Known = { text: string; values: number[] };
  const { formula } = fc.letrec<{ formula: Known }>((tie) => ({
    formula: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom({ text: 'a', values: [7, -2] }, { text: 'b', values: [0, 4] }, { text: '3', values: [3, 3] }),
      tie('formula').map(({ text, values }) => ({
        text: `highest(${text})`,
        values: values.map(() => Math.max(...values)),
      })),
      fc.tuple(tie('formula'), fc.constantFrom('+', '-', '*'), tie('formula')).map(([left, sign, right]) => ({
        text: `(${left.text} ${sign} ${right.text})`,
        values: left.values.map(
          (x, seat) =>
            ({ '+': x + right.values[seat]!, '-': x - right.values[seat]!, '*': x * right.values[seat]! })[sign] || 0,
        ),
      })),
    ),
  }));
  fc.assert(
    fc.property(formula, ({ text, values }) => {
      expect(outcome(text)).toEqual(values);
    }),
    { seed: 15, numRuns: 300 },
  );
});

const GAME = {
  name: 'Duel',
  players: [2, 4],
  wins: 'last-standing',
  phases: [{ name: 'Turns', turns: [] }],
  tracks: [
    { id: 'life', name: 'Life', start: 20, out: 0 },
    { id: 'poison', name: 'Poison', min: 0, out: 10 },
  ],
  fields: [{ id: 'gems', name: 'Gems', when: 'end' }],
  scores: [{ name: 'Life', points: 'life' }],
  tiebreaks: ['-poison', 'gems'],
};

test.each([
  [{ players: [3, 2] }, { flaw: { path: 'players', code: 'fewest-over-most' } }],
  [{ players: [1, 13] }, { flaw: { path: 'players.1', code: 'too-large', limit: 12 } }],
  [{ tracks: [{ id: 'hit points', name: 'HP' }] }, { flaw: { path: 'tracks.0.id', code: 'not-an-id' } }],
  [
    { tracks: [{ id: 'life', name: 'Life', start: 5, max: 3 }] },
    { flaw: { path: 'tracks.0', code: 'start-off-track' } },
  ],
  [{ scores: Array.from({ length: 41 }) }, { flaw: { path: 'scores', code: 'too-many', limit: 40 } }],
  [{ fields: [{ id: 'life', name: 'Life', when: 'end' }] }, { code: 'id-twice', id: 'life' }],
  [{ tiebreaks: ['life', 'mana'] }, { path: 'tiebreaks.1', fault: { code: 'unknown-name' } }],
])('fault %# is reported where it stands', (change, fault) => {
  expect(readDefinition({ ...GAME, ...change })).toMatchObject({ ok: false, error: fault });
});

const begun = (definition: object, count: number) => play(rules.initial, start(definition, count));

function read(json: unknown) {
  const game = readDefinition(json);
  if (!game.ok) throw new Error(JSON.stringify(game.error));
  return game.value;
}

test('a key that is null reads as one that is left out', () => {
  const bare = { name: 'Duel', players: [2, 2], wins: 'highest' };
  const nulls = { rounds: null, target: null, phases: null, tracks: null, fields: null, scores: null, tiebreaks: null };
  expect(read({ ...bare, ...nulls })).toEqual(read(bare));
  const [phase, track] = [{ name: 'Go' }, { id: 'life', name: 'Life' }];
  expect(read({ ...bare, phases: [{ ...phase, turns: null }], tracks: [{ ...track, start: null }] })).toEqual(
    read({ ...bare, phases: [phase], tracks: [track] }),
  );
});

test('a definition with any key spoiled is refused, or can be scored', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.keys(GAME), 'rounds', 'target'),
      fc.jsonValue({ maxDepth: 3 }),
      (key, value) => {
        const game = readDefinition({ ...GAME, [key]: value });
        if (!game.ok) return;
        const { seats } = view(begun(game.value.definition, game.value.definition.players[0]));
        expect(new Set(seats.map(({ rank }) => rank))).toEqual(new Set([1]));
      },
    ),
    { seed: 15, numRuns: 1000 },
  );
});

test('a track puts a player out from either side, and moving it back brings them in again', () => {
  const poisoned = play(begun(GAME, 3), move(2, 11, 1), move(0, -20));
  const outs = [poisoned, play(poisoned, move(2, -30)), play(poisoned, move(2, -2, 1))];
  expect(outs.map((state) => view(state).order.flat())).toEqual([[2, 0], [2, 0], [0]]);
});

test('a score says which tiebreak decided it', () => {
  const { seats } = view(play(begun(GAME, 3), move(2, -20), enter(1, 0, 2)));
  expect(seats.map(({ rank, tiebreak }) => [rank, tiebreak])).toEqual([
    [2, 1],
    [1, 1],
    [3, null],
  ]);
});
