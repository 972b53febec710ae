// Imports files, and holds the figures of Statistics to a separate count over their text. CASES names a folder with more files.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { figuresOf } from '../../src/screens/statistics/counted';
import { playsOverTime, spanOf } from '../../src/statistics/periods';
import { gameOf, volumeOf } from '../../src/statistics/plays';
import { wholeRegister } from '../../src/statistics/register';
import { lineMeans, meanOf, scoreFigures, type Mean } from '../../src/statistics/scores';
import { filtered, selectionIn, within } from '../../src/statistics/selection';
import { countedOnce, expectedRate, played, type Results } from '../../src/statistics/statistics';
import { bggPagesOf, bgStatsExport } from '../bench/plays';
import { importPlays } from '../support/past-plays';
import { freshStorage } from '../support/storage';
import { playerCount, playsOfBgg, playsOfBgStats, rounded, scoreCount, volume, type Play } from './simple-count';

freshStorage();

const END = Date.UTC(2026, 11, 20, 19);

function filesOfCases(): [string, string][] {
  if (!process.env.CASES) return [];
  const folder = resolve(process.env.INIT_CWD ?? '', process.env.CASES);
  const names = readdirSync(folder).filter((name) => /\.(bgstats\.json|bgg\.xml)$/.test(name));
  return names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
}

const won = (results: Results) => `${results.wins} of ${played(results)}`;
const average = (mean: Mean | undefined) => (mean?.count ? rounded(meanOf(mean)!) : undefined);
const distinct = <T>(items: T[]) => [...new Set(items)];

test.each([
  ['a made-up export', JSON.stringify(bgStatsExport(300, 5, END))],
  ['a made-up page', bggPagesOf(bgStatsExport(180, 6, END))[0]!],
  ...filesOfCases(),
])('the figures agree with a simple count over %s', { timeout: 120_000 }, async (name, text) => {
  const isPage = text.includes('<plays');
  const plays = isPage ? playsOfBgg(text) : playsOfBgStats(text);
  await importPlays(text);
  const { matches: stored, players } = await wholeRegister();
  const all = countedOnce(stored);
  const keyOf = (player: { id: string; name: string }) => (isPage ? player.name : player.id.slice(-36).toLowerCase());

  function check(query: Record<string, string>, wanted: Play[]) {
    const selection = selectionIn(`?${new URLSearchParams(query).toString()}`);
    const matches = within(filtered(all, selection), spanOf(selection.period, END));
    const figures = figuresOf(matches, selection, players.people);
    const about = JSON.stringify(query);
    expect(volumeOf(matches), about).toMatchObject(volume(wanted));

    const games = distinct(wanted.map(({ game }) => game)).map((id) => [
      id,
      volume(wanted.filter(({ game }) => game === id)).plays,
    ]);
    const counted = figures.games.map((game) => [game.latest.past!.bggId, game.plays]);
    expect(Object.fromEntries(counted), about).toEqual(Object.fromEntries(games));

    const shown = figures.players
      .filter((player) => player.plays > 0)
      .map((player) => [
        keyOf(player),
        {
          plays: player.plays,
          minutes: player.minutes,
          versus: won(player.versus),
          together: won(player.together),
          expected: expectedRate(player.versus)?.toFixed(4),
          longest: player.longest,
          current: player.current,
        },
      ]);
    const only = query.player && keyOf(players.byId.get(query.player)!);
    const named = wanted
      .flatMap(({ seats }) => seats.flatMap(({ player }) => player ?? []))
      .filter((player) => !only || player === only);
    expect(Object.fromEntries(shown), about).toEqual(
      Object.fromEntries(distinct(named).map((player) => [player, playerCount(wanted, player)])),
    );
    return { matches, ...figures };
  }

  check({}, plays);
  for (const year of distinct(plays.map(({ date }) => date.slice(0, 4)))) {
    const inYear = plays.filter(({ date }) => date.startsWith(year));
    const { matches } = check({ period: 'year', on: `${year}-06-01` }, inYear);
    const { bars } = playsOverTime(matches, spanOf({ kind: 'year', on: `${year}-06-01` }, END));
    const inMonth = (month: number) => inYear.filter(({ date }) => Number(date.slice(5, 7)) === month + 1);
    expect(bars.map((bar) => bar.plays)).toEqual(
      Array.from({ length: 12 }, (_, month) => volume(inMonth(month)).plays),
    );
  }
  const days = plays.map(({ date }) => date.slice(0, 10)).toSorted();
  const [from, to] = [days[days.length >> 2]!, days[days.length >> 1]!];
  check(
    { period: 'range', from, to },
    plays.filter(({ date }) => date.slice(0, 10) >= from && date.slice(0, 10) <= to),
  );
  for (const place of distinct(plays.flatMap((play) => play.place.toLowerCase() || [])))
    check(
      { place },
      plays.filter((play) => play.place.toLowerCase() === place),
    );
  for (const person of players.people)
    check(
      { player: person.id },
      plays.filter(({ seats }) => seats.some(({ player }) => player === keyOf(person))),
    );

  const checked = { scores: 0, lowest: 0, lines: 0 };
  for (const id of distinct(plays.map(({ game }) => game))) {
    const ofGame = plays.filter(({ game }) => game === id);
    const { scores } = check({ game: gameOf(all.find(({ past }) => past!.bggId === id)!) }, ofGame);
    const figures = scores && scoreFigures(scores);
    const { lines, ...wanted } = scoreCount(
      ofGame,
      scores ? scores.best === 'lowest' : (ofGame[0]!.lowestWins ?? false),
    );
    const best = figures && rounded(figures.record.score);
    expect({ best, mean: average(figures?.mean), winning: average(figures?.winning) }, `game ${id}`).toEqual(wanted);
    checked.scores += Number(Boolean(scores));
    checked.lowest += Number(scores?.best === 'lowest');
    // Real sheets have rounds, minus rows and numbered labels, which the simple count doesn't read.
    if (!scores || name !== 'a made-up export') continue;
    expect(Object.fromEntries(lineMeans(scores).map(({ label, mean }) => [label, average(mean)]))).toEqual(lines);
    checked.lines += Object.keys(lines).length;
  }
  expect(name === 'a made-up export' ? Math.min(...Object.values(checked)) : checked.scores).toBeGreaterThan(0);
});
