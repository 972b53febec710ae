import { at } from '../../../machines/kit/lists';
import type { PastSeat } from '../../../machines/kit/past-play';
import { entrantsIn, type Pairing } from '../../evening/pairings';
import type { EveningMatch, Progress } from '../../evening/progress';
import { findGame } from '../../games/registry';
import { saveLoggedPlay } from '../../plays/logged';
import { bestIn, localStamp } from '../summary-words';
import { addMatch, prepare } from './start';

/** Logs a pairing's match as a past play with only its winner, which is null in a draw. It returns the play's id. */
export async function logResult(
  progress: Progress,
  pairing: Pairing<EveningMatch>,
  winner: number | null,
): Promise<string> {
  const { game, variant, name } = progress.evening;
  const alike = (await prepare(progress, pairing))?.standing ?? progress.matches.at(-1)?.summary;
  const best = bestIn(findGame(game), alike ?? {});
  const seats = entrantsIn(pairing).map((entrant): PastSeat => ({
    player: at(at(progress.entrants, entrant), 0),
    score: null,
    outcome: winner === null ? 'draw' : winner === entrant ? 'win' : 'loss',
  }));
  const date = localStamp(Date.now());
  const live = saveLoggedPlay(
    { game: { title: name, id: game, ...(variant && { variant }), best }, date, seats },
    date,
  );
  addMatch(progress.id, live);
  return live.id.peek();
}
