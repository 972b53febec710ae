import type { Variant } from '../../machines/kit/standing';
import { playerFigures } from '../../src/statistics/plays';
import { scoreFigures, wholeScores } from '../../src/statistics/scores';
import type { Summary } from '../../src/storage/rows';

/** Each named player's results, with those in co-operative and solo matches added in. */
export function playerResults(matches: readonly Summary[]) {
  const seats = matches.flatMap((match) => match.seats);
  return [...playerFigures(matches).values()].map(({ id, versus, together }) => ({
    name: seats.find(({ playerId }) => playerId === id)!.name,
    wins: versus.wins + together.wins,
    draws: versus.draws + together.draws,
    losses: versus.losses + together.losses,
  }));
}

export function bestScore(matches: readonly Summary[], bestIn: (match: Summary) => Variant['best']) {
  const scores = wholeScores(matches, bestIn);
  return scores && scoreFigures(scores)?.record;
}
