// What the figures come to: each round's points, the lines of the sheet, and the totals.
import { at, sum } from '../kit/lists';
import { memoized } from '../kit/memo';
import type { BySeat, ClosedRound, Context } from './context';
import { isEachRound, type Definition, type Field, type Track } from './definition';
import type { Figures } from './formula';
import type { OwnGame } from './game';
import { holderOf, playsRound, scorerOf, sideOf } from './seats';
import { hasWritten, withFinalCount, type Sheet, type Tally } from './tally';

/** Every player's value of one of the game's formulas. A number stands for itself. */
export function valuesOf({ formulas }: OwnGame, formula: string | number, figures: Figures): number[] {
  if (typeof formula === 'number') return figures.map(() => formula);
  const compiled = formulas.get(formula);
  if (!compiled) throw new Error(`The game has no formula "${formula}"`);
  return compiled(figures);
}

/** The sum of a field's entries, or undefined if it is blank in every round. */
const sumOf = memoized(
  (entries: Readonly<Record<number, number>>) => [entries],
  (entries) => {
    const figures = Object.values(entries);
    return figures.length > 0 ? sum(figures) : undefined;
  },
);

/**
 * What a formula can name. Without `sums` it is for one round, and has that round's fields and values. With them it is
 * for the whole match, where a round's field or value stands for its sum.
 */
export function figuresOf(
  { game, seats, tally: latest }: Context,
  tally: Tally,
  round: number,
  sums?: BySeat<readonly number[]>,
): Figures {
  const { tracks, fields, values } = game.definition;
  const present = seats.map((seat) => playsRound(seat, round) && (!sums || seat.left === null));
  // A figure that is written once is the same for every round, whenever it was written.
  const { sheets } = sums ? tally : withFinalCount(game.definition, tally, latest);
  const players = present.filter(Boolean).length;
  const figures = seats.map(({ team }, seat) => {
    const isScorer = scorerOf(seats, seat, present) === seat;
    const sheetFor = (figure: Field | Track): Sheet | undefined =>
      figure.shared && !isScorer ? undefined : at(sheets, holderOf(seats, seat, figure));
    const named = new Map<string, number>().set('round', round).set('players', players);
    for (const [place, track] of tracks.entries()) named.set(track.id, sheetFor(track)?.tracks[place] ?? 0);
    const written = new Set<string>();
    for (const [place, field] of fields.entries()) {
      const entries = sheetFor(field)?.fields[place] ?? {};
      const figure = sums ? sumOf(entries) : entries[isEachRound(field) ? round : 0];
      named.set(field.id, figure ?? 0);
      if (figure !== undefined) written.add(field.id);
    }
    return { values: named, written, team, isPresent: at(present, seat) };
  });
  for (const [place, { id, formula, when }] of values.entries()) {
    if (when === 'end' && !sums) continue;
    const column = when === 'round' && sums ? sums.map((own) => at(own, place)) : valuesOf(game, formula, figures);
    figures.forEach(({ values: named }, seat) => named.set(id, at(column, seat)));
  }
  return figures;
}

/** Every player's points on one line. A shared line is scored by one player of each team. */
function pointsOf(
  { game, seats }: Context,
  { points, shared }: Definition['scores'][number],
  figures: Figures,
): number[] {
  const column = valuesOf(game, points, figures);
  if (!shared) return column;
  const present = figures.map(({ isPresent }) => isPresent);
  return column.map((each, seat) => (scorerOf(seats, seat, present) === seat ? each : 0));
}

/** Scores a round, for those seats that `counts` accepts, and adds it to the one before. */
export function scoreRound(
  context: Context,
  { tally, first }: Pick<ClosedRound, 'tally' | 'first'>,
  earlier: readonly ClosedRound[],
  counts: (seat: number) => boolean = () => true,
): ClosedRound {
  const { scores, values } = context.game.definition;
  const figures = figuresOf(context, tally, earlier.length + 1);
  const columns = scores.map((line) =>
    line.when === 'round' ? pointsOf(context, line, figures) : figures.map(() => 0),
  );
  const ifCounted = (seat: number, row: number[]): number[] =>
    at(figures, seat).isPresent && counts(seat) ? row : row.map(() => 0);
  const points = figures.map((_, seat) =>
    ifCounted(
      seat,
      columns.map((column) => at(column, seat)),
    ),
  );
  const named = figures.map((player, seat) =>
    ifCounted(
      seat,
      values.map(({ id, when }) => (when === 'round' ? (player.values.get(id) ?? 0) : 0)),
    ),
  );
  const added = (rows: BySeat<number[]>, before: BySeat<readonly number[]> = []): number[][] =>
    rows.map((row, seat) => row.map((each, place) => each + (before[seat]?.[place] ?? 0)));
  return {
    tally,
    first,
    points,
    lines: added(points, earlier.at(-1)?.lines),
    values: added(named, earlier.at(-1)?.values),
  };
}

