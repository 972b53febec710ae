import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { rules as tagTeam } from '../../machines/tag-team';
import { filesOf, SIZE_LIMIT } from '../../src/backup/file-format';
import { backUp, handover, unsavedContents } from '../../src/backup/gather';
import { readFile, sizeProblem } from '../../src/backup/read-file';
import { reminders } from '../../src/backup/reminders';
import { listMatches } from '../../src/match/lists';
import { readRegister } from '../../src/statistics/register';
import { loadPlayers } from '../../src/players/people';
import { profiles } from '../../src/players/profiles';
import { seatPlayers } from '../../src/players/seating';
import { saveNewMatch, matchToResume, noteShown, openMatch } from '../../src/match/matches';
import { transact } from '../../src/storage/database';
import { eraseLogs } from '../../src/storage/logs';
import { saved, saveFailure } from '../../src/storage/queue';
import { records } from '../../src/records/store';
import { markMatch } from '../../src/storage/summaries';
import { anyRules, backupText, everything, importFile, preview, switchPhone } from '../support/backup';
import { begin } from '../support/play';
import { breakWrites, freshStorage } from '../support/storage';
import { add, PURSE, START, tally } from '../support/tally';

freshStorage();

const purses = records('tally', 'purse', PURSE);
const outcomes = async (text: string) => (await importFile(text)).matches.map(({ outcome }) => outcome);
const scores = async (filter = {}) =>
  (await listMatches(filter, 99)).summaries.map(({ seats }) => seats[0]!.score).toSorted((a, b) => a - b);

async function savedMatch(...commands: any[]) {
  const match = saveNewMatch(begin(tally, [START, ...commands]), false);
  await saved();
  return match;
}

async function open(id: string): Promise<any> {
  const opened = await openMatch(id, anyRules);
  return opened.ok ? opened.value : opened.error;
}

async function edited(change: (file: any) => unknown) {
  const file = JSON.parse(await backupText());
  change(file);
  return JSON.stringify(file);
}

