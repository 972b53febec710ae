// BoardGameGeek doesn't mark co-operative play, so it is told from what this phone knows of the game.
import type { PastPlay } from '../../../machines/kit/past-play';
import { sidesOf } from '../../../machines/kit/standing';
import { openGame } from '../../games/registry';
import { gameOf } from '../../statistics/plays';
import { gamesAndMatches } from '../games';

/** The games whose rules say so, and those that were co-operative in every match here that could have said otherwise. */
async function cooperativeGames(): Promise<Map<string, boolean>> {
  const [listed, stored] = await gamesAndMatches();
  const games = new Map<string, boolean>();
  for (const summary of stored) {
    if (summary.deleted || summary.sample || summary.past?.app === 'bgg' || summary.seats.length < 2) continue;
    games.set(gameOf(summary), games.get(gameOf(summary)) !== false && sidesOf(summary.seats).length === 1);
  }
  for (const { id, wins } of listed) if (wins === 'together') games.set(`${openGame.id}/${id}`, true);
  return games;
}

/** Gives the function that makes a play's players one team, if its game is co-operative and they share a result. */
export async function cooperativeMarker(): Promise<(play: PastPlay) => PastPlay> {
  const games = await cooperativeGames();
  return (play) => {
    const { game, seats } = play;
    const isOneSide = seats.length > 1 && new Set(seats.map(({ outcome, team }) => `${outcome} ${team}`)).size === 1;
    if (!isOneSide || !games.get(`${game.id}/${game.variant}`)) return play;
    return { ...play, seats: seats.map((seat) => ({ ...seat, team: 0 })) };
  };
}
