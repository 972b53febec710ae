import { batch, computed, effect, signal, untracked, type ReadonlySignal, type Signal } from '@preact/signals';
import type { GameTypes } from '../../machines/kit/rules';
import type { LiveMatch } from '../match/live-match';
import type { Match } from '../match/match';
import { SHARING } from '../match/matches';
import { saveSecrets, secretsOf } from '../match/secrets';
import { discardForms, formSlot } from '../storage/forms';
import { beginMatch, stageOf } from './host/stages';
import { Loaded, type Loaders } from './loaded';
import { membershipOf, ownerOf, type Membership } from './membership';
import { OptimisticMatch } from './optimistic-match';
import { Phone } from './phone';
import type { Listener, Platform } from './platform';
import { publicKey, sharedKeyWith } from './protocol/keys';
import type { Invitation } from './protocol/messages';
import type { SharedGame } from './protocol/requests';
import { noteJoiners, sendRecords } from './record-exchange';
import { store, takeRecords, withoutSecrets } from './storing';
import { directLink } from './transport/direct';
import { shareLink, type Link } from './transport/link';
import type { Pairing } from './transport/pairing';
import { Lobby } from './transport/relay';

/** In milliseconds, how long a phone that leaves keeps its links open, so that the others hear of it. */
const GOODBYE = 500;

/** What a session needs of the rest of the app. */
export interface Surroundings extends Loaders {
  readonly listener: Listener;
  afterPaint(work: () => void): void;
  /** The commands for what the player has typed in a match and not entered. */
  unentered(match: Match): readonly GameTypes['command'][];
}

/** One phone's part in a party, joined to its storage and its links. It outlives any one screen, and any one match. */
export class Session {
  readonly phone: Phone;
  readonly membership: Signal<Membership>;
  /** The party's match. Undefined until it has arrived and is being saved, and while the party has none. */
  readonly live: ReadonlySignal<LiveMatch | undefined> = computed(() => {
    const latest = this.latest.value;
    return latest?.match.key === this.membership.value.party.stage?.key ? latest : undefined;
  });
  /** `elsewhere`: another tab has opened the match, and has taken over its connections. */
  readonly ended: Signal<'left' | 'elsewhere' | undefined> = signal();
  lobby: Lobby | undefined;
  private readonly latest: Signal<LiveMatch | undefined>;
  /** Owns the saved form that holds the membership. */
  private readonly owner: Signal<string | undefined> = signal();
  /** By key, the latest direct connection that has opened to each phone. */
  private readonly pairings: Signal<ReadonlyMap<string, Pairing>> = signal(new Map());
  private readonly loaded: Loaded;
  private readonly tabs: BroadcastChannel;
  private readonly stops: (() => void)[];
  /** Storing is done in order, as records and later copies need the match that came before. */
  private storing: Promise<unknown> = Promise.resolve();

  constructor(
    membership: Membership,
    private readonly surroundings: Surroundings,
    playing?: { game: SharedGame; live: LiveMatch },
  ) {
    const stage = playing ? stageOf(playing.live.match, playing.live.sample) : membership.party.stage;
    const party = { ...membership.party, stage };
    this.membership = signal({ ...membership, party });
    this.latest = signal(playing?.live);
    this.loaded = new Loaded(surroundings, () => this.ended.peek() ?? this.phone.sync());
    if (playing) this.loaded.addGame(playing.game);
    const start = playing && { game: playing.game, match: playing.live.match };
    this.phone = new Phone(publicKey(membership.privateKey), this.platform(), party, start);
    this.save();
    this.stops = [
      effect(() => this.hold(this.live.value)),
      effect(() => this.giveWay()),
      computed(() => this.phone.store.othersSeats).subscribe((remoteSeats) => this.change({ remoteSeats })),
      ...[sendRecords, noteJoiners].map((watch) => watch(this.phone, this.live, (work) => this.later(work))),
    ];
    this.tabs = new BroadcastChannel(`roundkeeper ${membership.lobby}`);
    this.tabs.addEventListener('message', () => this.end('elsewhere'));
    this.tabs.postMessage(null);
    if (membership.relay) this.useRelay(membership.relayAddress);
  }

  get invitation(): Invitation {
    const { lobby, relayAddress, party } = this.membership.value;
    return { lobby, secret: party.secret, ...(relayAddress && { relay: relayAddress }) };
  }

  change(change: Partial<Membership>): void {
    if (this.ended.peek()) return;
    this.membership.value = { ...this.membership.peek(), ...change };
    this.save();
  }

