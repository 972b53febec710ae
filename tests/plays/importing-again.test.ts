// The laws of importing plays, each over a few seeded histories.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { range } from '../../machines/kit/lists';
import type { PastPlay } from '../../machines/kit/past-play';
import type { Plan } from '../../src/backup/import';
import { rulesOf } from '../../src/games/registry';
import { matchDetails } from '../../src/match/details';
import { openMatch } from '../../src/match/matches';
import { knownPlayers, reassigned } from '../../src/players/people';
import { profiles } from '../../src/players/profiles';
import { changesAnything } from '../../src/screens/backup/plan-words';
import { bgStatsFile } from '../../src/screens/share/bg-stats-file';
import { readRegister } from '../../src/statistics/register';
import { saved } from '../../src/storage/queue';
import { bggPagesOf, bgStatsExport } from '../bench/plays';
import { backupText, everything, redoLastImport, switchPhone, undoLastImport } from '../support/backup';
import { bgStats, seats, uuid } from '../support/bg-stats';
import { exportedCsv, importPlays, shownHistory, storedPlay } from '../support/past-plays';
import { picker } from '../support/play';
import { freshStorage } from '../support/storage';

freshStorage();

const SEEDS = range(1, Number(process.env.LAW_SEEDS ?? 3));
const END = Date.UTC(2026, 5, 1, 19, 30, 17);
const LATER = '2030-01-01 00:00:00';
const MATCHES = readFileSync('tests/saved/v3-declared-results.json', 'utf8');

const outcomes = ({ matches }: Plan) => matches.map(({ outcome }) => outcome);
const names = async () => (await knownPlayers()).map(({ name }) => name);
const listed = async () => (await readRegister({})).matches;

const exportedForBgStats = async () => (await bgStatsFile(END)).blob.text();

/** What a phone would export after importing these files. */
async function elsewhere<T>(files: (string | object)[], exported: () => Promise<T>) {
  const here = await switchPhone();
  await importPlays(...files);
  const result = await exported();
  await switchPhone(here);
  return result;
}

/** The last release's columns, and as a spreadsheet saves them, without seconds. */
function released(csv: string, date = (stamp: string) => stamp) {
  const { data } = Papa.parse<string[]>(csv.trim());
  return Papa.unparse(data.map((row, index) => row.slice(0, 9).with(1, index ? date(row[1]!) : row[1]!)));
}
const resaved = (csv: string) => released(csv, (stamp) => stamp.replace(/(....)-(..)-(..)( ..:..)?.*/, '$3.$2.$1$4'));

async function correct(id: string, change: (play: PastPlay) => PastPlay) {
  const live = ((await openMatch(id, rulesOf)) as any).value;
  expect(live.match.submit({ type: 'correct', play: change(live.match.state.play) }).ok).toBe(true);
  await saved();
}
const withScore = (score: number) => (play: PastPlay) => ({
  ...play,
  seats: play.seats.with(0, { ...play.seats[0]!, score }),
});

