// Spoils the first case of each file in this folder, to show that the runners can fail.
import { describe, expect, test } from 'vitest';
import { readFolder } from './folder';
import { KINDS, runCase } from './runners';

const { files } = readFolder(import.meta.dirname, KINDS);
const run = (kind: string, testCase: unknown) => runCase(kind, testCase, import.meta.dirname, 'a.json, case 1');

/** A copy of a case for each object in it, with a stray key in that object, and the path to that key. */
function withStrayKey(value: unknown): { path: string; spoilt: unknown }[] {
  if (typeof value !== 'object' || value === null) return [];
  const deeper = Object.entries(value).flatMap(([key, inner]) =>
    withStrayKey(inner).map(({ path, spoilt }) => ({
      path: `${key}.${path}`,
      spoilt: Array.isArray(value) ? value.with(Number(key), spoilt) : { ...value, [key]: spoilt },
    })),
  );
  return Array.isArray(value) ? deeper : [{ path: 'stray', spoilt: { ...value, stray: 1 } }, ...deeper];
}

const without = (given: object, ...keys: string[]) =>
  JSON.parse(JSON.stringify(given, (key, value) => (keys.includes(key) ? undefined : value)));

const EMPTIED: Record<string, (given: any) => object[]> = {
  careers: (given) => [{}, { profile: {} }].map((after) => ({ ...given, after })),
  fights: (given) => [without(given, 'hp', 'power', 'winner')],
  games: (given) => [without(given, 'totals', 'ranks')],
  odds: (given) => [without(given, 'activeWins', 'reactiveWins', 'outcomes', 'activeInflicts', 'reactiveInflicts')],
  orders: (given) =>
    [{}, { players: [{}, {}] }, { players: [{ scoring: {} }, {}] }].map((after) => ({ ...given, after })),
  plays: ({ file }) => [[], [{}]].map((plays) => ({ file, plays })),
  raids: ({ boxes }) => [{ boxes }, { boxes, victoryPoints: {} }],
  shelf: (given) => [without(given, 'totals', 'ranks')],
  rosters: ({ file }) => [{ file }, { file, fighters: [{}] }],
};

test('this folder has a case of every kind', () => {
  expect(new Set(files.map(({ kind }) => kind))).toEqual(new Set(KINDS));
});

describe.each(files)('$name', ({ kind, cases: [given] }) => {
  test('an unknown key is refused at every depth, with its file, case and path', async () => {
    expect.hasAssertions();
    for (const { path, spoilt } of withStrayKey(given)) {
      await expect(run(kind, spoilt), path).rejects.toThrow(new RegExp(`^a.json, case 1: .*"${path}"`));
    }
  });

  test('a case that expects nothing is refused', async () => {
    for (const emptied of EMPTIED[kind]!(given)) {
      await expect(run(kind, emptied)).rejects.toThrow(/^a.json, case 1: .*expects nothing/);
    }
  });
});

test.each<[string, string, object, string]>([
  ['a misspelt input of a Fight', 'fights', { setup: { state: { serpant: 'white' } } }, '"setup.state.serpant"'],
  ['a Build step after the last Round', 'fights', { builds: Array.from({ length: 99 }, () => ({})) }, '"builds"'],
  ['a track that the game lacks', 'games', { players: [{ moves: { cart: [] } }] }, '"players.0.moves.cart"'],
  ['a gang beside an error', 'rosters', { error: 'No fighters.' }, '"error"'],
])('%s is refused', async (_, kind, change, path) => {
  const [given] = files.find((file) => file.kind === kind)!.cases;
  await expect(run(kind, { ...given, ...change })).rejects.toThrow(path);
});
