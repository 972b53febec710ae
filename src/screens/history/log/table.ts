// Who played a past play and how it came out, as the form holds it.
import * as v from 'valibot';
import { at } from '../../../../machines/kit/lists';
import { sameName } from '../../../../machines/kit/names';
import type { PastPlay } from '../../../../machines/kit/past-play';
import { Outcome, sidesOf, type Seat } from '../../../../machines/kit/standing';
import { readScore } from '../../../plays/score';

export const Scoring = v.picklist(['highest', 'lowest', 'places', 'together']);
export type Scoring = v.InferOutput<typeof Scoring>;

const TableSeat = v.object({
  /** Absent for someone new, who becomes a player only when the play is saved. */
  id: v.optional(v.string()),
  name: v.string(),
  team: v.number(),
  /** Its number in the play that is being corrected. */
  from: v.optional(v.number()),
  /** It has been taken out. It stays in the list, so that putting the player back brings back their score. */
  out: v.optional(v.boolean()),
});
export type TableSeat = v.InferOutput<typeof TableSeat>;

const Figures = v.object({ score: v.optional(v.string()), place: v.optional(v.string()) });
export type Figures = v.InferOutput<typeof Figures>;

export const Table = v.object({
  scoring: Scoring,
  hasTeams: v.boolean(),
  seats: v.array(TableSeat),
  /** What is typed for each side, by its key. */
  figures: v.record(v.string(), Figures),
  /** The keys of the sides that the player has marked as first. Absent while the scores or places decide. */
  first: v.optional(v.array(v.string())),
  /** The answer to what the marks leave open, such as whether two sides shared a win or drew. */
  verdict: v.optional(Outcome),
  abandoned: v.boolean(),
});
export type Table = v.InferOutput<typeof Table>;

export const EMPTY_TABLE: Table = { scoring: 'highest', hasTeams: false, seats: [], figures: {}, abandoned: false };

export interface TableSide extends Figures {
  readonly key: string;
  /** Indexes of the table's seats. */
  readonly seats: readonly number[];
}

export function sidesAt({ scoring, hasTeams, seats, figures }: Table): TableSide[] {
  const sides = new Map<string, number[]>();
  for (const [index, { team, out }] of seats.entries()) {
    const key = scoring === 'together' ? 'all' : hasTeams ? `team ${team}` : `seat ${index}`;
    if (!out) sides.set(key, [...(sides.get(key) ?? []), index]);
  }
  return [...sides].map(([key, members]) => ({ ...figures[key], key, seats: members }));
}

/** The place that was typed, or undefined for a blank and for anything that is no place. */
export function placeIn({ place = '' }: Figures): number | undefined {
  const digits = place.normalize('NFKC').trim();
  return /^[1-9]\d{0,2}$/.test(digits) ? Number(digits) : undefined;
}

/** The keys of the sides with the best score, or where scores don't decide, of those in first place. */
export function leadersAt(table: Table): string[] {
  const sides = sidesAt(table);
  const scores = sides.map(({ score = '' }) => readScore(score));
  const known = table.scoring === 'places' ? [] : scores.filter((score) => score !== null);
  const best = table.scoring === 'lowest' ? Math.min(...known) : Math.max(...known);
  const leads = (side: TableSide, index: number): boolean =>
    known.length > 0 ? scores[index] === best : placeIn(side) === 1;
  return sides.filter(leads).map(({ key }) => key);
}

export function firstAt(table: Table): string[] {
  const { first } = table;
  return first ? sidesAt(table).flatMap(({ key }) => (first.includes(key) ? key : [])) : leadersAt(table);
}

/** Marks these sides as first. If the figures say the same, they go on deciding. */
export function withFirst(table: Table, first: readonly string[]): Table {
  const leaders = leadersAt(table);
  const isSame = leaders.length === first.length && leaders.every((key) => first.includes(key));
  return { ...table, first: isSame ? undefined : [...first] };
}

