import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Match } from '../match/match';
import { Follower } from './guest/follower';
import { Host } from './host/host';
import type { SharedGame } from './protocol/requests';
import { Peer } from './protocol/peer';
import type { Link } from './transport/link';
import { LIMITS, type Handshake, type Place, type Request } from './protocol/messages';
import { isMember, mayTake, placeOf, withPlace, type Party } from './protocol/party';
import { Replica, type Platform } from './replica';
import { claimOf, nextTerm, electTerm } from './protocol/election';

/** Why this phone can't play with the others, or one of them with it. `older` and `newer` describe the other phone. */
export type Obstacle = 'uninvited' | 'removed' | 'full' | 'unplayable' | 'older' | 'newer';

/** This phone's role, and who it is connected to. */
export interface ConnectionStatus {
  readonly role: 'host' | 'guest' | 'cut-off';
  /** The keys of the phones that are connected to the host, and the host's own. */
  readonly present: readonly string[];
  /** The place that this phone has asked the host for. */
  readonly wants?: Place | undefined;
  readonly obstacle?: Obstacle | undefined;
}

/** One phone's part in a shared match, as its host or as a guest. It knows nothing of storage or of networks. */
export class Phone {
  readonly replica: Replica;
  readonly status: Signal<ConnectionStatus> = signal({ role: 'cut-off', present: [] });
  /** This phone's own place. */
  readonly place: ReadonlySignal<Place | undefined> = computed(() => this.placeOf(this.key));
  private readonly peers = new Map<string, Peer>();
  private readonly host: Host;
  private follower: Follower | undefined;
  private wants: Place | undefined;
  /** The last host whose log wouldn't replay here. */
  private unplayable: Follower | undefined;

  constructor(
    readonly key: string,
    readonly game: SharedGame,
    private readonly platform: Platform,
    start: { party: Party; match: Match | undefined; sample: boolean },
  ) {
    this.replica = new Replica(game, platform, start);
    this.host = new Host(key, game, platform, this.replica);
    this.sync();
  }

  get party(): Party {
    return this.replica.party.value;
  }

  get isHost(): boolean {
    return this.party.term.host === this.key;
  }

