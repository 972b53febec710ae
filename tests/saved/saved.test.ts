// The files beside this one were exported by the app. Add a file for each new format version; never regenerate one.
import { readdirSync, readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { describe, expect, test } from 'vitest';
import { findGame, games, rulesOf } from '../../src/games/registry';
import { openMatch } from '../../src/match/matches';
import { stepsOf } from '../../src/match/timeline';
import { lineOf } from '../../src/screens/match/lines';
import { withRoleWords } from '../games/the-raid/released';
import { backupText, importFile, inspected } from '../support/backup';
import { freshStorage } from '../support/storage';

freshStorage();

const read = (name: string) => readFileSync(new URL(name, import.meta.url), 'utf8');
const FILES = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.json'));

/** Every match opens with the result that the file recorded, and nothing of the file is missing. */
async function expectWhole(text: string) {
  const { matches, records } = withRoleWords(JSON.parse(text));
  for (const { summary } of matches) {
    const opened = await openMatch(summary.id, rulesOf);
    if (!opened.ok) throw new Error(`${summary.id}: ${JSON.stringify(opened.error).slice(0, 200)}`);
    const { deleted: _, ...recorded } = summary;
    expect(withRoleWords(opened.value.snapshot().summary)).toMatchObject(recorded);
    const { rules, timeline, state } = opened.value.match;
    const table = await findGame(summary.game)!.table();
    for (const step of stepsOf(timeline.value))
      expect(lineOf(rules, table, step, rules.view(state)).title).toBeTruthy();
  }
  const now = withRoleWords(JSON.parse(await backupText()));
  // An import gives a record to each player whom the file names only in a seat.
  const wasInFile = ({ kind, id }: any) => kind !== 'player' || records.some((row: any) => row.id === id);
  expect({ ...now, records: now.records.filter(wasInFile) }).toMatchObject({ matches, records });
}

describe.each(FILES)('%s', (name) => {
  test('imports whole, with the same results', async () => {
    await importFile(read(name));
    await expectWhole(read(name));
  });

  test('has only records that the app can still read', async () => {
    const { records } = await inspected(read(name));
    expect(records.filter(({ sound }) => !sound)).toEqual([]);
  });
});

test('a match from several phones still says who made each entry', async () => {
  const text = read('v2-several-phones.json');
  await importFile(text);
  const opened = await openMatch(JSON.parse(text).matches[0].summary.id, rulesOf);
  const { rules, timeline, state, entries } = opened.ok ? opened.value.match : expect.unreachable();
  const { title } = lineOf(rules, await findGame('tag-team')!.table(), timeline.value.last, rules.view(state));
  expect(title).toBe('Result declared: Zara wins, entered by Zara');
  expect(entries.slice(-3).map(({ kind, by }) => [kind === 'undo', by])).toEqual([
    [false, 0],
    [true, 1],
    [false, 1],
  ]);
});

test('a database of version 1 opens whole', async () => {
  const text = read('v1-backup.json');
  const db = await openDB('roundkeeper', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('entries', { keyPath: ['matchId', 'seq'] });
      fresh.createObjectStore('records', { keyPath: ['game', 'kind', 'id'] });
      const summaries = fresh.createObjectStore('summaries', { keyPath: 'id' });
      summaries.createIndex('updatedAt', 'updatedAt');
      summaries.createIndex('game', ['game', 'updatedAt']);
      summaries.createIndex('status', ['status', 'updatedAt']);
    },
  });
  const { matches, records } = JSON.parse(text);
  for (const record of records) await db.put('records', record);
  for (const { summary, entries } of matches) {
    await db.put('summaries', summary);
    await Promise.all(entries.map((entry: object) => db.put('entries', { ...entry, matchId: summary.id })));
  }
  db.close();
  await expectWhole(text);
});

test.each(games)(
  'the files hold finished and unfinished matches of $id, and each kind of its records',
  async (game) => {
    const files = FILES.map((name) => JSON.parse(read(name)));
    const summaries = files.flatMap(({ matches }) => matches.map(({ summary }: any) => summary));
    const statuses = summaries.filter((summary) => summary.game === game.id).map(({ status }) => status);
    expect(statuses).toEqual(expect.arrayContaining(['finished', 'unfinished']));
    const kinds = files.flatMap(({ records }) => records.flatMap((row: any) => (row.game === game.id ? row.kind : [])));
    expect(new Set(kinds)).toEqual(new Set(Object.keys((await game.rules()).records)));
  },
);
