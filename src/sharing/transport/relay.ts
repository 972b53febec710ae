import { signal } from '@preact/signals';
import * as v from 'valibot';
import { ADDRESS_LENGTH, EVERYONE } from '../../cli/frames.js';
import { hash, sharedKeyWith, publicKey, randomHex } from '../protocol/keys';
import { decoded, Key, matching, Secret } from '../protocol/checks';
import { LIMITS } from '../protocol/messages';
import { decrypt, deriveKey, encrypt, PairCipher } from './cipher';
import type { Link } from './link';
import { RateLimiter } from './rate-limiter';
import { RelaySocket, type Pace, type RelayListener } from './relay-socket';
import { HEARTBEAT_INTERVAL, SyncedLink, type Carrier } from './synced-link';

/** In milliseconds, how long the server that the app came from may take to say whether it is a relay. */
const PROBE_TIMEOUT = 3000;

/** How many new phones are greeted in a second, after twice as many as may meet. Each costs a key agreement. */
const GREETING_RATE = 1;
/** In bytes. A short chunk arrives soon even on a slow network, and so shows that the connection is alive. */
const CHUNK_SIZE = 65_536;
/** What a frame's body holds, which its first byte gives. */
const [PRESENCE, CHUNK] = [0, 1];

/** `origins` are the relay's addresses on its networks. It has none while it listens only on loopback. */
const RelayInfo = v.object({
  relay: v.literal('roundkeeper'),
  origins: v.array(matching(/^http:\/\/[\w.:[\]-]+$/)),
});
export type RelayInfo = v.InferOutput<typeof RelayInfo>;

/** Asks the server that the app came from whether it is a relay. `away`: it didn't answer, or a proxy answered for it. */
export async function askForRelay(): Promise<RelayInfo | 'none' | 'away'> {
  try {
    const response = await fetch('./relay', { cache: 'no-store', signal: AbortSignal.timeout(PROBE_TIMEOUT) });
    return response.status >= 500 ? 'away' : (decoded(RelayInfo, await response.text()) ?? 'none');
  } catch {
    return 'away';
  }
}

/** The relay that served the app, if one did. */
export async function findRelay(): Promise<RelayInfo | undefined> {
  const answer = await askForRelay();
  return typeof answer === 'object' ? answer : undefined;
}

/** How the phones in a lobby meet. */
export interface Meeting extends Pace {
  readonly phones: number;
  /** Each phone links to every other, and no document is kept. So a link lasts only while it and the lobby are up. */
  readonly isForAll: boolean;
  /** In milliseconds. */
  readonly heartbeat: number;
}

const PARTY: Meeting = {
  phones: LIMITS.phones,
  isForAll: false,
  heartbeat: HEARTBEAT_INTERVAL,
  check: 2500,
  redial: [250, 1000],
};

/** What a phone tells the others in the lobby. `run` is new each time that it enters. */
const Presence = v.object({ key: Key, run: Secret, hosting: v.boolean() });
type Presence = v.InferOutput<typeof Presence>;

/** An address is worked out from a phone's key, so that nobody can announce it with another key. */
function addressOf({ key, run }: Presence): string {
  return hash('address', key, run).slice(0, 2 * ADDRESS_LENGTH);
}

/**
 * Where a party's or a club's phones find each other on a relay. The relay is told only a hash of `lobby`. Each phone's presence
 * is encrypted for all who know `lobby`, and each link for its two phones alone.
 */
export class Lobby {
  /** Whether the relay is answering. */
  readonly connected = signal(false);
  private readonly socket: RelaySocket;
  private readonly me: Presence;
  private readonly presenceKey: Uint8Array;
  private readonly limiter: RateLimiter;
  /** By address. A cipher outlives its link, so that its numbers never start again. */
  private readonly ciphers = new Map<string, PairCipher>();
  /** By address, the links that are open. */
  private readonly links = new Map<string, SyncedLink>();
  /** The addresses whose link has been used. It is never opened again, as its lists would be written twice. */
  private readonly proven = new Set<string>();
  private isClosed = false;

