// Brings together two copies of a record that have each changed since they parted.
import type { Ledger } from '../../../machines/kit/rules';
import { historyOf, withEdit } from '../../storage/history';
import { canonical, overlap, pairUp, sameJson, type Path } from '../../storage/json-tree';
import { newId, recordKey, type History, type StoredRecord } from '../../storage/rows';

/** One part of a record that was changed both here and in the file. Undefined or null is a part that was removed. */
export interface Collision {
  /** The same each time that these two copies are compared. */
  readonly id: string;
  /** The keys down to the part, and the values that they lead through. It is empty for the record as a whole. */
  readonly trail: readonly { readonly key: string; readonly value: unknown }[];
  /** Whether it is what one match did to the record, in two copies of that match which went different ways. */
  readonly ofMatch?: boolean;
  readonly here: unknown;
  readonly there: unknown;
}

export interface Terms {
  /** The value as the app reads it, or undefined if it is no such record. */
  parse(value: unknown): unknown;
  readonly ledger?: Ledger | undefined;
  readonly lastUsed: readonly string[];
  /** The keys of matches that are known here to leave no mark on any record. */
  readonly unsettled: ReadonlySet<string>;
  /** The collisions in which the player has chosen the file's side. */
  readonly taken: ReadonlySet<string>;
}

export interface Combined {
  readonly row: StoredRecord;
  readonly collisions: readonly Collision[];
}

type Marks = Readonly<Record<string, string>>;

/** One copy, with those marks of its history that the other copy hasn't seen. */
interface Side {
  value: unknown;
  readonly history: History;
  readonly edits: readonly Path[];
  readonly matches: readonly string[];
}

function sideOf(value: unknown, history: History, other: History): Side {
  const seen = new Set(other.seen);
  const unseen = (marks: Marks): string[] => Object.keys(marks).filter((key) => !seen.has(marks[key] ?? ''));
  return { value, history, edits: unseen(history.edits), matches: unseen(history.matches) };
}

/** Of two marks for one thing the unseen one stands. If both are, it is the file's, which its phone goes on from. */
function joinHistories(here: Side, there: Side): History {
  function join(field: 'edits' | 'matches'): Marks {
    const marks = new Map(Object.entries(there.history[field]));
    for (const [key, mark] of Object.entries(here.history[field])) {
      const [ours, theirs] = [here[field].includes(key), there[field].includes(key)];
      const rival = marks.get(key);
      if (rival === undefined || (!theirs && (ours || mark < rival))) marks.set(key, mark);
    }
    return Object.fromEntries(marks);
  }
  const seen = [...new Set([...here.history.seen, ...there.history.seen])].toSorted();
  return { seen, edits: join('edits'), matches: join('matches') };
}

function sameItems(a: unknown, b: unknown): boolean {
  return Array.isArray(a) && Array.isArray(b) && sameJson(a.map(canonical).toSorted(), b.map(canonical).toSorted());
}

class Combination {
  readonly collisions: Collision[] = [];
  /** What the player has settled. It becomes a change of its own, so that the other phone isn't asked again. */
  private readonly decided = { edits: [] as Path[], matches: [] as string[] };
  /** Whether this phone's copy gives the order of things, which neither player chose. Both phones pick the same copy. */
  private leads = true;
  private alike = false;

  constructor(
    private readonly record: StoredRecord,
    private readonly here: Side,
    private readonly there: Side,
    private readonly terms: Terms,
  ) {}

  inParts(): unknown {
    const { here, there, terms } = this;
    this.alike = sameJson(here.value, there.value);
    if (this.alike) return here.value;
    if (terms.ledger) this.alignLedgers(terms.ledger);
    const order = ({ value }: Side): string => canonical([[...(terms.ledger?.read(value).keys() ?? [])], value]);
    this.leads = order(here) <= order(there);
    return this.part('', [], here.value, there.value);
  }

  whole(): unknown {
    return this.collide('', { trail: [], here: this.here.value, there: this.there.value });
  }

  history(): History {
    const joined = joinHistories(this.here, this.there);
    // Three copies can be combined in several orders, with lists in several orders, so combining is a change too.
    if (this.alike) return joined;
    const change = newId();
    const matches = { ...joined.matches, ...Object.fromEntries(this.decided.matches.map((key) => [key, change])) };
    return { ...withEdit(joined, change, this.decided.edits), matches };
  }

