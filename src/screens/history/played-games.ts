// The games that have been played, for History's filter and the page that logs a play.
import { memoized } from '../../../machines/kit/memo';
import type { SeatedMatch } from '../../players/people';
import { gameOf } from '../../statistics/plays';
import { count } from '../../ui/words';
import type { Pickable } from '../search/pick-sheet';
import { titleOf, whenPlayed } from '../summary-words';

export interface PlayedGame extends Pickable {
  readonly latest: SeatedMatch;
}

function gamesIn(matches: readonly SeatedMatch[]): PlayedGame[] {
  const found = new Map<string, { latest: SeatedMatch; matches: number }>();
  for (const match of matches) {
    if (match.deleted) continue;
    const game = found.get(gameOf(match));
    if (game) game.matches++;
    else found.set(gameOf(match), { latest: match, matches: 1 });
  }
  return [...found].map(([id, { latest, matches: amount }]) => ({
    id,
    latest,
    title: titleOf(latest),
    playedAt: latest.startedAt,
    // It also tells games with one name apart.
    note: () => `${count(amount, 'match', 'matches')} · ${whenPlayed(latest, latest.startedAt)}`,
  }));
}

/** Each under its latest name. Both the matches and the games are latest first. */
export const playedGames = memoized((matches: readonly SeatedMatch[]) => [matches], gamesIn);
