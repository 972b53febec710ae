import Papa from 'papaparse';
import { afterEach, expect, test, vi } from 'vitest';
import { findGame } from '../../src/games/registry';
import { summaryOf } from '../../src/match/summary';
import { stepsOf } from '../../src/match/timeline';
import { bgStatsLink, courseOf } from '../../src/screens/share/bg-stats';
import { historyCsv } from '../../src/plays/csv/write';
import { named } from '../../src/screens/export';
import { resultText, scoreUnit } from '../../src/screens/summary-words';
import { handOver } from '../../src/ui/hand-over';
import { shareText } from '../../src/ui/share';
import { begin, driverOf, playOn } from '../support/play';
import { summary } from '../support/summaries';

const PREFIX = 'https://app.bgstatsapp.com/createPlay.html?data=';
const duel = summary([
  ['Ann', 2, 'Merlin', 'Mordred'],
  ['Bo', 1],
]);

/** Reads the link's text. Nothing here opens it. */
function sent(match = duel, startSeat: number | null = null) {
  const link = bgStatsLink(findGame(match.game)!, match, { startSeat, endedAt: match.updatedAt });
  expect(link.slice(0, PREFIX.length)).toBe(PREFIX);
  expect(link.slice(PREFIX.length)).toMatch(/^[\w%.!~*'()-]+$/);
  return JSON.parse(decodeURIComponent(link.slice(PREFIX.length)));
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

test('the BG Stats link has every field, and the end of play in UTC', () => {
  vi.stubEnv('TZ', 'Asia/Tokyo');
  expect(sent(duel, 1)).toEqual({
    sourceName: 'Roundkeeper',
    sourcePlayId: 'm1',
    playDate: '2026-01-02 23:29:05',
    durationMin: 25,
    board: '',
    comments: '',
    location: '',
    game: { name: 'Tag Team', sourceGameId: 'tag-team', bggId: 0, highestWins: true, noPoints: true },
    players: [
      {
        name: 'Ann',
        sourcePlayerId: 'ann',
        winner: false,
        startPlayer: false,
        score: 7,
        rank: 2,
        role: 'Merlin & Mordred',
      },
      { name: 'Bo', sourcePlayerId: 'bo', winner: true, startPlayer: true, score: -2, rank: 1, role: '' },
    ],
  });
});

test('The Raid’s roles are stored as codes, and shown and shared as words', async () => {
  const game = findGame('the-raid')!;
  const match = begin(await game.rules(), [...(await game.sample()), { type: 'declare', winners: [0] }]);
  const raid = summaryOf(match, 'm1', false);
  expect(raid.seats.map(({ tags }) => tags)).toEqual([['attacker'], ['defender']]);
  expect(sent(raid).players.map(({ role }: any) => role)).toEqual(['Attacker', 'Defender']);
  expect(historyCsv([raid])).toMatch(/,Attacker,.*,Defender,/s);
  expect(resultText(raid)).toMatch(/\(Attacker\).*\(Defender\)/s);
});

test.each(['tag-raid', 'the-raid'])('a draw in %s has points and no winner', (game) => {
  expect(
    sent(
      summary(
        [
          ['A', 1],
          ['B', 1],
        ],
        { game },
      ),
    ),
  ).toMatchObject({
    game: { highestWins: true, noPoints: false },
    players: [
      { winner: false, rank: 1 },
      { winner: false, rank: 1 },
    ],
  });
});

test.each([
  ['A&B #1 100% +"', 'A&B #1 100% +"'],
  ['Zo\u{1f600}', 'Zo\u{1f600}'],
  ['Zo\ud83d', 'Zo'],
])('the name %j survives the link', (name, expected) => {
  expect(sent(summary([[name, 1]])).players[0].name).toBe(expected);
});

test.each([
  ['tag-team', () => null],
  ['tag-raid', (events: any[]) => events[0].timeline[0]],
  ['the-raid', (events: any[]) => events.find(({ type }) => type === 'priority').seat],
])('the starting player of %s comes from the log', async (id, expected) => {
  const game = findGame(id)!;
  const driver = await driverOf(id);
  const match = begin(await game.rules(), driver.start());
  expect(courseOf(game, match).startSeat).toBeNull();
  playOn(match, driver, 5, 80);
  expect(courseOf(game, match).startSeat).toBe(expected(stepsOf(match.timeline.peek()).map(({ event }) => event)));
});

test('play ends when the match did, although its result is changed 55 days later', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const game = findGame('tag-team')!;
  const match = begin(await game.rules(), (await driverOf(game.id)).start());
  const endedAt = Date.now() + 25 * 60_000;
  vi.setSystemTime(endedAt);
  match.submit({ type: 'declare', winners: [0] });
  vi.setSystemTime(endedAt + 55 * 86_400_000);
  match.submit({ type: 'declare', winners: [1] });
  expect(courseOf(game, match).endedAt).toBe(endedAt);
  match.undo();
  match.undo();
  match.submit({ type: 'declare', winners: [1] });
  expect(courseOf(game, match).endedAt).toBe(endedAt);
});

test('a file is named after the local date', () => {
  vi.stubEnv('TZ', 'Asia/Tokyo');
  vi.useFakeTimers({ now: Date.UTC(2026, 0, 2, 23) });
  expect(named('backup', [new Blob()])[0]!.name).toBe('roundkeeper-backup-2026-01-03.json');
});

test.each([
  ['handed', () => Promise.resolve()],
  ['declined', () => Promise.reject(new DOMException('', 'AbortError'))],
  ['refused', () => Promise.reject(new DOMException('', 'NotAllowedError'))],
])('in an iPhone’s home-screen app, a file is %s through the share sheet', async (outcome, sheet) => {
  const [share, file] = [vi.fn(sheet), new File([], 'a.json')];
  vi.stubGlobal('navigator', { standalone: true, share });
  expect(await handOver(file)).toBe(outcome);
  expect(share).toHaveBeenCalledWith({ files: [file] });
});

test('a result as text', () => {
  expect(resultText(duel).split('\n').slice(0, 3)).toEqual([
    'Tag Team: Bo wins',
    '1. Bo: −2 HP left',
    '2. Ann (Merlin & Mordred): 7 HP left',
  ]);
});

test.each([
  ['shared', () => Promise.resolve(), 0],
  ['cancelled', () => Promise.reject(new DOMException('', 'AbortError')), 0],
  ['refused', () => Promise.reject(new DOMException('', 'NotAllowedError')), 1],
  ['missing', undefined, 1],
])('the share sheet is %s', async (_, sheet, copies) => {
  const [share, writeText] = [sheet && vi.fn(sheet), vi.fn()];
  vi.stubGlobal('navigator', { share, clipboard: { writeText } });
  const done = shareText('Bo wins');
  // Before any wait, so still within the tap.
  expect(share ?? writeText).toHaveBeenCalledOnce();
  await done;
  expect(writeText).toHaveBeenCalledTimes(copies);
});

test('the CSV has a BOM, CRLF, local dates and bare numbers', () => {
  vi.stubEnv('TZ', 'Asia/Tokyo');
  expect(historyCsv([duel, summary([['Cy', null]], { status: 'abandoned' })]).split('\r\n')).toEqual([
    '\ufeffMatch,Started,Minutes,Game,Player,Result,Rank,Score,Played as,Team,Partial,Cut short,Place,Note,Lines,Guest,Finished early,Best score,Plays,Counts for,Game id,BGG id,Id',
    expect.stringMatching(/^1,2026-01-03 08:04:05,25,Tag Team,Ann,Loss,2,7,Merlin & Mordred,{12}tag-team,,match:/),
    expect.stringMatching(/^1,2026-01-03 08:04:05,25,Tag Team,Bo,Win,1,-2,{13}tag-team,,match:/),
    expect.stringMatching(/^2,2026-01-03 08:04:05,25,Tag Team,Cy,Abandoned,,7,{13}tag-team,,match:/),
    '',
  ]);
});

test.each([
  ...[
    '=1+1',
    '+1',
    '-1',
    '@A1',
    '\tA',
    '\rA',
    ' =1',
    '=1\n+1',
    '007',
    '1/2',
    '1-2',
    '3.5',
    '1e5',
    '50%',
    '$5',
    '(1)',
    '12:30 pm',
    'May 5',
    '1 Sept',
    'TRUE',
    '#N/A',
  ].map((name) => [name, `'${name}`]),
  ...['A, "B"', 'A\nB', 'Jo-Ann', 'Åsa', 'May', 'Player 1', 'R2-D2', 'Mark 2'].map((name) => [name, name]),
])('the name %j stays text in the CSV', (name, expected) => {
  const [, row] = Papa.parse<string[]>(historyCsv([summary([[name, 1, name]])]), {
    newline: '\r\n',
    delimiter: ',',
  }).data;
  expect([row![4], row![8]]).toEqual([expected, expected]);
});

test.each([
  ['tag-raid', 1, 'Unit'],
  ['tag-raid', 0, 'Units'],
  ['own', -1, 'point'],
  ['own', 2, 'points'],
  ['tag-team', 1, 'HP left'],
])('in %s a score of %i is followed by “%s”', (game, score, unit) => {
  expect(scoreUnit(findGame(game), duel, score)).toBe(unit);
});
