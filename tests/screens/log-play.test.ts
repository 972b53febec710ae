import * as v from 'valibot';
import { expect, test } from 'vitest';
import { range } from '../../machines/kit/lists';
import type { PastGame, PastPlay } from '../../machines/kit/past-play';
import { readReminders, reminders } from '../../src/backup/reminders';
import { rulesOf } from '../../src/games/registry';
import { openMatch } from '../../src/match/matches';
import { knownPlayers, loadPlayers, seated } from '../../src/players/people';
import { reassign } from '../../src/players/seating';
import { resultOf } from '../../src/screens/history/log/play';
import { correctPlay, Draft, logPlay } from '../../src/screens/history/log/save';
import {
  EMPTY_TABLE,
  tableOf,
  withFirst,
  withPlayer,
  withSeat,
  withSitter,
  type Table,
} from '../../src/screens/history/log/table';
import { verdict } from '../../src/screens/summary-words';
import { wholeRegister } from '../../src/statistics/register';
import { bgStatsExport } from '../bench/plays';
import { backupText, importFile } from '../support/backup';
import { readPlays, storedPlay } from '../support/past-plays';
import { freshStorage } from '../support/storage';
import { playOf } from '../support/stored-plays';

freshStorage();

const NOW = new Date(2026, 4, 9, 21).getTime();
const game: PastGame = { title: 'Lanterns', id: 'own', variant: 'lanterns', best: 'highest' };
const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];

/** A seat for each score. A score such as `#2` is a place. */
function table(typed: string[], rest: Partial<Table> = {}): Table {
  const seats = typed.reduce((each, _, seat) => withPlayer(each, { name: NAMES[seat]! }), EMPTY_TABLE);
  const figures = typed.map((text, seat) => [
    `seat ${seat}`,
    text[0] === '#' ? { place: text.slice(1) } : { score: text },
  ]);
  return { ...seats, figures: Object.fromEntries(figures), ...rest };
}

const log = async (draft: Draft, now = NOW) => logPlay(v.parse(Draft, { game, ...draft }), await loadPlayers(), now);
const latest = async () => (await wholeRegister()).matches[0]!;
const teams = { 'team 0': { score: '5' }, 'team 1': { score: '9' } };

test.each<[string, Table, (number | null)[]]>([
  ['Bo wins', table(['3', '10', '−2']), [2, 1, 3]],
  ['Cy wins', table(['3', '10', '-2'], { scoring: 'lowest' }), [2, 3, 1]],
  ['Ann and Bo win', table(['7', '3+4', '6,5']), [1, 1, 3]],
  ['Ann and Bo draw', table(['7', '7', '1'], { verdict: 'draw' }), [1, 1, 3]],
  ['Draw', table(['7', '7']), [1, 1]],
  ['Bo wins', withFirst(table(['7', '7', '1']), ['seat 1']), [2, 1, 3]],
  ['Cy wins', table(['#2', '', '#1', ''], { scoring: 'places' }), [2, 3, 1, 3]],
  ['Bo wins', table(['', '', ''], { scoring: 'places', first: ['seat 1'] }), [2, 1, 2]],
  ['Nobody wins', table(['', ''], { verdict: 'loss' }), [2, 2]],
  ['Bo and Di win', table(['', '', '', ''], { hasTeams: true, figures: teams }), [2, 1, 2, 1]],
  ['Everyone wins', table(['', ''], { scoring: 'together', verdict: 'win' }), [1, 1]],
  ['The game wins', table(['', ''], { scoring: 'together', verdict: 'loss' }), [2, 2]],
  ['Ann played for a score', table(['40'], { verdict: 'draw' }), [1]],
  ['Played for a score', table(['', ''], { scoring: 'together', verdict: 'draw' }), [1, 1]],
  ['Abandoned', table(['1', ''], { abandoned: true }), [null, null]],
])('%# is logged as “%s”', async (headline, typed, ranks) => {
  expect(await log({ table: typed })).toMatchObject({ ok: true });
  const match = await latest();
  expect([verdict(match), match.seats.map(({ rank }) => rank)]).toEqual([headline, ranks]);
});

