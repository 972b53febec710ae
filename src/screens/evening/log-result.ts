import { sameJson } from '../../../machines/kit/json';
import { at } from '../../../machines/kit/lists';
import type { PastSeat } from '../../../machines/kit/past-play';
import type { PastEvent, PastState } from '../../../machines/kit/past-rules';
import type { Seat } from '../../../machines/kit/standing';
import { entrantsIn, type Pairing } from '../../evening/pairings';
import type { EveningMatch, Progress } from '../../evening/progress';
import { findGame, rulesOf } from '../../games/registry';
import { openMatch } from '../../match/matches';
import { saveLoggedPlay } from '../../plays/logged';
import { bestIn, localStamp } from '../summary-words';
import { addMatch, prepare } from './start';

function outcomeOf(entrant: number | undefined, winner: number | null): PastSeat['outcome'] {
  return winner === null ? 'draw' : winner === entrant ? 'win' : 'loss';
}

/** Whether each of these seats has what its player last played as in the evening. Anything else is only a suggestion. */
export function keepsRoles({ matches }: Progress, seats: readonly Seat[]): boolean {
  const played = matches.flatMap(({ summary, players }) =>
    summary.seats.map(({ tags }, seat) => ({ tags, id: at(players, seat).id })),
  );
  return seats.every(({ playerId, tags }) =>
    sameJson(played.findLast((each) => each.id === playerId && each.tags.length > 0)?.tags, tags),
  );
}

/** The last match of a pairing, if it was logged with no scores, so that its winner can simply be changed. */
export function loggedIn({ matches }: Pairing<EveningMatch>): EveningMatch | undefined {
  const last = matches.at(-1);
  if (last?.summary.past?.app !== 'logged' || last.status !== 'finished') return undefined;
  const { seats } = last.summary;
  return seats.length === last.sides.length && seats.every(({ score, written }) => score === null && !written)
    ? last
    : undefined;
}

/** Gives such a match another winner, or with null makes it a draw. */
export async function correctResult({ summary, sides }: EveningMatch, winner: number | null): Promise<void> {
  const opened = await openMatch(summary.id, rulesOf);
  if (!opened.ok) throw new Error('The play can’t be opened.');
  const { match } = opened.value;
  const { play } = match.state as PastState;
  const seats = play.seats.map(({ place: _, ...seat }, index) => ({
    ...seat,
    outcome: outcomeOf(sides[index], winner),
  }));
  const correction: PastEvent = { type: 'correct', play: { ...play, seats } };
  if (!match.submit(correction).ok) throw new Error('The play can’t be changed.');
}

/**
 * Logs a pairing's match as a past play with only its winner, which is null in a draw, and with what the players of
 * `playedAs` played as. It returns the play's id.
 */
export async function logResult(
  progress: Progress,
  pairing: Pairing<EveningMatch>,
  winner: number | null,
  playedAs: readonly Seat[] = [],
): Promise<string> {
  const { game, variant, name } = progress.evening;
  const alike = (await prepare(progress, pairing))?.standing ?? progress.matches.at(-1)?.summary;
  const best = bestIn(findGame(game), alike ?? {});
  const seats = entrantsIn(pairing).map((entrant): PastSeat => {
    const player = at(at(progress.entrants, entrant), 0);
    const roles = playedAs.find(({ playerId }) => playerId === player.id)?.tags ?? [];
    return { player, score: null, outcome: outcomeOf(entrant, winner), ...(roles.length > 0 && { roles: [...roles] }) };
  });
  const date = localStamp(Date.now());
  const live = saveLoggedPlay(
    { game: { title: name, id: game, ...(variant && { variant }), best }, date, seats },
    date,
  );
  addMatch(progress.id, live);
  return live.id.peek();
}
