import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { cleanName } from '../../machines/kit/names';
import { bgStatsExport } from '../bench/plays';
import { switchPhone } from '../support/backup';
import { bgStats } from '../support/bg-stats';
import { exportedCsv, importPlays, playsIn, readPlays, shownHistory } from '../support/past-plays';
import { SEEDED } from '../support/play';
import { freshStorage } from '../support/storage';

freshStorage();

/** The last release wrote only these columns. */
const RELEASED = 'Match,Started,Minutes,Game,Player,Result,Rank,Score,Played as';
const csv = (...rows: string[]) => [RELEASED, ...rows].join('\r\n');
const duel = (started: string, score = '13.5') => [
  `1,${started},25,Tag Team,Zoë,Loss,2,-7,Merlin & Mordred`,
  `1,${started},25,Tag Team,'=Bo,Win,1,${score},`,
];
const CLEAN = csv(...duel('2026-12-25 18:30:00'));

async function expectReadsBack() {
  const [text, before] = [await exportedCsv(), await shownHistory()];
  const finished = before.filter(({ result }) => result[0] !== 'unfinished');
  expect((await importPlays(text)).matches.filter(({ outcome }) => outcome !== 'known')).toEqual([]);
  await switchPhone();
  await importPlays(text);
  expect(finished.length).toBeGreaterThan(0);
  expect(await shownHistory()).toEqual(finished);
}

test('matches of every game read back on another phone, and add nothing on their own', async () => {
  const names = readdirSync('tests/saved').filter((name) =>
    /^v[23]-.*(own|shelf|declared|early|first-box|raid-corr)/.test(name),
  );
  for (const name of names) await importPlays(readFileSync(`tests/saved/${name}`, 'utf8'));
  await expectReadsBack();
});

test('imported plays read back', async () => {
  await importPlays(bgStatsExport(80));
  await importPlays(`<plays><play id="1" date="2020-02-29" quantity="3"><item name="Go"/></play></plays>`);
  await expectReadsBack();
});

test('players’ text reads back as it was, and no cell starts a formula', async () => {
  const piece = fc.constantFrom(...'= + - @ \' " , ; \t \n 1 007 TRUE May é : x'.split(' '), ' ');
  const texts = fc.sample(fc.array(piece, { minLength: 1, maxLength: 5 }), { ...SEEDED, numRuns: 150 });
  const notes = texts.map((pieces) => cleanName(pieces.join(''))).filter(Boolean);
  await importPlays(bgStats(notes.map((comments) => ({ comments }))));
  const text = await exportedCsv();
  expect((await playsIn(text)).map(({ note }) => note!).toSorted()).toEqual(notes.toSorted());
  const cells = Papa.parse<string[]>(text, { delimiter: ',' }).data.flat();
  expect(cells.filter((cell) => /^\s*[=+@-]/.test(cell))).toEqual([]);
});

test('the last release’s columns are enough', async () => {
  const raid = [
    '2,2026-12-26 10:00:07,0,The Raid,Zoë,Abandoned,,0,Defender',
    '2,2026-12-26 10:00:07,0,The Raid,Player 2,Abandoned,,0,',
  ];
  const text = `${CLEAN}\r\n${raid.join('\r\n')}\r\n3,2026-12-27 10:00:00,1,Skyjo,Zoë,Unfinished,,4,`;
  expect(await playsIn(text)).toMatchObject([
    {
      game: { id: 'tag-team' },
      date: '2026-12-25 18:30:00',
      minutes: 25,
      seats: [
        { player: { name: 'Zoë' }, score: -7, outcome: 'loss', roles: ['Merlin', 'Mordred'] },
        { player: { name: '=Bo' }, score: 13.5, outcome: 'win' },
      ],
    },
    { abandoned: true, seats: [{ roles: ['defender'] }, { player: { id: expect.stringMatching(/^guest-/) } }] },
  ]);
  expect((await readPlays(text)).leftOut).toMatchObject([{ count: 1, why: expect.stringContaining('unfinished') }]);
});

