import { sum } from '../../../machines/kit/lists';
import { Journal } from '../protocol/journal';
import { Roster } from '../protocol/roster';
import type { ClubDatabase } from './database';

/** In bytes. */
export interface Quotas {
  readonly club: number;
  readonly total: number;
}

/** Why a write was refused. `bytes` is its size, and `cause` is the database's error if it had one. */
export class NoRoom extends Error {
  constructor(
    readonly limit: 'club' | 'total' | 'disk',
    readonly bytes: number,
    cause?: unknown,
  ) {
    super(`No room: ${limit}`, { cause });
  }
}

/** One club's journal in a relay's database, held to the quotas. */
export class StoredClub {
  readonly journal: Journal;
  /** The last write that was refused, until there is room for it. */
  shortage: NoRoom | undefined;

  constructor(
    readonly id: string,
    private readonly database: ClubDatabase,
    private readonly quotas: Quotas,
  ) {
    this.journal = new Journal(
      {
        read: async (writer, from, bytes) => database.read(id, writer, from, bytes),
        append: async (run, head) => {
          const bytes = sum(run.items.map(({ length }) => length));
          this.demand(bytes);
          this.write(bytes, () => database.append(id, run, head));
        },
        saveRoster: async (statements) => {
          const bytes = JSON.stringify(statements).length;
          // No quota stands in the way of a join or a removal. A roster's own limits keep it small.
          if (!this.isStored) this.demand(bytes);
          this.write(bytes, () => database.saveRoster(id, statements));
        },
      },
      new Roster(id, database.rosterOf(id)),
      database.headsOf(id),
    );
  }

  get isStored(): boolean {
    return this.journal.roster.statements.length > 0;
  }

  /** Ends the shortage if the write that was refused would now fit, and says whether it did. */
  recover(): boolean {
    if (!this.shortage) return false;
    try {
      this.demand(this.shortage.bytes);
      this.database.tryWriting(this.shortage.bytes);
    } catch {
      return false;
    }
    this.shortage = undefined;
    return true;
  }

  private demand(bytes: number): void {
    if (this.database.sizeOf(this.id) + bytes > this.quotas.club) throw new NoRoom('club', bytes);
    if (this.database.sizeOf() + bytes > this.quotas.total) throw new NoRoom('total', bytes);
    if (!this.database.hasRoom(bytes)) throw new NoRoom('disk', bytes);
  }

  private write(bytes: number, write: () => void): void {
    try {
      write();
    } catch (error) {
      throw new NoRoom('disk', bytes, error);
    }
  }
}