describe('a backup', () => {
  test('restores everything on an empty phone, and importing it again adds nothing', async () => {
    await savedMatch(add(2), { type: 'bank' });
    const second = await savedMatch(add(5));
    second.match.undo();
    markMatch((await savedMatch(add(9))).id.value, { deleted: true });
    await seatPlayers('tally', ['Ann', '=1+1']);
    purses.put('bo', { old: 1 });
    purses.remove('bo');
    await saved();
    const before = await everything();
    const text = await backupText();

    await switchPhone();
    expect(await outcomes(text)).toEqual(['added', 'added', 'added']);
    expect(await everything()).toEqual(before);
    expect(await outcomes(text)).toEqual(['known', 'known', 'known']);
    expect(await everything()).toEqual(before);
  });

  test('leaves out what belongs to the device', async () => {
    noteShown((await savedMatch()).id.value);
    reminders.put('backed-up', 5);
    expect(JSON.parse(await backupText()).records).toEqual([]);
  });

  test('includes taps that could not be saved', async () => {
    const { match } = await savedMatch(add(1));
    const mend = breakWrites();
    match.submit(add(2));
    await vi.waitFor(() => expect(saveFailure.value).toBeDefined());
    const { matches } = JSON.parse(await backupText());
    mend();
    expect(matches.map((each: any) => each.entries.length)).toEqual([3]);
  });

  test('has the rewards and the result that could not be saved, as do the lists', async () => {
    const { match } = await savedMatch(add(4));
    purses.put('ann', { earlier: 1 });
    await saved();
    const mend = breakWrites();
    match.submit({ type: 'bank' });
    await vi.waitFor(() => expect(saveFailure.value).toBeDefined());
    const exports = [await everything(), await unsavedContents(anyRules)];
    const [purse, { matches }] = [await purses.get('ann'), await readRegister({})];
    mend();
    const paid = { earlier: 1, [match.key]: 4 };
    for (const { records: rows } of exports) expect(rows).toMatchObject([{ value: paid }]);
    expect([purse, matches.map(({ status }) => status)]).toEqual([paid, ['finished']]);
    await saved();
    expect((await importFile(await backupText(exports[0]))).records).toMatchObject([{ outcome: 'known' }]);
  });

  test('splits at the limit into files that import in any order', async () => {
    for (let amount = 1; amount <= 9; amount++) await savedMatch(add(amount));
    await seatPlayers('tally', ['Ånn €', 'Bö']);
    await saved();
    const before = await everything();
    const files = filesOf(before, 0, 2200);
    expect(files.length).toBeGreaterThan(3);
    expect(Math.max(...files.map(({ size }) => size))).toBeLessThanOrEqual(2200);

    await switchPhone();
    for (const file of files.toReversed()) await importFile(await file.text());
    expect(await everything()).toEqual(before);
  });

  test('each part knows its players as they are now', async () => {
    await importFile(readFileSync('tests/saved/v2-two-phones.json', 'utf8'));
    for (const { id, name } of (await loadPlayers()).people) profiles.put(id, { name: `${name} Jr`, into: null });
    const { people } = await loadPlayers();
    // At this limit, each match and each other record has a part to itself.
    const files = filesOf(await everything(), 0, 1);

    await switchPhone();
    for (const file of files) await importFile(await file.text());
    expect((await loadPlayers()).people).toEqual(people);
  });

  test('a match that is played on during a backup, with storage full, goes in whole as it was at the start', async () => {
    const live = await savedMatch(add(1));
    const mend = breakWrites();
    live.match.submit(add(2));
    const begun = structuredClone(live.snapshot());
    const { files } = await backUp(0, anyRules, () => live.match.undo());
    mend();
    const { matches } = JSON.parse(await files[0]!.text());
    expect([matches, live.match.entries.length]).toEqual([[begun], 4]);
  });

  test('a longer copy that the other phone has deleted doesn’t delete the match here', async () => {
    const live = await savedMatch(add(1));
    const shorter = await backupText();
    live.match.undo();
    markMatch(live.id.value, { deleted: true });
    const longer = await backupText();
    await switchPhone();
    await importFile(shorter);
    await importFile(longer);
    expect((await everything()).matches).toEqual([live.snapshot()]);
  });

  test('a preview says what the merge will do, and writes nothing', async () => {
    purses.put('ann', {});
    await savedMatch(add(1), { type: 'bank' });
    const text = await backupText();
    await switchPhone();
    const { matches, records: outlook } = await preview(text);
    expect(await everything()).toEqual({ matches: [], records: [] });
    expect(await importFile(text)).toMatchObject({
      matches: matches.map(({ summary }) => ({ summary })),
      records: outlook,
    });
  });
});

