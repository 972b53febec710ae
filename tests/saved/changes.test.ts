import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { savedGangs } from '../../src/games/the-raid/library/saved-gangs';
import { openMatch } from '../../src/match/matches';
import { anyRules, everything, importFile } from '../support/backup';
import { freshStorage, installRows } from '../support/storage';

freshStorage();

const read = (name: string) => readFileSync(new URL(`v3/${name}-two-phones.json`, import.meta.url), 'utf8');
const byId = (rows: any[]) =>
  Object.fromEntries(rows.map(({ game, kind, id, value }) => [`${game} ${kind} ${id}`, value]));

/** A battle listed its captives. Each captive's card names their captor now. */
const withoutCaptives = (key: string, value: unknown) => {
  if (key === 'battles' && Array.isArray(value)) for (const battle of value) delete battle.captives;
  return value;
};

test.each([
  ['A file of version 3', () => importFile(read('v3'))],
  ['A database of version 2', () => installRows(read('db2'))],
])('%s has the values that it was saved with, and its open question', async (_, open) => {
  const { matches, records } = JSON.parse(read('v3'), withoutCaptives);
  await open();
  for (const { summary } of matches) expect((await openMatch(summary.id, anyRules)).ok).toBe(true);
  const now = await everything();
  expect(now.matches).toMatchObject(matches);
  expect(byId(now.records)).toMatchObject(byId(records));
  expect((await savedGangs.load()).questions).toMatchObject([{ path: ['name'] }]);
});

test('a corrected Post-Battle Sequence gives the gangs that it was saved with', async () => {
  await importFile(readFileSync(new URL('v3-post-battle-corrections.json', import.meta.url), 'utf8'));
  const gangs = [...(await savedGangs.load()).values.values()];
  const [kings, rats] = gangs.toSorted((a, b) => a.name.localeCompare(b.name));
  expect(rats).toMatchObject({
    credits: 40,
    stash: ['Grapnel'],
    fighters: [{ dead: false, injuries: ['eye-injury'] }, { captured: true, captor: kings!.id }, {}],
  });
});