describe.each(SEEDS)('history %i', (seed) => {
  const history = bgStatsExport(24, seed, END);
  async function routes(): Promise<(string | object)[][]> {
    const [csv, backup, ours] = await elsewhere([history], async () => [
      await exportedCsv(),
      await backupText(),
      await exportedForBgStats(),
    ]);
    return [[history], bggPagesOf(history), [csv!], [released(csv!)], [backup!], [ours!]];
  }

  test('importing twice adds nothing, Undo leaves nothing, and Redo brings it back', async () => {
    for (const files of await routes()) {
      await switchPhone();
      await importPlays(...files);
      const [once, shown] = [await everything(), await shownHistory()];
      await undoLastImport();
      expect(await everything()).toEqual({ matches: [], records: [] });
      await redoLastImport();
      expect(await shownHistory()).toEqual(shown);
      expect(changesAnything(await importPlays(...files))).toBe(false);
      expect((await everything()).matches).toEqual(once.matches);
    }
  });

  test('by every route in any order, a play is one play and a player is one player', async () => {
    const [left, pick] = [await routes(), picker(seed)];
    const [dates, people] = await elsewhere([history], async () => [
      (await shownHistory()).map(({ date }) => date),
      await names(),
    ]);
    // The last release had no plays from BoardGameGeek, so its CSV never meets those pages.
    left.splice(pick(2) ? 1 : 3, 1);
    while (left.length > 0) await importPlays(...left.splice(pick(left.length), 1)[0]!);
    expect((await shownHistory()).map(({ date }) => date).toSorted()).toEqual(dates.toSorted());
    expect(await names()).toEqual(people);
  });

  test('a later export adds only what is new or changed, an earlier one nothing, and Undo goes back', async () => {
    const pick = picker(seed);
    const earlier = { ...history, plays: history.plays.slice(0, 18) };
    const isChanged = history.plays.map(() => pick(3) === 0);
    const plays = history.plays.map((play, n) =>
      isChanged[n] ? { ...play, comments: 'Changed', modificationDate: LATER } : play,
    );
    for (const filesOf of [(file: typeof history) => [file], bggPagesOf]) {
      await switchPhone();
      const first = await importPlays(...filesOf(earlier));
      const before = await everything();
      const later = await importPlays(...filesOf({ ...history, plays }));
      const had = new Set(first.matches.map(({ summary }) => summary.id));
      expect(outcomes(later)).toEqual(
        later.matches.map(({ summary }) =>
          !had.has(summary.id) ? 'added' : summary.note === 'Changed' ? 'extended' : 'known',
        ),
      );
      const after = await shownHistory();
      await undoLastImport();
      expect(await everything()).toEqual(before);
      await redoLastImport();
      expect(changesAnything(await importPlays(...filesOf(earlier)))).toBe(false);
      expect(await shownHistory()).toEqual(after);
      const notes = async () =>
        (await shownHistory()).map(({ date, details }) => `${date} ${details.join()}`).toSorted();
      expect(await notes()).toEqual(await elsewhere(filesOf({ ...history, plays }), notes));
    }
  });
});

const ID = `uuid:${uuid('d', 1)}`;

test('a later export leaves what was edited here, and brings the rest', async () => {
  await importPlays(bgStats([{ comments: 'First' }]));
  matchDetails.put(ID, { note: 'Mine' });
  await correct(ID, withScore(11));
  const changed = { comments: 'Theirs', durationMin: 40, ...seats({ score: '12', winner: true }, { score: '5' }) };
  await importPlays(bgStats([{ ...changed, modificationDate: LATER }]));
  expect(await listed()).toMatchObject([{ note: 'Mine', minutes: 40, seats: [{ score: 11 }, { score: 5 }] }]);
});

test('a seat that was given to another player stays theirs when the source reorders its seats', async () => {
  await importPlays(bgStats([{}]));
  profiles.put('eve', { name: 'Eve', into: null });
  reassigned.put(ID, { 1: 'eve' });
  const swapped = seats({ playerRefId: 2, score: '5' }, { playerRefId: 1, score: '10', winner: true });
  await importPlays(bgStats([{ ...swapped, durationMin: 40, modificationDate: LATER }]));
  expect(await listed()).toMatchObject([
    {
      minutes: 40,
      seats: [
        { name: 'Ann', score: 10 },
        { name: 'Eve', score: 5 },
      ],
    },
  ]);
});

test('a change to a part that no list shows still comes', async () => {
  await importPlays(bgStats([{}]));
  await importPlays(bgStats([{ board: 'Fjord', modificationDate: LATER }]));
  expect((await storedPlay(ID)).play.board).toBe('Fjord');
});

test('another phone’s correction joins the play here, whichever export each had', async () => {
  const theirs = await elsewhere([bgStats([{}])], async () => (await correct(ID, withScore(11)), backupText()));
  await importPlays(bgStats([{ durationMin: 40, modificationDate: LATER }]));
  await importPlays(theirs);
  expect(await listed()).toMatchObject([{ minutes: 40, seats: [{ score: 11 }, { score: 5 }] }]);
  expect(changesAnything(await importPlays(theirs))).toBe(false);
});

