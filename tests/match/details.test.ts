import { describe, expect, test } from 'vitest';
import type { PastPlay } from '../../machines/kit/past-play';
import { pastRules } from '../../machines/kit/past-rules';
import { handover, recordsToPlayOn } from '../../src/backup/gather';
import { rulesOf } from '../../src/games/registry';
import { matchDetails, timeOf, withDetails } from '../../src/match/details';
import { Match } from '../../src/match/match';
import { openMatch } from '../../src/match/matches';
import { pastMatch, withUpdate } from '../../src/plays/past-match';
import { changesAnything } from '../../src/screens/backup/plan-words';
import { editDetails } from '../../src/screens/history/details-draft';
import { eraseMatch } from '../../src/screens/history/erase';
import { findMatches } from '../../src/screens/history/finding';
import { wholeRegister } from '../../src/statistics/register';
import { connect } from '../../src/storage/database';
import { saved } from '../../src/storage/queue';
import type { StoredMatch } from '../../src/storage/rows';
import { markMatch } from '../../src/storage/summaries';
import { won } from '../e2e/support/results';
import { backupText, importFile, phones, preview, redoLastImport, undoLastImport } from '../support/backup';
import { freshStorage } from '../support/storage';
import { playOf } from '../support/stored-plays';
import { summary } from '../support/summaries';

freshStorage();

const store = async (...matches: StoredMatch[]) => importFile(await backupText({ matches, records: [] }));
const first = async () => (await wholeRegister()).matches[0]!;
const edit = async (details: Parameters<typeof editDetails>[1]) => editDetails((await first()).origin, details);
const lanterns = (rest: Partial<PastPlay> = {}) => playOf('Lanterns', '2020-01-02', { Ann: 2, Bo: 1 }, rest);

function exported() {
  const { play } = (lanterns().entries[0] as any).event;
  const match = pastMatch({ source: { app: 'csv', ids: ['match:tag-team:5:ann'] }, play });
  if (!match.ok) throw new Error(match.error);
  return match.value;
}

async function opened() {
  const live = await openMatch((await first()).id, rulesOf);
  if (!live.ok) throw new Error(live.error.code);
  return live.value;
}

/** Every row of the database. */
async function dump() {
  await saved();
  const db = await connect();
  return JSON.stringify(await Promise.all([db.getAll('entries'), db.getAll('summaries'), db.getAll('records')]));
}

test('an absent detail leaves the match’s own, and an empty one removes it', () => {
  const own = lanterns({ minutes: 40, place: 'Attic', note: 'Close' }).summary;
  expect(withDetails(own, { note: 'Long' })).toMatchObject({
    date: '2020-01-02',
    minutes: 40,
    place: 'Attic',
    note: 'Long',
  });
  expect(withDetails(own, { minutes: null, place: '' })).toMatchObject({ minutes: undefined, place: undefined });
});

test('a new date keeps a match’s length, and an unfinished one still goes by its last tap', () => {
  const date = '2001-02-03 19:30:00';
  const played = summary([['Ann', 1]], { minutes: undefined });
  expect(withDetails(played, { date })).toMatchObject({
    startedAt: timeOf(date),
    updatedAt: timeOf(date),
    minutes: 25,
  });
  expect(withDetails({ ...played, status: 'unfinished' }, { date }).updatedAt).toBe(played.updatedAt);
  expect([new Date(timeOf(date)).getHours(), new Date(timeOf('2001-02-03')).getDate()]).toEqual([19, 3]);
});

