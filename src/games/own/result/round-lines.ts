import { at, sum } from '../../../../machines/kit/lists';
import type { Line } from '../../../../machines/kit/standing';
import { playsRound, rounded, type View } from '../../../../machines/own';
import { roundName } from '../wording/table';

/** What each round gave each seat's side, and the totals that latecomers started on. */
export function roundLines({ definition, seats }: View): Line[] {
  const rounds = at(seats, 0).rounds.map((_, place) => ({
    label: roundName(definition, place + 1),
    scores: seats.map((seat) => (playsRound(seat, place + 1) ? rounded(at(seat.rounds, place)) : null)),
  }));
  const started = { label: 'started-on', scores: seats.map(({ total, lines }) => rounded(total - sum(lines)) || null) };
  return rounds.length > 0 && started.scores.some(Boolean) ? [...rounds, started] : rounds;
}
