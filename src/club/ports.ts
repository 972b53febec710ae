// What a club needs from the phone that it runs on.
import type { ConflictRules } from '../../machines/kit/conflicts';
import type { RulesOf } from '../match/matches';
import type { Library } from '../records/library';
import type { StoredMatch, Summary } from '../storage/rows';
import type { RecordChange } from './bundle';
import type { Listing } from './catalogue';
import type { LogEnds } from './versions';
import type { Membership } from './membership';
import type { Head } from './protocol/feed';
import type { JournalStore } from './protocol/journal';
import type { Statement } from './protocol/roster';

/** The ends of a stored match's log, which hold for as long as its summary has this `updatedAt` and `head`. */
export interface KnownEnds extends LogEnds {
  readonly id: string;
  readonly updatedAt: number;
}

/** When a member or the relay was last linked, and the state vector that it gave. */
export interface Contact {
  readonly peer: string;
  readonly at: number;
  readonly vector: ReadonlyMap<number, number>;
}

/** The club's own database. */
export interface ClubStore extends JournalStore {
  load(): Promise<{
    statements: readonly Statement[];
    heads: Map<string, Head>;
    listings: readonly Listing[];
    ends: readonly KnownEnds[];
    contacts: readonly Contact[];
  }>;
  saveListings(listings: readonly Listing[]): Promise<void>;
  saveEnds(ends: readonly KnownEnds[]): Promise<void>;
  saveContact(contact: Contact): Promise<void>;
}

/** One list of what the player has put in the club, or has taken off the phone. */
export interface Choice {
  readonly ids: readonly string[];
  /** Forgets the others, which have been dealt with. */
  keepOnly(ids: readonly string[]): void;
}

/** The phone's matches and records. Each write is on disk when it resolves. */
export interface Device {
  readonly rulesOf: RulesOf;
  readonly conflictsOf: (game: string) => Promise<ConflictRules | undefined>;
  now(): number;
  /** Awaited between pieces of long work, so that taps come first. It may throw, and the work is then taken up later. */
  pause(): Promise<void>;
  saveMembership(membership: Membership): void;
  choices(): Promise<Choice[]>;
  /** The versions of the logs that undoing an import has erased. */
  undone(): Promise<Choice[]>;
  /** Every stored match, the deleted ones included. */
  summaries(): Promise<readonly Summary[]>;
  readEnds(summaries: readonly Summary[]): Promise<KnownEnds[]>;
  /** The matches as a file would hold them. */
  readMatches(ids: readonly string[]): Promise<StoredMatch[]>;
  /** Places matches as an import does, and so never shortens or replaces a stored log. It keeps each one's marks. */
  addMatches(matches: readonly StoredMatch[]): Promise<void>;
  markDeleted(ids: readonly string[], isDeleted: boolean): Promise<void>;
  /** Every change on the phone. It mustn't be added to. */
  library(): Promise<Library>;
  addChanges(changes: readonly RecordChange[]): Promise<void>;
}
