import { memoized } from '../../../machines/kit/memo';
import type { Game } from '../../games/game';
import { findGame } from '../../games/registry';
import type { Person, SeatedMatch } from '../../players/people';
import { gameOf, mostPlayed, noFigures, placeOf, playerFigures, type Group } from '../../statistics/plays';
import { scoreFigures, scoresByPlayer, wholeScores, type Scores } from '../../statistics/scores';
import { selectionIn, type Selection } from '../../statistics/selection';
import { countedOnce } from '../../statistics/statistics';
import type { Summary } from '../../storage/rows';
import { bestIn } from '../summary-words';
import type { Entrant } from './orders';

export interface Counted {
  readonly games: readonly Group[];
  readonly places: readonly Group[];
  readonly players: readonly Entrant[];
  /** The latest match, where all are of one game. */
  readonly only: Summary | undefined;
  readonly game: Game | undefined;
  readonly scores: Scores | undefined;
}

/** The page's figures for the matches that a selection leaves, which are latest first. Scores mean something only within one game. */
function count(matches: readonly Summary[], selection: Selection, people: readonly Person[]): Counted {
  const { period, game: chosenGame, player, place } = selection;
  const games = mostPlayed(matches, gameOf);
  const only = games.length === 1 ? games[0]?.latest : undefined;
  const game = only && findGame(only.game);
  const scores = only && wholeScores(matches, (match) => bestIn(game, match));
  const [figures, ownScores] = [playerFigures(matches, player), scores && scoresByPlayer(scores)];
  function entrant({ id, name }: Person): Entrant {
    const own = ownScores?.get(id);
    return { ...(figures.get(id) ?? noFigures(id)), name, scores: own && scoreFigures(own) };
  }
  // Someone with no finished match is listed where nothing is filtered out, so that they can be renamed.
  const isWhole = period.kind === 'all' && !chosenGame && !place;
  return {
    games,
    only,
    game,
    places: place ? [] : mostPlayed(matches, placeOf),
    scores: player ? ownScores?.get(player) : scores,
    players: people.filter(({ id }) => (player ? id === player : isWhole || figures.has(id))).map(entrant),
  };
}

export const figuresOf = memoized(
  (matches: readonly Summary[], { period, game, player, place }: Selection, people: readonly Person[]) => [
    matches,
    period.kind,
    game,
    player,
    place,
    people,
  ],
  count,
);

export const countedIn = memoized((matches: readonly SeatedMatch[]) => [matches], countedOnce);

/** Works out what the page opens with, so that the tap which opens it has only to draw. */
export function countAhead(matches: readonly SeatedMatch[], people: readonly Person[]): void {
  figuresOf(countedIn(matches), selectionIn(''), people);
}
