import { Serving } from './serving';
import type { SharedGame } from './judge';
import type { Line } from './line';
import { LIMITS } from './messages';
import { isMember, mayTake, placeOf, withPlace, type Party } from './party';
import type { Keeper, Replica } from './replica';

/** What the host does for all its guests: it lets them in, gives them places, and keeps their logs up. */
export class Hosting {
  private readonly served = new WeakMap<Line, Serving>();
  private readonly equipped = new WeakSet<Line>();

  constructor(
    private readonly key: string,
    private readonly game: SharedGame,
    private readonly keeper: Keeper,
    private readonly replica: Replica,
  ) {}

  /** Attends to the lines of the phones that it trusts. Returns the keys of those in touch, after its own. */
  attend(trusted: readonly Line[]): string[] {
    const { replica } = this;
    for (const { peer } of trusted) this.admit(peer);
    const guests = trusted.filter((line) => isMember(this.party, line.peer) && line.isIn(this.party.term));
    const present = [this.key, ...guests.filter(({ link }) => link.up.peek()).map(({ peer }) => peer)];
    for (const line of guests) {
      this.grant(line, present);
      this.equip(line);
      replica.serve(this.servingOn(line), placeOf(this.party.members, line.peer, replica.seats));
    }
    if (replica.match) for (const line of guests) this.servingOn(line).publish(replica.match);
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

  private grant({ peer, card }: Line, present: readonly string[]): void {
    const { members } = this.party;
    if (card?.wants === undefined || !present.includes(peer)) return;
    if (!mayTake(members, present, card.wants, this.replica.seats)) return;
    this.replica.change({ members: withPlace(members, peer, card.wants) });
  }

  private equip(line: Line): void {
    if (!line.card?.unequipped || this.equipped.has(line)) return;
    this.equipped.add(line);
    this.keeper.records().then(
      (text) => isMember(this.party, line.peer) && (line.records = text),
      () => this.equipped.delete(line),
    );
  }

  private servingOn(line: Line): Serving {
    const known = this.served.get(line);
    const serving = known?.term === this.party.term ? known : new Serving(line, this.party.term, this.game);
    this.served.set(line, serving);
    return serving;
  }
}