/** Gives a side its trophy, or takes it away. Between two sides it moves, since a correction is likelier than a tie. */
export function withTrophyTapped(table: Table, key: string): Table {
  const first = firstAt(table);
  if (first.includes(key))
    return withFirst(
      table,
      first.filter((each) => each !== key),
    );
  return withFirst(table, sidesAt(table).length === 2 ? [key] : [...first, key]);
}

/** What is left to say about the result: the possible answers, and the one that stands. */
export function verdictAt(table: Table): { options: Outcome[]; verdict: Outcome | undefined } {
  const [sides, first] = [sidesAt(table).length, firstAt(table).length];
  function among(options: Outcome[], usual?: Outcome): ReturnType<typeof verdictAt> {
    return { options, verdict: options.find((option) => option === table.verdict) ?? usual };
  }
  if (sides === 1) return among(['win', 'loss', 'draw']);
  if (first === 0) return among(['draw', 'loss']);
  return first === 1 ? among([], 'win') : among(['win', 'draw'], first === sides ? 'draw' : 'win');
}

/** The seat that a player has or had, or -1. Someone new is known only by name. */
function seatOf({ seats }: Table, player: Pick<TableSeat, 'id' | 'name'>): number {
  return seats.findIndex(({ id, name }) => (player.id ? id === player.id : sameName(name, player.name)));
}

/** Seats a player, on the team that has the fewest. One who was taken out gets their seat back. */
export function withPlayer(table: Table, player: Pick<TableSeat, 'id' | 'name'>): Table {
  const { seats } = table;
  const known = seatOf(table, player);
  if (known >= 0) return withSeat(table, known, { out: false });
  const size = (team: number): number => seats.filter((seat) => !seat.out && seat.team === team).length;
  return { ...table, seats: [...seats, { id: player.id, name: player.name, team: size(1) < size(0) ? 1 : 0 }] };
}

export function withSeat(table: Table, index: number, change: Partial<TableSeat>): Table {
  return { ...table, seats: table.seats.with(index, { ...at(table.seats, index), ...change }) };
}

/** Gives a seat and its figures to another player. If they have a seat already, the two change places. */
export function withSitter(table: Table, index: number, player: Pick<TableSeat, 'id' | 'name'>): Table {
  const { id, name } = at(table.seats, index);
  const other = seatOf(table, player);
  const moved = other < 0 ? table : withSeat(table, other, { id, name });
  return withSeat(moved, index, { id: player.id, name: player.name });
}

/** How a seat's score stands in its field. */
export function scoreText({ score, written = '' }: PastPlay['seats'][number]): string {
  return score === null ? written : score.toLocaleString('en', { useGrouping: false, maximumFractionDigits: 20 });
}

/** A stored play as the form shows it. `seated` has its seats under their present players. */
export function tableOf({ seats, game, abandoned = false }: PastPlay, seated: readonly Seat[]): Table {
  const sides = sidesOf(seats);
  const bare: Table = {
    scoring: sides.length === 1 && seats.length > 1 ? 'together' : (game.best ?? 'places'),
    hasTeams: sides.length > 1 && sides.length < seats.length,
    seats: seated.map(({ playerId: id, name }, from) => {
      const side = sides.findIndex((members) => members.includes(from));
      return { id, name, from, team: sides.length < seats.length ? side : from % 2 };
    }),
    figures: {},
    abandoned,
  };
  const stored = sidesAt(bare).map(({ key, seats: members }) => ({ key, seat: at(seats, at(members, 0)) }));
  const figures = stored.map(({ key, seat }): [string, Figures] => [
    key,
    { score: scoreText(seat) || undefined, place: seat.place?.toString() },
  ]);
  const table = { ...bare, figures: Object.fromEntries(figures) };
  if (abandoned) return table;
  const verdict = Outcome.options.find((outcome) => seats.some((seat) => seat.outcome === outcome));
  const first = stored.flatMap(({ key, seat }) => (seat.outcome === verdict && verdict !== 'loss' ? key : []));
  const marked = withFirst(table, first);
  // A plain win answers nothing, so it doesn't turn a tie that a correction makes into a shared win.
  return verdictAt(marked).verdict === verdict ? marked : { ...marked, verdict };
}
