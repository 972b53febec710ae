import { expect, test } from 'vitest';
import { range } from '../../machines/kit/lists';
import { knownPlayers } from '../../src/players/people';
import { importPlays, playsIn, readPlays } from '../support/past-plays';
import { freshStorage } from '../support/storage';

freshStorage();

const player = (name: string, rest = '') => `<player name="${name}" ${rest}/>`;
const play = (id: number | string, head = '', players: string[] = [], more = '') =>
  `<play id="${id}" ${head.includes('date=') ? '' : 'date="2024-05-06"'} ${head}>
    <item name="Night Ferry" objectid="900001"><subtypes><subtype value="boardgame"/></subtypes></item>
    ${more}${players.length > 0 ? `<players>${players.join('')}</players>` : ''}</play>`;
const page = (plays: string[], head = '') =>
  `<?xml version="1.0" encoding="utf-8"?>\n<plays username="ann" ${head}>${plays.join('\n')}</plays>`;
const leftOutOf = async (...pages: string[]) =>
  (await readPlays(...pages)).leftOut!.map(({ count, why }) => `${count} ${why}`);

test('a play keeps its date, length, place, note, scores, winners and roles', async () => {
  const players = [
    player('Zoë', 'score="86+84+" win="0" color="Red" startposition="1"'),
    player('Bo &amp;amp; Co', 'score="13,5" win="1"'),
    player('Cy', 'score="Decisive" win="0"'),
  ];
  const note = '<comments>Close &lt;3\r\nAgain?</comments>';
  expect(await playsIn(page([play(7, 'length="45" location="Café Nord"', players, note)]))).toMatchObject([
    {
      game: { title: 'Night Ferry', bggId: 900_001 },
      date: '2024-05-06',
      minutes: 45,
      place: 'Café Nord',
      note: 'Close <3\nAgain?',
      seats: [
        { player: { name: 'Zoë' }, score: 170, outcome: 'loss', roles: ['Red'], starts: true },
        { player: { name: 'Bo & Co' }, score: 13.5, outcome: 'win' },
        { player: { name: 'Cy' }, score: null, written: 'Decisive', outcome: 'loss' },
      ],
    },
  ]);
});

test('a play needs no players, and keeps its quantity and its marks', async () => {
  const heads = ['quantity="1" length="0"', 'quantity="3"', 'quantity="0"', 'nowinstats="1" incomplete="1"'];
  const plays = await playsIn(page(heads.map((head, id) => play(id + 1, head))));
  expect(plays.map(({ game: _, date: __, ...rest }) => rest)).toEqual([
    { seats: [] },
    { seats: [], quantity: 3 },
    { seats: [], quantity: 0 },
    { seats: [], countsFor: 'plays', cutShort: true },
  ]);
});

test('a colour is a team only where partners share a result', async () => {
  const table = (...wins: number[]) =>
    wins.map((win, seat) => player(`P${seat}`, `color="Team ${seat % 2}" win="${win}"`));
  const [teams, roles] = await playsIn(page([play(1, '', table(1, 0, 1, 0)), play(2, '', table(1, 0, 0, 0))]));
  expect(teams!.seats.map(({ team }) => team)).toEqual([0, 1, 0, 1]);
  expect(roles!.seats.map(({ team, roles: tags }) => team ?? tags)).toEqual([0, 1, 0, 1].map((n) => [`Team ${n}`]));
});

test('the lowest score wins in a game where it usually has', async () => {
  const players = [player('Ann', 'score="3" win="1"'), player('Bo', 'score="30"'), player('Cy', 'score="9"')];
  const [{ summary }] = (await readPlays(page([play(1, '', players)]))).contents.matches as any;
  expect([summary.variant.best, summary.seats.map(({ rank }: any) => rank)]).toEqual(['lowest', [1, 3, 2]]);
});

test('anonymous players are guests, and an account is one player under any name', async () => {
  await importPlays(
    page([
      play(1, '', [player('Ann', 'username="ann"'), player('Anonymous player'), player('Anonymous player')]),
      play(2, '', [player('Annie', 'username="Ann"'), player('Bo'), player('Bo')]),
      play(3, '', [player('Ann'), player('bo')]),
    ]),
  );
  expect((await knownPlayers()).map(({ name }) => name)).toEqual(['Ann', 'Bo', 'Bo 2']);
});

test('pages come in any order, a play on two comes once, and a missing page is named', async () => {
  const pageOf = (number: number, ids: number[]) =>
    page(
      ids.map((id) => play(id)),
      `total="350" page="${number}"`,
    );
  const pages = [pageOf(2, range(100, 199)), pageOf(1, range(1, 100)), pageOf(5, [])];
  expect(await playsIn(...pages)).toHaveLength(199);
  expect(await leftOutOf(...pages)).toEqual(['150 on pages 3 to 4, which you didn’t choose']);
});

test('plays that can’t come are counted by their cause', async () => {
  const crowd = range(1, 101).map((n) => player(`P${n}`));
  expect(await leftOutOf(page([play(1), play(''), play(2, 'date="0000-00-00"'), play(3, '', crowd)]))).toEqual([
    '1 with no id',
    '1 with no date from 1970 on',
    '1 with more than 100 players',
  ]);
});

const WHOLE = page([play(1, 'location="Café"'), play(2)]);

test.each<[string, string | Uint8Array]>([
  ['UTF-16', Buffer.from(`\ufeff${WHOLE}`, 'utf16le')],
  [
    'a copy of what a browser shows',
    `This XML file has no style information.\n${WHOLE.slice(WHOLE.indexOf('<plays'))}`,
  ],
])('a page as %s gives the same plays', async (_, saved) => {
  expect(await playsIn(saved)).toEqual(await playsIn(WHOLE));
});

test.each<[string, string[], string]>([
  [
    'a page that is cut short',
    [WHOLE, WHOLE.slice(0, -30)],
    'plays-2: This page is cut short or damaged in or after play 2',
  ],
  ['an empty page', [page([])], 'There are no plays here'],
  ['deep XML', [page(['<a>'.repeat(50)])], 'the limit is 20 levels'],
  ['too many plays', [page(['<play/>'.repeat(30_001)])], 'more than 30000 plays'],
  ['too many bytes', [WHOLE + ' '.repeat(10e6), WHOLE + ' '.repeat(10e6)], 'over 20 MB'],
  ['a page beside another kind of file', [WHOLE, 'Name,Cost\nVex,95'], 'one at a time'],
])('%s is refused with its cause', async (_, pages, cause) => {
  await expect(readPlays(...pages)).rejects.toThrow(cause);
});
