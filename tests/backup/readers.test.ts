import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readAnyFile, roundkeeperFiles, type Reader } from '../../src/backup/readers';
import { gameReaders } from '../../src/games/registry';
import { playReaders } from '../../src/plays/readers';
import { workbook } from '../support/workbook';

/** The id of the reader that read the file, or the refusal. */
async function outcomeOf(source: string | Uint8Array, ...more: Reader[]) {
  const readers = [roundkeeperFiles, ...playReaders, ...(await gameReaders()), ...more];
  const read = await readAnyFile(new File([Buffer.from(source)], 'file'), readers);
  return read.ok ? read.value.reader.id : read.error;
}

const GAME = JSON.stringify({ name: 'Hill Farm', players: [2, 4], wins: 'highest' });
const BACKUP = { format: 'roundkeeper', version: 3, exportedAt: 0, matches: [], records: [] };
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');

test('every export of an earlier release goes to the reader of Roundkeeper files', async () => {
  const exports = readdirSync('tests/saved', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.json'))
    .map((name) => readFileSync(`tests/saved/${name}`, 'utf8'))
    .filter((text) => JSON.parse(text).format === 'roundkeeper');
  expect(new Set(await Promise.all(exports.map((text) => outcomeOf(text))))).toEqual(new Set(['roundkeeper']));
});

test.each<[string, string | Uint8Array, string]>([
  ['a backup in UTF-16', utf16(JSON.stringify(BACKUP)), 'roundkeeper'],
  [
    'a backup that starts with a game and names its format last',
    `{"records": [{"game": "own", "kind": "definition", "id": "a", "updatedAt": 0, "value": ${GAME}}], ${' '.repeat(70_000)}
      "matches": [], "version": 3, "format": "roundkeeper"}`,
    'roundkeeper',
  ],
  ['a game', GAME, 'game'],
  ['a game copied from a chat', `Try this:\n\`\`\`json\n${GAME}\n\`\`\`\n`, 'game'],
  ['a game in UTF-16', utf16(GAME), 'game'],
  ['a CSV', 'Name,Cost\nVex,95', 'roster'],
  ['the CSV of History', 'Match,Started,Game,Player,Result\n1,2026-12-25 18:30:00,Go,Ann,Win', 'history-csv'],
  ['a list of names', 'Vex\nPip', 'roster'],
  ['a workbook', workbook([['Name'], ['Vex']]), 'roster'],
  ['a YakTribe gang', readFileSync('tests/cases/sump-rats.yaktribe.json'), 'roster'],
])('%s goes to its reader', async (_, source, reader) => {
  expect(await outcomeOf(source)).toBe(reader);
});

test.each<[string, string | Uint8Array, string]>([
  ['nothing', ' \n', 'This file is empty.'],
  ['a picture', Buffer.concat([Buffer.from('ffd8ffe000104a464946', 'hex'), Buffer.alloc(3e6)]), 'It takes a backup'],
  ['other JSON', '{"name": "Vex"}', 'It takes a backup'],
  ['a backup that is cut short', JSON.stringify(BACKUP).slice(0, 30), 'cut short'],
  ['a backup under a caption', `Here:\n${JSON.stringify(BACKUP)}`, 'other text before the backup'],
  ['a game with no “wins”', '{"name": "Duel", "players": [2, 2]}', 'missing'],
  ['a large game', GAME + ' '.repeat(70_000), 'over 64 kB'],
])('%s is refused with its cause', async (_, source, cause) => {
  expect(await outcomeOf(source)).toContain(cause);
});

test('a reader that is certain of a file takes it from one that would try any text', async () => {
  const plays: Reader = {
    id: 'plays',
    takes: 'a list of plays',
    claim: (start) => (start.startsWith('Play,') ? 'certain' : undefined),
    sizeProblem: () => undefined,
    read: async () => ({ ok: true, value: { contents: { matches: [], records: [] } } }),
  };
  expect([await outcomeOf('Play,Name\n1,Ann', plays), await outcomeOf('Name\nVex', plays)]).toEqual([
    'plays',
    'roster',
  ]);
});
