// The laws of importing plays, each over a few seeded histories.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { range } from '../../machines/kit/lists';
import type { PastPlay } from '../../machines/kit/past-play';
import { sidesOf } from '../../machines/kit/standing';
import type { Plan } from '../../src/backup/import';
import { rulesOf } from '../../src/games/registry';
import { matchDetails } from '../../src/match/details';
import { openMatch } from '../../src/match/matches';
import { knownPlayers, reassigned } from '../../src/players/people';
import { profiles } from '../../src/players/profiles';
import { changesAnything, tallies, undoTallies } from '../../src/screens/backup/plan-words';
import { editDetails } from '../../src/screens/history/details-draft';
import { bgStatsFile } from '../../src/screens/share/bg-stats-file';
import { readRegister } from '../../src/statistics/register';
import { saved } from '../../src/storage/queue';
import { bggPagesOf, bgStatsExport } from '../bench/plays';
import { backupText, everything, phones, redoLastImport, switchPhone, undoLastImport } from '../support/backup';
import { bgStats, seats, uuid } from '../support/bg-stats';
import { exportedCsv, importPlays, playsIn, shownHistory, storedPlay } from '../support/past-plays';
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

describe.each([
  ['today’s CSV', exportedCsv],
  ['the last release’s CSV', async () => released(await exportedCsv())],
])('a note on a play from %s', (_, exported) => {
  const notes = async () => (await listed()).filter(({ note }) => note).map(({ past, note }) => [!!past, note]);
  async function noted() {
    await importPlays(await elsewhere([MATCHES], exported));
    matchDetails.put((await listed())[0]!.origin, { note: 'A secret' });
  }

  test('goes to its match when that comes, and back with Undo', async () => {
    await noted();
    await importPlays(MATCHES);
    expect(await notes()).toEqual([[false, 'A secret']]);
    await undoLastImport();
    expect(await notes()).toEqual([[true, 'A secret']]);
    await redoLastImport();
    expect(await notes()).toEqual([[false, 'A secret']]);
    editDetails((await listed()).find(({ note }) => note)!.origin, { note: '' });
    expect(await backupText()).not.toContain('secret');
  });

  test('reaches the match on another phone, once', async () => {
    await noted();
    const file = await backupText();
    await switchPhone();
    await importPlays(MATCHES);
    await importPlays(file);
    expect(await notes()).toEqual([[false, 'A secret']]);
    matchDetails.put((await listed()).find(({ note }) => note)!.origin, { note: 'Later' });
    expect(changesAnything(await importPlays(file))).toBe(false);
    expect(await notes()).toEqual([[false, 'Later']]);
    expect(await backupText()).not.toContain('secret');
  });
});

const PAGE = `<plays><play id="7" date="2026-03-01"><item name="Night Ferry" objectid="900001"/>
  <comments>A secret</comments></play></plays>`;

test('two phones that had one play by different routes merge their edits of it', async () => {
  const [amy, bo] = phones();
  const edit = async (details: object) => editDetails((await listed())[0]!.origin, details);
  async function swap() {
    const [amys, bos] = [await amy(backupText), await bo(backupText)];
    await amy(() => importPlays(bos));
    await bo(() => importPlays(amys));
  }
  await amy(async () => (await importPlays(bgStats([{ bggId: 7 }])), edit({ place: 'Attic' })));
  await bo(async () => (await importPlays(PAGE), edit({ note: 'Bo’s secret' })));
  await swap();
  for (const phone of [amy, bo]) expect(await phone(listed)).toMatchObject([{ place: 'Attic', note: 'Bo’s secret' }]);
  await amy(() => edit({ note: 'Amy’s' }));
  await bo(() => edit({ place: 'Cellar' }));
  await swap();
  await swap();
  for (const phone of [amy, bo]) {
    expect(await phone(listed)).toMatchObject([{ place: 'Cellar', note: 'Amy’s' }]);
    expect((await matchDetails.load()).questions).toEqual([]);
    expect(await backupText()).not.toMatch(/secret|Attic/);
  }
});

describe.each([
  ['BG Stats', bgStats([{ comments: 'A secret' }]), bgStats([{ comments: 'Public', modificationDate: LATER }])],
  ['BoardGameGeek', PAGE, PAGE.replace('A secret', 'Public')],
])('a note that came from %s', (_, file, later) => {
  test.each([
    ['cleared here', async () => editDetails((await listed())[0]!.origin, { note: '' }), undefined],
    ['changed there', () => importPlays(later), 'Public'],
  ])('is in no file once it is %s, and the play stays one', async (__, change, note) => {
    const [amy, bo] = phones();
    await bo(() => importPlays(file));
    await amy(() => importPlays(file));
    await change();
    await correct((await listed())[0]!.id, (play) => ({ ...play, board: 'Fjord' }));
    const backup = await backupText();
    expect(backup).not.toContain('secret');
    expect(changesAnything(await importPlays(backup))).toBe(false);
    await bo(() => importPlays(backup));
    expect((await listed()).map((each) => each.note)).toEqual([note]);
    expect((await storedPlay((await listed())[0]!.id)).play.board).toBe('Fjord');
  });
});

