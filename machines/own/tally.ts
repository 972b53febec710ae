// The players' figures in an own game, and what they come to.
import { at, clamp, range, sum, update } from '../kit/lists';
import { LIMITS, type Definition, type OwnGame, type Track } from './definition';
import { compare, type Figures } from './formula';

/** One player's figures, in the order of the definition's tracks and fields. */
interface Sheet {
  readonly tracks: readonly number[];
  /** A round field has an entry for each round, and an end field has one. A missing entry is blank. */
  readonly fields: readonly Readonly<Record<number, number>>[];
}

export interface Tally {
  readonly sheets: readonly Sheet[];
  /** The seats that are out, in the order in which they went. */
  readonly out: readonly number[];
}

export function blankTally({ tracks, fields }: Definition, players: number): Tally {
  const sheet = { tracks: tracks.map(({ start }) => start), fields: fields.map(() => ({})) };
  return { sheets: range(1, players).map(() => sheet), out: [] };
}

function putsOut({ start, out }: Track, value: number): boolean {
  return out !== null && (start > out ? value <= out : value >= out);
}

/** A move stops at the track's ends. A player is out for as long as a track says so, and a correction brings them back. */
export function moved({ tracks }: Definition, tally: Tally, seat: number, track: number, by: number): Tally {
  const { min, max } = at(tracks, track);
  const add = (value: number): number => clamp(value + by, min ?? -LIMITS.figure, max ?? LIMITS.figure);
  const sheets = update(tally.sheets, seat, (sheet) => ({ ...sheet, tracks: update(sheet.tracks, track, add) }));
  const isOut = at(sheets, seat).tracks.some((value, each) => putsOut(at(tracks, each), value));
  const others = tally.out.filter((each) => each !== seat);
  return { sheets, out: !isOut ? others : tally.out.includes(seat) ? tally.out : [...others, seat] };
}

/** `round` is 0 for an end field. */
export function entered(tally: Tally, seat: number, field: number, round: number, value: number): Tally {
  const enter = (sheet: Sheet): Sheet => ({
    ...sheet,
    fields: update(sheet.fields, field, (entries) => ({ ...entries, [round]: value })),
  });
  return { ...tally, sheets: update(tally.sheets, seat, enter) };
}

/** One tally, with the figures that are counted at the end taken from another. */
export function withFinalCount({ fields }: Definition, tally: Tally, counted: Tally): Tally {
  const sheets = tally.sheets.map((sheet, seat) => ({
    ...sheet,
    fields: fields.map(({ when }, field) => at((when === 'end' ? at(counted.sheets, seat) : sheet).fields, field)),
  }));
  return { ...tally, sheets };
}

function figuresOf({ tracks, fields }: Definition, { sheets }: Tally): Figures {
  return sheets.map(
    (sheet) =>
      new Map([
        ...tracks.map(({ id }, track) => [id, at(sheet.tracks, track)] as const),
        ...fields.map(({ id }, field) => [id, sum(Object.values(at(sheet.fields, field)))] as const),
      ]),
  );
}

export interface Score {
  /** In the order of the score sheet. */
  readonly lines: readonly number[];
  readonly total: number;
  readonly rank: number;
  /** The index of the first tiebreak that separates this player from one with the same total. */
  readonly tiebreak: number | null;
}

/** By seat. Players who are level after every tiebreak share a rank, and the next is skipped: 1, 1, 3. */
export function scoresOf({ definition, scores, tiebreaks }: OwnGame, tally: Tally): Score[] {
  const figures = figuresOf(definition, tally);
  const columns = scores.map((formula) => formula(figures));
  const breaks = tiebreaks.map((formula) => formula(figures));
  const players = figures.map((_, seat) => {
    const lines = columns.map((column) => at(column, seat));
    const total = sum(lines);
    const lasted = tally.out.includes(seat) ? tally.out.indexOf(seat) : figures.length;
    const first = { highest: total, lowest: -total, 'last-standing': lasted }[definition.wins];
    return { lines, total, merits: [first, ...breaks.map((column) => at(column, seat))] };
  });
  return players.map(({ lines, total, merits }) => {
    const against = players.map((other) => {
      const place = merits.findIndex((merit, each) => compare(merit, at(other.merits, each)) !== 0);
      return { place, isBehind: place >= 0 && at(merits, place) < at(other.merits, place) };
    });
    const decided = against.filter(({ place }) => place > 0).map(({ place }) => place - 1);
    const rank = 1 + against.filter(({ isBehind }) => isBehind).length;
    return { lines, total, rank, tiebreak: decided.length > 0 ? Math.min(...decided) : null };
  });
}