test.each<[string, string | Uint8Array]>([
  ['semicolons and a decimal comma', `sep=;\n${CLEAN.replaceAll(',', ';').replace('13.5', '13,5')}`],
  ['tabs in UTF-16', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
  ['a title and empty rows', `My games,,\n\n${CLEAN}\n,,,,,,,,\n`],
  ['no apostrophe', CLEAN.replace("'", '')],
  ...[
    '12/25/2026 18:30',
    '25/12/2026 18:30',
    '25.12.26 18:30:00',
    '12/25/26 6:30 PM',
    '2026/12/25 18:30',
    '25-Dec-26 18:30',
    '46381.7708333333',
  ].map((date): [string, string] => [`the date ${date}`, csv(...duel(date))]),
])('a file with %s gives the same plays', async (_, saved) => {
  expect(await playsIn(saved)).toEqual(await playsIn(CLEAN));
});

test('rows that were copied in a spreadsheet are another play if they have another date', async () => {
  const rows = ['1,2026-03-01', '2,2026-03-08', '3,2026-03-01'].map((start) => `${start},,Go,Ann,Win,,,,bgg:7`);
  const text = [`${RELEASED},Id`, ...rows].join('\n');
  expect((await importPlays(text)).matches.map(({ outcome }) => outcome)).toEqual(['added', 'added']);
  expect((await readPlays(text)).leftOut).toMatchObject([{ count: 1, why: expect.stringContaining('Id and date') }]);
  await expect(readPlays(text.replace('2,2026', '1,2026'))).rejects.toThrow('Row 3: Started “2026-03-08” differs');
});

test('one date of a file, or a match’s id, tells whether the day comes first', async () => {
  const dates = async (text: string) => (await playsIn(text)).map(({ date }) => date);
  expect(await dates(csv('1,1/2/2026,,Go,Ann,Win,,,', '2,1/13/2026,,Go,Ann,Win,,,'))).toEqual([
    '2026-01-02',
    '2026-01-13',
  ]);
  const withId = `${RELEASED},Id\n1,1/2/2026 0:00,,Go,Ann,Win,,,,match:own:${Date.UTC(2026, 1, 1)}:ann`;
  expect(await dates(withId)).toEqual(['2026-02-01']);
});

test.each([
  [csv(...duel('1/2/2026 18:30')), 'Row 2: Started “1/2/2026 18:30” could have the day or the month first'],
  [csv(...duel('########')), 'Row 2: Started “########” isn’t a date'],
  [csv(...duel('2026-12-25', '"1,250"')), 'Row 3: Score “1,250” could be thousands or a decimal'],
  [csv(...duel('2026-12-25', '13,5,Red')), 'Row 3 has more cells than there are headings'],
  [csv(...duel('2026-12-25', '#REF!')), 'Row 3: Score “#REF!” isn’t a number'],
  [CLEAN.replace('Win', 'Victory'), 'Row 3: Result “Victory” is none of these'],
  [CLEAN.replace('Zoë', '"Zoë'), 'quotation mark'],
  [CLEAN + ','.repeat(200_001), 'over 200000 characters'],
  [RELEASED, 'no matches under them'],
  [CLEAN + '\n'.repeat(300_000), 'more than 300000 rows'],
])('bad file %# is refused with its cause', async (text, cause) => {
  await expect(readPlays(text)).rejects.toThrow(cause);
});

test('a long file reads whole, with notes of several lines, and names a faulty row by its number', async () => {
  const note = (n: number) => `“${n}”, she said.\n${'On and on. '.repeat(n * 7)}End`;
  const rows = Array.from({ length: 100 }, (_, n) => `${n},2026-03-01,Go,Ann,Win,${n},"${note(n)}"`);
  const text = ['Match,Started,Game,Player,Result,Score,Note', ...rows].join('\r\n');
  expect((await playsIn(text)).map((play) => play.note)).toEqual(rows.map((_, n) => note(n)));
  await expect(playsIn(`${text}\r\n100,2026-03-01,Go,Ann,Win,many,`)).rejects.toThrow('Row 102: Score');
});

test('no-break spaces make no other player, role or place', async () => {
  const csv = (space: string) =>
    `Match,Started,Game,Player,Result,Played as,Place\n1,2026-03-01,Go,Ann_Lee,Win,Green_Knight,The_Attic`.replaceAll(
      '_',
      space,
    );
  expect(await playsIn(csv('\u00a0'))).toEqual(await playsIn(csv(' ')));
});
