// A relay's side of the clubs that it keeps. It runs the same journal and exchange as a phone, with no key of its own.
import { equalBytes } from '@noble/ciphers/utils.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { randomHex } from '../../sharing/protocol/keys';
import { decoded } from '../../sharing/protocol/checks';
import { Exchange, HELLO, UPDATE } from '../protocol/exchange';
import { Request, ticketFor, type Report } from '../protocol/keeping';
import { CLUB_LIMITS } from '../protocol/limits';
import type { ClubDatabase } from './database';
import { Pace } from './pace';
import { NoRoom, StoredClub, type Quotas } from './stored-club';

/** Every member may be connected, and may have redialled before its last connection was found dead. */
const CONNECTIONS_IN_CLUB = 2 * CLUB_LIMITS.members;
/** In characters. */
const LONGEST_REQUEST = 1000;

export interface ClubServerOptions {
  readonly database: ClubDatabase;
  readonly code: string;
  readonly quotas: Quotas;
  /** Called when a club's writes begin to be refused. */
  onShortage(club: string, shortage: NoRoom): void;
}

/** The relay's end of one phone's connection. */
export interface Socket {
  send(message: Uint8Array | string): void;
  close(): void;
}

interface Visit {
  readonly socket: Socket;
  readonly club: OpenClub;
  readonly exchange: Exchange;
  readonly nonce: string;
  readonly isAdmitted: boolean;
}

interface OpenClub {
  readonly stored: StoredClub;
  readonly visits: Set<Visit>;
}

export class ClubServer {
  /** By id, the clubs that have a phone connected. No other is in memory. */
  private readonly clubs = new Map<string, OpenClub>();
  /** Signatures are slow to check. Each kind of work waits apart, so that strangers can't hold up members or a match. */
  private readonly paces = { items: new Pace(0.8), handshakes: new Pace(0.5), strangers: new Pace(0.2) };

  constructor(private readonly options: ClubServerOptions) {}

  get clubsInMemory(): number {
    return this.clubs.size;
  }

  /** Give `receive` one message at a time. It rejects if the message is broken, or the club can't be read. */
  connect(id: string, socket: Socket): { receive(message: Uint8Array | string): Promise<void>; close(): void } {
    let visit: Visit | undefined;
    let isClosed = false;
    return {
      receive: async (message) => {
        if (visit) return typeof message === 'string' ? this.report(visit) : this.take(visit, message);
        const isAdmitted = this.admits(id, message);
        if (!isAdmitted && this.options.database.sizeOf(id) === 0) {
          socket.send(JSON.stringify({ status: 'not-admitted' } satisfies Report));
          return socket.close();
        }
        await this.paceOfHandshakes(isAdmitted).run(() => {
          if (!isClosed) visit = this.enter(id, socket, isAdmitted);
        });
      },
      close: () => {
        isClosed = true;
        if (visit) this.leave(visit);
      },
    };
  }

  /** Call it every few seconds. Where a club has room again, its phones are told, and send what was refused. */
  review(): void {
    for (const { stored, visits } of this.clubs.values()) {
      if (!stored.recover()) continue;
      for (const visit of visits) {
        this.report(visit);
        visit.exchange.open();
      }
    }
  }

  private admits(id: string, message: Uint8Array | string): boolean {
    const request = message.length <= LONGEST_REQUEST ? decoded(Request, message) : undefined;
    if (!request) throw new Error('A connection has to begin with a request');
    return equalBytes(utf8ToBytes(request.ticket ?? ''), utf8ToBytes(ticketFor(this.options.code, id)));
  }

  private paceOfHandshakes(isAdmitted: boolean): Pace {
    return isAdmitted ? this.paces.handshakes : this.paces.strangers;
  }

  private enter(id: string, socket: Socket, isAdmitted: boolean): Visit {
    const { database, quotas } = this.options;
    const club = this.clubs.get(id) ?? { stored: new StoredClub(id, database, quotas), visits: new Set() };
    const nonce = randomHex(16);
    const send = (message: Uint8Array): void => socket.send(message);
    const exchange = new Exchange(club.stored.journal, { binding: `relay ${nonce}`, isToRelay: false, send });
    const visit = { socket, club, exchange, nonce, isAdmitted };
    this.clubs.set(id, club);
    club.visits.add(visit);
    this.report(visit);
    // The oldest connection that isn't a member's makes way, so strangers can't keep members out.
    const spare = club.visits.size > CONNECTIONS_IN_CLUB && [...club.visits].find((each) => !each.exchange.peer);
    if (spare) {
      this.leave(spare);
      spare.socket.close();
    }
    return visit;
  }

  private leave(visit: Visit): void {
    const { visits, stored } = visit.club;
    visit.exchange.close();
    if (visits.delete(visit) && visits.size === 0) this.clubs.delete(stored.id);
  }

  private async take({ club, exchange, isAdmitted }: Visit, message: Uint8Array): Promise<void> {
    const isHello = message[0] === HELLO;
    if (!isHello && !exchange.peer) return;
    if (message[0] === UPDATE && (!isAdmitted || club.stored.shortage)) return;
    await (isHello ? this.paceOfHandshakes(isAdmitted) : this.paces.items).run(async () => {
      try {
        await exchange.receive(message);
        await exchange.settled();
      } catch (error) {
        if (!(error instanceof NoRoom)) throw error;
        if (!club.stored.shortage) this.options.onShortage(club.stored.id, error);
        club.stored.shortage = error;
        for (const visit of club.visits) this.report(visit);
      }
    });
  }

  private report({ socket, club, nonce, isAdmitted }: Visit): void {
    const limit = club.stored.shortage?.limit;
    const full = limit && (limit === 'club' ? 'club-full' : 'relay-full');
    socket.send(JSON.stringify({ status: full ?? (isAdmitted ? 'kept' : 'not-admitted'), nonce } satisfies Report));
  }
}
