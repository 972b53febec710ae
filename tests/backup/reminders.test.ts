import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { dueReminders, readReminders, reminders } from '../../src/backup/reminders';
import { saveNewMatch } from '../../src/match/matches';
import { rememberRuling } from '../../src/records/rulings';
import { changeSettings } from '../../src/records/settings';
import { records } from '../../src/records/store';
import { saved } from '../../src/storage/queue';
import { begin } from '../support/play';
import { freshStorage } from '../support/storage';
import { add, PURSE, START, tally } from '../support/tally';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const PLAYED = 1e12;

/** Visits to the app. Each comes some hours after the last, and has a few acts that are up to an hour apart. */
const visits = fc.array(
  fc.record({
    hoursAway: fc.oneof(fc.integer({ min: 12, max: 48 }), fc.integer({ min: 12, max: 20 * 24 })),
    acts: fc.array(
      fc.tuple(
        fc.integer({ min: 1, max: 60 }),
        fc.constantFrom('edit', 'finish', 'back up', 'later', 'later on installing'),
      ),
      { maxLength: 8 },
    ),
  }),
  { maxLength: 12 },
);

test('nothing can be erased without a reminder, and no reminder comes without a cause', () => {
  const seen = { 'visits at risk': 0, 'evenings of play': 0, 'long put off': 0, 'nothing to lose': 0 };
  const law = fc.property(fc.boolean(), visits, (erases, history) => {
    const phone = { now: PLAYED, erases, changedAt: 0, finishedAt: 0, backedUpAt: 0 };
    const putOffAt = { backup: 0, install: 0 };
    const due = () => dueReminders({ ...phone, putOffAt });
    // What the player knows, kept apart from the times that the app stores.
    let [isUnsaved, hasPlayedSinceLater] = [false, false];

    for (const { hoursAway, acts } of history) {
      phone.now += hoursAway * HOUR;
      let [saidLater, hasResult, hasResultSinceLater] = [false, false, false];
      if (isUnsaved && hasPlayedSinceLater) expect(due().backup, 'the visit after an evening’s play').toBe(true);
      if (phone.now - putOffAt.install >= 6 * DAY) expect(due().install, 'Later ends within the week').toBe(true);
      if (isUnsaved && phone.now - putOffAt.backup >= 6 * DAY) {
        expect(due().backup, 'Later ends within the week').toBe(true);
        seen['long put off']++;
      }

      for (const [minutes, act] of acts) {
        phone.now += minutes * MINUTE;
        if (act === 'edit' || act === 'finish')
          [phone.changedAt, isUnsaved, hasPlayedSinceLater] = [phone.now, true, true];
        if (act === 'finish') [phone.finishedAt, hasResult, hasResultSinceLater] = [phone.now, true, true];
        if (act === 'back up') [phone.backedUpAt, isUnsaved, hasResult] = [phone.now, false, false];
        if (act === 'later' && due().backup) {
          [putOffAt.backup, saidLater, hasResultSinceLater, hasPlayedSinceLater] = [phone.now, true, false, false];
          expect(due().backup, 'Later hides the reminder').toBe(false);
        }
        if (act === 'later on installing') {
          putOffAt.install = phone.now;
          expect(due().install, 'Later hides the advice').toBe(false);
        }
      }

      if (!isUnsaved) {
        expect(due().backup, 'everything is in a backup').toBe(false);
        seen['nothing to lose']++;
      } else if (erases) {
        expect(due().backup, 'this visit may be the last').toBe(!saidLater || hasResultSinceLater);
        seen['visits at risk']++;
      } else if (hasResult) {
        expect(due().backup, 'an evening’s play').toBe(!saidLater);
        seen['evenings of play']++;
      }
    }
  });
  fc.assert(law, { seed: 1, numRuns: 1000 });
  for (const [kind, times] of Object.entries(seen)) expect(times, kind).toBeGreaterThan(100);
});

freshStorage();

const at = (time: number) => vi.spyOn(Date, 'now').mockReturnValue(time);
const isDue = async (now: number, erases = false) => (await readReminders(now, erases)).backup;

async function savedMatch(time: number, ...commands: any[]) {
  at(time);
  saveNewMatch(begin(tally, [START, ...commands]), false);
  await saved();
}

test('samples, settings and rulings leave a phone empty, with nothing to remind of', async () => {
  at(PLAYED);
  saveNewMatch(begin(tally, [START]), true);
  changeSettings({ theme: 'dark' });
  rememberRuling('tally', 'ties', 'share');
  await saved();
  expect(await readReminders(PLAYED + DAY, true)).toEqual({ backup: false, install: true, isEmpty: true });
});

test('a result is reminded of at once, and again five days after Later', async () => {
  await savedMatch(PLAYED, add(2), { type: 'bank' });
  expect(await isDue(PLAYED + MINUTE)).toBe(true);
  reminders.put('backup', PLAYED + MINUTE);
  expect([await isDue(PLAYED + 5 * DAY), await isDue(PLAYED + 6 * DAY)]).toEqual([false, true]);
  expect(await isDue(PLAYED + DAY, true)).toBe(true);
  reminders.put('backed-up', PLAYED + HOUR);
  expect(await isDue(PLAYED + 6 * DAY, true)).toBe(false);
});

test('an unfinished match is reminded of at once in Safari, and elsewhere the next day', async () => {
  await savedMatch(PLAYED);
  expect([await isDue(PLAYED, true), await isDue(PLAYED), await isDue(PLAYED + DAY)]).toEqual([true, false, true]);
});

test('a record that was edited after the last backup is reminded of, with no match', async () => {
  reminders.put('backed-up', PLAYED - 1);
  at(PLAYED);
  records('tally', 'purse', PURSE).put('bo', { old: 1 });
  await saved();
  expect(await readReminders(PLAYED, true)).toMatchObject({ backup: true, isEmpty: false });
});

test.each(['backed-up', 'backup'])('“%s” dated next year silences nothing', async (what) => {
  await savedMatch(PLAYED - 30 * DAY);
  reminders.put(what, PLAYED + 365 * DAY);
  expect(await isDue(PLAYED)).toBe(true);
});

test('with the clock set back a year, the reminder comes until a backup is made', async () => {
  await savedMatch(PLAYED);
  const now = PLAYED - 365 * DAY;
  expect(await isDue(now)).toBe(true);
  reminders.put('backed-up', now);
  expect(await isDue(now)).toBe(false);
});
