// Checks a definition as a whole, and compiles its formulas.
import { check, type Flaw } from '../kit/check';
import type { RecordKind } from '../kit/records';
import { fail, ok, type Result } from '../kit/result';
import { Definition, isEachRound } from './definition';
import { compile, type Formula, type FormulaFault } from './formula';

/** `path` says where the fault stands, as in `scores.2.points`. */
export type DefinitionFault =
  | { readonly code: 'shape'; readonly flaw: Flaw }
  | { readonly code: 'id-twice'; readonly id: string }
  | { readonly code: 'wrong-id'; readonly path: string; readonly id: string }
  | { readonly code: 'formula'; readonly path: string; readonly fault: FormulaFault };

/** A sound definition, and each of its formulas by its text. */
export interface OwnGame {
  readonly definition: Definition;
  readonly formulas: ReadonlyMap<string, Formula>;
}

/** The names that a formula may use. One for a round can't use the values that are worked out for the whole match. */
export function namesFor({ tracks, fields, values }: Definition, when: string, before = values.length): string[] {
  const known = values.slice(0, before).filter((value) => when === 'end' || value.when === 'round');
  return ['round', 'players', ...[...tracks, ...fields, ...known].map(({ id }) => id)];
}

/** Whether a line or a value that is worked out for each round names an id. */
export function isNamedEachRound({ scores, values }: Definition, id: string): boolean {
  return [...scores, ...values]
    .filter(({ when }) => when === 'round')
    .some((each) => ('points' in each ? each.points : each.formula).split(/[^\p{L}\d_]+/u).includes(id));
}

type Written = readonly [path: string, text: unknown, names: readonly string[]];

/** Each place that may hold a formula. */
function formulasIn(definition: Definition): Written[] {
  const { rounds, endsWhen, fields, values, scores, tiebreaks, checks, victories } = definition;
  const names = (when: string, before?: number): string[] => namesFor(definition, when, before);
  const withTotal = [...names('end'), 'total'];
  return [
    ['rounds', rounds, ['players']],
    ['endsWhen', endsWhen, withTotal],
    ...fields.flatMap((field, place) =>
      (['min', 'max'] as const).map((end): Written => [
        `fields.${place}.${end}`,
        field[end],
        names(isEachRound(field) ? 'round' : 'end'),
      ]),
    ),
    ...values.map(({ formula, when }, place): Written => [`values.${place}.formula`, formula, names(when, place)]),
    ...scores.map(({ points, when }, place): Written => [`scores.${place}.points`, points, names(when)]),
    ...tiebreaks.map((text, place): Written => [`tiebreaks.${place}`, text, withTotal]),
    ...checks.map(({ holds, when }, place): Written => [
      `checks.${place}.holds`,
      holds,
      when === 'end' ? withTotal : names(when),
    ]),
    ...victories.map(({ holds }, place): Written => [`victories.${place}.holds`, holds, withTotal]),
  ];
}

/** The names that the formula at a path may use. */
export function namesAt(definition: Definition, path: string): readonly string[] {
  return formulasIn(definition).find(([place]) => place === path)?.[2] ?? [];
}

/** A key that names a track or a field which isn't there, or isn't of the kind that it needs. */
function wrongId({ tracks, fields, starter }: Definition): DefinitionFault | undefined {
  for (const [place, { id: own, upTo, moves }] of tracks.entries()) {
    const isPlain = (id: string): boolean =>
      tracks.some((other) => other.id === id && id !== own && !other.perOpponent && !other.held);
    const id = [upTo, moves?.track].find((each) => each && !isPlain(each));
    if (id) return { code: 'wrong-id', path: `tracks.${place}`, id };
  }
  const starts = fields.some((field) => field.id === starter && field.kind === 'held' && isEachRound(field));
  return starter && !starts ? { code: 'wrong-id', path: 'starter', id: starter } : undefined;
}

export function readDefinition(json: unknown): Result<OwnGame, DefinitionFault> {
  const checked = check(Definition, json);
  if (!checked.ok) return fail({ code: 'shape', flaw: checked.error });
  const definition = checked.value;
  const ids = [...definition.tracks, ...definition.fields, ...definition.values].map(({ id }) => id);
  const twice = ids.find((id, place) => ids.indexOf(id) < place);
  if (twice) return fail({ code: 'id-twice', id: twice });
  const wrong = wrongId(definition);
  if (wrong) return fail(wrong);

  const formulas = new Map<string, Formula>();
  for (const [path, text, names] of formulasIn(definition)) {
    if (typeof text !== 'string') continue;
    const formula = compile(text, new Set(names));
    if (!formula.ok) return fail({ code: 'formula', path, fault: formula.error });
    formulas.set(text, formula.value);
  }
  return ok({ definition, formulas });
}

export const DEFINITION: RecordKind<Definition> = { schema: Definition, isSound: (game) => readDefinition(game).ok };
