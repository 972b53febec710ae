import * as v from 'valibot';
import { check, type Flaw } from '../kit/check';
import { Integer, Name, NAME_LIMIT, Whole } from '../kit/events';
import type { RecordKind } from '../kit/records';
import { fail, ok, type Result } from '../kit/result';
import { compile, type Formula, type FormulaFault } from './formula';

export const LIMITS = {
  players: 12,
  rounds: 999,
  phases: 20,
  turns: 10,
  tracks: 12,
  fields: 40,
  scores: 40,
  tiebreaks: 10,
  figure: 999_999_999,
};

export const Figure = v.pipe(Integer, v.minValue(-LIMITS.figure), v.maxValue(LIMITS.figure));
const Label = v.pipe(Name, v.maxLength(NAME_LIMIT));
const Id = v.pipe(Label, v.regex(/^(?!(?:true|false|null|this)$)[\p{L}_][\p{L}\d_]*$/u, 'not-an-id'));
const upTo = (most: number): v.GenericSchema<number> => v.pipe(Whole, v.minValue(1), v.maxValue(most));

/** A list that may be left out or null. Its length is checked before any of its items. */
function list<S extends v.GenericSchema>(
  item: S,
  most: number,
): v.NullishSchema<v.GenericSchema<unknown, v.InferOutput<S>[]>, () => never[]> {
  const short = v.pipe(v.custom<unknown[]>(Array.isArray), v.maxLength(most));
  return v.nullish(v.pipe(short, v.array(item)), () => []);
}

const Turns = v.pipe(
  v.nullable(v.unwrap(list(Label, LIMITS.turns))),
  v.transform((steps) => steps ?? undefined),
);

const Track = v.pipe(
  v.object({
    id: Id,
    name: Label,
    start: v.nullish(Figure, 0),
    min: v.nullish(Figure, null),
    max: v.nullish(Figure, null),
    /** Reaching or passing it, from `start`, puts the player out. */
    out: v.nullish(Figure, null),
  }),
  v.check(({ start, min, max }) => start >= (min ?? start) && start <= (max ?? start), 'start-off-track'),
  v.check(({ start, out }) => start !== out, 'starts-out'),
);
export type Track = v.InferOutput<typeof Track>;

/** A game as its players have written it: version 1 of the format. Keys that it doesn't know are ignored. */
export const Definition = v.object({
  name: Label,
  players: v.pipe(
    v.strictTuple([upTo(LIMITS.players), upTo(LIMITS.players)]),
    v.check(([fewest, most]) => fewest <= most, 'fewest-over-most'),
  ),
  wins: v.picklist(['highest', 'lowest', 'last-standing']),
  rounds: v.nullish(upTo(LIMITS.rounds), null),
  target: v.nullish(Figure, null),
  /** A phase with `turns`, even none, is taken by each player. */
  phases: list(v.object({ name: Label, turns: v.optional(Turns) }), LIMITS.phases),
  tracks: list(Track, LIMITS.tracks),
  fields: list(v.object({ id: Id, name: Label, when: v.picklist(['round', 'end']) }), LIMITS.fields),
  scores: list(v.object({ name: Label, points: v.string() }), LIMITS.scores),
  tiebreaks: list(v.string(), LIMITS.tiebreaks),
});
export type Definition = v.InferOutput<typeof Definition>;

/** `path` says where the fault stands, as in `scores.2.points`. */
export type DefinitionFault =
  | { readonly code: 'shape'; readonly flaw: Flaw }
  | { readonly code: 'id-twice'; readonly id: string }
  | { readonly code: 'formula'; readonly path: string; readonly fault: FormulaFault };

/** A sound definition, with its formulas ready. */
export interface OwnGame {
  readonly definition: Definition;
  readonly scores: readonly Formula[];
  readonly tiebreaks: readonly Formula[];
}

export function readDefinition(json: unknown): Result<OwnGame, DefinitionFault> {
  const checked = check(Definition, json);
  if (!checked.ok) return fail({ code: 'shape', flaw: checked.error });
  const definition = checked.value;
  const ids = [...definition.tracks, ...definition.fields].map(({ id }) => id);
  const twice = ids.find((id, place) => ids.indexOf(id) < place);
  if (twice) return fail({ code: 'id-twice', id: twice });

  const texts = [
    ...definition.scores.map(({ points }, line) => [`scores.${line}.points`, points] as const),
    ...definition.tiebreaks.map((text, place) => [`tiebreaks.${place}`, text] as const),
  ];
  const formulas: Formula[] = [];
  for (const [path, text] of texts) {
    const formula = compile(text, new Set(ids));
    if (!formula.ok) return fail({ code: 'formula', path, fault: formula.error });
    formulas.push(formula.value);
  }
  const lines = definition.scores.length;
  return ok({ definition, scores: formulas.slice(0, lines), tiebreaks: formulas.slice(lines) });
}

export const DEFINITION: RecordKind<Definition> = { schema: Definition, isSound: (game) => readDefinition(game).ok };