  /** Gives both copies the same matches' effects. What still differs then is the players' own editing. */
  private alignLedgers(ledger: Ledger): void {
    const { here, there } = this;
    const [ours, theirs] = [ledger.read(here.value), ledger.read(there.value)];
    for (const key of new Set([...ours.keys(), ...theirs.keys()])) {
      if (sameJson(ours.get(key), theirs.get(key))) continue;
      const standing = this.standingFor(key, ours.get(key), theirs.get(key));
      for (const side of [here, there]) side.value = ledger.write(side.value, key, standing);
    }
  }

  private standingFor(key: string, here: unknown, there: unknown): unknown {
    const [ours, theirs] = [this.here.matches.includes(key), this.there.matches.includes(key)];
    if (ours !== theirs) return ours ? here : there;
    // Version 1 noted no history. A copy that lacks a match's effects then never had them, unless its log says otherwise.
    if (!ours && this.terms.unsettled.has(key)) return undefined;
    if (!ours && (here === undefined || there === undefined)) return here ?? there;
    return this.collide(key, { trail: [], ofMatch: true, here, there });
  }

  private part(path: Path, trail: Collision['trail'], here: unknown, there: unknown): unknown {
    const { ledger, lastUsed } = this.terms;
    const led = this.leads ? here : there;
    if (sameJson(here, there)) return led;
    // Matches settled in another order leave the same things in another order.
    if (ledger && (ledger.fields.some((field) => path === `/${field}`) || sameItems(here, there))) return led;
    const [ours, theirs] = [this.here, this.there].map(({ edits }) => edits.some((each) => overlap(each, path)));
    if (ours === theirs && (!ours || lastUsed.some((field) => path === `/${field}`))) return led;
    // In copies that were made apart, a blank was never filled in, so it gives way unasked.
    const madeApart = !this.here.history.seen.some((change) => this.there.history.seen.includes(change));
    if (ours && theirs && madeApart && (here === null || there === null)) return here === null ? there : here;

    const pairs = pairUp(path, led, this.leads ? there : here);
    if (!pairs) return ours && theirs ? this.collide(path, { trail, here, there }) : ours ? here : there;
    const parts = pairs.flatMap(({ key, path: inner, a, b }) => {
      const [near, far] = this.leads ? [a, b] : [b, a];
      const value = this.part(inner, [...trail, { key, value: near ?? far }], near, far);
      return value === undefined ? [] : [[key, value] as const];
    });
    return Array.isArray(led) ? parts.map(([, item]) => item) : Object.fromEntries(parts);
  }

  private collide(where: string, collision: Omit<Collision, 'id'>): unknown {
    const id = `${recordKey(this.record)} ${where}`;
    this.collisions.push({ ...collision, id });
    this.decided[collision.ofMatch ? 'matches' : 'edits'].push(where);
    return this.terms.taken.has(id) ? collision.there : collision.here;
  }
}

/** Part by part where that makes a sound record. Otherwise, or where one was deleted, the player chooses a whole copy. */
export function combine(here: StoredRecord, there: StoredRecord, terms: Terms): Combined {
  const [ours, theirs] = [historyOf(here), historyOf(there)];
  const [near, far] = [terms.parse(here.value), terms.parse(there.value)];
  function attempt(how: 'inParts' | 'whole'): Combined {
    const sides = [sideOf(near ?? here.value, ours, theirs), sideOf(far ?? there.value, theirs, ours)] as const;
    const combination = new Combination(here, ...sides, terms);
    const value = combination[how]();
    const updatedAt = Math.max(here.updatedAt, there.updatedAt);
    return { row: { ...here, value, updatedAt, history: combination.history() }, collisions: combination.collisions };
  }

  // Copies with one history and two values were changed outside the app, so nothing tells which part is the later.
  const comparable = !sameItems(ours.seen, theirs.seen) && near !== undefined && far !== undefined;
  if (sameJson(here.value, there.value)) return attempt('inParts');
  const inParts = comparable ? attempt('inParts') : undefined;
  return inParts && terms.parse(inParts.row.value) !== undefined ? inParts : attempt('whole');
}
