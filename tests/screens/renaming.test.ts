import { expect, test } from 'vitest';
import { knownPlayers, lastSeating, profiles, renamed, seatPlayers } from '../../src/match/players';
import { partsOf, planRename, rename, separate } from '../../src/screens/statistics/renaming';
import { freshStorage } from '../support/storage';
import { summary } from '../support/summaries';

freshStorage();

// Nobody in these has a profile, as after an import.
const matches = [
  summary([
    ['Ann', 1],
    ['Bo', 2],
  ]),
  summary([
    ['Zed', 1],
    ['Bo', 2],
  ]),
];
const register = async () => ({ matches, people: await knownPlayers(matches) });
const person = async (name: string) => (await register()).people.find((each) => each.name === name)!;
const plan = async (from: string, to: string): Promise<any> => planRename(await register(), await person(from), to);
const call = async (from: string, to: string) => rename(await person(from), (await plan(from, to)).value);

async function winners() {
  const { people } = await register();
  return matches.map((match) => renamed(match, people).seats[0]!.name);
}

test.each([
  [' Anna ', { value: { name: 'Anna', merges: false } }],
  ['ANN', { value: { name: 'ANN', merges: false } }],
  ['zed', { value: { name: 'Zed', merges: true } }],
  ['bo', { error: expect.stringContaining('Ann and Bo sat in the same match') }],
  [' ', { error: 'A player needs a name.' }],
])('calling Ann “%s”', async (name, expected) => {
  expect(await plan('Ann', name)).toMatchObject(expected);
});

test('a rename reaches matches and remembered seats, and Undo takes both back', async () => {
  await seatPlayers('tally', [' ann', '']);
  const undo = await call('ann', 'Anna');
  expect([await winners(), await lastSeating('tally')]).toEqual([
    ['Anna', 'Zed'],
    ['Anna', ''],
  ]);
  undo();
  expect([await winners(), await lastSeating('tally')]).toEqual([
    ['ann', 'Zed'],
    [' ann', ''],
  ]);
});

test('a merged player is separated under their old name, and new matches stay with the other', async () => {
  await call('Ann', 'Zed');
  await call('Zed', 'Zoe');
  expect(await winners()).toEqual(['Zoe', 'Zoe']);
  expect(await seatPlayers('tally', ['Zoe'])).toMatchObject({ value: [{ id: 'zed' }] });
  const parts = await partsOf(await register(), await person('Zoe'));
  expect(parts).toEqual([{ ids: ['ann'], name: 'Ann', matches: 1 }]);
  const undo = await separate(await person('Zoe'), parts[0]!);
  expect(await winners()).toEqual(['Ann', 'Zoe']);
  undo();
  expect(await winners()).toEqual(['Zoe', 'Zoe']);
});

test('a player who has an id from each of two phones is separated whole', async () => {
  for (const id of ['ann', 'zed']) profiles.put(id, { name: 'Ann' });
  profiles.put('cy', { name: 'Cy' });
  await call('Ann', 'Cy');
  const parts = await partsOf(await register(), await person('Cy'));
  expect(parts).toMatchObject([{ name: 'Ann', matches: 2 }]);
  await separate(await person('Cy'), parts[0]!);
  expect(await winners()).toEqual(['Ann', 'Ann']);
});

test('separating never merges with someone who has taken the old name', async () => {
  await call('Ann', 'Zed');
  await call('Bo', 'Ann');
  expect(await partsOf(await register(), await person('Zed'))).toMatchObject([{ name: 'Ann 2' }]);
});