describe.each([
  ['a match that was played here', won('Ann', 'Bo')],
  ['a past play', lanterns({ place: 'Shed' })],
  ['a play from another phone’s export', exported()],
])('the details of %s', (_, match) => {
  test('merge between phones in either order, and two edits of one are a question', async () => {
    const [amy, bo] = phones();
    await amy(() => store(match));
    await bo(() => store(match));
    await amy(() => edit({ date: '2019-04-05', place: 'Attic', note: 'Amy’s' }));
    await bo(() => edit({ minutes: 90, note: 'Bo’s' }));
    const [amys, bos] = [await amy(backupText), await bo(backupText)];
    await amy(() => importFile(bos));
    await bo(() => importFile(amys));
    const merged = await amy(first);
    expect(merged).toMatchObject({ date: '2019-04-05', place: 'Attic', minutes: 90 });
    expect((await bo(first)).note).toBe(merged.note);

    const answered = await amy(async () => {
      const { questions } = await matchDetails.load();
      expect(questions.map(({ path }) => path)).toEqual([['note']]);
      const other = questions[0]!.options.findIndex(({ value }) => value !== merged.note);
      matchDetails.answer(questions[0]!, other);
      return backupText();
    });
    await bo(async () => {
      await importFile(answered);
      expect([merged.note, (await first()).note].toSorted((a, b) => a!.localeCompare(b!))).toEqual(['Amy’s', 'Bo’s']);
      expect((await matchDetails.load()).questions).toEqual([]);
    });
  });

  test('are put back by Undo, which leaves a later edit of another', async () => {
    await store(match);
    const { place } = await first();
    const undo = await edit({ place: 'Attic' });
    await edit({ note: 'Later' });
    undo();
    expect(await first()).toMatchObject({ place, note: 'Later' });
  });

  test('go in its own export, and in no other match’s', async () => {
    const [amy, bo] = phones();
    const file = await amy(async () => {
      await store(match, playOf('Canals', '1999-01-02', { Ann: 1 }));
      await edit({ note: 'To share' });
      editDetails((await wholeRegister()).matches[1]!.origin, { note: 'To keep' });
      return backupText(await handover(await opened()));
    });
    expect(file).not.toContain('To keep');
    await bo(() => importFile(file));
    expect(await bo(first)).toMatchObject({ note: 'To share' });
  });

  test('leave no earlier wording in any file, and still merge', async () => {
    const [amy, bo, cy] = phones();
    const early = await amy(async () => {
      await store(match);
      await edit({ note: 'An old secret', place: 'A secret place' });
      return backupText();
    });
    await bo(() => importFile(early));
    await edit({ place: 'Cellar' });
    const files = await amy(async () => {
      await edit({ note: 'Fit to share', place: '' });
      return [await backupText(await handover(await opened())), await backupText()];
    });
    for (const file of files) {
      expect(file).not.toMatch(/secret|Shed/);
      expect(changesAnything(await amy(() => preview(file)))).toBe(false);
    }
    await cy(() => importFile(files[0]!));
    await importFile(early);
    expect((await wholeRegister()).matches).toMatchObject([{ note: 'Fit to share', place: undefined }]);
    expect((await matchDetails.load()).questions).toEqual([]);

    await bo(() => importFile(files[0]!));
    expect((await wholeRegister()).matches).toMatchObject([{ note: 'Fit to share' }]);
    expect((await matchDetails.load()).questions.map(({ path }) => path)).toEqual([['place']]);
    await undoLastImport();
    expect(await first()).toMatchObject({ note: 'An old secret', place: 'Cellar' });
  });

  test('are not sent to the other phones at its table', async () => {
    await store(match);
    await edit({ note: 'A secret' });
    const sent = JSON.stringify(await recordsToPlayOn(await opened()));
    expect(sent).toContain('Ann');
    expect(sent).not.toContain('secret');
  });

  test('outlast deleting and restoring, and leave no trace once it is erased', async () => {
    await store(match);
    await edit({ note: 'An old secret' });
    await edit({ note: 'A new secret' });
    const { id } = await first();
    markMatch(id, { deleted: true });
    markMatch(id, { deleted: false });
    expect(await first()).toMatchObject({ note: 'A new secret' });
    expect(await dump()).toContain('old secret');
    await eraseMatch(id);
    expect((await dump()) + (await backupText())).not.toMatch(/secret|Shed/);
  });

  test('keep it when its import is undone, if they were edited here', async () => {
    await store(match, playOf('Canals', '1999-01-02', { Ann: 1 }));
    await edit({ note: 'Mine' });
    await undoLastImport();
    expect((await wholeRegister()).matches).toMatchObject([{ note: 'Mine' }]);
  });

  test('that came with its import leave the backups when that is undone, and return when it is redone', async () => {
    const [amy, bo] = phones();
    const file = await amy(async () => {
      await store(match);
      await edit({ note: 'A secret' });
      return backupText();
    });
    await bo(async () => {
      await importFile(file);
      await undoLastImport();
      expect(await backupText()).not.toContain('secret');
      await redoLastImport();
      expect(await first()).toMatchObject({ note: 'A secret' });
    });
  });
});

