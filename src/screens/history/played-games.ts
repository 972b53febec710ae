// The games that have been played, for History's filter and the page that logs a play.
import { memoized } from '../../../machines/kit/memo';
import type { SeatedMatch } from '../../players/people';
import { gameOf, mostPlayed } from '../../statistics/plays';
import { count } from '../../ui/words';
import type { Pickable } from '../search/pick-sheet';
import { gameName, whenPlayed } from '../summary-words';

export interface PlayedGame extends Pickable {
  readonly latest: SeatedMatch;
}

function gamesIn(all: readonly SeatedMatch[]): PlayedGame[] {
  const listed = all.filter(({ deleted }) => !deleted);
  return mostPlayed(listed, gameOf)
    .toSorted((a, b) => b.latest.startedAt - a.latest.startedAt)
    .map(({ id, latest, plays }) => ({
      id,
      latest,
      title: gameName(latest),
      playedAt: latest.startedAt,
      // It also tells games with one name apart.
      note: () => `${count(plays, 'play')} · ${whenPlayed(latest, latest.startedAt)}`,
    }));
}

/** Each under its latest name. Both the matches and the games are latest first. */
export const playedGames = memoized((matches: readonly SeatedMatch[]) => [matches], gamesIn);
