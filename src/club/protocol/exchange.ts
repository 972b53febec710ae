// Keeps two journals in step over any connection, by Yjs's two steps: each end says its state vector, and the other
// answers with updates that hold what it lacks. A handshake comes first, in which each shows that it is a member.
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { decodeStateVector, encodeStateVector } from 'yjs';
import { Whole } from '../../../machines/kit/events';
import { sum } from '../../../machines/kit/lists';
import { decoded, hex, Key } from '../../sharing/protocol/checks';
import { clientOf, updateOf } from './feed';
import type { Journal, StateVector } from './journal';
import { CLUB_LIMITS, CLUB_PROTOCOL } from './limits';
import { Statements } from './roster';
import { isSignedBy, SIGNATURE_LENGTH, type Signer } from './signing';
import { TaskQueue } from './task-queue';

/** The kinds of message, which the first byte gives. */
export const [STATE_VECTOR, UPDATE, HELLO] = [0, 1, 2];

/** In bytes, about how much is sent before the other end has said that it is stored. */
const WINDOW = 512_000;
/** The most calls of `retry` that pass between two attempts. */
const LONGEST_BACKOFF = 32;

const Versioned = v.object({ protocol: Whole });
/** A relay has no `member`. `isReply` stops two ends from answering each other for ever. */
const Hello = v.object({
  isReply: v.boolean(),
  statements: Statements,
  member: v.optional(v.object({ key: Key, signature: hex(SIGNATURE_LENGTH) })),
});
type Hello = v.InferOutput<typeof Hello>;

/** Stands for a relay where a member's key would. */
export const RELAY = 'relay';

export interface Connection {
  /** Text that both ends know and no other connection has. A member signs it, so a handshake can't be used elsewhere. */
  readonly binding: string;
  /** True at the phone's end of a connection to a relay that keeps the club. */
  readonly isToRelay: boolean;
  /** Messages arrive in order, but any may be lost. */
  send(message: Uint8Array): void;
}

export class Exchange {
  /** Set where the other end runs another version of the protocol, and says which end has to update. */
  outdated: 'here' | 'there' | undefined;
  /** What the other end has on disk, as it last said. */
  theirs: StateVector | undefined;
  /** Called whenever the other end has been heard. */
  onHeard: (() => void) | undefined;
  /** Whom the other end has proved itself to be. */
  private proven: string | undefined;
  /** By writer, where the last run that was sent ends. */
  private readonly sent = new Map<string, number>();
  private readonly queue = new TaskQueue();
  /** How many times in a row `retry` has found the two ends as they were. */
  private stalls = { at: '', count: 0 };
  private isClosed = false;
  private readonly stop: () => void;

  /** A relay has no `signer`. */
  constructor(
    private readonly journal: Journal,
    private readonly connection: Connection,
    private readonly signer?: Signer,
  ) {
    this.stop = journal.onChange((changed) => (changed === 'roster' ? this.hello(false) : this.offer()));
  }

  /** The other end's key, or `RELAY`. It is undefined, and no item passes, unless both ends are in the club. */
  get peer(): string | undefined {
    const isIn = (key: string): boolean => key === RELAY || this.journal.roster.members.includes(key);
    return this.proven && !this.isClosed && isIn(this.proven) && isIn(this.signer?.key ?? RELAY)
      ? this.proven
      : undefined;
  }

  /** How many items the other end has that this one lacks. */
  get toReceive(): number {
    return this.peer && this.theirs ? itemsBeyond(this.theirs, this.journal.stateVector) : 0;
  }

  get toSend(): number {
    return this.peer && this.theirs ? itemsBeyond(this.journal.stateVector, this.theirs) : 0;
  }

  /** Whether the other end has items of this phone's own that this phone lacks, as after its storage was put back. */
  get isAheadOfOwnFeed(): boolean {
    const own = this.peer && this.signer && clientOf(this.signer.key);
    return !!own && (this.theirs?.get(own) ?? 0) > (this.journal.stateVector.get(own) ?? 0);
  }

  /** Begins the handshake. Call it whenever the connection has come up, or may have lost a message. */
  open(): void {
    this.hello(false);
  }

