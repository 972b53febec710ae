import type { StoredMatch } from '../storage/logs';
import type { StoredRecord } from '../storage/rows';

export const FORMAT = 'roundkeeper';
export const FORMAT_VERSION = 1;

export interface Contents {
  readonly matches: readonly StoredMatch[];
  readonly records: readonly StoredRecord[];
}

/** The text of an exported file, as docs/data.md describes it. */
export function fileText({ matches, records }: Contents, exportedAt: number): string {
  return JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, exportedAt, matches, records });
}
