// Which fields a game's formulas use. That decides where a line stands on the sheet, and what players are asked for.
import { at } from '../../../../../machines/kit/lists';
import { namesIn, type Definition } from '../../../../../machines/own';

/** The ids of the tracks and fields that a formula uses, itself or through named values. */
export function figuresIn({ tracks, fields, values }: Definition, formula: string): Set<string> {
  const names = new Set(namesIn(formula));
  // A value uses only those before it, so one pass from the last finds them all.
  for (const { id, formula: inner } of values.toReversed()) {
    if (names.has(id)) for (const name of namesIn(inner)) names.add(name);
  }
  return new Set([...tracks, ...fields].flatMap(({ id }) => (names.has(id) ? id : [])));
}

export interface Uses {
  /** By line and by value, the ids that each uses. */
  readonly lines: readonly ReadonlySet<string>[];
  readonly values: readonly ReadonlySet<string>[];
  /** By field. For one of the final count that does nothing but break ties, the first tiebreak that uses it. */
  readonly tiebreak: readonly (number | undefined)[];
  /** By check, whether it is only about such fields. */
  readonly isAboutTies: readonly boolean[];
  /** By field, whether the players want to know what its figures add up to. */
  readonly isSummed: readonly boolean[];
}

function findUses(definition: Definition): Uses {
  const { fields, scores, values, tiebreaks, checks, victories, endsWhen } = definition;
  const used = (formula: string): Set<string> => figuresIn(definition, formula);
  const deciding = [...scores.map(({ points }) => points), ...victories.map(({ holds }) => holds), endsWhen ?? ''];
  const decides = new Set(deciding.flatMap((formula) => [...used(formula)]));
  const tiebreak = fields.map(({ id, when }) => {
    const first = tiebreaks.findIndex((formula) => used(formula).has(id));
    return when === 'end' && first >= 0 && !decides.has(id) ? first : undefined;
  });
  const tieIds = fields.filter((_, field) => tiebreak[field] !== undefined).map(({ id }) => id);
  return {
    lines: scores.map(({ points }) => used(points)),
    values: values.map(({ formula }) => used(formula)),
    tiebreak,
    isAboutTies: checks
      .map(({ holds }) => [...used(holds)])
      .map((ids) => ids.length > 0 && ids.every((id) => tieIds.includes(id))),
    isSummed: fields.map(
      ({ id, when, kind }) =>
        kind === 'number' &&
        (when === 'bid' || checks.some(({ holds }) => holds.replaceAll(' ', '').includes(`sum(${id})`))),
    ),
  };
}

const found = new WeakMap<Definition, Uses>();

export function usesOf(definition: Definition): Uses {
  const uses = found.get(definition) ?? findUses(definition);
  found.set(definition, uses);
  return uses;
}

/** The lines that score one field which is written once, and nothing else. */
export function linesOf(definition: Definition, field: number): number[] {
  const { id } = at(definition.fields, field);
  return usesOf(definition).lines.flatMap((ids, line) =>
    ids.size === 1 && ids.has(id) && at(definition.scores, line).when === 'end' ? line : [],
  );
}
