// Stores what the form holds, as a new play or as a correction of one.
import * as v from 'valibot';
import type { Player } from '../../../../machines/kit/events';
import { sameJson } from '../../../../machines/kit/json';
import { PastGame, type PastPlay } from '../../../../machines/kit/past-play';
import type { PastEvent, PastState } from '../../../../machines/kit/past-rules';
import { fail, ok, type Result } from '../../../../machines/kit/result';
import type { LiveMatch } from '../../../match/live-match';
import { reassigned, seated, type Players } from '../../../players/people';
import { idFor } from '../../../players/seating';
import { saveLoggedPlay } from '../../../plays/logged';
import { localStamp } from '../../summary-words';
import {
  changedDetails,
  dateIn,
  dayOf,
  editDetails,
  fieldsOf,
  noteEdited,
  Typed,
  type DetailsRefusal,
  type Fields,
} from '../details-draft';
import { refusalOf, resultOf, type TableRefusal } from './play';
import { EMPTY_TABLE, Table, type TableSeat } from './table';

/** Each part is absent until the player has touched it. */
export const Draft = v.partial(v.object({ game: PastGame, table: Table, details: Typed }));
export type Draft = v.InferOutput<typeof Draft>;

export type Refusal = TableRefusal | { readonly code: DetailsRefusal | 'no-game' };

export function blankFields(now: number): Fields {
  return { day: dayOf(now), time: '', minutes: '', place: '', note: '' };
}

function playerOf(players: Players, { id, name }: TableSeat): Player {
  const own = id ?? idFor(players, name);
  const known = players.byId.get(own);
  return { id: known?.id ?? own, name: known?.name ?? name };
}

/** Where the scores don't decide this play, the game keeps its usual way of ranking them. */
function gameAt(game: PastGame, { scoring }: Table): PastGame {
  return scoring === 'highest' || scoring === 'lowest' ? { ...game, best: scoring } : game;
}

/** Stores a new play, and returns its id. Nothing is stored, not even a new player, unless all of it is sound. */
export function logPlay(draft: Draft, players: Players, now: number): Result<string, Refusal> {
  const { game, table = EMPTY_TABLE } = draft;
  if (!game) return fail({ code: 'no-game' });
  const blank = blankFields(now);
  const fields = { ...blank, ...draft.details };
  const [date, details] = [dateIn(fields, now), changedDetails(blank, fields, now)];
  if (!date.ok) return fail({ code: date.error });
  if (!details.ok) return fail({ code: details.error });
  const refusal = refusalOf(table);
  if (refusal) return fail(refusal);

  const { minutes, place, note } = details.value;
  const play: PastPlay = {
    game: gameAt(game, table),
    date: date.value,
    ...(minutes && { minutes }),
    ...(place && { place }),
    ...(note && { note }),
    ...resultOf(table, (seat) => playerOf(players, seat)),
  };
  noteEdited();
  return ok(saveLoggedPlay(play, localStamp(now)).id.peek());
}

/** Corrects a stored play. It returns what undoes that, or undefined if nothing differed. */
export function correctPlay(
  live: LiveMatch,
  draft: Draft,
  players: Players,
  now: number,
): Result<(() => void) | undefined, Refusal> {
  const { match } = live;
  const before = (match.state as PastState).play;
  const shown = seated(live.snapshot().summary, players);
  const details = changedDetails(fieldsOf(shown), { ...fieldsOf(shown), ...draft.details }, now);
  if (!details.ok) return fail({ code: details.error });
  const { game = before.game, table } = draft;
  const refusal = table && refusalOf(table, before);
  if (refusal) return fail(refusal);

  // Changes of player on the record's page go by seat number. If the seats change, those become part of the play.
  const present = table?.seats.filter(({ out }) => !out);
  const hasSameSeats =
    !present ||
    sameJson(
      present.map(({ from, id }) => [from, id]),
      shown.seats.map(({ playerId }, seat) => [seat, playerId]),
    );
  const sitter = (seat: TableSeat): Player =>
    (hasSameSeats && before.seats[seat.from ?? -1]?.player) || playerOf(players, seat);
  const { abandoned: _, ...rest } = before;
  const play = table ? { ...rest, game: gameAt(game, table), ...resultOf(table, sitter, before) } : { ...before, game };
  const isCorrected = !sameJson(play, before);
  if (!isCorrected && Object.keys(details.value).length === 0) return ok(undefined);

  const correction: PastEvent = { type: 'correct', play };
  if (isCorrected && !match.submit(correction).ok) throw new Error('The form made an unsound play');
  const changedSeats = hasSameSeats ? undefined : players.seats.get(shown.origin);
  if (changedSeats) reassigned.put(shown.origin, {});
  const undoDetails = editDetails(shown.origin, details.value);
  noteEdited();
  return ok(() => {
    if (isCorrected) match.undo();
    if (changedSeats) reassigned.put(shown.origin, changedSeats);
    undoDetails();
  });
}
