import type { Head, Run } from '../protocol/feed';
import type { Statement } from '../protocol/roster';

/** Where a relay keeps its clubs. A write is on disk when it returns, and one that throws has stored nothing. */
export interface ClubDatabase {
  /** Empty for a club that isn't stored. */
  rosterOf(club: string): Statement[];
  /** By writer. */
  headsOf(club: string): Map<string, Head>;
  /** Items in order. It stops once it has `bytes` or more. */
  read(club: string, writer: string, from: number, bytes: number): Uint8Array[];
  append(club: string, run: Run, head: Head): void;
  saveRoster(club: string, statements: readonly Statement[]): void;
  /** In bytes, what one club takes, or all of them. */
  sizeOf(club?: string): number;
  /** Whether the disk has room for this many bytes, with some to spare for joins and removals. */
  hasRoom(bytes: number): boolean;
  /** Writes this many bytes and deletes them. It throws if it can't. */
  tryWriting(bytes: number): void;
}
