import * as v from 'valibot';
import { Name } from '../../machines/kit/events';
import type { FileRecord } from '../records/library';
import { APP, rowKey, Time, type StoredMatch } from '../storage/rows';
import { FORMAT, FORMAT_VERSION } from './format';

/** In bytes. */
export const SIZE_LIMIT = 50_000_000;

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
  /** A reader of plays has made its summaries from its logs just now, so they needn't be replayed. */
  readonly isReplayed?: boolean;
}

/** A browser holds a Blob outside the page's memory. */
const jsonOf = (item: unknown): Blob => new Blob([JSON.stringify(item)]);
const withCommas = (items: readonly Blob[]): BlobPart[] => items.flatMap((item) => [',', item]).slice(1);

/** Writes Roundkeeper files as docs/data.md describes them, a match at a time. Each is within the limit and imports alone. */
export class FileWriter {
  private readonly files: Blob[] = [];
  /** Every part has the players, so that its matches' seats are known when it is imported alone. */
  private readonly players: ReadonlyMap<string, Blob>;
  /** The items of the file that is being written, and how many bytes they add to it. */
  private open = { matches: [] as Blob[], records: [] as Blob[], size: 0 };
  private readonly room: number;

  constructor(
    private readonly exportedAt: number,
    records: readonly FileRecord[],
    limit = SIZE_LIMIT,
  ) {
    const players = records.filter(({ game, kind }) => game === APP && kind === 'player');
    this.players = new Map(players.map((player) => [rowKey(player), jsonOf(player)]));
    this.room = limit - this.file().size;
  }

  add(list: keyof Contents, item: StoredMatch | FileRecord): void {
    const json = jsonOf(item);
    if (this.open.size > 0 && this.open.size + json.size >= this.room) {
      this.files.push(this.file());
      this.open = { matches: [], records: [], size: 0 };
    }
    this.open[list].push(json);
    this.open.size += json.size + ','.length;
  }

  /** The records come last, so that they are never older than the matches. */
  finish(records: readonly FileRecord[]): Blob[] {
    for (const record of records) if (!this.players.has(rowKey(record))) this.add('records', record);
    return [...this.files, this.file()];
  }

  private file(): Blob {
    const head = JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, exportedAt: this.exportedAt }).slice(0, -1);
    const matches = withCommas(this.open.matches);
    const records = withCommas([...this.players.values(), ...this.open.records]);
    return new Blob([head, ',"matches":[', ...matches, '],"records":[', ...records, ']}'], {
      type: 'application/json',
    });
  }
}

export function filesOf({ matches, records }: Contents, exportedAt: number, limit?: number): Blob[] {
  const writer = new FileWriter(exportedAt, records, limit);
  for (const match of matches) writer.add('matches', match);
  return writer.finish(records);
}
