import { FORM } from '../../storage/forms';
import type { StoredMatch } from '../../storage/logs';
import { APP } from '../../storage/records';
import type { StoredRecord } from '../../storage/rows';

export const FORMAT = 'roundkeeper';
export const FORMAT_VERSION = 1;
/** In bytes. */
export const SIZE_LIMIT = 50_000_000;

export interface Contents {
  readonly matches: readonly StoredMatch[];
  readonly records: readonly StoredRecord[];
}

/** Saved forms, what was last on screen and when a backup is due are facts about one device, and stay on it. */
export function travels({ game, kind }: StoredRecord): boolean {
  return game !== FORM && !(game === APP && (kind === 'last-shown' || kind === 'reminder'));
}

/** The files that hold these contents, as docs/data.md describes them. Each is within the limit and imports alone. */
export function filesOf({ matches, records }: Contents, exportedAt: number, limit = SIZE_LIMIT): Blob[] {
  const head = JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, exportedAt }).slice(0, -1);
  const textOf = (part: Part): string =>
    `${head},"matches":[${part.matches.join(',')}],"records":[${part.records.join(',')}]}`;
  type Part = Record<keyof Contents, string[]>;
  const encoder = new TextEncoder();
  let part: Part = { matches: [], records: [] };
  const parts = [part];
  const room = limit - textOf(part).length;
  let used = 0;

  function add(list: keyof Contents, item: unknown): void {
    const text = JSON.stringify(item);
    const size = encoder.encode(text).length + 1;
    if (used > 0 && used + size > room) {
      parts.push((part = { matches: [], records: [] }));
      used = 0;
    }
    part[list].push(text);
    used += size;
  }

  for (const record of records.filter(travels)) add('records', record);
  for (const match of matches) add('matches', match);
  return parts.map((each) => new Blob([textOf(each)], { type: 'application/json' }));
}

/** Told how far long work has come. */
export type Progress = (done: number, total: number) => void;
