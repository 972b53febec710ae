import * as v from 'valibot';
import { Field, type Assignment } from '../../machines/kit/field';
import { sameJson } from '../../machines/kit/json';
import { at } from '../../machines/kit/lists';
import type { Change, RecordKind } from '../../machines/kit/records';
import { currentAssignments, hasSeenEditsOf, pathText } from './copies';
import { causalOrder, upTo } from './order';
import { countedSteps, withdrawnIn, type StepQuestion } from './steps';

/** A value typed into a field that no later edit has replaced. */
interface Typed {
  readonly change: Change;
  readonly assignment: Assignment;
  /** It is a blank that replaced nothing, so nobody chose it. */
  readonly isUnfilled: boolean;
}

/** Edits that hadn't seen each other gave one field different values. The first option is in force meanwhile. */
export interface FieldQuestion {
  readonly record: string;
  readonly path: readonly string[];
  /** `value` is undefined for the option that removes the field. */
  readonly options: readonly { readonly value: unknown; readonly set: readonly Assignment[] }[];
}

export type Question = FieldQuestion | StepQuestion;

function isSameValue({ assignment: a }: Typed, { assignment: b }: Typed): boolean {
  if (typeof a.value !== 'number' || typeof b.value !== 'number')
    return a.holds === b.holds && sameJson(a.value, b.value);
  return a.value - (a.earned ?? 0) === b.value - (b.earned ?? 0);
}

/** The different values that stand in a field, the one in force first. A removal or a blank never hides another phone's edit. */
function contenders(standing: readonly Typed[]): readonly Typed[] {
  if (standing.length <= 1) return standing;
  const filled = standing.filter(({ isUnfilled }) => !isUnfilled);
  const isRemoval = ({ assignment }: Typed): number => Number(!assignment.holds && (assignment.value ?? null) === null);
  const ranked = (filled.length > 0 ? filled : standing).toReversed().toSorted((a, b) => isRemoval(a) - isRemoval(b));
  return ranked.filter((one, place) => !ranked.slice(0, place).some((other) => isSameValue(one, other)));
}

/** The records of one kind, worked out from a set of changes. */
export class Fold<T> {
  /** By id, each record that exists and fits the schema. */
  readonly values = new Map<string, T>();
  readonly questions: Question[] = [];
  private readonly roots = new Map<string, Field>();
  private readonly standing = new Map<Field, Typed[]>();
  /** The ids of all the changes that have assigned each field, replaced or not. */
  private readonly assigners = new Map<Field, Set<string>>();

  constructor(changes: ReadonlyMap<string, Change>, kind: RecordKind<T>) {
    const ordered = causalOrder(changes);
    const withdrawn = withdrawnIn(ordered, changes);
    const { counted, questions } = countedSteps(
      ordered.filter(({ id }) => !withdrawn.has(id)),
      changes,
      kind.effects,
    );
    const ids = (): string[] => [...this.roots.keys()].toSorted();
    const effects = kind.effects?.begin(this.root, counted, ids);
    const counts = new Set(counted.map(({ id }) => id));
    const copies = ordered.filter(({ copy }) => copy);
    for (const change of ordered) {
      if (change.effect) effects?.apply(change);
      if (withdrawn.has(change.id)) continue;
      // A copy's correction of what its stand-ins came to goes when they do.
      if (change.copy && change.seen.some((id) => changes.get(id)?.standIn && !counts.has(id))) continue;
      const others = change.copy && copies.filter((each) => each !== change && each.records[0] === change.records[0]);
      for (const assignment of others?.length ? currentAssignments(change, others) : (change.set ?? [])) {
        this.assign(change, assignment);
      }
    }

    for (const id of ids()) if (!this.root(id).exists) this.keepIfPlayed(this.root(id), id, changes, ordered, counted);
    for (const id of ids()) {
      const root = this.root(id);
      const value = root.exists ? (effects ? effects.valueOf(id) : parsed(kind.schema, root.read())) : undefined;
      if (value !== undefined) this.values.set(id, value);
    }
    this.questions.push(...questions.filter(({ record }) => this.values.has(record)), ...this.fieldQuestions(kind));
  }

