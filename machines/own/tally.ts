// The players' figures in an own game, and how an entry changes them.
import { at, clamp, update } from '../kit/lists';
import type { Context } from './context';
import { isEachRound, LIMITS, type Definition, type Track } from './definition';
import type { EventOf } from './events';
import { holderOf } from './seats';

/** One player's figures, in the order of the definition's tracks and fields. */
export interface Sheet {
  readonly tracks: readonly number[];
  /** The counters of a track that has them for each opponent, by `counterKey`. One that hasn't moved is missing. */
  readonly counters: readonly Readonly<Record<string, number>>[];
  /** A field has an entry for each round, or one under 0. A missing entry is blank. */
  readonly fields: readonly Readonly<Record<number, number>>[];
}

export interface Tally {
  readonly sheets: readonly Sheet[];
  /** The seats that are out, in the order in which that was entered, with the step at which it was. */
  readonly out: readonly { readonly seat: number; readonly step: number; readonly isDoubtful: boolean }[];
  /** By seat, the last step at which it came back in. If it goes out again at that step, its place is doubtful. */
  readonly returned?: Readonly<Record<number, number>>;
  /** By seat and track, how much of a linked move didn't fit on the other track. A move back uses this up first. */
  readonly overflow?: Readonly<Record<string, number>>;
}

export function blankSheet({ tracks, fields }: Definition): Sheet {
  return { tracks: tracks.map(({ start }) => start), counters: tracks.map(() => ({})), fields: fields.map(() => ({})) };
}

export function counterKey(opponent: number, counter: number): string {
  return `${opponent} ${counter}`;
}

function putsOut({ start, out }: Track, value: number): boolean {
  return out !== null && (start > out ? value <= out : value >= out);
}

/** A player is out once they leave, and for as long as a track says so. A correction brings them back. */
export function withOuts({ game, seats, step }: Context, tally: Tally): Tally {
  const { sheets, out, returned } = tally;
  const isOut = (seat: number): boolean =>
    at(seats, seat).left !== null ||
    game.definition.tracks.some((track, place) =>
      putsOut(track, at(at(sheets, holderOf(seats, seat, track)).tracks, place)),
    );
  const fresh = [...seats.keys()].filter((seat) => isOut(seat) && !out.some((each) => each.seat === seat));
  const back = out.filter(({ seat }) => !isOut(seat));
  return {
    ...tally,
    out: [
      ...out.filter(({ seat }) => isOut(seat)),
      ...fresh.map((seat) => ({ seat, step, isDoubtful: returned?.[seat] === step })),
    ],
    returned: { ...returned, ...Object.fromEntries(back.map(({ seat }) => [seat, step])) },
  };
}

/** Moves one track, or one of its counters, as far as its ends allow. Returns the sheets, and how far that was. */
function shifted(
  { game: { definition }, seats }: Context,
  sheets: readonly Sheet[],
  { seat, track: place, by, from, counter = 0 }: Omit<EventOf<'move'>, 'type'>,
): [readonly Sheet[], number] {
  const track = at(definition.tracks, place);
  const holder = holderOf(seats, seat, track);
  const sheet = at(sheets, holder);
  const key = from === undefined ? undefined : counterKey(from, counter);
  const before = key ? (at(sheet.counters, place)[key] ?? track.start) : at(sheet.tracks, place);
  const limit = definition.tracks.findIndex(({ id }) => id === track.upTo);
  const most = Math.min(track.max ?? LIMITS.figure, Math.max(before, sheet.tracks[limit] ?? LIMITS.figure));
  const after = track.held ? clamp(before + by, 0, 1) : clamp(before + by, track.min ?? -LIMITS.figure, most);

  const counters = key ? update(sheet.counters, place, (all) => ({ ...all, [key]: after })) : sheet.counters;
  const used = Object.values(at(counters, place));
  const unused = used.length < (seats.length - 1) * track.perOpponent ? [track.start] : [];
  const figure = key ? Math.max(...used, ...unused) : after;
  return [sheets.with(holder, { ...sheet, counters, tracks: sheet.tracks.with(place, figure) }), after - before];
}

/** Moves one player's track, and the track that it is linked to. */
function movedWithLink(context: Context, tally: Tally, move: Omit<EventOf<'move'>, 'type'>): Tally {
  const { tracks } = context.game.definition;
  const [sheets, by] = shifted(context, tally.sheets, move);
  const { moves, shared } = at(tracks, move.track);
  if (!moves || by === 0) return { ...tally, sheets };
  const key = `${holderOf(context.seats, move.seat, { shared })} ${move.track}`;
  const [wanted, earlier] = [by * moves.by, tally.overflow?.[key] ?? 0];
  const rest = clamp(wanted + earlier, Math.min(0, wanted), Math.max(0, wanted));
  const track = tracks.findIndex(({ id }) => id === moves.track);
  const [followed, fitted] = shifted(context, sheets, { seat: move.seat, track, by: rest });
  return { ...tally, sheets: followed, overflow: { ...tally.overflow, [key]: earlier + wanted - fitted } };
}

/** Whoever gains a held track takes it from the player who had it. */
export function moved(context: Context, move: EventOf<'move'>): Tally {
  const { game, seats, tally } = context;
  const track = at(game.definition.tracks, move.track);
  const loser = track.held && move.by > 0 ? tally.sheets.findIndex(({ tracks }) => tracks[move.track]) : -1;
  const isTaken = loser >= 0 && loser !== holderOf(seats, move.seat, track);
  const freed = isTaken ? movedWithLink(context, tally, { seat: loser, track: move.track, by: -1 }) : tally;
  return withOuts(context, movedWithLink(context, freed, move));
}

/** Whoever is given a held field takes it from the others. */
export function entered(
  { game, seats }: Context,
  tally: Tally,
  { seat, field, round, value }: EventOf<'enter'>,
): Tally {
  const written = at(game.definition.fields, field);
  const holder = holderOf(seats, seat, written);
  const sheets = tally.sheets.map((sheet, each) => {
    if (each !== holder && !(written.kind === 'held' && value)) return sheet;
    if (each !== holder && !(round in at(sheet.fields, field))) return sheet;
    const entries = { ...at(sheet.fields, field) };
    if (each === holder && value !== null) entries[round] = value;
    else delete entries[round];
    return { ...sheet, fields: sheet.fields.with(field, entries) };
  });
  return { ...tally, sheets };
}

/** One tally, with the figures that are written once taken from another. */
export function withFinalCount({ fields }: Definition, tally: Tally, counted: Tally): Tally {
  const sheets = tally.sheets.map((sheet, seat) => ({
    ...sheet,
    fields: fields.map((field, place) => at((isEachRound(field) ? sheet : at(counted.sheets, seat)).fields, place)),
  }));
  return { ...tally, sheets };
}

/** Whether a player has written anything after a round's play, or with `round` 0 anything that is written once. */
export function hasWritten({ game, tally }: Context, seat: number, round: number): boolean {
  const { fields } = at(tally.sheets, seat);
  return game.definition.fields.some(({ when }, field) => when !== 'bid' && round in at(fields, field));
}