  placeOf(key: string): Place | undefined {
    return placeOf(this.party.members, key, this.replica.seats.length);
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

  close(): void {
    const peers = [...this.peers.values()];
    this.peers.clear();
    for (const { link } of peers) link.close();
  }

  /** Takes a tap made on this phone. `longer` is the match with that tap applied. */
  enter(request: Request, longer: Match): void {
    if (this.isHost) {
      this.replica.commit(longer);
      return this.sync();
    }
    this.replica.applyOptimistically(request, longer);
    // The tap is saved now but sent after the paint, as a quick answer would delay the frame that shows it.
    this.platform.afterPaint(() => this.sync());
  }

  choose(place: Place): void {
    if (this.isHost) this.replica.change({ members: withPlace(this.party.members, this.key, place) });
    else this.wants = place;
    this.sync();
  }

  takeOver(): void {
    const { term, members } = this.party;
    // This comes first so that the waiting taps are saved in the log before the emptied list of them is.
    this.replica.decideWaiting();
    this.replica.change({
      term: nextTerm(term, this.key),
      members: withPlace(members, this.key, members[this.key] ?? 'table'),
    });
    this.sync();
  }

  /** Removes a guest and replaces the invitation's secret, which the guest could otherwise use to join again. */
  remove(guest: string, secret: string): void {
    const { [guest]: _, ...members } = this.party.members;
    this.replica.change({ members, secret });
    this.sync();
  }

  /** Reads all that has arrived, acts on it, and writes what the others should know. It is safe to repeat. */
  sync(): void {
    batch(() => {
      const peers = [...this.peers.values()];
      for (const peer of peers) peer.readHandshake();
      const heard = peers.filter((peer) => peer.link.up.peek() && this.trusts(peer));
      const claims = heard.flatMap(({ key, handshake }) => claimOf(key, handshake) ?? []);
      const guests = heard.filter((peer) => peer.isIn(this.party.term)).length;
      this.replica.change({ term: electTerm(claims, this.key, { term: this.party.term, guests }) });
      const status = this.isHost ? this.lead(peers) : this.follow();
      for (const peer of peers) peer.writeHandshake(this.handshakeFor(peer, status), this.party.secret);
      const next = { ...status, wants: this.wants, obstacle: status.obstacle ?? this.mismatch(peers) };
      if (JSON.stringify(next) !== JSON.stringify(this.status.peek())) this.status.value = next;
    });
  }

  /** Anyone who knows the lobby can connect under any number of keys, so only the newest non-members are kept. */
  private dropStrangers(): void {
    const strangers = [...this.peers.values()].filter(({ key }) => !isMember(this.party, key));
    for (const { key, link } of strangers.slice(0, -LIMITS.phones)) {
      this.peers.delete(key);
      link.close();
    }
  }

  private trusts(peer: Peer): boolean {
    const isAlike = peer.handshake?.rulesVersion === this.game.rules.version;
    return isAlike && (isMember(this.party, peer.key) || peer.knows(this.party.secret));
  }

  private lead(peers: readonly Peer[]): ConnectionStatus {
    this.wants = undefined;
    return { role: 'host', present: this.host.serve(peers.filter((peer) => this.trusts(peer))) };
  }

  private follow(): ConnectionStatus {
    const { replica } = this;
    const { term } = this.party;
    const peer = this.peers.get(term.host);
    const welcome = peer?.isIn(term) && this.trusts(peer) ? peer.handshake?.welcome : undefined;
    if (!peer || !welcome) return { role: 'cut-off', present: [], obstacle: this.rejection() };
    if (this.follower?.peer !== peer || this.follower.term !== term) {
      this.follower = new Follower(peer, term, this.game);
    }
    const { secret, members, sample, present } = welcome;
    replica.change({ secret, members });
    if (this.unplayable !== this.follower && !replica.follow(this.follower, sample)) this.unplayable = this.follower;
    if (this.unplayable === this.follower) return { role: 'cut-off', present: [], obstacle: 'unplayable' };
    const { wants } = this;
    const isOpen = wants !== undefined && mayTake(members, present, wants, replica.seats.length);
    if (!isOpen || wants === members[this.key]) this.wants = undefined;
    return peer.link.up.peek() && this.follower.hasLog ? { role: 'guest', present } : { role: 'cut-off', present: [] };
  }

  /** Only its own host can turn a member away. Until it has one, any phone that says so is believed. */
  private rejection(): Obstacle | undefined {
    const { host } = this.party.term;
    const peer = host ? this.peers.get(host) : [...this.peers.values()].find(({ handshake }) => handshake?.turnedAway);
    const turnedAway =
      peer?.handshake?.rulesVersion === this.game.rules.version ? peer.handshake.turnedAway : undefined;
    return turnedAway === 'uninvited' && isMember(this.party, this.key) ? 'removed' : turnedAway;
  }

  private mismatch(peers: readonly Peer[]): Obstacle | undefined {
    const { version } = this.game.rules;
    const gaps = peers.filter(({ link }) => link.up.peek()).map((peer) => peer.releaseGap(version));
    const gap = gaps.find((each) => each !== 0);
    return gap === undefined ? undefined : gap > 0 ? 'newer' : 'older';
  }

  private handshakeFor(peer: Peer, { present }: ConnectionStatus): Omit<Handshake, 'protocol' | 'seal' | 'proof'> {
    const { term, secret, members, equipped } = this.party;
    const handshake = { rulesVersion: this.game.rules.version, term };
    if (!this.isHost) return { ...handshake, wants: this.wants, unequipped: !equipped };
    if (!peer.handshake) return handshake;
    if (!this.trusts(peer)) return { ...handshake, turnedAway: 'uninvited' };
    if (!isMember(this.party, peer.key)) return { ...handshake, turnedAway: 'full' };
    return { ...handshake, welcome: { secret, members, sample: this.replica.sample, present: [...present] } };
  }
}
