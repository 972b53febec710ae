import { signal } from '@preact/signals';
import * as v from 'valibot';
import { WebsocketProvider } from 'y-websocket';
import { Doc } from 'yjs';
import { RateLimiter } from './rate-limiter';
import { hash, sharedKeyWith, publicKey, randomHex } from '../protocol/keys';
import { heartbeat, type Link } from './link';
import { Key, LIMITS, matching, Secret } from '../protocol/messages';

/** In milliseconds, how long the server that the app came from may take to say whether it is a relay. */
const PROBE_TIMEOUT = 3000;

/** How many new phones are greeted at once, and then in a second. Each costs a key agreement and a connection. */
const [GREETINGS, GREETING_RATE] = [2 * LIMITS.phones, 1];

/** `origins` are the relay's addresses on its networks. It has none while it listens only on loopback. */
const RelayInfo = v.object({
  relay: v.literal('roundkeeper'),
  origins: v.array(matching(/^http:\/\/[\da-f.:[\]]+$/i)),
});
export type RelayInfo = v.InferOutput<typeof RelayInfo>;

/** What a phone shows in the lobby. `run` is new each time that the page loads. */
const Presence = v.object({ key: Key, run: Secret, hosting: v.boolean() });
type Presence = v.InferOutput<typeof Presence>;

export async function findRelay(): Promise<RelayInfo | undefined> {
  try {
    const response = await fetch('./relay', { cache: 'no-store', signal: AbortSignal.timeout(PROBE_TIMEOUT) });
    return v.parse(RelayInfo, await response.json());
  } catch {
    return undefined;
  }
}

/** Anyone who knows a room's name can join it, so the name is a hash of a secret. */
function joinRoom(page: string, ...name: string[]): WebsocketProvider {
  const server = new URL('relay', page).href.replace(/^http/, 'ws');
  return new WebsocketProvider(server, hash(...name), new Doc(), { disableBc: true, maxBackoffTime: 1000 });
}

function leaveRoom(provider: WebsocketProvider): void {
  provider.destroy();
  provider.doc.destroy();
}

function reconnect(provider: WebsocketProvider): void {
  provider.disconnect();
  provider.connect();
}

/** After a reconnect Yjs ignores awareness states that it has seen before, so this forgets them and sends ours again. */
function reannounce(provider: WebsocketProvider): void {
  const { awareness } = provider;
  provider.on('status', ({ status }) => {
    if (status !== 'connected') return;
    for (const client of awareness.meta.keys()) if (client !== awareness.clientID) awareness.meta.delete(client);
    awareness.setLocalState(awareness.getLocalState());
  });
}

function relayLink(provider: WebsocketProvider, peerKey: string, sharedKey: string, onSilence: () => void): Link {
  const { up, stop } = heartbeat(provider.awareness, () => {
    reconnect(provider);
    onSilence();
  });
  reannounce(provider);
  return {
    peerKey,
    sharedKey,
    doc: provider.doc,
    up,
    close(): void {
      stop();
      leaveRoom(provider);
    },
  };
}

/**
 * The room on the relay where a match's phones find each other. It holds no part of the match. A host and each of its
 * guests go on to a room that only those two can name, so no guest can read or write another's.
 */
export class Lobby {
  /** Whether the relay is answering. */
  readonly connected = signal(false);
  private readonly provider: WebsocketProvider;
  private readonly me: Presence;
  /** By key and run. A room that has been used is never entered again, as its lists would be written twice. */
  private readonly greeted = new Set<string>();
  private readonly limiter = new RateLimiter(GREETINGS, GREETING_RATE);
  /** The links whose other phone hasn't been heard yet, oldest first, with their names in `greeted`. */
  private readonly unproven = new Map<Link, string>();

  constructor(
    private readonly page: string,
    lobby: string,
    private readonly privateKey: string,
    private readonly onLink: (link: Link) => void,
  ) {
    this.me = { key: publicKey(privateKey), run: randomHex(16), hosting: false };
    this.provider = joinRoom(page, 'lobby', lobby);
    reannounce(this.provider);
    this.provider.on('status', ({ status }) => void (this.connected.value = status === 'connected'));
    // Phones resend their presence every 15 seconds, so one that the rate limit skipped is greeted later.
    this.provider.awareness.on('update', () => this.greet());
    this.announce(false);
  }

  announce(hosting: boolean): void {
    this.me.hosting = hosting;
    this.provider.awareness.setLocalState({ ...this.me });
  }

  close(): void {
    leaveRoom(this.provider);
    for (const link of this.unproven.keys()) link.close();
  }

  private greet(): void {
    for (const state of this.provider.awareness.getStates().values()) {
      if (!v.is(Presence, state) || state.key === this.me.key || !(state.hosting || this.me.hosting)) continue;
      if (!this.greeted.has(state.key + state.run) && this.limiter.allows(performance.now())) this.open(state);
    }
  }

  /** Anyone in the lobby can claim any key, so a link is used only once the key's real owner has answered on it. */
  private open({ key, run }: Presence): void {
    const sharedKey = sharedKeyWith(this.privateKey, key);
    if (!sharedKey) return;
    this.greeted.add(key + run);
    const provider = joinRoom(this.page, sharedKey, ...[run, this.me.run].toSorted());
    const link = relayLink(provider, key, sharedKey, () => reconnect(this.provider));
    this.unproven.set(link, key + run);
    link.up.subscribe((up) => up && this.unproven.delete(link) && this.onLink(link));
    for (const [oldest, name] of [...this.unproven].slice(0, -LIMITS.phones)) {
      this.unproven.delete(oldest);
      this.greeted.delete(name);
      oldest.close();
    }
  }
}
