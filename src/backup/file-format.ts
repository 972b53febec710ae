import * as v from 'valibot';
import { Name } from '../../machines/kit/events';
import type { FileRecord } from '../records/library';
import { APP, rowKey, Time, type StoredMatch } from '../storage/rows';
import { FORMAT, FORMAT_VERSION } from './format';

export { FORMAT, FORMAT_VERSION };

/** In bytes. */
export const SIZE_LIMIT = 50_000_000;
/** How many bytes are gathered before they are handed to the browser, which holds a Blob outside the page's memory. */
const CHUNK = 500_000;

export interface Contents {
  readonly matches: readonly StoredMatch[];
  readonly records: readonly FileRecord[];
}

const Ids = v.record(v.string(), Name);

/** A record that is given as its value, without changes. An earlier release's has a `history` of its edits. */
export const RecordCopy = v.object({
  game: Name,
  kind: Name,
  id: Name,
  updatedAt: Time,
  value: v.unknown(),
  history: v.optional(v.object({ seen: v.array(Name), edits: Ids, matches: v.optional(Ids) })),
});
export type RecordCopy = v.InferOutput<typeof RecordCopy>;

/** A file as it was read. One that needs upgrading has `copies`, even if there are none. */
export interface FileContents extends Contents {
  readonly copies?: readonly RecordCopy[];
}

/** Writes Roundkeeper files as docs/data.md describes them, a match at a time. Each is within the limit and imports alone. */
export class FileWriter {
  private readonly files: Blob[] = [];
  private readonly head: string;
  /** Every part has the players, so that its matches' seats are known when it is imported alone. */
  private readonly players: readonly FileRecord[];
  private readonly playersJson: Uint8Array<ArrayBuffer>;
  private chunks: Blob[] = [];
  private pending: Uint8Array<ArrayBuffer>[] = [];
  private size = 0;
  private flushed = 0;
  /** The list that the open file has come to, and whether that has any item yet. */
  private list: keyof Contents = 'matches';
  private empty = true;

  constructor(
    exportedAt: number,
    records: readonly FileRecord[],
    private readonly limit = SIZE_LIMIT,
  ) {
    this.players = records.filter(({ game, kind }) => game === APP && kind === 'player');
    this.playersJson = new TextEncoder().encode(JSON.stringify(this.players).slice(1, -1));
    this.head = `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, exportedAt }).slice(0, -1)},"matches":[`;
    this.append(this.head);
  }

  addMatch(match: StoredMatch): void {
    this.add('matches', match);
  }

  /** The records come last, so that they are never older than the matches. */
  finish(records: readonly FileRecord[]): Blob[] {
    const written = new Set(this.players.map(rowKey));
    for (const record of records) if (!written.has(rowKey(record))) this.add('records', record);
    this.close();
    return this.files;
  }

  private add(list: keyof Contents, item: unknown): void {
    const bytes = new TextEncoder().encode(JSON.stringify(item));
    const ending = ',],"records":[]}'.length + (this.list === 'matches' ? this.playersJson.length : 0);
    if (this.size > this.head.length && this.size + bytes.length + ending > this.limit) {
      this.close();
      this.append(this.head);
    }
    if (list === 'records') this.startRecords();
    if (!this.empty) this.append(',');
    this.append(bytes);
    this.empty = false;
  }

  private startRecords(): void {
    if (this.list === 'records') return;
    this.append('],"records":[');
    this.append(this.playersJson);
    [this.list, this.empty] = ['records', this.players.length === 0];
  }

  private append(part: string | Uint8Array<ArrayBuffer>): void {
    const bytes = typeof part === 'string' ? new TextEncoder().encode(part) : part;
    this.pending.push(bytes);
    this.size += bytes.length;
    if (this.size - this.flushed < CHUNK) return;
    this.chunks.push(new Blob(this.pending));
    [this.pending, this.flushed] = [[], this.size];
  }

  private close(): void {
    this.startRecords();
    this.files.push(new Blob([...this.chunks, ...this.pending, ']}'], { type: 'application/json' }));
    [this.chunks, this.pending, this.size, this.flushed, this.list, this.empty] = [[], [], 0, 0, 'matches', true];
  }
}

export function filesOf({ matches, records }: Contents, exportedAt: number, limit?: number): Blob[] {
  const writer = new FileWriter(exportedAt, records, limit);
  for (const match of matches) writer.addMatch(match);
  return writer.finish(records);
}
