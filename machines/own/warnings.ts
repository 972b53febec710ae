// The figures that a game expects, and what looks wrong with those that were written. A warning never stops play.
import { at, range } from '../kit/lists';
import type { Context } from './context';
import { isEachRound, type Field } from './definition';
import type { Figures } from './formula';
import { figuresOf, totalsNow, valuesOf } from './scoring';
import { holderOf, sidesOf } from './seats';
import { hasWritten } from './tally';

/** An end is null where the game gives none. */
export interface Range {
  readonly min: number | null;
  readonly max: number | null;
  readonly step: number;
}

/** Its `round` is 0 for the figures that are written once. */
export type Warning = { readonly round: number; readonly seats: readonly number[] } & (
  | { readonly code: 'check'; readonly check: number }
  | { readonly code: 'range'; readonly field: number; readonly range: Range }
  /** These sides have no figure at all in the final count, or have boxes to fill. */
  | { readonly code: 'blank' }
);

/** What one round, or the final count, expects. */
export interface Expected {
  /** By field and then by seat. Only the fields that are written in this round have any. */
  readonly ranges: readonly (readonly Range[])[];
  /** The figures of the values that are shown, by value and then by seat. The others have none. */
  readonly shown: readonly (readonly number[])[];
  readonly warnings: readonly Warning[];
}

function rangesOf({ game }: Context, { kind, options, min, max, step }: Field, figures: Figures): Range[] {
  if (kind !== 'number')
    return figures.map(() => ({ min: 0, max: kind === 'choice' ? options.length - 1 : 1, step: 1 }));
  const [least, most] = [min, max].map((end) => (end === null ? undefined : valuesOf(game, end, figures)));
  return figures.map((_, seat) => ({ min: least?.[seat] ?? null, max: most?.[seat] ?? null, step }));
}

function fits(value: number, { min, max, step }: Range): boolean {
  return value >= (min ?? value) && value <= (max ?? value) && (value - (min ?? 0)) % step === 0;
}

/** The checks on a round's play wait until something has been written after it, or it has ended. */
export function expectedIn(context: Context, round: number): Expected {
  const { game, seats, closed } = context;
  const { fields, values, checks } = game.definition;
  const tally = closed[round - 1]?.tally ?? context.tally;
  const figures = round === 0 ? totalsNow(context, true).figures : figuresOf(context, tally, round);
  const present = range(0, seats.length - 1).filter((seat) => at(figures, seat).isPresent);
  const entry = (seat: number, field: number): number | undefined => at(at(tally.sheets, seat).fields, field)[round];

  const ranges = fields.map((field) => (isEachRound(field) === round > 0 ? rangesOf(context, field, figures) : []));
  const outside = ranges.flatMap((bySeat, field) =>
    bySeat.flatMap((expected, seat): Warning[] => {
      const value = entry(seat, field);
      return value === undefined || fits(value, expected)
        ? []
        : [{ code: 'range', round, seats: [seat], field, range: expected }];
    }),
  );
  const isBegun = (round > 0 && round <= closed.length) || present.some((seat) => hasWritten(context, seat, round));
  const failed = checks.flatMap(({ when, holds }, check): Warning[] => {
    if ((when === 'end') !== (round === 0) || (when !== 'bid' && !isBegun)) return [];
    const column = valuesOf(game, holds, figures);
    const failing = present.filter((seat) => at(column, seat) === 0);
    return failing.length > 0 ? [{ code: 'check', round, seats: failing, check }] : [];
  });
  const isUnfilled = (seat: number): boolean =>
    fields.some((field, place) => field.when === 'turn' && entry(holderOf(seats, seat, field), place) === undefined);
  const isOnlyCount = closed.length === 0 && fields.some(({ when }) => when === 'end');
  const isBlank = (side: number[]): boolean =>
    side.some(isUnfilled) || (isOnlyCount && !side.some((seat) => hasWritten(context, seat, 0)));
  const blank =
    round === 0
      ? sidesOf(seats)
          .filter(isBlank)
          .flat()
          .filter((seat) => present.includes(seat))
      : [];

  return {
    ranges,
    shown: values.map(({ id, when, shown }) =>
      shown && (when === 'round') === round > 0 ? figures.map((player) => player.values.get(id) ?? 0) : [],
    ),
    warnings: [...outside, ...failed, ...(blank.length > 0 ? [{ code: 'blank', round, seats: blank } as const] : [])],
  };
}
