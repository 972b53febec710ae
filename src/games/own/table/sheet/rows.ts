// The rows of the sheet that are worked out, not written: shown values, and the lines of the score.
import { at, sum } from '../../../../../machines/kit/lists';
import type { Expected, View } from '../../../../../machines/own';
import { fieldOf, fieldsOf, isInPlay, type Cell } from './cells';
import { linesOf, usesOf } from './uses';

/** A figure that stands under one player, or under a whole side. */
export interface Worked {
  readonly seats: readonly number[];
  readonly value: number | undefined;
}

export interface WorkedRow {
  readonly name: string;
  readonly figures: readonly Worked[];
  /** The field whose row it follows. It is -1 for one that stands under them all. */
  readonly after: number;
}

/** A line shows in its field's cells if those are the same people's: a player's own, or a team's shared one. */
function linesInCells(view: View, field: number): number[] {
  const isEachAlone = view.sides.length === view.seats.length;
  return isEachAlone || fieldOf(view, { field }).shared ? linesOf(view.definition, field) : [];
}

/** What a cell that is written once scores, where lines score it alone. */
export function pointsAt(view: View, { seat, field, round }: Cell): number | undefined {
  const lines = round === 0 && !view.hidden ? linesInCells(view, field) : [];
  return lines.length > 0 ? sum(lines.map((line) => at(at(view.seats, seat).lines, line))) : undefined;
}

function lastUsed(view: View, fields: readonly number[], ids: ReadonlySet<string>): number {
  return fields.findLast((field) => ids.has(fieldOf(view, { field }).id)) ?? -1;
}

/** The shown values that are the same for everyone, such as the cards dealt. */
export function commonValues({ definition }: View, { shown }: Expected): { name: string; value: number }[] {
  return definition.values.flatMap(({ name }, place) => {
    const value = shown[place]?.[0];
    return value !== undefined && at(usesOf(definition).values, place).size === 0 ? { name, value } : [];
  });
}

/** The shown values that differ by player or by side. */
export function valueRows(view: View, round: number, { shown }: Expected): WorkedRow[] {
  if (round === 0 && view.hidden) return [];
  const fields = fieldsOf(view, round);
  return view.definition.values.flatMap(({ name }, place) => {
    const [values = [], ids] = [shown[place], at(usesOf(view.definition).values, place)];
    if (values.length === 0 || (ids.size === 0 && round > 0)) return [];
    const figures = view.sides.flatMap((seats): Worked[] =>
      new Set(seats.map((seat) => values[seat])).size === 1
        ? [{ seats, value: values[at(seats, 0)] }]
        : seats.map((seat) => ({ seats: [seat], value: values[seat] })),
    );
    return { name, figures, after: lastUsed(view, fields, ids) };
  });
}

export function bySide({ sides }: View, value: (seat: number) => number | undefined): Worked[] {
  return sides.map((seats) => ({ seats, value: value(at(seats, 0)) }));
}

/** The lines that no cell shows. A `brief` sheet leaves out those that have scored nothing or only add up rounds. */
export function lineRows(view: View, brief: boolean): WorkedRow[] {
  const { definition, seats } = view;
  if (view.hidden) return [];
  const fields = fieldsOf(view, 0);
  const inCells = fields.flatMap((field) => linesInCells(view, field));
  const starts = bySide(view, (first) => {
    const side = seats.filter(({ team }) => team === at(seats, first).team);
    return sum(side.map(({ joined }) => joined?.total ?? 0)) || undefined;
  });
  const hasStarts = starts.some(({ value }) => value !== undefined);
  const lines = definition.scores.flatMap(({ name, when }, line) => {
    const figures = bySide(view, (seat) => (at(seats, seat).isScored ? at(seats, seat).lines[line] : undefined));
    const after = lastUsed(view, fields, at(usesOf(definition).lines, line));
    const isTheTotal = definition.scores.length === 1 && !hasStarts;
    const isIdle = after < 0 && isInPlay(view) && (when === 'round' || figures.every(({ value }) => !value));
    // Two rows with one name would read as the same figure twice.
    const label = fields.some((field) => fieldOf(view, { field }).name === name) ? `${name} score` : name;
    return inCells.includes(line) || isTheTotal || (brief && isIdle) ? [] : { name: label, figures, after };
  });
  return [...lines, ...(hasStarts ? [{ name: 'Joined on', figures: starts, after: -1 }] : [])];
}