/** All that the points of a match depend on. The guards, the actions and the view of one tap each ask for them. */
const scoredFrom = ({ game, seats, tally, closed, round, first }: Context): [object, ...unknown[]] => [
  game,
  seats,
  tally,
  closed,
  round,
  first,
];

/** The round in play, as it would be if it ended now. */
export const endedNow = memoized(scoredFrom, (context) => scoreRound(context, context, context.closed));

/** Scores the ended rounds again from one of them on, counted from 0, with a change to each one's figures. */
export function rescored(context: Context, from: number, change: (tally: Tally) => Tally): ClosedRound[] {
  const closed = context.closed.slice(0, from);
  for (const { tally, first } of context.closed.slice(from))
    closed.push(scoreRound(context, { tally: change(tally), first }, closed));
  return closed;
}

/**
 * Every round so far. The one in play counts for a side once it has written something after that round's play, so that a
 * bid alone scores nothing. If play has stopped, it counts for all once anyone has.
 */
export const roundsOf = memoized(
  (context: Context, hasStopped: boolean) => [...scoredFrom(context), hasStopped],
  (context, hasStopped): readonly ClosedRound[] => {
    const { closed, round, seats } = context;
    if (closed.length === round) return closed;
    const written = seats.map((_, seat) => hasWritten(context, seat, round));
    const counts = (seat: number): boolean =>
      hasStopped ? written.includes(true) : sideOf(seats, seat).some((each) => written[each]);
    return [...closed, scoreRound(context, context, closed, counts)];
  },
);

/** A side's points on each line, from its players'. Every seat of a team gets the same. */
function bySide({ game, seats }: Context, lines: BySeat<readonly number[]>): number[][] {
  return seats.map((_, seat) => {
    const side = sideOf(seats, seat);
    return game.definition.scores.map((_line, place) => sum(side.map((each) => at(at(lines, each), place))));
  });
}

export interface Totals {
  /** Each seat has its side's lines and total. */
  readonly lines: BySeat<readonly number[]>;
  readonly totals: BySeat<number>;
  /** What a formula for the whole match can name, `total` included. */
  readonly figures: Figures;
}

/** The score sheet for some figures, in a round up to which the rounds' points came to `sums`. */
export function totalsOf(context: Context, tally: Tally, round: number, sums?: ClosedRound): Totals {
  const { game, seats } = context;
  const { scores, values } = game.definition;
  const figures = figuresOf(context, tally, round, sums?.values ?? seats.map(() => values.map(() => 0)));
  const columns = scores.map((line, place) =>
    line.when === 'end' ? pointsOf(context, line, figures) : seats.map((_, seat) => sums?.lines[seat]?.[place] ?? 0),
  );
  const lines = bySide(
    context,
    seats.map((_, seat) => columns.map((column) => at(column, seat))),
  );
  const totals = lines.map(
    (own, seat) => sum(own) + sum(sideOf(seats, seat).map((each) => at(seats, each).joined?.total ?? 0)),
  );
  // A track or a field that is called `total` keeps the name.
  const withTotal = figures.map((player, seat) => ({
    ...player,
    values: new Map([['total', at(totals, seat)], ...player.values]),
  }));
  return { lines, totals, figures: withTotal };
}

export const totalsNow = memoized(
  (context: Context, hasStopped: boolean) => [...scoredFrom(context), hasStopped],
  (context, hasStopped) => totalsOf(context, context.tally, context.round, roundsOf(context, hasStopped).at(-1)),
);

/** What a round's lines came to for each seat's side. */
export const roundTotals = memoized(
  ({ seats }: Context, round: ClosedRound) => [round, seats],
  (context, round): BySeat<number> => bySide(context, round.points).map(sum),
);
