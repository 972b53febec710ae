import * as v from 'valibot';
import { Integer } from './events';
import { sameJson } from './json';

/**
 * What an edit does at one place in a record, such as `['fighters', 'f3', 'xp']`. It gives the place a `value`, or says
 * that it `holds` an object's fields or a list's items. With neither, it removes the place.
 */
export const Assignment = v.object({
  /** The limit is far deeper than any record, and shallow enough to read by recursion. */
  path: v.pipe(v.array(v.string()), v.maxLength(32)),
  value: v.optional(v.unknown()),
  holds: v.optional(v.picklist(['fields', 'items'])),
  /** The ids of a list's items, where the edit has reordered them. */
  order: v.optional(v.array(v.string())),
  /** How much of a typed figure had come from matches, so that Undo and other phones' matches still move it. */
  earned: v.optional(Integer),
});
export type Assignment = v.InferOutput<typeof Assignment>;

const Item = v.object({ id: v.string() });

/** The parts that can be edited one at a time: an object's fields, or a list's items where each has its own id. */
function partsOf(value: unknown): Map<string, unknown> | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (!Array.isArray(value)) return new Map(Object.entries(value));
  const items = new Map(value.flatMap((item: unknown) => (v.is(Item, item) ? [[item.id, item]] : [])));
  return items.size === value.length ? items : undefined;
}

/** One place in a record while its changes are being folded. A removed field keeps its parts, in case it comes back. */
export class Field {
  value: unknown;
  holds: Assignment['holds'];
  parts = new Map<string, Field>();
  /** The sum of the amounts that matches have added to the figure. */
  earned = 0;
  /** The value as it was last assigned, before any amount was added. */
  typed: unknown;

  get exists(): boolean {
    return this.holds !== undefined || this.value !== undefined;
  }

  /** The field at a path below this one. It is made, without a value, if there is none. */
  at(...path: readonly string[]): Field {
    return path.reduce((field: Field, key) => {
      const part = field.parts.get(key) ?? new Field();
      field.parts.set(key, part);
      return part;
    }, this);
  }

  /** The value that an assignment would give this field now. */
  valueFrom({ value, earned = 0 }: Assignment): unknown {
    return typeof value === 'number' ? value - earned + this.earned : value;
  }

  assign(assignment: Assignment): void {
    this.value = this.valueFrom(assignment);
    this.typed = assignment.value;
    this.holds = assignment.holds;
    const ordered = assignment.order?.map((id) => [id, this.at(id)] as const);
    if (ordered) this.parts = new Map([...ordered, ...this.parts]);
  }

  /** Adds an amount from a match. A figure that the players have left blank stays blank. */
  add(amount: number): void {
    if (this.value === null) return;
    this.value = (typeof this.value === 'number' ? this.value : 0) + amount;
    this.earned += amount;
  }

  /** Replaces the field's value, with all its parts. */
  set(value: unknown): void {
    for (const assignment of this.assignmentsTo(value)) this.at(...assignment.path).assign(assignment);
  }

  /** The field as JSON, or undefined if it doesn't exist. `holds` reads a removed field as it would come back. */
  read(holds = this.holds): unknown {
    if (!holds) return this.value;
    const parts = [...this.parts].flatMap(([key, part]) => (part.exists ? [[key, part.read()] as const] : []));
    return holds === 'items' ? parts.map(([, item]) => item) : Object.fromEntries(parts);
  }

  /**
   * The assignments that give the field a new value. `shown` is the value as the editor saw it, so that only what they
   * changed is assigned. Each object and list on the way to a change is assigned too, so that an edit inside one meets
   * its removal on another phone.
   */
  assignmentsTo(value: unknown, shown: unknown = this.read(), path: string[] = []): Assignment[] {
    if (sameJson(shown, value)) return [];
    const parts = partsOf(value);
    if (!parts) {
      const earned = typeof value === 'number' && this.earned !== 0 && { earned: this.earned };
      return [{ path, ...(value !== undefined && { value }), ...earned }];
    }
    const holds = Array.isArray(value) ? 'items' : 'fields';
    const known = this.holds === holds ? partsOf(shown) : undefined;
    const inner = [...new Set([...(known ?? this.parts).keys(), ...parts.keys()])].flatMap((key) => {
      const part = this.parts.get(key) ?? new Field();
      // A part that the editor couldn't see is left alone, unless the whole field is being replaced.
      return part.assignmentsTo(parts.get(key), known?.get(key), [...path, key]);
    });
    const order = [...parts.keys()];
    const natural = [...new Set([...this.parts.keys(), ...order])].filter((id) => parts.has(id));
    return [{ path, holds, ...(holds === 'items' && !sameJson(order, natural) && { order }) }, ...inner];
  }
}