  /** Looks for the other phones on the relay at an address, or with none on the one that served the app. */
  useRelay(address?: string): void {
    const { lobby: name, privateKey, relayAddress } = this.membership.peek();
    if (this.ended.peek() || (this.lobby && address === relayAddress)) return;
    this.lobby?.close();
    const lobby = new Lobby(address ?? location.href, name, privateKey, (link) => this.connect(link));
    this.lobby = lobby;
    this.change({ relay: true, relayAddress: address });
    this.phone.status.subscribe(({ role }) => this.lobby === lobby && lobby.announce(role === 'host'));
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
      else this.connect(link);
      this.pairings.value = new Map([...this.pairings.peek(), [peerKey, pairing]]);
    });
    return true;
  }

  /** Whether waiting won't bring another phone back, as there is no relay and its direct link is gone for good. */
  needsPairing(key: string): boolean {
    return !this.membership.value.relay && (this.pairings.value.get(key)?.lost.value ?? true);
  }

  /** As the host, makes a match the one that the party plays. */
  async share(game: SharedGame, begun: LiveMatch): Promise<void> {
    const live = withoutSecrets(game, begun, (seat, value) => this.phone.commit(begun.match.key, seat, value));
    await live.ready;
    this.loaded.addGame(game);
    batch(() => {
      this.latest.value = live;
      beginMatch(this.phone, game, live.match, live.sample);
    });
  }

  /** Plays on alone. The taps that were waiting for the host are decided here. */
  leave(): void {
    if (!this.ended.peek()) this.phone.leave();
    const owner = this.owner.peek();
    const isStored = owner !== undefined && membershipOf(owner)?.lobby === this.membership.peek().lobby;
    this.end('left', GOODBYE);
    if (isStored) formSlot(owner, SHARING).set(undefined);
  }

  /** Disconnects, and leaves what is stored as it is. */
  end(why: 'left' | 'elsewhere', delay?: number): void {
    const { lobby, phone } = this;
    const disconnect = (): void => (lobby?.close(), phone.close());
    this.ended.value ??= why;
    for (const stop of this.stops) stop();
    this.loaded.release();
    this.tabs.close();
    this.lobby = undefined;
    if (delay) setTimeout(disconnect, delay);
    else disconnect();
  }

  private connect(link: Link): void {
    this.phone.connect(link);
    shareLink(link);
  }

  /** Until a new match has been stored, the last stage's membership stays, and a reload starts from there. */
  private save(): void {
    const [membership, live, last] = [this.membership.peek(), this.live.peek(), this.owner.peek()];
    const { stage } = membership.party;
    if (!stage || (stage.kind === 'match' && !live)) return;
    batch(() => {
      this.owner.value = ownerOf(stage);
      formSlot(ownerOf(stage), SHARING).set({ ...membership, id: live?.id.peek() });
      if (last !== undefined && last !== ownerOf(stage)) formSlot(last, SHARING).set(undefined);
    });
  }

  /** A new invitation to the same match, or to another lobby, ends this session. */
  private giveWay(): void {
    const stored = formSlot(this.owner.value ?? '', SHARING).value.value as Membership | undefined;
    if (stored && stored.lobby !== this.membership.peek().lobby) untracked(() => this.end('left'));
  }

  /** Marks a stored copy as the shared one. */
  private hold(live: LiveMatch | undefined): void {
    if (!live) return;
    const [id, { key }] = [live.id.value, live.match];
    this.loaded.keep(key, live);
    const { earlier, party } = this.membership.peek();
    const kept = Object.entries(earlier).filter(([each]) => party.earlier.some((match) => match.key === each));
    untracked(() => this.change({ id, earlier: { ...Object.fromEntries(kept), [key]: id } }));
  }

  private later(work: () => Promise<void>): void {
    this.storing = this.storing.then(work).catch(console.error);
  }

  private importRecords(text: string, seat: number | undefined): void {
    const replica = this.phone.store.replica.peek();
    this.later(async () => {
      const live = replica && this.loaded.match(replica.stage.key);
      if (!replica || typeof live !== 'object' || live.sample) return;
      await takeRecords(replica.game, live, text, seat);
      if (this.phone.store.replica.peek() === replica) this.phone.store.change({ equipped: true });
    });
  }

  private platform(): Platform {
    const { surroundings } = this;
    return {
      listener: surroundings.listener,
      now: () => performance.now(),
      afterPaint: (work) => surroundings.afterPaint(() => this.ended.peek() ?? work()),
      sharedKeyWith: (key) => sharedKeyWith(this.membership.peek().privateKey, key),
      gameOf: (id) => this.loaded.game(id),
      saveParty: (party) => {
        const { stage } = this.membership.peek().party;
        if (stage?.kind === 'setup' && stage.key !== party.stage?.key) discardForms(stage.key);
        this.change({ party });
      },
      saveMatch: (match, { key, sample }) =>
        this.later(async () => {
          const live = await store(match, sample);
          this.loaded.keep(key, live);
          this.latest.value = live;
        }),
      earlierMatch: (key) => {
        const live = this.loaded.match(key, this.membership.peek().earlier[key]);
        return typeof live === 'object' ? live.match : live;
      },
      enterTyped: (replica) => {
        const shown = replica.shown.peek();
        const play = new OptimisticMatch(
          this.phone,
          replica,
          () => Infinity,
          (reason) => reason,
        );
        for (const command of shown ? surroundings.unentered(shown) : []) play.submit(command);
      },
      strandedTaps: (key) => membershipOf(key)?.party.waiting ?? [],
      importRecords: (text, seat) => this.importRecords(text, seat),
      secretsOf: (key) => untracked(() => secretsOf(key)),
      saveSecrets,
    };
  }
}
