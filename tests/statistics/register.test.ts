import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rules } from '../../machines/tag-team';
import { matchDetails } from '../../src/match/details';
import { saveNewMatch } from '../../src/match/matches';
import { profiles } from '../../src/players/profiles';
import { lineName } from '../../src/screens/summary-words';
import { wholeRegister } from '../../src/statistics/register';
import { connect } from '../../src/storage/database';
import { eraseLogs } from '../../src/storage/logs';
import { saved } from '../../src/storage/queue';
import { markStale } from '../../src/storage/revisions';
import { markMatch } from '../../src/storage/summaries';
import { driver } from '../games/tag-team/driver';
import { backupText, importFile, switchPhone, undoLastImport } from '../support/backup';
import { begin } from '../support/play';
import { breakWrites, freshStorage, installRows } from '../support/storage';
import { summary } from '../support/summaries';

freshStorage();

const players = (...names: string[]) => names.map((name) => ({ id: name.toLowerCase(), name }));
const start = (...names: string[]) =>
  saveNewMatch(begin(rules, [{ ...driver.start()[0], players: players(...names) }]), false);
const listed = async () =>
  (await wholeRegister()).matches
    .map(({ seats, status, deleted }) => `${seats[0]!.name} ${deleted ? 'deleted' : status}`)
    .toSorted();

test('it is one object until something changes, and a tap leaves the other matches’ objects alone', async () => {
  const [first, second] = [start('Ann', 'Bo'), start('Cy', 'Di')];
  const before = await wholeRegister();
  expect(await wholeRegister()).toBe(before);
  second.match.submit({ type: 'declare', winners: [0] });
  const after = await wholeRegister();
  expect(await listed()).toEqual(['Ann unfinished', 'Cy finished']);
  expect(before.matches).toContain(after.matches.find(({ id }) => id === first.id.value));
});

test.each([500, 1001])('it has every one of %i matches, which are read in batches', async (amount) => {
  const summaries = Array.from({ length: amount }, (_, n) => summary([], { id: `m${n}` }));
  await installRows(JSON.stringify({ entries: [], records: [], summaries }));
  const ids = (await wholeRegister()).stored.map(({ id }) => id);
  expect(ids.toSorted()).toEqual(summaries.map(({ id }) => id).toSorted());
});

test('it follows deleting, erasing, renaming and a new date', async () => {
  const [first, second] = [start('Ann', 'Bo'), start('Cy', 'Di')];
  first.match.submit({ type: 'declare', winners: [0] });
  await wholeRegister();
  profiles.put('ann', { name: 'Anna', into: null });
  expect(await listed()).toEqual(['Anna finished', 'Cy unfinished']);
  const { origin } = (await wholeRegister()).matches.find(({ id }) => id === first.id.value)!;
  matchDetails.put(origin, { date: '2001-02-03', place: 'Attic' });
  expect((await wholeRegister()).matches.map(({ place }) => place)).toEqual([undefined, 'Attic']);
  markMatch(first.id.value, { deleted: true });
  expect(await listed()).toEqual(['Anna deleted', 'Cy unfinished']);
  await eraseLogs(second.id.value);
  expect(await listed()).toEqual(['Anna deleted']);
});

test('it follows an import, its undoing and another tab', async () => {
  start('Ann', 'Bo');
  const backup = await backupText();
  await switchPhone();
  const own = start('Cy', 'Di');
  expect(await listed()).toEqual(['Cy unfinished']);
  await importFile(backup);
  expect(await listed()).toEqual(['Ann unfinished', 'Cy unfinished']);
  await undoLastImport();
  expect(await listed()).toEqual(['Cy unfinished']);
  await (await connect()).put('summaries', { ...own.snapshot().summary, deleted: true });
  markStale();
  expect(await listed()).toEqual(['Cy deleted']);
});

test('it has a match that can’t be saved', async () => {
  expect(await listed()).toEqual([]);
  const mend = breakWrites();
  start('Ann', 'Bo');
  expect(await listed()).toEqual(['Ann unfinished']);
  mend();
  await saved();
  expect(await listed()).toEqual(['Ann unfinished']);
});

test.each(['v1-seeded-play.json', 'v2-own-games.json'])(
  'the upgrade gives the summaries of %s the lines that importing it does',
  async (name) => {
    const text = readFileSync(new URL(`../saved/${name}`, import.meta.url), 'utf8');
    const { matches, records } = JSON.parse(text);
    const linesById = async () => Object.fromEntries((await wholeRegister()).matches.map((m) => [m.id, m.lines]));
    await installRows(
      JSON.stringify({
        summaries: matches.map((each: any) => each.summary),
        entries: matches.flatMap((each: any) => each.entries.map((row: any) => ({ ...row, matchId: each.summary.id }))),
        records: [...records, { game: 'app', kind: 'player', id: 'p', updatedAt: 0, value: { name: 'Pat' } }],
      }),
    );
    const upgraded = await linesById();
    expect(Object.values(upgraded).filter(Boolean).length).toBeGreaterThan(0);
    for (const { game, lines = [] } of (await wholeRegister()).matches)
      for (const { label } of lines) expect(lineName(game, label)).toMatch(/^[^a-z]/);
    await switchPhone();
    await importFile(text);
    expect(await linesById()).toEqual(upgraded);
  },
);