test('erasing one of two copies of a match leaves the other its details', async () => {
  const match = won('Ann', 'Bo');
  await store(match, { ...match, entries: match.entries.with(1, { ...match.entries[1]!, id: 'another' }) });
  await edit({ note: 'Shared' });
  await eraseMatch((await first()).id);
  expect((await wholeRegister()).matches).toMatchObject([{ note: 'Shared' }]);
});

describe('a past play as a match', () => {
  const sourced = (match: StoredMatch) => (match.entries[0] as any).event;

  test('is the same match on every phone, with its date, game and ranks in its summary', () => {
    expect(lanterns()).toEqual(lanterns());
    expect(lanterns().summary).toMatchObject({
      game: 'own',
      title: 'Lanterns',
      status: 'finished',
      startedAt: timeOf('2020-01-02'),
      seats: [
        { rank: 1, outcome: 'win' },
        { rank: 2, outcome: 'loss' },
      ],
    });
  });

  test('is refused with a date that no calendar has', () => {
    const { source, play } = sourced(lanterns());
    expect(pastMatch({ source, play: { ...play, date: '2021-02-29' } }).ok).toBe(false);
  });

  test('keeps a correction through a later export that changes something else', () => {
    const { source, play } = sourced(lanterns());
    const match = Match.open(pastRules, lanterns().entries);
    if (!match.ok) throw new Error(match.error);
    match.value.submit({ type: 'correct', play: { ...play, seats: play.seats.slice(0, 1) } });
    const updated = withUpdate(
      { ...lanterns(), entries: match.value.entries },
      { source, play: { ...play, minutes: 9 } },
    );
    expect(updated?.summary).toMatchObject({ minutes: 9, seats: [{ name: 'Ann' }] });
  });

  test('takes its correction to another phone, where it stays one match', async () => {
    const [amy, bo] = phones();
    await bo(() => store(lanterns()));
    const file = await amy(async () => {
      await store(lanterns());
      const correction = { type: 'correct', play: { ...sourced(lanterns()).play, abandoned: true } };
      (await opened()).match.submit(correction);
      return backupText();
    });
    await bo(() => importFile(file));
    expect((await bo(wholeRegister)).matches).toMatchObject([{ status: 'abandoned' }]);
  });
});

test.each([
  ['', 'Lanterns 三国杀 Canals'],
  ['LANT', 'Lanterns'],
  ['zoe', 'Canals'],
  ['ann attic', 'Lanterns'],
  ['jo', '三国杀'],
  ['oanna', ''],
  ['anna’s', '三国杀'],
  ['国杀', '三国杀'],
  ['third round', 'Canals'],
  ['ann nowhere', ''],
  ['(.*', ''],
  ['2018', 'Canals'],
  ['jan 2019', '三国杀'],
  ['february 2019', ''],
  ['jan', ''],
])('a search of History for “%s” finds “%s”', async (query, titles) => {
  await store(
    lanterns({ place: 'The Attic' }),
    playOf('三国杀', '2019-01-02', { Joanna: 1 }, { place: "Anna's" }),
    playOf('Canals', '2018-01-02', { Ann: 1, Zoë: 2 }, { note: 'Lost in the\nthird round.' }),
  );
  const found = findMatches((await wholeRegister()).matches, { query, game: '', player: '', status: '' });
  expect(found.map(({ title }) => title).join(' ')).toBe(titles);
});