test.each([false, true])(
  'Undo leaves a corrected play, with its players and details (backup: %s)',
  async (isBackup) => {
    const file = bgStats([{}, {}, seats({ playerRefId: 3, winner: true }, { playerRefId: 4 })]);
    const noted = async () => (matchDetails.put(ID, { note: 'Kept' }), backupText());
    await importPlays(isBackup ? await elsewhere([file], noted) : file);
    if (!isBackup) await noted();
    await correct(ID, withScore(11));
    const dee = (await knownPlayers()).find(({ name }) => name === 'Dee')!;
    reassigned.put(ID, { 1: dee.id });
    const whole = await shownHistory();
    expect(undoTallies(await undoLastImport()).map(({ amount, meaning }) => `${amount} ${meaning}`)).toEqual([
      '2 matches will go',
      '1 match will stay, as you have edited it',
      '1 player will go (Cy)',
    ]);
    expect(await listed()).toMatchObject([{ note: 'Kept', seats: [{ name: 'Ann', score: 11 }, { name: 'Dee' }] }]);
    await redoLastImport();
    expect(await shownHistory()).toEqual(whole);
  },
);

test('Undo leaves an imported player into whom one of ours has been merged', async () => {
  profiles.put('eve', { name: 'Eve', into: null });
  await importPlays(bgStats([{}]));
  profiles.put('eve', { name: 'Eve', into: (await knownPlayers()).find(({ name }) => name === 'Bo')!.id });
  await undoLastImport();
  expect(await names()).toEqual(['Bo']);
});

test('plays from BoardGameGeek are co-operative if their game is known to be, and all won or all lost', async () => {
  const entry = (id: number, game: number, wins: number[]) =>
    `<play id="${id}" date="2026-04-0${id}"><item name="Game ${game}" objectid="${game}"/><players>
    ${wins.map((win, seat) => `<player name="P${seat}" win="${win}"/>`).join('')}</players></play>`;
  const won = seats({ winner: true }, { winner: true });
  await importPlays(bgStats([won], { bggId: 1, cooperative: true }));
  await importPlays(bgStats([{ ...won, uuid: 'a', scoringSetting: 4 }, { uuid: 'b' }], { name: 'Mixed', bggId: 2 }));
  const plays = [
    entry(1, 1, [1, 1]),
    entry(2, 1, [0, 0]),
    entry(3, 1, [1, 0]),
    entry(4, 2, [1, 1]),
    entry(5, 3, [1, 1]),
  ];
  const read = await playsIn(`<plays>${plays.join('')}</plays>`);
  expect(read.map((play) => sidesOf(play.seats).length)).toEqual([1, 1, 2, 2, 2]);
});

test('the preview tells of new plays that another person’s export has brought already', async () => {
  await importPlays(bgStats([{}, seats({ winner: true }, {})]));
  const theirs = bgStats([
    {
      uuid: 'a',
      playDate: '2026-03-01 19:41:00',
      ...seats({ playerRefId: 2, score: '5' }, { playerRefId: 1, score: '10', winner: true }),
    },
    { uuid: 'b' },
    { uuid: 'c', playDate: '2026-03-02 19:30:00' },
    { uuid: 'd', ...seats({ score: '11', winner: true }, { score: '5' }) },
  ]);
  const told = tallies(await importPlays(theirs)).filter(({ meaning }) => meaning.includes('twice'));
  expect(told.map(({ amount }) => amount)).toEqual(['1 play']);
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

test('two players of one name keep their own plays when a fuller copy of those comes', async () => {
  const second = seats({ playerRefId: 3, winner: true, score: '3' }, { playerRefId: 2 });
  const file = bgStats(
    [{}, second, seats({ playerRefId: 3, winner: true }, { playerRefId: 1 })].map((play) => ({
      ...play,
      board: 'Fjord',
    })),
  );
  file.players[2]!.name = 'Ann';
  await importPlays(await elsewhere([file], exportedCsv));
  const before = await shownHistory();
  await importPlays(file);
  expect([await shownHistory(), await names()]).toEqual([before, ['Ann', 'Ann 2', 'Bo']]);
});

test('two phones that each took an imported player for their own have one player after a swap', async () => {
  const [amy, bo] = phones();
  const imported = (id: string) => async () => {
    profiles.put(id, { name: 'Ann', into: null });
    await importPlays(bgStats([{}]));
    return backupText();
  };
  const [amys, bos] = [await amy(imported('amys-ann')), await bo(imported('bos-ann'))];
  for (const [phone, file] of [
    [amy, bos],
    [bo, amys],
  ] as const) {
    await phone(() => importPlays(file));
    expect([await names(), (await profiles.load()).questions]).toEqual([['Ann', 'Bo'], []]);
  }
  const swapped = await backupText();
  await amy(() => importPlays(swapped));
  expect(await names()).toEqual(['Ann', 'Bo']);
});

test('a seat that the source gives to another player of the same name doesn’t make the two one', async () => {
  await importPlays(bgStats([{}, {}]));
  const file = bgStats([{}, { ...seats({ playerRefId: 3, winner: true }, {}), modificationDate: LATER }]);
  file.players[2]!.name = 'Ann';
  await importPlays(file);
  expect(await names()).toEqual(['Ann', 'Ann 2', 'Bo']);
});
