import { signal } from '@preact/signals';
import * as encoding from 'lib0/encoding';
import { applyUpdate, decodeUpdate, Doc, encodeStateAsUpdate, encodeStateVector } from 'yjs';
import { LIMITS } from '../protocol/messages';
import type { Link } from './link';
import { RateLimiter } from './rate-limiter';

/**
 * The kinds of message, which a chunk's first byte gives. `ASK` carries a Yjs state vector, and `ANSWER` all that the
 * asking phone lacks. `UPDATE` carries one change as it is made. `MESSAGE` carries bytes that are no part of the document.
 */
export const [HEARTBEAT, ASK, ANSWER, UPDATE, MESSAGE] = [0, 1, 2, 3, 4];
/** Flags in the same byte, for a chunk that is not the last of its message, and one that is not the first. */
export const [HAS_MORE, CONTINUES] = [0x40, 0x80];

/** In milliseconds, how often a phone sends a heartbeat during a match. */
export const HEARTBEAT_INTERVAL = 1500;
/** This many intervals without a heartbeat count as disconnected. */
const MISSED_BEATS = 10 / 3;
/** How many chunks are read in a second: a whole document, and more taps than any phone may have waiting. */
const CHUNK_RATE = 500 + 5 * LIMITS.waiting;
/** How many `ASK`s are answered at once, and then in a second. One is tiny, and its answer can be the whole document. */
const [ANSWERS, ANSWER_RATE] = [5, 1];
/** In bytes, how much may arrive before the document is measured again. */
const MEASURE_AFTER = LIMITS.document / 16;

/** What carries a link's chunks, in order. */
export interface Carrier {
  /** In bytes, the longest chunk that it takes. */
  readonly chunkSize: number;
  send(chunk: Uint8Array<ArrayBuffer>): void;
  close(): void;
}

/**
 * Keeps a document in sync over any carrier, and follows the other phone's heartbeat, because a dead connection often
 * fires no event. A phone that sends too large a document, or what no phone would send, is disconnected.
 */
export class SyncedLink implements Link {
  readonly doc = new Doc();
  readonly up = signal(false);
  /** Whether this phone may have missed a change. It then takes no update until it has had an answer. */
  private isBehind = true;
  /** The chunks so far of a message that has more. */
  private partial: encoding.Encoder | undefined;
  private unmeasured = 0;
  private readonly chunks = new RateLimiter(CHUNK_RATE, CHUNK_RATE);
  private readonly answers = new RateLimiter(ANSWERS, ANSWER_RATE);
  private readonly listeners = new Set<(message: Uint8Array) => void>();
  private readonly beating: ReturnType<typeof setInterval>;
  private silence: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly peerKey: string,
    readonly sharedKey: string,
    private readonly carrier: Carrier,
    private readonly heartbeat = HEARTBEAT_INTERVAL,
  ) {
    this.beating = setInterval(() => this.beat(), heartbeat);
    this.doc.on('update', (update, origin) => origin === this || this.send(UPDATE, update));
  }

  /** Sends a heartbeat, to which a phone that is behind replies by asking what it has missed. */
  beat(): void {
    this.send(HEARTBEAT);
  }

  sendMessage(message: Uint8Array): void {
    this.send(MESSAGE, message);
  }

  onMessage(listener: (message: Uint8Array) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  receive(chunk: Uint8Array): void {
    if (this.doc.isDestroyed) return;
    if (!this.chunks.allows(performance.now())) return this.noteLoss();
    try {
      this.assemble(chunk);
    } catch {
      this.close();
    }
  }

  /** Notes that some of the other phone's chunks will never arrive. */
  noteLoss(): void {
    this.partial = undefined;
    if (!this.isBehind) this.ask();
    this.isBehind = true;
  }

  markDown(): void {
    clearTimeout(this.silence);
    this.up.value = false;
  }

  close(): void {
    if (this.doc.isDestroyed) return;
    this.doc.destroy();
    clearInterval(this.beating);
    this.carrier.close();
    this.markDown();
  }

  private ask(): void {
    this.send(ASK, encodeStateVector(this.doc));
  }

  private send(kind: number, body: Uint8Array = new Uint8Array()): void {
    const size = this.carrier.chunkSize - 1;
    for (let from = 0; (from === 0 || from < body.length) && !this.doc.isDestroyed; from += size) {
      const part = body.subarray(from, from + size);
      const chunk = new Uint8Array(1 + part.length);
      chunk[0] = kind | (from > 0 ? CONTINUES : 0) | (from + size < body.length ? HAS_MORE : 0);
      chunk.set(part, 1);
      this.carrier.send(chunk);
    }
  }

  private assemble(chunk: Uint8Array): void {
    const [header] = chunk;
    if (header === undefined) throw new Error('An empty chunk');
    const message = header & CONTINUES ? this.partial : encoding.createEncoder();
    // The start of this message was lost.
    if (!message) return;
    encoding.writeUint8Array(message, chunk.subarray(1));
    if (encoding.length(message) > LIMITS.document) throw new Error('Too long a message');
    this.partial = header & HAS_MORE ? message : undefined;
    if (!this.partial) this.read(header & ~CONTINUES, encoding.toUint8Array(message));
    if (!this.isBehind || (this.partial && this.up.peek())) this.markUp();
  }

  private read(kind: number, body: Uint8Array): void {
    if (kind > MESSAGE) throw new Error('An unknown message');
    if (kind === MESSAGE) for (const listener of this.listeners) listener(body);
    if (kind === ASK && this.answers.allows(performance.now())) this.send(ANSWER, encodeStateAsUpdate(this.doc, body));
    // An answer comes before any later heartbeat, so either it or the question was lost.
    if (kind === HEARTBEAT && this.isBehind) this.ask();
    if (kind === ANSWER) this.isBehind = false;
    if (kind === ANSWER || (kind === UPDATE && !this.isBehind)) this.apply(body);
  }

  private apply(update: Uint8Array): void {
    // This throws at a broken update. What is thrown below may be a fault of this phone's own listeners.
    decodeUpdate(update);
    try {
      applyUpdate(this.doc, update, this);
    } catch (error) {
      console.error(error);
    }
    this.unmeasured += update.length;
    if (this.unmeasured < MEASURE_AFTER) return;
    this.unmeasured = 0;
    if (encodeStateAsUpdate(this.doc).length > LIMITS.document) throw new Error('Too large a document');
  }

  private markUp(): void {
    if (this.doc.isDestroyed) return;
    clearTimeout(this.silence);
    this.silence = setTimeout(() => this.markDown(), Math.round(MISSED_BEATS * this.heartbeat));
    if (this.up.peek()) return;
    // Answered at once, so that a phone which has just come back doesn't wait for the next heartbeat.
    this.beat();
    this.up.value = true;
  }
}