test.each<[string, Draft]>([
  ['no-game', { game: undefined, table: table(['1', '2']) }],
  ['no-players', { table: withSeat(table(['1']), 0, { out: true }) }],
  ['no-winner', { table: table(['', '']) }],
  ['no-verdict', { table: table(['12']) }],
  ['score', { table: table(['1', 'lots']) }],
  ['place', { table: table(['#1', '#0'], { scoring: 'places' }) }],
  ['too-many', { table: range(0, 100).reduce((each, n) => withPlayer(each, { name: `P${n}` }), EMPTY_TABLE) }],
  ['future', { table: table(['1', '2']), details: { day: '2026-05-09', time: '21:01' } }],
  ['no-date', { table: table(['1', '2']), details: { day: '2026-02-30' } }],
  ['minutes', { table: table(['1', '2']), details: { minutes: '1.5' } }],
])('a form is refused for “%s”, and leaves no match or player', async (code, draft) => {
  expect(await log(draft)).toMatchObject({ error: { code } });
  expect([(await wholeRegister()).matches, await knownPlayers()]).toEqual([[], []]);
});

test('a player who is taken out and put back keeps their score', async () => {
  await log({ table: withPlayer(withSeat(table(['1', '2']), 1, { out: true }), { name: 'Bo' }) });
  expect((await latest()).seats.map(({ score }) => score)).toEqual([1, 2]);
});

test('the plays of one day are listed as they were logged, and reuse their players', async () => {
  for (const n of range(1, 6)) await log({ table: table([`${n}`, '0']) }, NOW + n * 1000);
  expect((await wholeRegister()).matches.map(({ seats }) => seats[0]!.score)).toEqual([6, 5, 4, 3, 2, 1]);
  expect(await knownPlayers()).toHaveLength(2);
});

test('logging a play of years ago makes a backup due', async () => {
  reminders.put('backed-up', Date.now() - 1000);
  await log({ table: table(['1', '2']), details: { day: '2001-01-01' } });
  expect(await readReminders(Date.now(), true)).toMatchObject({ backup: true });
});

test('any imported play passes through the form with its result unchanged', async () => {
  const { contents } = await readPlays(bgStatsExport(400, 7));
  expect(contents.matches).toHaveLength(400);
  for (const { summary, entries } of contents.matches as any[]) {
    const play: PastPlay = entries[0].event.play;
    const shown = tableOf(play, summary.seats);
    const { seats, lines } = resultOf(shown, ({ from }) => play.seats[from!]!.player, play);
    const plain = (all: PastPlay['seats']) =>
      all.map(({ team, ...seat }, place) => ({
        ...seat,
        side: team === undefined ? place : all.findIndex((other) => other.team === team),
      }));
    expect([plain(seats), lines]).toEqual([plain(play.seats), play.lines]);
  }
});

/** Stores a play of three with roles and a score sheet, and gives the function that corrects it. */
async function correcting() {
  const lines = [{ label: 'Boats', scores: [1, 2, 3] }];
  const { seats } = (playOf('Lanterns', '2020-01-02', { Ann: 9, Bo: 8, Cy: 7 }).entries[0] as any).event.play;
  const roled = seats.map((seat: any) => ({ ...seat, roles: [`${seat.player.name}’s deck`] }));
  const stored = playOf('Lanterns', '2020-01-02', {}, { seats: roled, lines });
  await importFile(await backupText({ matches: [stored], records: [] }));
  return async (change: (shown: Table) => Draft) => {
    const opened = await openMatch(stored.summary.id, rulesOf);
    if (!opened.ok) throw new Error(opened.error.code);
    const [{ play, summary }, players] = [await storedPlay(stored.summary.id), await loadPlayers()];
    const undo = correctPlay(opened.value, change(tableOf(play, seated(summary, players).seats)), players, NOW);
    if (!undo.ok) throw new Error(undo.error.code);
    return undo.value;
  };
}
const described = async () => (await latest()).seats.map(({ name, score, tags }) => `${name} ${score} ${tags[0]}`);

test('a correction that changes nothing adds nothing to the log', async () => {
  const correct = await correcting();
  expect(await correct((shown) => ({ table: shown, details: { day: '2020-01-02' } }))).toBeUndefined();
  expect(await latest()).toMatchObject({ head: 1 });
});

test('roles and a sheet’s columns follow their seats, and so does an earlier change of player', async () => {
  const correct = await correcting();
  reassign(await loadPlayers(), await latest(), 1, 'Eve');
  const before = await described();
  const undo = await correct((shown) => ({
    table: withSitter(withSeat(shown, 0, { out: true }), 2, { name: 'Fay' }),
    details: { place: 'Attic' },
  }));
  expect(await described()).toEqual(['Eve 8 Bo’s deck', 'Fay 7 Cy’s deck']);
  expect(await latest()).toMatchObject({ place: 'Attic', lines: [{ scores: [2, 3] }] });
  expect(verdict(await latest())).toBe('Eve wins');
  undo!();
  expect([await described(), (await latest()).place]).toEqual([before, undefined]);
});
