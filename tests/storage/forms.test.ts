import { expect, test, vi } from 'vitest';
import { saveNewMatch } from '../../src/match/matches';
import { eraseLogs } from '../../src/storage/logs';
import { formSlot } from '../../src/storage/forms';
import { saved } from '../../src/storage/queue';
import { backupText } from '../support/backup';
import { begin } from '../support/play';
import { breakWrites, freshStorage } from '../support/storage';
import { START, tally } from '../support/tally';

freshStorage();

/** A form's value as a newly launched page finds it. */
async function afterRestart(owner: string, name: string) {
  await saved();
  vi.resetModules();
  const fresh = await import('../../src/storage/forms');
  await fresh.loadForms();
  return fresh.formSlot(owner, name).value.value;
}

test('a form outlives a restart until it is discarded, and belongs to its owner alone', async () => {
  formSlot('ash-rats', 'import').set({ text: 'Vex' });
  expect(await afterRestart('ash-rats', 'import')).toEqual({ text: 'Vex' });
  expect(await afterRestart('sump-dogs', 'import')).toBeUndefined();
  formSlot('ash-rats', 'import').set(undefined);
  expect(await afterRestart('ash-rats', 'import')).toBeUndefined();
});

test('the last value is written once storage works again', async () => {
  const mend = breakWrites();
  for (const value of [1, 2, 3]) formSlot('tally', 'count').set(value);
  mend();
  expect(await afterRestart('tally', 'count')).toBe(3);
});

test('a form stays out of backups, and is erased with its match', async () => {
  const { id, match } = saveNewMatch(begin(tally, [START]), false);
  formSlot(match.key, 'roll').set([11]);
  formSlot('tally', 'setup').set('stays');
  expect(JSON.parse(await backupText()).records).toEqual([]);
  await eraseLogs(id.value);
  expect([await afterRestart(match.key, 'roll'), await afterRestart('tally', 'setup')]).toEqual([undefined, 'stays']);
});
