import { effect, signal, untracked, type Signal } from '@preact/signals';
import { recordsToPlayOn } from '../backup/gather';
import { sharedMatches, type LiveMatch } from '../match/live-match';
import { SHARING } from '../match/matches';
import { addJoiners } from '../players/seating';
import { formSlot } from '../storage/forms';
import { directLink } from './transport/direct';
import type { SharedGame } from './protocol/requests';
import { sharedKeyWith, publicKey, randomHex } from './protocol/keys';
import type { Membership } from './membership';
import type { Invitation } from './protocol/messages';
import type { Pairing } from './transport/pairing';
import { Phone } from './phone';
import { Lobby } from './transport/relay';
import type { Platform } from './replica';
import { store, takeRecords } from './guest/storing';

/** What a session needs of the screen, and has to tell its player. */
export interface SessionListener extends Pick<Platform, 'afterPaint' | 'refused' | 'countedAfterAll'> {
  /** The host's log lacks this many of this phone's entries, so they are kept in a separate copy of the match. */
  copied(diverged: number): void;
}

/** One phone's part in a shared match, joined to its storage and its links. It outlives any one screen. */
export class Session {
  readonly phone: Phone;
  readonly membership: Signal<Membership>;
  /** Undefined on a new guest's phone until the match has arrived and is being saved. */
  readonly live: Signal<LiveMatch | undefined>;
  /** `elsewhere`: another tab has opened the match, and has taken over its connections. */
  readonly ended: Signal<'left' | 'elsewhere' | undefined> = signal();
  lobby: Lobby | undefined;
  private readonly tabs: BroadcastChannel;
  private readonly release: () => void;
  /** Storing is done in order, as records and later copies need the match that came before. */
  private storing: Promise<unknown> = Promise.resolve();
  /** The ids of the players who have been looked for among this phone's. */
  private readonly seated = new Set<string>();

  constructor(game: SharedGame, membership: Membership, live: LiveMatch | undefined, listener: SessionListener) {
    this.membership = signal(membership);
    this.live = signal(live);
    const start = { party: membership.party, match: live?.match, sample: live?.sample ?? false };
    this.phone = new Phone(publicKey(membership.privateKey), game, this.platform(listener), start);
    const stops = [effect(() => this.hold(this.live.value)), effect(() => this.noteJoiners())];
    this.release = () => stops.forEach((stop) => stop());
    this.tabs = new BroadcastChannel(`roundkeeper ${membership.lobby}`);
    this.tabs.addEventListener('message', () => this.end('elsewhere'));
    this.tabs.postMessage(null);
    if (membership.relay) this.useRelay();
  }

  get invitation(): Invitation {
    return { game: this.phone.game.rules.id, lobby: this.membership.value.lobby, secret: this.phone.party.secret };
  }

  change(change: Partial<Membership>): void {
    if (this.ended.peek()) return;
    this.membership.value = { ...this.membership.peek(), ...change };
    const key = this.live.peek()?.match.key;
    if (key) formSlot(key, SHARING).set(this.membership.peek());
  }

  useRelay(): void {
    if (this.lobby || this.ended.peek()) return;
    this.change({ relay: true });
    const { lobby: name, privateKey } = this.membership.peek();
    const lobby = (this.lobby = new Lobby(location.href, name, privateKey, (link) => this.phone.connect(link)));
    this.phone.status.subscribe(({ role }) => lobby.announce(role === 'host'));
  }

  /** Plays over a direct connection once it opens. False if `peerKey` is not a usable key. */
  pair(pairing: Pairing, peerKey: string): boolean {
    const sharedKey = peerKey !== this.phone.key && sharedKeyWith(this.membership.peek().privateKey, peerKey);
    if (!sharedKey) return false;
    const link = directLink(pairing, peerKey, sharedKey);
    const stop = link.up.subscribe((up) => {
      if (!up) return;
      stop();
      if (this.ended.peek()) link.close();
      else this.phone.connect(link);
    });
    return true;
  }

  remove(guest: string): void {
    this.phone.remove(guest, randomHex(16));
  }

  /** Plays on alone. The taps that were waiting for the host are decided here. */
  leave(): void {
    this.phone.replica.decideWaiting();
    this.end('left');
    const key = this.live.peek()?.match.key;
    if (key) formSlot(key, SHARING).set(undefined);
  }

  /** Disconnects, and leaves what is stored as it is. */
  end(why: 'left' | 'elsewhere'): void {
    this.ended.value ??= why;
    this.release();
    this.tabs.close();
    this.lobby?.close();
    this.lobby = undefined;
    this.phone.close();
  }

  private later(work: () => Promise<void>): void {
    this.storing = this.storing.then(work).catch(console.error);
  }

  /** The players who began the match come with the host's records. Those who join it are known only from its log. */
  private noteJoiners(): void {
    const live = this.live.value;
    if (!live || live.sample || !this.phone.party.equipped) return;
    const { rules, timeline } = live.match;
    const { seats } = rules.standing(timeline.value.last.state);
    const joiners = seats.filter(({ playerId, partial }) => partial && !this.seated.has(playerId));
    for (const { playerId } of joiners) this.seated.add(playerId);
    if (joiners.length > 0) this.later(() => addJoiners(joiners, seats));
  }

  private platform(listener: SessionListener): Platform {
    return {
      now: () => performance.now(),
      afterPaint: (work) => listener.afterPaint(() => this.ended.peek() ?? work()),
      saveParty: (party) => this.change({ party }),
      saveMatch: (match, sample, diverged) => {
        this.later(async () => void (this.live.value = await store(match, sample)));
        if (diverged > 0) listener.copied(diverged);
      },
      exportRecords: async () => {
        const live = this.live.peek();
        return JSON.stringify(live && !live.sample ? await recordsToPlayOn(live) : []);
      },
      importRecords: (records, done) =>
        this.later(async () => {
          const live = this.live.peek();
          if (live && !live.sample) await takeRecords(live, records);
          done();
        }),
      refused: (request, reason) => listener.refused(request, reason),
      countedAfterAll: (ids) => listener.countedAfterAll(ids),
    };
  }

  /** Marks a stored copy as the shared one, and returns the function that removes the mark. */
  private hold(live: LiveMatch | undefined): (() => void) | undefined {
    if (!live) return undefined;
    const id = live.id.value;
    sharedMatches.add(live);
    untracked(() => this.change({ id }));
    return () => sharedMatches.delete(live);
  }
}
