import * as v from 'valibot';
import { Name, Whole } from '../../machines/kit/events';
import type { Change } from '../../machines/kit/records';
import { HowItEnded, Line, PAST, PastFacts, Seat, Status, Variant } from '../../machines/kit/standing';

/** Milliseconds since 1970, within the range that a `Date` can show. */
export const Time = v.pipe(Whole, v.maxValue(8.64e15));

/** `by` is the seat whose phone made the entry, in a match on several phones. */
const stamp = { id: Name, seq: Whole, at: Time, by: v.optional(Whole) };

/** One row of a match's log. The event's own shape is its game's business. */
export const Entry = v.variant('kind', [
  v.object({ ...stamp, kind: v.picklist(['do', 'amend']), event: v.unknown() }),
  v.object({ ...stamp, kind: v.picklist(['undo', 'redo']) }),
]);
export type Entry = v.InferOutput<typeof Entry>;

/** What lists and statistics know of a match. It is written in the same transaction as the log. */
export const Summary = v.object({
  id: Name,
  game: Name,
  status: Status,
  sample: v.boolean(),
  startedAt: Time,
  updatedAt: Time,
  /** What was played, where that isn't the game's own title. */
  title: v.optional(Name),
  variant: v.optional(Variant),
  seats: v.array(Seat),
  /** Play stopped before the scores were final. */
  cutShort: v.optional(v.boolean()),
  /** The players finished before the game's last round or its target. */
  early: v.optional(v.boolean()),
  /** Absent in a game whose scores tell it. */
  ending: v.optional(HowItEnded),
  lines: v.optional(v.pipe(v.array(Line), v.readonly())),
  /** Present in a play that was logged afterwards or imported. Only that has a `place` and a `note` of its own. */
  past: v.optional(PastFacts),
  place: v.optional(Name),
  note: v.optional(Name),
  /** How many entries the log has. */
  head: Whole,
  /** Whether a step that hasn't been undone has changed the game's records. */
  settled: v.boolean(),
  /** Whether a step remains after the result. Absent in a game that has none. */
  pending: v.optional(v.boolean()),
  /** How long it was played for, without long breaks. A past play or a damaged match may lack it. */
  minutes: v.optional(Whole),
  /** Kept out of lists and statistics until it is restored. */
  deleted: v.optional(v.boolean()),
  /** It came from another member of the club, and hasn't been played on here. */
  received: v.optional(v.boolean()),
  /** Its log wouldn't replay when it was last tried. */
  damaged: v.optional(v.boolean()),
});
export type Summary = v.InferOutput<typeof Summary>;

/** The id of the rules that replay a match. A past play's `game` is only the one that it counts under. */
export function rulesIdOf({ game, past }: Summary): string {
  return past ? PAST : game;
}

export interface StoredMatch {
  readonly summary: Summary;
  readonly entries: readonly Entry[];
}

const BLANK = { game: 'unknown', status: 'unfinished', sample: false, startedAt: 0, updatedAt: 0, seats: [], head: 0 };

/** A summary that can be shown. Where a field is broken it has a blank, and is marked as damaged. */
export function repairSummary(row: { readonly id: string }): Summary {
  const parsed = v.safeParse(Summary, row);
  if (parsed.success) return parsed.output;
  const broken = parsed.issues.map(({ path }) => path?.[0].key);
  const sound = Object.fromEntries(Object.entries(row).filter(([key]) => !broken.includes(key)));
  return v.parse(Summary, { ...BLANK, settled: false, id: '?', ...sound, damaged: true });
}

/** A row of the `records` store: a change to records, a saved form, or a value that stays on this device. */
export interface Row {
  readonly game: string;
  readonly kind: string;
  readonly id: string;
  readonly updatedAt: number;
  /** In a write, undefined deletes the row. */
  readonly value: unknown;
}

export type RowKey = Pick<Row, 'game' | 'kind' | 'id'>;

/** The `game` of records that belong to no game: players and settings. */
export const APP = 'app';

/** The `game` of the rows that hold saved forms. Their `kind` is the form's owner, and their `id` its name. */
export const FORM = 'form';

/** The `game` of the rows that hold changes. It sorts after every other, so that one range has all the other rows. */
export const CHANGE = '~change';

/** The `kind` of the rows that hold the changes to one of a game's kinds of record. */
export function changeKind(game: string, kind: string): string {
  return JSON.stringify([game, kind]);
}

export function changeRow(game: string, kind: string, change: Change): Row {
  return { game: CHANGE, kind: changeKind(game, kind), id: change.id, updatedAt: change.at, value: change };
}

const DEVICE_KINDS = ['last-shown', 'reminder', 'import'];

/** Saved forms, what was last on screen, when a backup is due and how to undo an import stay on one device. */
export function staysOnDevice({ game, kind }: RowKey): boolean {
  return game === FORM || (game === APP && DEVICE_KINDS.includes(kind));
}

export function rowKey({ game, kind, id }: RowKey): string {
  return JSON.stringify([game, kind, id]);
}

/** A random id. `crypto.randomUUID` is missing over plain HTTP. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => (byte % 32).toString(32)).join('');
}
