// An evening whose matches have been on more than one phone.
import { expect, test } from 'vitest';
import { eveningOf } from '../../src/evening/load';
import { evenings, seriesFrom } from '../../src/evening/record';
import { rulesOf } from '../../src/games/registry';
import { openMatch } from '../../src/match/matches';
import { entrantName } from '../../src/screens/evening/words';
import { wholeRegister } from '../../src/statistics/register';
import { countedOnce } from '../../src/statistics/statistics';
import { markMatch } from '../../src/storage/summaries';
import { backupText, importFile, phones, undoLastImport } from '../support/backup';
import { beat, freshEvening, points, progress, started, tournament, waitDays } from './support';

freshEvening();

/** Ann and Bo's match is begun on the first phone, and is on both. `play` enters commands in a phone's own copy. */
async function onTwoPhones() {
  const [first, second] = phones();
  await first(() => tournament(['Ann', 'Bo', 'Cy']));
  const live = await first(() => started(0, 1));
  const [id, { seats }] = [live.id.peek(), live.snapshot().summary];
  const begun = await first(backupText);
  await second(() => importFile(begun));
  const wins = (name: string) => ({ type: 'declare', winners: [seats.findIndex((seat) => seat.name === name)] });
  async function play(...commands: (object | 'undo')[]) {
    const { match } = ((await openMatch(id, rulesOf)) as any).value;
    for (const command of commands)
      expect(command === 'undo' ? match.undo() : match.submit(command).ok).not.toBe(false);
  }
  async function merge() {
    const theirs = await second(backupText);
    await first(() => importFile(theirs));
  }
  return { first, second, id, wins, play, merge };
}

test('of two finished copies, the standings and Statistics count the same one', async () => {
  const { first, second, wins, play, merge } = await onTwoPhones();
  await first(() => play(wins('Bo'), 'undo', wins('Ann')));
  await second(() => play(wins('Bo')));
  await merge();
  const { matches } = await wholeRegister();
  const winners = countedOnce(matches).map(({ seats }) => seats.find(({ rank }) => rank === 1)!.name);
  expect([matches.length, winners, await points()]).toEqual([2, ['Ann'], 'Ann 2, Bo 0, Cy 0']);
});

test('a copy that was finished a week later on another phone counts', async () => {
  const { first, second, id, wins, play, merge } = await onTwoPhones();
  await first(() => play(wins('Ann'), 'undo'));
  waitDays(7);
  await second(() => play(wins('Bo')));
  await merge();
  expect(await points()).toBe('Bo 2, Ann 0, Cy 0');
  markMatch(id, { deleted: true });
  expect(await points()).toBe('Bo 2, Ann 0, Cy 0');
});

test.each(['a', 'z'])('a match stays with its tournament if another phone began series %s from it', async (id) => {
  await tournament(['Ann', 'Bo', 'Cy']);
  const { summary } = (await beat(0, 1)).snapshot();
  const drawn = (await evenings.get('e'))!;
  evenings.remove('e');
  evenings.put(id, seriesFrom(summary, 'Tag Team', 3));
  evenings.put('m', drawn);
  expect((await eveningOf(summary))!.id).toBe('m');
});

test('an imported evening goes when the import is undone, unless it has been played on', async () => {
  const [first, second] = phones();
  await first(() => tournament(['Ann', 'Bo', 'Cy']));
  await first(() => beat(0, 1));
  const file = await first(backupText);
  await second(() => importFile(file));
  await undoLastImport();
  expect(await progress()).toBeUndefined();
  await importFile(file);
  await beat(2, 1);
  await undoLastImport();
  expect(await points()).toBe('Ann 2, Cy 2, Bo 0');
});

test('a final is set aside while a correction keeps its winner out, in a backup too', async () => {
  const [first, second] = phones();
  await first(() => tournament(['Ann', 'Bo', 'Cy'], { format: 'knockout' }));
  const semi = await beat(1, 2);
  await beat(1, 0);
  const final = async () => {
    const now = await progress();
    const { slots, state } = now.rounds[1]![0]!;
    return [...slots.map((slot) => entrantName(now, slot)), state].join(' ');
  };
  semi.match.undo();
  expect(await final()).toBe('Ann To be decided waiting');
  semi.match.submit({ type: 'declare', winners: [1] } as any);
  expect(await final()).toBe('Ann Cy ready');
  const corrected = await first(backupText);
  semi.match.undo();
  semi.match.submit({ type: 'declare', winners: [0] } as any);
  expect(await final()).toBe('Ann Bo decided');
  await second(() => importFile(corrected));
  expect(await final()).toBe('Ann Cy ready');
});
