// Turns the form's table into the seats of a past play.
import type { Player } from '../../../../machines/kit/events';
import { at } from '../../../../machines/kit/lists';
import { PAST_LIMITS, type PastPlay, type PastSeat } from '../../../../machines/kit/past-play';
import { readScore } from '../../../plays/score';
import { firstAt, placeIn, scoreText, sidesAt, verdictAt, type Table, type TableSeat, type TableSide } from './table';

export type TableRefusal =
  | { readonly code: 'no-players' | 'too-many' | 'no-winner' | 'no-verdict' }
  | { readonly code: 'score' | 'place'; readonly side: TableSide };

/** The side's seats in the play that is being corrected, if its score stands as it was there. */
function unchangedSeats(table: Table, side: TableSide, before: PastPlay | undefined): PastSeat[] | undefined {
  const seats = side.seats.flatMap((index) => before?.seats[at(table.seats, index).from ?? -1] ?? []);
  const [first] = seats;
  if (!first || seats.length < side.seats.length || scoreText(first) !== (side.score ?? '')) return undefined;
  return seats.every((seat) => seat === first || (seat.team !== undefined && seat.team === first.team))
    ? seats
    : undefined;
}

/** What is wrong with a side's figures. A word that another app had in place of a score may stay. */
export function wrongFigure(table: Table, side: TableSide, before?: PastPlay): 'score' | 'place' | undefined {
  const { score = '', place = '' } = side;
  const isWritten = before?.seats.some(({ written }) => written === score);
  if (score.trim() && readScore(score) === null && !isWritten) return 'score';
  return sidesAt(table).length > 1 && place.trim() && !placeIn(side) ? 'place' : undefined;
}

/** Why the table can't be saved yet. Only a play that came without players may stay without. */
export function refusalOf(table: Table, before?: PastPlay): TableRefusal | undefined {
  const sides = sidesAt(table);
  if (sides.length === 0) return before?.seats.length === 0 ? undefined : { code: 'no-players' };
  if (sides.flatMap(({ seats }) => seats).length > PAST_LIMITS.seats) return { code: 'too-many' };
  for (const side of sides) {
    const code = wrongFigure(table, side, before);
    if (code) return { code, side };
  }
  if (table.abandoned || verdictAt(table).verdict) return undefined;
  return { code: sides.length === 1 ? 'no-verdict' : 'no-winner' };
}

type Result = Pick<PastPlay, 'seats' | 'lines' | 'abandoned'>;

/** The parts of a play that a sound table gives. A corrected seat keeps its roles and its column of the score sheet. */
export function resultOf(table: Table, playerOf: (seat: TableSeat) => Player, before?: PastPlay): Result {
  const [sides, first, { verdict = 'loss' }] = [sidesAt(table), firstAt(table), verdictAt(table)];
  const places = sides.length > 1 ? sides.flatMap((side) => placeIn(side) ?? []) : [];
  const present = [...table.seats.entries()].filter(([, { out }]) => !out);
  const seats = present.map(([index, seat]): PastSeat => {
    const team = sides.findIndex((each) => each.seats.includes(index));
    const side = at(sides, team);
    const { roles, starts, partial } = before?.seats[seat.from ?? -1] ?? {};
    const typed = side.score?.trim() ?? '';
    const { score, written } = unchangedSeats(table, side, before)?.[side.seats.indexOf(index)] ?? {
      score: readScore(typed),
      written: readScore(typed) === null ? typed : undefined,
    };
    const hasVerdict = sides.length === 1 || first.length === 0 || first.includes(side.key);
    return {
      player: playerOf(seat),
      score,
      ...(written && { written }),
      outcome: hasVerdict && !table.abandoned ? verdict : 'loss',
      // Sides with no place of their own come after those that have one.
      ...(places.length > 0 && { place: placeIn(side) ?? (first.includes(side.key) ? 1 : Math.max(...places) + 1) }),
      ...(sides.length < present.length && { team }),
      ...(roles && { roles }),
      ...(starts && { starts }),
      ...(partial && { partial }),
    };
  });
  const lines = before?.lines?.map(({ label, scores }) => ({
    label,
    scores: present.map(([, { from = -1 }]) => scores[from] ?? null),
  }));
  return { seats, ...(lines && { lines }), ...(table.abandoned && { abandoned: true }) };
}