describe('copies of one match', () => {
  test('a longer copy extends the shorter, and a shorter one changes nothing', async () => {
    const { id, match } = await savedMatch(add(1));
    const short = await backupText();
    match.submit(add(2));
    const long = await backupText();

    await switchPhone();
    expect([await outcomes(short), await outcomes(long), await outcomes(short)].flat()).toEqual([
      'added',
      'extended',
      'known',
    ]);
    expect((await open(id.value)).match.state.total).toBe(3);
    expect(await scores()).toEqual([3]);
  });

  test('copies that diverged are both kept, however often the phones swap files', async () => {
    const { id, match } = await savedMatch(add(1));
    const start = await backupText();
    match.submit(add(10));
    const first = await switchPhone();
    await importFile(start);
    (await open(id.value)).match.submit(add(20));
    let [text, other] = [await backupText(), first];

    for (let swap = 0; swap < 4; swap++) {
      other = await switchPhone(other);
      await importFile(text);
      expect(await scores()).toEqual([11, 21]);
      text = await backupText();
    }
  });

  test('a file whose keys were sorted is still the same match', async () => {
    await savedMatch(add(1));
    const sorted = JSON.stringify(JSON.parse(await backupText()), (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value,
    );
    expect(await outcomes(sorted)).toEqual(['known']);
  });

  test('a match finished on another phone pays out here, once', async () => {
    purses.put('ann', {});
    const here = await savedMatch(add(4));
    const text = await backupText(await handover(here));
    const home = await switchPhone();
    await importFile(text);
    const there = await open(here.id.value);
    there.match.submit({ type: 'bank' });
    const back = await backupText(await handover(there));

    await switchPhone(home);
    await importFile(back);
    await importFile(back);
    expect(await purses.get('ann')).toEqual({ [here.match.key]: 4 });
  });

  test.each([
    ['a stray tap here, the copy pays out', add(1), [14], 0],
    ['another payout here, one of the two counts and the player is asked', { type: 'bank' }, [4, 14], 1],
  ])('after %s', async (_, command, paid, asked) => {
    purses.put('ann', {});
    const here = await savedMatch(add(4));
    const text = await backupText(await handover(here));
    here.match.submit(command);
    const home = await switchPhone();
    await importFile(text);
    const there = await open(here.id.value);
    there.match.submit(add(10));
    there.match.submit({ type: 'bank' });
    const back = await backupText(await handover(there));

    await switchPhone(home);
    expect(await outcomes(back)).toEqual(['copied']);
    expect(await purses.get('ann')).toEqual({ [here.match.key]: expect.toBeOneOf(paid) });
    expect((await purses.load()).questions).toHaveLength(asked);
  });
});

describe('damage', () => {
  const DAMAGE: [string, (match: any) => unknown][] = [
    ['an invalid event', ({ entries }) => (entries[1].event = { type: 'what' })],
    ['a gap', ({ entries }) => entries.splice(1, 1)],
    ['a row that is no entry', ({ entries }) => (entries[1] = null)],
    ['a repeated row', ({ entries }) => entries.push(entries[1])],
    ['an unknown game', ({ summary, entries }) => ([summary.game, entries[0].id] = ['chess', 'other'])],
    ['newer rules', ({ entries }) => (entries[0].event.rulesVersion = 99)],
  ];

  test.each(DAMAGE)('a match with %s comes in as damaged, and survives its own backup', async (_, damage) => {
    const { id } = await savedMatch(add(1), add(2));
    const text = await edited((file) => damage(file.matches[0]));
    await switchPhone();
    await importFile(text);
    expect(await open(id.value)).toMatchObject({ code: 'damaged', stored: { summary: { seats: [{ score: 3 }] } } });
    const before = await everything();
    const own = await backupText();
    expect(await outcomes(own)).toEqual(['known']);
    await switchPhone();
    await importFile(own);
    expect(await everything()).toEqual(before);
  });

  test.each(DAMAGE)('a copy with %s never spoils the good one', async (_, damage) => {
    const { id } = await savedMatch(add(1), add(2));
    await importFile(await edited((file) => damage(file.matches[0])));
    expect((await open(id.value)).match.state.total).toBe(3);
  });

  test('a match whose first entry has no usable id can still be erased', async () => {
    const { id } = await savedMatch(add(1));
    const text = await edited(({ matches }) => (matches[0].entries[0].id = true));
    await switchPhone();
    await importFile(text);
    await eraseLogs(id.value);
    expect((await everything()).matches).toEqual([]);
  });

  test('a log that replays overrules a wrong summary', async () => {
    await savedMatch(add(1));
    const text = await edited(({ matches }) => Object.assign(matches[0].summary, { seats: 7, status: 'finished' }));
    await switchPhone();
    await importFile(text);
    expect(await scores({ status: 'unfinished' })).toEqual([1]);
  });

  test('a broken summary in the database is listed with blanks, beside the good ones', async () => {
    await savedMatch(add(1));
    const { summary } = (await savedMatch(add(2))).snapshot();
    await transact((tx) => tx.objectStore('summaries').put({ ...summary, seats: null } as any));
    const { summaries } = await listMatches({}, 9);
    expect(summaries.map(({ seats }) => seats.length).toSorted((a, b) => a - b)).toEqual([0, 1]);
  });
});

describe('refusals', () => {
  const file = (fields: object) =>
    JSON.stringify({ format: 'roundkeeper', version: 3, matches: [], records: [], ...fields });

  test.each([
    ['', 'is empty'],
    ['Name,Cost\nVex,245', 'isn’t a Roundkeeper file'],
    ['{"gang": {}}', 'isn’t a Roundkeeper file'],
    [file({}).slice(0, -5), 'cut short'],
    [`My backup:\n${file({})}`, 'other text before'],
    [file({ version: 4, matches: 'anything' }), 'newer Roundkeeper (format version 4)'],
    [file({ version: undefined }), 'format version is missing'],
    [file({ matches: [{ summary: {}, entries: [] }] }), 'matches.0.summary.id'],
    [file({ records: [{ game: 'app' }] }), 'records.0.kind'],
    [file({ more: 0 }).replace(':0}', `:${'['.repeat(50_000)}${']'.repeat(50_000)}}`), 'nested too deeply'],
    ['['.repeat(48e6), 'the limit is 64 levels'],
    [`[${'{},'.repeat(4e6)}`, 'more separate pieces'],
    [`[${'0,'.repeat(8e6)}`, 'more separate pieces'],
    [file({ matches: [{ summary: { id: 'a' }, entries: Array(1e6).fill(0) }] }), 'more separate pieces'],
  ])('case %#', (text, cause) => {
    expect(readFile(text)).toEqual({ ok: false, error: expect.stringContaining(cause) });
  });

  test('the size limit is judged before reading', () => {
    expect(sizeProblem(SIZE_LIMIT)).toBeUndefined();
    expect(sizeProblem(SIZE_LIMIT + 1)).toContain('50 MB');
  });

  test('brackets within a name are not nesting, and marks around the text are ignored', () => {
    expect(readFile(`\ufeff${file({ note: `\\"${'['.repeat(99)}` })}\r\n\x1a`).ok).toBe(true);
  });
});

describe('deleting', () => {
  test('shows in the lists while writes fail, and is saved afterwards', async () => {
    const [{ id }, other] = [await savedMatch(add(1)), await savedMatch(add(2))];
    const mend = breakWrites();
    other.match.submit(add(1));
    markMatch(id.value, { deleted: true });
    markMatch(other.id.value, { deleted: true });
    const bothDeleted = [await scores(), await scores({ deleted: true })];
    markMatch(other.id.value, { deleted: false });
    const oneRestored = await scores();
    mend();
    await saved();
    expect([bothDeleted, oneRestored, await scores()]).toEqual([[[], [1, 3]], [3], [3]]);
  });

  test('hides a match until it is restored, and erasing touches no other', async () => {
    const [{ id }, other] = [await savedMatch(add(1)), await savedMatch(add(2))];
    noteShown(id.value);
    markMatch(id.value, { deleted: true });
    expect([await scores(), await scores({ deleted: true }), await matchToResume()]).toEqual([[2], [1], undefined]);
    markMatch(id.value, { deleted: false });
    expect(await scores()).toEqual([1, 2]);
    await eraseLogs(id.value);
    expect((await everything()).matches).toEqual([other.snapshot()]);
  });
});

test('damage is told by one short cause', () => {
  expect(tagTeam.parse({ type: 'nope' })).toMatchObject({
    error: { path: 'type', code: 'unknown-value', received: '"nope"' },
  });
  expect(readFile('{"format":"roundkeeper","version":3,"matches":[],"records":[{}]}')).toMatchObject({
    error: 'This file is damaged at records.0.game: missing.',
  });
});
