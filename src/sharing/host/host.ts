import type { Match } from '../../match/match';
import type { PartyStore } from '../party-store';
import { Channel } from '../protocol/channel';
import { LIMITS, type Welcome } from '../protocol/messages';
import { isMember, permissionOf, placeOf, seatAt, without } from '../protocol/party';
import type { Peer } from '../protocol/peer';
import { extendEarlier } from '../replica';
import type { ConnectionStatus } from '../status';
import { GuestHandler, type Served } from './guest-handler';
import { Seats } from './seats';

/** What the host does for all its guests: it admits them, decides their taps, and passes on what each has to tell. */
export class Host {
  readonly seats: Seats;
  private readonly handlers = new WeakMap<Peer, GuestHandler>();

  constructor(private readonly store: PartyStore) {
    this.seats = new Seats(store);
  }

  /** Handles what the trusted peers have sent. */
  serve(trusted: readonly Peer[]): ConnectionStatus {
    const { store } = this;
    for (const peer of trusted) this.admit(peer);
    const guests = trusted.filter((peer) => isMember(store.now, peer.key) && peer.isIn(store.now.term));
    const connected = guests.filter(({ link, handshake }) => link.up.peek() && !handshake?.left);
    this.seats.grant(connected.filter((peer) => this.isCurrent(peer)));
    const handlers = guests.flatMap((peer) => this.handlerFor(peer) ?? []);
    for (const handler of handlers) this.read(handler);
    for (const handler of handlers) this.write(handler);
    const leavers = guests.flatMap(({ key, handshake }) => (handshake?.left ? key : []));
    if (leavers.length > 0) store.change({ members: without(store.now.members, leavers) });
    return { role: 'host', present: [store.key, ...connected.map(({ key }) => key)], asks: this.seats.asks };
  }

  welcomeFor(peer: Peer, present: readonly string[]): Welcome | undefined {
    const { secret, members, stage } = this.store.now;
    const behind = this.isCurrent(peer) ? undefined : peer.handshake?.stage;
    const lacks = behind && this.served(peer.key, behind) === undefined ? behind : undefined;
    const { asks } = this.seats;
    const declined = this.seats.isDeclined(peer.key);
    return stage && { secret, members, present: [...present], stage, asks, declined, lacks };
  }

  private isCurrent({ handshake }: Peer): boolean {
    return handshake?.stage === this.store.now.stage?.key;
  }

  private admit({ key, handshake }: Peer): void {
    const { members } = this.store.now;
    if (handshake?.left || isMember(this.store.now, key) || Object.keys(members).length >= LIMITS.phones) return;
    this.store.change({ members: { ...members, [key]: null } });
  }

  /** The match at a stage: the present one, or an earlier one that a guest was cut off from. */
  private served(guest: string, stage: string): Served | 'loading' | undefined {
    const { store } = this;
    const replica = store.replica.peek();
    if (replica?.match && replica.stage.key === stage) {
      const { game, match } = replica;
      const permission = permissionOf(store.now, guest);
      return { game, match, place: store.placeOf(guest), permission, commit: (longer) => replica.receive(longer) };
    }
    const members = store.now.earlier.findLast(({ key }) => key === stage)?.members;
    const match = members && Object.hasOwn(members, guest) ? store.platform.earlierMatch(stage) : undefined;
    if (!members || typeof match !== 'object') return match === 'loading' ? match : undefined;
    const game = store.platform.gameOf(match.rules.id);
    if (typeof game !== 'object') return game;
    const place = placeOf(members, guest, game.rules.standing(match.state).seats.length);
    const permission = permissionOf({ members, posts: {} }, guest);
    return { game, match, place, permission, commit: (longer) => this.addLate(match, longer) };
  }

  /** Adds to an earlier match, and keeps the new entries for the guests that have left it already. */
  private addLate(match: Match, longer: Match): void {
    const last = match.entries.slice(-1);
    const added = extendEarlier(match, longer, this.store.platform.listener);
    const earlier = this.store.now.earlier.map((each) =>
      each.key === match.key ? { ...each, late: [...(each.late ?? last), ...added] } : each,
    );
    this.store.change({ earlier });
  }

  private read(handler: GuestHandler): void {
    const { store } = this;
    const { channel } = handler;
    const { key } = channel.peer;
    const served = this.served(key, channel.stage);
    if (typeof served === 'object') handler.read(served, store.platform.now());
    if (!this.isCurrent(channel.peer)) return;
    store.takePosts(key, channel.takeChange('posts', key));
    const seat = seatAt(store.placeOf(key));
    const records = seat === undefined ? undefined : channel.takeChange('records', key);
    if (records) store.platform.importRecords(records, seat);
  }

  private write(handler: GuestHandler): void {
    const { store } = this;
    const { channel } = handler;
    const served = this.served(channel.peer.key, channel.stage);
    if (typeof served === 'object') handler.publish(served.match);
    if (!this.isCurrent(channel.peer)) return;
    for (const [key, posts] of Object.entries(store.now.posts)) {
      if (key !== channel.peer.key) channel.set('posts', key, posts);
    }
    channel.set('records', store.key, store.records);
    for (const { key, members, late } of store.now.earlier) {
      if (Object.hasOwn(members, channel.peer.key)) channel.set('late', key, late);
    }
  }

  /** The handler for the stage that a guest says it is at. */
  private handlerFor(peer: Peer): GuestHandler | undefined {
    const [known, stage, { term }] = [this.handlers.get(peer), peer.handshake?.stage, this.store.now];
    if (stage === undefined) return undefined;
    if (known?.channel.isFor(peer, term, stage)) return known;
    if (known && known.channel.stage !== stage) known.channel.erase();
    const handler = new GuestHandler(new Channel(peer, term, stage));
    this.handlers.set(peer, handler);
    return handler;
  }
}
