import { at } from '../../machines/kit/lists';

/** Names one state of a match's log on every phone. `key` is its first entry's id, and `last` its last one's. */
export interface LogEnds {
  readonly key: string;
  readonly head: number;
  readonly last: string;
}

export function endsOf(entries: readonly { id: string }[]): LogEnds {
  return { key: at(entries, 0).id, head: entries.length, last: at(entries, entries.length - 1).id };
}

export function versionOf({ key, head, last }: LogEnds): string {
  return `${key} ${head} ${last}`;
}
