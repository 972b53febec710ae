import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { sameJson } from '../../machines/kit/json';
import type { Match } from '../match/match';
import { Guest } from './guest/guest';
import { handOver } from './handover';
import { Host } from './host/host';
import { PartyStore, type Playing } from './party-store';
import type { Platform } from './platform';
import { commitmentTo } from './protocol/commitments';
import { claimOf, electTerm, mayHost, nextTerm, outbid, withoutHost } from './protocol/election';
import { randomHex } from './protocol/keys';
import { LIMITS, type HandshakeBody, type Members, type Place, type Request, type Stage } from './protocol/messages';
import { isMember, mayEnter, without, withPlace, type Party } from './protocol/party';
import { Peer } from './protocol/peer';
import { isGenuine, isRemoved, removalOf, withRemoval } from './protocol/removals';
import type { Replica } from './replica';
import { cutOff, type ConnectionStatus, type Obstacle } from './status';
import type { Link } from './transport/link';

/** One phone's part in a party, as its host or as a guest. It knows nothing of storage or of networks. */
export class Phone {
  readonly store: PartyStore;
  readonly status: Signal<ConnectionStatus> = signal(cutOff());
  /** This phone's own place. */
  readonly place: ReadonlySignal<Place | undefined> = computed(() => this.store.placeOf(this.key));
  private readonly peers = new Map<string, Peer>();
  private readonly host: Host;
  private readonly guest: Guest;
  private hasLeft = false;

  constructor(
    readonly key: string,
    private readonly platform: Platform,
    party: Party,
    playing?: Playing,
  ) {
    this.store = new PartyStore(key, platform, party, playing);
    [this.host, this.guest] = [new Host(this.store), new Guest(this.store)];
    this.sync();
  }

  get party(): Party {
    return this.store.party.value;
  }

  get replica(): Replica | undefined {
    return this.store.replica.value;
  }

  get isHost(): boolean {
    return this.store.hostKey.value === this.key;
  }

  /** Starts to use a link. It takes the place of any earlier one to that phone. */
  connect(link: Link): void {
    const earlier = this.peers.get(link.peerKey);
    this.peers.set(link.peerKey, new Peer(link, this.key));
    earlier?.link.close();
    this.dropStrangers();
    link.doc.on('update', (_update, _origin, _doc, { local }) => local || this.sync());
    link.up.subscribe(() => this.sync());
  }

  /** Tells the others that this phone is going, and then reads no more. Its waiting taps are decided here. */
  leave(): void {
    this.sync();
    this.hasLeft = true;
    this.replica?.decideWaiting();
    for (const peer of this.peers.values()) {
      peer.writeHandshake({ ...this.handshakeFor(peer, this.status.peek()), left: true }, this.party.secret);
    }
  }

  close(): void {
    const peers = [...this.peers.values()];
    this.peers.clear();
    for (const { link } of peers) link.close();
  }

  /** Takes a tap made on this phone. `longer` is the match with that tap applied. */
  enter(request: Request, longer: Match): void {
    if (this.isHost) {
      this.replica?.commit(longer);
      return this.sync();
    }
    this.replica?.applyOptimistically(request, longer);
    // The tap is saved now but sent after the paint, as a quick answer would delay the frame that shows it.
    this.platform.afterPaint(() => this.sync());
  }

  /** Asks for a place, or with undefined withdraws the request. The host needs nobody's consent. */
  choose(place: Place | undefined): void {
    if (!this.isHost) this.guest.wants = place;
    else if (place !== undefined) this.store.change({ members: withPlace(this.party.members, this.key, place) });
    this.sync();
  }

  /** Answers the phone that asks for a taken seat. */
  answer(asker: string, agrees: boolean): void {
    (this.isHost ? this.host.seats : this.guest).answer(asker, agrees);
    this.sync();
  }

  post(name: string, value: unknown): void {
    this.store.post(name, value);
    this.sync();
  }

  /** Keeps a secret for the stage with this key, and returns the commitment to it. */
  commit(key: string, seat: number, value: unknown): string {
    const secret = { seat, salt: randomHex(16), value };
    const commitment = commitmentTo(secret);
    // A guest's own secret stays on its phone even if it later takes over.
    const kept = this.isHost ? secret : { ...secret, received: false };
    this.platform.saveSecrets(key, { ...this.platform.secretsOf(key), [commitment]: kept });
    return commitment;
  }

  /** As the host, takes the party to another stage, with these places. */
  begin(stage: Stage, members: Members, playing?: Playing): void {
    batch(() => this.store.enter(stage, members, playing));
    this.sync();
  }

  takeOver(): void {
    if (!mayEnter(this.place.peek()) || (this.replica && !this.replica.match)) return;
    // This comes first so that the waiting taps are saved in the log before the emptied list of them is.
    this.replica?.decideWaiting();
    const { term, stopped, members } = this.party;
    const stayers = without(members, sameJson(stopped, term) ? [term.host] : []);
    this.store.change({ term: nextTerm(term, this.key), members: stayers, equipped: true });
    this.sync();
  }

  remove(guest: string): void {
    const removal = removalOf(this.party, this.key, guest, this.platform.sharedKeyWith);
    this.store.change(withRemoval(this.party, removal, []));
    this.sync();
  }