test.each([false, true])(
  'an entry for three plays, and one for an expansion, count as BG Stats has them (%s)',
  async (isReversed) => {
    const entry = (id: number, quantity: number) =>
      `<play id="${id}" date="2026-03-01" quantity="${quantity}"><item name="Night Ferry"/></play>`;
    const files = [
      `<plays>${entry(7, 3)}${entry(8, 1)}${entry(9, 1)}</plays>`,
      bgStats([{ bggId: 7 }, { bggId: 7 }, { bggId: 7 }, { bggId: 8, expansionPlays: [{ gameRefId: 2, bggId: 9 }] }]),
    ];
    for (const file of isReversed ? files.toReversed() : files) await importPlays(file);
    expect((await listed()).map(({ past }) => [past!.app, past!.quantity])).toEqual(
      range(1, 4).map(() => ['bg-stats', undefined]),
    );
    for (const file of files) expect(changesAnything(await importPlays(file))).toBe(false);
  },
);

describe.each([
  ['today’s CSV', exportedCsv],
  ['the last release’s CSV', async () => released(await exportedCsv())],
  ['that CSV from a spreadsheet', async () => resaved(await exportedCsv())],
  ['the export for BG Stats', exportedForBgStats],
])('%s and the matches themselves', (_, exported) => {
  test('adds nothing to them, even after a player is renamed', async () => {
    await importPlays(MATCHES);
    const file = await exported();
    const [{ id }] = (await knownPlayers()) as any;
    profiles.put(id, { name: 'Renamed', into: null });
    expect(changesAnything(await importPlays(file))).toBe(false);
  });

  test('gives way to them, until that is undone', async () => {
    const [file, whole] = await elsewhere([MATCHES], async () => [await exported(), await shownHistory()] as const);
    await importPlays(file);
    const before = await everything();
    await importPlays(MATCHES);
    expect((await listed()).map(({ past }) => past)).toEqual(whole.map(() => undefined));
    await undoLastImport();
    expect(await everything()).toEqual(before);
    await redoLastImport();
    expect(await listed()).toHaveLength(whole.length);
    expect(changesAnything(await importPlays(file))).toBe(false);
  });
});

test('a note on a play from a CSV goes to its match when that comes', async () => {
  await importPlays(await elsewhere([MATCHES], exportedCsv));
  matchDetails.put((await listed())[0]!.origin, { note: 'Mine' });
  await importPlays(MATCHES);
  expect((await listed()).filter(({ note }) => note).map(({ past, note }) => [past, note])).toEqual([
    [undefined, 'Mine'],
  ]);
});

test('rows without ids that only look alike stay different plays', async () => {
  const csv = (...plays: [string, string, number][]) =>
    [
      'Match,Started,Game,Player,Result,Score',
      ...plays.map(([date, name, score], n) => `${n},${date},Go,${name},Win,${score}`),
    ].join('\n');
  await importPlays(csv(['2026-03-01', 'Ann', 5], ['2026-03-02 10:00:00', 'Ann', 5]));
  const again = csv(
    ['2026-03-01', 'Ann', 5],
    ['2026-03-01', 'Ann', 5],
    ['2026-03-01', 'Ann', 6],
    ['2026-03-02 10:00:00', 'Bo', 7],
  );
  expect(outcomes(await importPlays(again))).toEqual(['known', 'added', 'added', 'added']);
});

test('two players of one name stay two, and the likeliest mix-up is asked first', async () => {
  profiles.put('ann', { name: 'Ann', into: null });
  profiles.put('dee', { name: 'Deedee', into: null });
  const file = bgStats([{}, {}, seats({ playerRefId: 3, winner: true }, { playerRefId: 4 })]);
  file.players[2]!.name = 'Ann';
  const { questions } = await importPlays(file);
  expect(questions.map(({ stranger, answer }) => [stranger.name, stranger.similar?.id, answer?.id])).toEqual([
    ['Dee', 'dee', undefined],
    ['Ann', undefined, 'ann'],
    ['Bo', undefined, undefined],
    ['Ann', undefined, undefined],
  ]);
});
