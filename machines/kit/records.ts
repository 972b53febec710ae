// A record is a set of changes, and its value is worked out from them. `src/records` does the working out.
import * as v from 'valibot';
import { Name, Whole } from './events';
import { Assignment, type Field } from './field';

const Ids = v.array(Name);

/** One thing that happened to one or more records of a kind: an edit, or an entry of a match. */
export const Change = v.object({
  /** For a change from a match, its entry's id, so that every phone makes the same change from it. */
  id: Name,
  /** For display alone. */
  at: Whole,
  /** The ids of the records that it concerns. An edit concerns the first. */
  records: v.pipe(Ids, v.nonEmpty()),
  /** The latest changes to those records when it was made, and any whose values it replaces. */
  seen: Ids,
  set: v.optional(v.array(Assignment)),
  /** The key of its match, the step of the match that it is, and what that step does. */
  match: v.optional(Name),
  step: v.optional(Name),
  effect: v.optional(v.unknown()),
  /** The change whose result called for this step. It counts only while that result does. */
  follows: v.optional(Name),
  /** Undo withdraws a step's change, and Redo withdraws the Undo. */
  withdraws: v.optional(Name),
  /** Where two copies of a match took one step differently, the change that a player has chosen. */
  prefers: v.optional(Name),
  /** It stands for a match whose log wasn't at hand, and counts only until that match's own changes arrive. */
  standIn: v.optional(v.boolean()),
  /** For a stand-in, the last entry of the match that it includes, if that is known. */
  upTo: v.optional(Name),
  /** It states a whole record that came without changes: the edits which that copy had seen, and its last at each path. */
  copy: v.optional(v.object({ seen: Ids, edits: v.record(v.string(), Name) })),
});
export type Change = v.InferOutput<typeof Change>;

/** What one step of a match does to records of one kind. */
export interface StepEffect {
  readonly kind: string;
  readonly records: string[];
  /** Names the step within its match. Where two copies of the match have both taken it, it counts once. */
  readonly step: string;
  readonly effect: unknown;
  /** The name of the earlier step whose result called for this one. */
  readonly follows?: string;
}

/** How the effects of matches are folded into a kind of record. */
export interface Effects<T> {
  /** A value in the form that its fields have. `shown` is the value that it was edited from, and `seed` starts any new id. */
  fieldsOf(value: T, shown: T | undefined, seed: string): unknown;
  /** Whether what a change does to one of its records depends on the others, so that they must be exported together. */
  links(change: Change): boolean;
  /** What steps of one match add to one record in all, by the name of each amount. An amount of 0 is left out. */
  totalsOf(steps: readonly Change[], record: string): Record<string, number>;
  /**
   * Starts a fold. `apply` is then given each change with an effect, at its place among the edits. `counted` has those
   * that are neither withdrawn nor a repeat of a step. `ids` lists every record so far, deleted or not, in one order.
   */
  begin(
    record: (id: string) => Field,
    counted: readonly Change[],
    ids: () => readonly string[],
  ): { apply(change: Change): void; valueOf(id: string): T | undefined };
}

export interface RecordKind<T = unknown> {
  readonly schema: v.GenericSchema<unknown, T>;
  /** A test beyond the schema. Where two phones' edits together fail it, the player is asked which to keep. */
  isSound?(value: T): boolean;
  /** Fields that only remember what was last used, or true if all do. Nobody is asked where two phones differ on one. */
  readonly lastUsed?: readonly string[] | true;
  /** The ids of what a record belongs to. It goes into a club along with any of them. */
  partOf?(value: T): readonly string[];
  /** For a kind that matches change. */
  readonly effects?: Effects<T>;
}
