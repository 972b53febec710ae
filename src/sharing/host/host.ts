import { GuestHandler } from './guest-handler';
import type { SharedGame } from '../protocol/requests';
import type { Peer } from '../protocol/peer';
import { LIMITS } from '../protocol/messages';
import { isMember, mayTake, placeOf, withPlace, type Party } from '../protocol/party';
import type { Platform, Replica } from '../replica';

/** What the host does for all its guests: it admits them, gives them places, and sends them the log. */
export class Host {
  private readonly handlers = new WeakMap<Peer, GuestHandler>();
  private readonly sentRecords = new WeakSet<Peer>();

  constructor(
    private readonly key: string,
    private readonly game: SharedGame,
    private readonly platform: Platform,
    private readonly replica: Replica,
  ) {}

  /** Handles what the trusted peers have sent. Returns the host's own key, then those of the connected guests. */
  serve(trusted: readonly Peer[]): string[] {
    const { replica } = this;
    for (const { key } of trusted) this.admit(key);
    const guests = trusted.filter((peer) => isMember(this.party, peer.key) && peer.isIn(this.party.term));
    const present = [this.key, ...guests.filter(({ link }) => link.up.peek()).map(({ key }) => key)];
    for (const peer of guests) {
      this.grant(peer, present);
      this.sendRecords(peer);
      replica.serve(this.handlerFor(peer), placeOf(this.party.members, peer.key, replica.seats.length));
    }
    if (replica.match) for (const peer of guests) this.handlerFor(peer).publish(replica.match);
    return present;
  }

  private get party(): Party {
    return this.replica.party.peek();
  }

  private admit(key: string): void {
    const { members } = this.party;
    if (isMember(this.party, key) || Object.keys(members).length >= LIMITS.phones) return;
    this.replica.change({ members: { ...members, [key]: null } });
  }

  private grant({ key, handshake }: Peer, present: readonly string[]): void {
    const { members } = this.party;
    if (handshake?.wants === undefined || !present.includes(key)) return;
    if (!mayTake(members, present, handshake.wants, this.replica.seats.length)) return;
    this.replica.change({ members: withPlace(members, key, handshake.wants) });
  }

  private sendRecords(peer: Peer): void {
    if (!peer.handshake?.unequipped || this.sentRecords.has(peer)) return;
    this.sentRecords.add(peer);
    this.platform.exportRecords().then(
      (text) => isMember(this.party, peer.key) && (peer.records = text),
      () => this.sentRecords.delete(peer),
    );
  }

  private handlerFor(peer: Peer): GuestHandler {
    const known = this.handlers.get(peer);
    const handler = known?.term === this.party.term ? known : new GuestHandler(peer, this.party.term, this.game);
    this.handlers.set(peer, handler);
    return handler;
  }
}