  readonly root = (id: string): Field => {
    const root = this.roots.get(id) ?? new Field();
    this.roots.set(id, root);
    return root;
  };

  /** The ids of the changes whose values these assignments would replace. */
  replacedBy(record: string, set: readonly Assignment[]): string[] {
    return set
      .flatMap(({ path }) => this.standing.get(this.root(record).at(...path)) ?? [])
      .map(({ change }) => change.id);
  }

  private assign(change: Change, assignment: Assignment): void {
    const field = this.root(at(change.records, 0)).at(...assignment.path);
    const before = this.standing.get(field) ?? [];
    const seen = before.filter((typed) => change.seen.includes(typed.change.id));
    // Two copies of a record that agree on a value have it from one edit, so replacing either replaces both.
    const isReplaced = (typed: Typed): boolean =>
      seen.some(
        (other) =>
          other === typed ||
          (typed.change.copy &&
            other.change.copy &&
            isSameValue(typed, other) &&
            hasSeenEditsOf(other.change, typed.change, pathText(assignment.path))),
      );
    const assigners = this.assigners.get(field) ?? new Set();
    const isBlank = assignment.value === null || assignment.value === '';
    const isUnfilled = isBlank && !change.seen.some((id) => assigners.has(id));
    this.assigners.set(field, assigners.add(change.id));
    const standing = [...before.filter((typed) => !isReplaced(typed)), { change, assignment, isUnfilled }];
    this.standing.set(field, standing);
    const [was, chosen] = [contenders(before)[0], at(contenders(standing), 0)];
    // A second copy that repeats the first must not undo what matches have done to the field in between.
    const isRepeat = change.copy && seen.length === 0 && was && isSameValue(was, chosen);
    if (chosen !== was && !isRepeat) field.assign(chosen.assignment);
  }

  /** A match that another phone played with a record contends with its deletion, as an edit would. */
  private keepIfPlayed(
    root: Field,
    id: string,
    changes: ReadonlyMap<string, Change>,
    ordered: readonly Change[],
    counted: readonly Change[],
  ): void {
    const deletions = this.standing.get(root) ?? [];
    const steps = counted.filter(({ records }) => records.includes(id));
    if (deletions.length === 0 || steps.length === 0) return;
    const before = new Set(deletions.flatMap(({ change }) => [...upTo(changes, change.id).keys()]));
    const after = new Set(deletions.map(({ change }) => change.id));
    for (const change of ordered) if (change.seen.some((each) => after.has(each))) after.add(change.id);
    const step = steps.find((change) => !before.has(change.id) && !after.has(change.id));
    if (step) this.assign({ ...step, records: [id], seen: [] }, { path: [], holds: 'fields' });
  }

  private fieldQuestions({ lastUsed = [], effects }: RecordKind<T>): FieldQuestion[] {
    if (lastUsed === true) return [];
    return [...this.standing].flatMap(([field, standing]) => {
      const rivals = contenders(standing);
      if (rivals.length < 2) return [];
      const { change, assignment } = at(rivals, 0);
      const [record, { path }] = [at(change.records, 0), assignment];
      // Nobody is asked about a part that isn't there, such as an item whose purchase has been undone.
      const [value, shown] = [this.values.get(record), new Field()];
      shown.set(value && effects ? effects.fieldsOf(value, undefined, '') : this.root(record).read());
      const isShown = path.every((_, depth) => shown.at(...path.slice(0, depth)).holds);
      if (!isShown || lastUsed.includes(path[0] ?? '')) return [];
      const options = rivals.map(({ assignment: typed }) => ({
        value: typed.holds ? field.read(typed.holds) : field.valueFrom(typed),
        set: [...path.map((_, depth) => this.restated(record, path.slice(0, depth))), typed],
      }));
      return { record, path, options };
    });
  }

  private restated(record: string, path: string[]): Assignment {
    return { path, holds: this.root(record).at(...path).holds };
  }
}

function parsed<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T | undefined {
  const result = v.safeParse(schema, value);
  return result.success ? result.output : undefined;
}
