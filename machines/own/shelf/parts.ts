// Short ways to write the parts of a shelf game's definition.

/** The keys of one field, as a definition gives them. */
type Field = { readonly id: string; readonly name: string } & Record<string, unknown>;

/** Definitions as a file would give them, by shelf id. */
export type Shelf = Readonly<Record<string, object>>;

/** A whole number from 0, written at the end unless `more` says otherwise. */
export function count(id: string, name: string, more: object = {}): Field {
  return { id, name, when: 'end', min: 0, ...more };
}

/** A tick that at most one player has. */
export function held(id: string, name: string, more: object = {}): Field {
  return { id, name, when: 'end', kind: 'held', ...more };
}

export function line(name: string, points: string): object {
  return { name, points };
}

export function roundLine(name: string, points: string): object {
  return { name, points, when: 'round' };
}

/** A line for each field whose figure is already in points. */
export function asWritten(...fields: readonly Field[]): object[] {
  return fields.map(({ id, name }) => line(name, id));
}