  /** Reads all that has arrived, acts on it, and writes what the others should know. It is safe to repeat. */
  sync(): void {
    if (this.hasLeft) return;
    batch(() => {
      const peers = [...this.peers.values()];
      for (const peer of peers) peer.readHandshake();
      for (const peer of peers) this.takeRemovals(peer);
      this.elect(peers.filter((peer) => peer.link.up.peek() && this.trusts(peer)));
      const trusted = peers.filter((peer) => this.trusts(peer));
      const status = this.isHost ? this.host.serve(trusted) : this.follow();
      for (const peer of peers) peer.writeHandshake(this.handshakeFor(peer, status), this.store.now.secret);
      const wants = this.isHost ? undefined : this.guest.wants;
      const next = { ...status, wants, obstacle: this.removal(trusted) ?? status.obstacle ?? this.mismatch(peers) };
      if (!sameJson(next, this.status.peek())) this.status.value = next;
    });
  }

  /** Anyone who knows the lobby can connect under any number of keys, so only the newest non-members are kept. */
  private dropStrangers(): void {
    const strangers = [...this.peers.values()].filter(({ key }) => !isMember(this.store.now, key));
    for (const { key, link } of strangers.slice(0, -LIMITS.phones)) {
      this.peers.delete(key);
      link.close();
    }
  }

  private trusts(peer: Peer): boolean {
    const party = this.store.now;
    if (!peer.handshake || isRemoved(party, peer.key)) return false;
    return isMember(party, peer.key) || peer.knows(party.secret);
  }

  private takeRemovals(peer: Peer): void {
    const { store, key } = this;
    for (const removal of peer.handshake?.removals ?? []) {
      if (!this.trusts(peer) || !isGenuine(store.now, key, peer.key, removal, this.platform.sharedKeyWith)) continue;
      const { term, removals } = store.now;
      // A phone's own host has acted on it already, and sends the members and the secret that came of that.
      const isDone = peer.key === term.host;
      store.change(isDone ? { removals: [...removals, removal] } : withRemoval(store.now, removal, [key, peer.key]));
      if (!isDone && !isMember(store.now, term.host)) store.change({ term: withoutHost(term) });
    }
  }

  private elect(heard: readonly Peer[]): void {
    const party = this.store.now;
    // A phone with no host has just been invited, and knows nothing of who may be one.
    const candidates = heard.filter(({ key }) => party.term.host === '' || mayHost(party, key));
    const claims = candidates.flatMap(({ key, handshake }) => claimOf(key, handshake) ?? []);
    const guests = heard.filter((peer) => peer.isIn(party.term)).length;
    const elected = electTerm(claims, this.key, { term: party.term, guests });
    const unseated = heard.filter((peer) => !candidates.includes(peer));
    const term = unseated.reduce((own, peer) => outbid(own, this.key, peer.key, peer.handshake), elected);
    const isNew = term.host !== '' && !party.hosts.includes(term.host);
    this.store.change({ term, hosts: isNew ? [...party.hosts, term.host] : party.hosts });
  }

  private follow(): ConnectionStatus {
    const { term, stopped } = this.store.now;
    const peer = this.peers.get(term.host);
    const welcome = peer?.isIn(term) && this.trusts(peer) ? peer.handshake?.welcome : undefined;
    if (!peer || !welcome) return cutOff(sameJson(stopped, term) ? 'stopped' : this.rejection());
    const status = this.guest.follow(peer, welcome);
    if (!peer.handshake?.left) return status;
    this.store.change({ stopped: term });
    return cutOff('stopped');
  }

  /** The phone that says so may not be its host, as either of them may have taken over since. */
  private removal(trusted: readonly Peer[]): Obstacle | undefined {
    const tellers = trusted.filter(({ handshake }) => handshake?.turnedAway === 'removed');
    return tellers.some(({ key }) => mayHost(this.store.now, key)) ? 'removed' : undefined;
  }

  /** Only its own host can turn a member away. Until it has one, any phone that says so is believed. */
  private rejection(): Obstacle | undefined {
    const { host } = this.store.now.term;
    const peer = host ? this.peers.get(host) : [...this.peers.values()].find(({ handshake }) => handshake?.turnedAway);
    return peer?.handshake?.turnedAway;
  }

  /** The version of this phone's rules for the host's game. */
  private get rulesVersion(): number | undefined {
    const { stage } = this.store.now;
    const game = this.isHost && stage && stage.kind !== 'lobby' ? this.platform.gameOf(stage.game) : undefined;
    return typeof game === 'object' ? game.rules.version : this.isHost ? undefined : this.guest.rulesVersion;
  }

  private mismatch(peers: readonly Peer[]): Obstacle | undefined {
    const gaps = peers.filter(({ link }) => link.up.peek()).map((peer) => peer.releaseGap(this.rulesVersion));
    const gap = gaps.find((each) => each !== 0);
    return gap === undefined ? undefined : gap > 0 ? 'newer' : 'older';
  }

  private handshakeFor(peer: Peer, { present }: ConnectionStatus): HandshakeBody {
    const party = this.store.now;
    const { term, removals, stage } = party;
    if (!peer.handshake) return { term };
    if (isRemoved(party, peer.key)) return { term, turnedAway: 'removed' };
    if (!this.trusts(peer)) return this.isHost ? { term, turnedAway: 'uninvited' } : { term };
    const common = { term, removals, stage: stage?.key, rulesVersion: this.rulesVersion };
    if (!this.isHost) {
      return { ...common, ...this.guest.handshake, ...(peer.key === term.host && handOver(this.store, peer)) };
    }
    if (!isMember(party, peer.key)) return { term, turnedAway: 'full' };
    return { ...common, welcome: this.host.welcomeFor(peer, present), ...handOver(this.store, peer) };
  }
}