  /** Call it every few seconds. Where the two ends differ and nothing has moved, it begins again, less and less often. */
  retry(): void {
    const at = JSON.stringify([[...this.journal.stateVector], this.peer, this.theirs && [...this.theirs]]);
    const isInStep = this.peer && this.theirs && this.toSend + this.toReceive === 0;
    const count = at === this.stalls.at && !isInStep ? this.stalls.count + 1 : 0;
    this.stalls = { at, count };
    if (count > 0 && (Number.isInteger(Math.log2(count)) || count % LONGEST_BACKOFF === 0)) this.open();
  }

  /** It rejects if the message is broken or couldn't be stored, and later messages are still read. */
  receive(message: Uint8Array): Promise<void> {
    return this.inTurn(async () => {
      const body = message.subarray(1);
      if (message.length > CLUB_LIMITS.message) throw new Error('Too long a message');
      if (message[0] === HELLO) await this.greet(new TextDecoder().decode(body));
      else if (message[0] === UPDATE && this.peer) await this.journal.applyUpdate(body);
      else if (message[0] === STATE_VECTOR && this.peer) {
        this.theirs = decodeStateVector(body);
        await this.sendUpdates();
      }
      this.onHeard?.();
    });
  }

  /** Resolves once every message so far has been read and answered. */
  settled(): Promise<void> {
    return this.queue.idle();
  }

  close(): void {
    this.isClosed = true;
    this.stop();
  }

  private send(kind: number, body: Uint8Array): void {
    if (!this.isClosed) this.connection.send(concatBytes(Uint8Array.of(kind), body));
  }

  private get challenge(): Uint8Array {
    return utf8ToBytes(`roundkeeper member ${this.journal.roster.id} ${this.connection.binding}`);
  }

  private hello(isReply: boolean): void {
    const { signer } = this;
    const member = signer && { key: signer.key, signature: bytesToHex(signer.sign(this.challenge)) };
    const hello: Hello = { isReply, statements: [...this.journal.roster.statements], member };
    this.send(HELLO, utf8ToBytes(JSON.stringify({ protocol: CLUB_PROTOCOL, ...hello })));
  }

  private identify({ member, statements }: Hello): string | undefined {
    if (this.connection.isToRelay) return RELAY;
    if (!member || member.key === this.signer?.key) return undefined;
    if (!isSignedBy(member.key, hexToBytes(member.signature), this.challenge)) return undefined;
    // A removed phone could make up statements, so they are taken only from one that is a member by both rosters together.
    return this.journal.roster.with(statements).members.includes(member.key) ? member.key : undefined;
  }

  private async greet(text: string): Promise<void> {
    const protocol = decoded(Versioned, text)?.protocol ?? CLUB_PROTOCOL;
    const wasOutdated = this.outdated;
    this.outdated = protocol === CLUB_PROTOCOL ? undefined : protocol > CLUB_PROTOCOL ? 'here' : 'there';
    const hello = this.outdated ? undefined : decoded(Hello, text);
    this.proven = hello && this.identify(hello);
    this.theirs = undefined;
    this.sent.clear();
    if (hello ? !hello.isReply : this.outdated && !wasOutdated) this.hello(true);
    if (hello && this.proven) await this.journal.addStatements(hello.statements);
    this.offer();
  }

  private offer(): void {
    if (!this.peer) return;
    this.send(STATE_VECTOR, encodeStateVector(new Map(this.journal.stateVector)));
    // If the store can't be read just now, `retry` comes back to it.
    this.inTurn(() => this.sendUpdates()).catch(() => undefined);
  }

  /** Sends the next run of each feed that the other end lacks, unless the last one is still on its way. */
  private async sendUpdates(): Promise<void> {
    const lengthThere = (writer: string): number => this.theirs?.get(clientOf(writer)) ?? 0;
    const lacking = [...this.journal.heads].filter(([writer, { length }]) => length > lengthThere(writer));
    for (const [writer] of this.theirs ? lacking : []) {
      const from = lengthThere(writer);
      if (from < (this.sent.get(writer) ?? 0)) continue;
      const run = await this.journal.read(writer, from, WINDOW / lacking.length);
      if (!this.peer) return;
      this.sent.set(writer, from + run.items.length);
      this.send(UPDATE, updateOf(run));
    }
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    return this.queue.run(async () => (this.isClosed ? undefined : work()));
  }
}

function itemsBeyond(one: StateVector, other: StateVector): number {
  return sum([...one].map(([client, length]) => Math.max(0, length - (other.get(client) ?? 0))));
}
