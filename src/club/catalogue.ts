// What the club's items hold. It is stored beside them, so that a launch has to decrypt none.
import { at } from '../../machines/kit/lists';
import { changeKind } from '../storage/rows';
import type { Bundle, Deletion, Profile, RecordChange } from './bundle';
import { laterSettings, type Settings } from './membership';
import { versionOf, type LogEnds } from './versions';

/** Only a log that this phone has sent has a `digest`, which tells whether a longer one still begins in the same way. */
export interface ListedLog extends LogEnds {
  readonly digest?: string;
}

/** Two phones can make one change from one entry, and differ in what it had `seen`. Both forms have to travel. */
export type ListedChange = readonly [kind: string, id: string, seen: string];

export function listed({ game, kind, change }: RecordChange): ListedChange {
  return [changeKind(game, kind), change.id, change.seen.join()];
}

/**
 * Why an item wasn't taken whole. It stays in the journal, is passed on, and is tried again. `unsound`: a change in it
 * would have spoilt a record.
 */
export type Fault = 'no-secret' | 'newer' | 'damaged' | 'unsound';

/** What this phone has taken from one item. */
export interface Listing extends Pick<Bundle, 'at' | 'profile' | 'settings' | 'deletions'> {
  readonly writer: string;
  readonly place: number;
  readonly logs: readonly ListedLog[];
  readonly changes: readonly ListedChange[];
  /** The ids of the records that it edits. */
  readonly records: readonly string[];
  readonly fault?: Fault | undefined;
  /** The ids of edits that this phone made to the details of its matches before they were in the club. */
  readonly privateEdits?: readonly string[];
}

export function listingOf(
  writer: string,
  place: number,
  { at: sentAt, profile, settings, deletions, changes = [] }: Bundle,
  logs: readonly ListedLog[],
): Listing {
  const records = [...new Set(changes.flatMap(({ change }) => (change.set ? at(change.records, 0) : [])))];
  return { writer, place, at: sentAt, profile, settings, deletions, logs, changes: changes.map(listed), records };
}

export class Catalogue {
  /** By writer, and then by place in the feed. An item that hasn't been read leaves a gap. */
  readonly listings = new Map<string, (Listing | undefined)[]>();
  /** By version, the items that hold each log. */
  readonly logs = new Map<string, Listing[]>();
  /** By key, the items that hold a log of each match. */
  readonly matches = new Map<string, Listing[]>();
  readonly records = new Set<string>();
  readonly privateEdits = new Set<string>();
  settings: Settings = {};
  private readonly changes = new Set<string>();
  private readonly deletions = new Map<string, Deletion>();

  constructor(listings: Iterable<Listing>) {
    for (const listing of listings) this.add(listing);
  }

  add(listing: Listing): void {
    const feed = this.listings.get(listing.writer) ?? [];
    feed[listing.place] = listing;
    this.listings.set(listing.writer, feed);
    for (const log of listing.logs) {
      this.logs.set(versionOf(log), [...(this.logs.get(versionOf(log)) ?? []), listing]);
      this.matches.set(log.key, [...(this.matches.get(log.key) ?? []), listing]);
    }
    for (const id of listing.records) this.records.add(id);
    for (const id of listing.privateEdits ?? []) this.privateEdits.add(id);
    for (const change of listing.changes) this.changes.add(change.join(' '));
    for (const deletion of listing.deletions ?? []) {
      const { count = -1 } = this.deletions.get(deletion.version) ?? {};
      if (deletion.count > count || (deletion.count === count && !deletion.isDeleted))
        this.deletions.set(deletion.version, deletion);
    }
    if (listing.settings) this.settings = laterSettings(listing.settings, this.settings);
  }

  all(): Listing[] {
    return [...this.listings.values()].flat().filter((listing) => listing !== undefined);
  }

  hasChange(change: RecordChange): boolean {
    return this.changes.has(listed(change).join(' '));
  }

  /** Whether the club has a log from this phone and from no other. */
  isOnlyFrom(writer: string, version: string): boolean {
    return this.logs.get(version)?.every((listing) => listing.writer === writer) ?? false;
  }

  isDeleted(version: string): boolean {
    return this.deletions.get(version)?.isDeleted ?? false;
  }

  /** What deletes or restores a match for every member. At the highest count, it can only be restored. */
  nextDeletion(version: string, isDeleted: boolean): Deletion | undefined {
    const { count = 0 } = this.deletions.get(version) ?? {};
    if (count < Number.MAX_SAFE_INTEGER) return { version, isDeleted, count: count + 1 };
    return isDeleted ? undefined : { version, isDeleted, count };
  }

  profileOf(writer: string): Profile | undefined {
    return this.listings.get(writer)?.findLast((listing) => listing?.profile)?.profile;
  }

  /** When a phone last sent anything, by its own clock. */
  lastSentBy(writer: string): number | undefined {
    return this.listings.get(writer)?.findLast((listing) => listing?.at)?.at;
  }
}
