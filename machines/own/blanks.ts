// Tells a line of the score sheet that was left blank from one that came to 0.
import { at } from '../kit/lists';
import type { Context } from './context';
import type { Definition } from './definition';
import { sideOf } from './seats';

/** Every word of a formula, and of the values that it names. A value names only those before it. */
function wordsIn({ values }: Definition, formula: string | number): Set<string> {
  const wordsOf = (text: string | number): string[] => String(text).match(/[\p{L}\p{N}_]+/gu) ?? [];
  const words = new Set(wordsOf(formula));
  for (const value of values.toReversed())
    if (words.has(value.id)) for (const word of wordsOf(value.formula)) words.add(word);
  return words;
}

/** Whether a formula is worked out only from numbers to be written in, and a seat's side wrote none of them. */
export function isBlank(
  { game: { definition }, seats, tally }: Context,
  formula: string | number,
  seat: number,
): boolean {
  const words = wordsIn(definition, formula);
  const named = [...definition.fields.entries()].filter(([, { id }]) => words.has(id));
  const isWritten = (field: number): boolean =>
    sideOf(seats, seat).some((each) => Object.keys(at(at(tally.sheets, each).fields, field)).length > 0);
  return (
    named.length > 0 &&
    !definition.tracks.some(({ id }) => words.has(id)) &&
    named.every(([place, field]) => field.kind === 'number' && !isWritten(place))
  );
}
