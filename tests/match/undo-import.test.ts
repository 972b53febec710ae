import { expect, test } from 'vitest';
import { compare, importFile as importCompared, NO_ANSWERS } from '../../src/backup/import';
import { lastImport, undoImport } from '../../src/backup/undo-import';
import { openMatch, saveNewMatch } from '../../src/match/matches';
import { seatPlayers } from '../../src/players/seating';
import { PlayedMeanwhile } from '../../src/storage/bulk';
import { saved } from '../../src/storage/queue';
import { records } from '../../src/records/store';
import { anyRules, backupText, everything, importFile, inspected, phones } from '../support/backup';
import { begin } from '../support/play';
import { freshStorage } from '../support/storage';
import { add, START, tally } from '../support/tally';

freshStorage();

const purses = records('tally', 'purse', tally.records['purse']!);
const play = (...commands: object[]) => saveNewMatch(begin(tally, [START, ...commands]), false);
const open = async (id: string) => ((await openMatch(id, anyRules)) as any).value.match;

/** This phone has one match. The file has that match finished, 45 more, a player and a changed record. */
async function fileFromFriend() {
  const [here, there] = phones();
  const id = await here(() => (purses.put('ann', { old: 1 }), play(add(4)).id.value));
  const start = await backupText();
  await there(() => importFile(start));
  (await open(id)).submit({ type: 'bank' });
  for (let amount = 1; amount <= 45; amount++) play(add(amount));
  await seatPlayers('tally', ['Bo']);
  const text = await backupText();
  return { id, text, before: await here(everything) };
}

test('Undo puts everything back, and the file can be imported again', async () => {
  const { text, before } = await fileFromFriend();
  await importFile(text);
  const after = await everything();
  expect([after.matches.length, await lastImport()]).toEqual([46, 'file.json']);
  expect(await undoImport()).toEqual({ matches: 0, records: 0 });
  expect([await everything(), await lastImport()]).toEqual([before, undefined]);
  await importFile(text);
  expect(await everything()).toEqual(after);
});

test('Undo leaves a record that has been edited since', async () => {
  const { text, before } = await fileFromFriend();
  await importFile(text);
  purses.update('ann', (purse: any) => ({ ...purse, old: 2 }));
  expect(await undoImport()).toEqual({ matches: 0, records: 1 });
  expect([(await everything()).matches, await purses.get('ann')]).toMatchObject([before.matches, { old: 2 }]);
});

test('Undo leaves a match that has been played on since', async () => {
  const { id, text } = await fileFromFriend();
  await importFile(text);
  (await open(id)).undo();
  expect(await undoImport()).toMatchObject({ matches: 1 });
  expect((await everything()).matches.map(({ entries }) => entries.length)).toEqual([4]);
});

test('an import that fails or is cancelled part-way changes nothing', async () => {
  const { text, before } = await fileFromFriend();
  const cancel = (done: number) => {
    if (done > 20) throw new Error('Cancelled');
  };
  await expect(importFile(text, {}, cancel)).rejects.toThrow('Cancelled');
  expect([await everything(), await lastImport()]).toEqual([before, undefined]);
});

test('a tap made during an import is never overwritten', async () => {
  const { id, text } = await fileFromFriend();
  const comparison = await compare(await inspected(text));
  (await open(id)).submit(add(10));
  await saved();
  const before = await everything();
  await expect(importCompared(comparison, 'file.json', NO_ANSWERS)).rejects.toThrow(PlayedMeanwhile);
  expect(await everything()).toEqual(before);
});
