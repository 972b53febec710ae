import { range } from '../../../machines/kit/lists';
import type { Command, View } from '../../../machines/own';
import { oneOf, type Pick } from '../../support/play';

const WRITTEN_AT: Record<string, string[]> = {
  bidding: ['bid'],
  scoring: ['round'],
  filling: ['turn', 'any'],
  counting: ['end'],
};
/** A game with no fixed end is finished by its players in this round. */
const LONGEST = 6;

function figures(view: View, pick: Pick): Command[] {
  const { step, definition, seats } = view;
  const round = step === 'bidding' || step === 'scoring' ? view.round : 0;
  const present = [...seats.keys()].filter((seat) => seats[seat]!.left === null);
  const { ranges } = view.expected(round);
  return definition.fields.flatMap(({ when, kind }, field) => {
    if (!WRITTEN_AT[step]?.includes(when) || present.length === 0) return [];
    if (kind === 'held') return { type: 'enter', seat: oneOf(present, pick), field, round, value: 1 };
    return present.map((seat): Command => {
      const { min, max } = ranges[field]![seat]!;
      const least = Math.ceil(min ?? -3);
      return {
        type: 'enter',
        seat,
        field,
        round,
        value: least + pick(Math.min(30, Math.floor(max ?? 20) - least + 1)),
      };
    });
  });
}

function moves({ step, definition: { tracks }, seats }: View, pick: Pick): Command[] {
  return range(1, step === 'play' && tracks.length > 0 ? 1 + pick(3) : 0).map(() => {
    const [seat, track] = [pick(seats.length), pick(tracks.length)];
    const { perOpponent } = tracks[track]!;
    const counter = perOpponent && {
      from: (seat + 1 + pick(seats.length - 1)) % seats.length,
      counter: pick(perOpponent),
    };
    return { type: 'move', seat, track, by: oneOf([-10, -3, -1, 1, 2, 7], pick), ...counter };
  });
}

/** Now and then a player leaves, or another comes. */
function arrivals({ step, round, definition, seats, turnOrder }: View, pick: Pick): Command[] {
  if (!['bidding', 'scoring', 'play'].includes(step) || round === 1 || pick(12) > 0) return [];
  if (turnOrder.length > 2 && pick(2) === 0) return [{ type: 'leave', seat: oneOf(turnOrder, pick), left: true }];
  const hasRoom = seats.length < definition.players[1];
  return hasRoom ? [{ type: 'join', player: { id: `late${seats.length}`, name: 'Di' }, total: pick(20) }] : [];
}

/** What players might enter next in any own game: an answer, or one step's figures and then the large button. */
export function entriesAt(view: View, pick: Pick): Command[] {
  const { step, round, rounds, question, order } = view;
  if (question?.code === 'victory') return [{ type: 'claim', seat: oneOf(question.claims, pick).seat }];
  if (question) return [{ type: 'follow-target' }];
  if (step === 'ordering')
    return [{ type: 'order', groups: pick(2) === 0 ? [order.flat()] : order.toReversed().map((group) => [...group]) }];
  if (step === 'choosing') return [{ type: 'declare', winners: range(1, pick(2)).map(() => 0) }];
  const arrived = arrivals(view, pick);
  if (arrived.length > 0) return arrived;
  const isLong = rounds === null && round >= LONGEST && step !== 'counting';
  return [...moves(view, pick), ...figures(view, pick), { type: isLong ? 'end' : 'next' }];
}