  constructor(
    page: string,
    private readonly lobby: string,
    private readonly privateKey: string,
    private readonly onLink: (link: Link) => void,
    private readonly meeting = PARTY,
  ) {
    this.limiter = new RateLimiter(2 * meeting.phones, GREETING_RATE);
    this.me = { key: publicKey(privateKey), run: randomHex(16), hosting: meeting.isForAll };
    this.presenceKey = deriveKey('presence', lobby);
    const listener: RelayListener = {
      onConnection: (isOpen) => this.followConnection(isOpen),
      // This also lets a phone that was missed, or that the rate limit skipped, be greeted later.
      onCheck: () => this.introduce(EVERYONE),
      onFrame: (from, body) => this.read(from, body),
      onLeft: (address) => this.links.get(address)?.markDown(),
    };
    this.socket = new RelaySocket(page, hash('room', lobby), addressOf(this.me), listener, meeting);
  }

  /** Call it when the phone has woken or the network has changed. */
  wake(): void {
    this.socket.wake();
  }

  announce(hosting: boolean): void {
    if (hosting === this.me.hosting) return;
    this.me.hosting = hosting;
    this.introduce(EVERYONE);
  }

  /** Stops meeting phones. The connection ends once the links that were handed over are closed too. */
  close(): void {
    this.isClosed = true;
    for (const link of this.meeting.isForAll ? this.links.values() : this.unproven()) link.close();
    this.hangUpIfUnused();
  }

  private hangUpIfUnused(): void {
    if (this.isClosed && this.links.size === 0) this.socket.close();
  }

  /** The links whose other phone hasn't been heard yet, oldest first. */
  private unproven(): Link[] {
    return [...this.links].flatMap(([address, link]) => (this.proven.has(address) ? [] : link));
  }

  private followConnection(isOpen: boolean): void {
    this.connected.value = isOpen;
    if (isOpen) this.introduce(EVERYONE);
    for (const link of this.links.values()) {
      if (isOpen) link.beat();
      else link.markDown();
    }
  }

  private introduce(to: string): void {
    this.send(to, PRESENCE, encrypt(this.presenceKey, new TextEncoder().encode(JSON.stringify(this.me))));
  }

  private send(to: string, kind: number, encrypted: Uint8Array): void {
    this.socket.send(to, Uint8Array.of(kind), encrypted);
  }

  private read(from: string, body: Uint8Array): void {
    const link = this.links.get(from);
    if (body[0] === CHUNK && link) {
      const taken = this.ciphers.get(from)?.decrypt(body.subarray(1));
      if (taken?.followsLoss) link.noteLoss();
      if (taken) link.receive(taken.message);
    } else if (body[0] === PRESENCE && !link && !this.proven.has(from) && !this.isClosed) {
      const presence = decoded(Presence, new TextDecoder().decode(decrypt(this.presenceKey, body.subarray(1))));
      if (presence && addressOf(presence) === from) this.greet(from, presence);
    }
  }

  /** Anyone in the lobby can claim any key, so a link is used only once the key's real owner has answered on it. */
  private greet(address: string, { key, hosting }: Presence): void {
    if (key === this.me.key || !(hosting || this.me.hosting) || !this.limiter.allows(performance.now())) return;
    const sharedKey = sharedKeyWith(this.privateKey, key);
    if (!sharedKey) return;
    const cipher = this.ciphers.get(address) ?? new PairCipher([sharedKey, this.lobby], addressOf(this.me), address);
    const carrier: Carrier = {
      chunkSize: CHUNK_SIZE,
      send: (chunk) => this.send(address, CHUNK, cipher.encrypt(chunk)),
      close: () => {
        this.links.delete(address);
        if (this.meeting.isForAll) this.proven.delete(address);
        this.hangUpIfUnused();
      },
    };
    const link = new SyncedLink(key, sharedKey, carrier, this.meeting.heartbeat);
    this.ciphers.set(address, cipher);
    this.links.set(address, link);
    link.up.subscribe((up) => {
      if (!up && this.meeting.isForAll && this.proven.has(address)) link.close();
      if (!up || this.proven.has(address)) return;
      this.proven.add(address);
      this.onLink(link);
    });
    this.introduce(address);
    link.beat();
    for (const oldest of this.unproven().slice(0, -this.meeting.phones)) oldest.close();
  }
}
