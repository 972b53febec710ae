import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Match } from '../match/match';
import { Following } from './following';
import { Hosting } from './hosting';
import type { SharedGame } from './judge';
import { Line } from './line';
import type { Link } from './link';
import { LIMITS, type Card, type Place, type Request } from './messages';
import { isMember, mayTake, placeOf, withPlace, type Party } from './party';
import { Replica, type Keeper } from './replica';
import { claimOf, termAfter, termAmong } from './succession';

/** Why this phone can't play with the others, or one of them with it. `older` and `newer` describe the other phone. */
export type Obstacle = 'uninvited' | 'removed' | 'full' | 'unplayable' | 'older' | 'newer';

/** How this phone stands with the others. */
export interface Company {
  readonly role: 'host' | 'guest' | 'cut-off';
  /** The keys of the phones that are in touch with the host, and the host's own. */
  readonly present: readonly string[];
  /** The place that this phone has asked the host for. */
  readonly wants?: Place | undefined;
  readonly obstacle?: Obstacle | undefined;
}

/** One phone's part in a shared match, as its host or as a guest. It knows nothing of storage or of networks. */
export class Phone {
  readonly replica: Replica;
  readonly company: Signal<Company> = signal({ role: 'cut-off', present: [] });
  /** This phone's own place. */
  readonly place: ReadonlySignal<Place | undefined> = computed(() => this.placeOf(this.key));
  private readonly lines = new Map<string, Line>();
  private readonly hosting: Hosting;
  private following: Following | undefined;
  private wants: Place | undefined;
  /** The last host whose log wouldn't replay here. */
  private unplayable: Following | undefined;

  constructor(
    readonly key: string,
    readonly game: SharedGame,
    private readonly keeper: Keeper,
    start: { party: Party; match: Match | undefined; sample: boolean },
  ) {
    this.replica = new Replica(game, keeper, start);
    this.hosting = new Hosting(key, game, keeper, this.replica);
    this.sync();
  }

  get party(): Party {
    return this.replica.party.value;
  }

  get isHost(): boolean {
    return this.party.term.host === this.key;
  }

  get seats(): number {
    return this.replica.seats;
  }

  placeOf(key: string): Place | undefined {
    return placeOf(this.party.members, key, this.seats);
  }

  /** Starts to use a link. It takes the place of any earlier one to that phone. */
  connect(link: Link): void {
    const earlier = this.lines.get(link.peer);
    this.lines.set(link.peer, new Line(link, this.key));
    earlier?.link.close();
    this.dropStrangers();
    link.doc.on('update', (_update, _origin, _doc, { local }) => local || this.sync());
    link.up.subscribe(() => this.sync());
  }

  close(): void {
    const lines = [...this.lines.values()];
    this.lines.clear();
    for (const { link } of lines) link.close();
  }

  /** Takes a tap of this phone's own, which `longer` already holds. */
  enter(request: Request, longer: Match): void {
    if (this.isHost) {
      this.replica.commit(longer);
      return this.sync();
    }
    this.replica.applyOptimistically(request, longer);
    // It is saved at once. Sent at once too, its answer would be back in time to hold up the frame that shows it.
    this.keeper.afterPaint(() => this.sync());
  }

  choose(place: Place): void {
    if (this.isHost) this.replica.change({ members: withPlace(this.party.members, this.key, place) });
    else this.wants = place;
    this.sync();
  }

  takeOver(): void {
    const { term, members } = this.party;
    // First, so that the log which holds them is saved before the list of waiting taps that doesn't.
    this.replica.decideWaiting();
    this.replica.change({
      term: termAfter(term, this.key),
      members: withPlace(members, this.key, members[this.key] ?? 'table'),
    });
    this.sync();
  }

  /** The guest knows the old secret, so it would otherwise walk straight back in. */
  remove(guest: string, secret: string): void {
    const { [guest]: _, ...members } = this.party.members;
    this.replica.change({ members, secret });
    this.sync();
  }

  /** Reads all that has arrived, acts on it, and writes what the others should know. It is safe to repeat. */
  sync(): void {
    batch(() => {
      const lines = [...this.lines.values()];
      for (const line of lines) line.readCard();
      const heard = lines.filter((line) => line.link.up.peek() && this.trusts(line));
      const claims = heard.flatMap(({ peer, card }) => claimOf(peer, card) ?? []);
      const guests = heard.filter((line) => line.isIn(this.party.term)).length;
      this.replica.change({ term: termAmong(claims, this.key, { term: this.party.term, guests }) });
      const company = this.isHost ? this.host(lines) : this.follow();
      for (const line of lines) line.writeCard(this.cardFor(line, company), this.party.secret);
      const next = { ...company, wants: this.wants, obstacle: company.obstacle ?? this.mismatch(lines) };
      if (JSON.stringify(next) !== JSON.stringify(this.company.peek())) this.company.value = next;
    });
  }

  /** Whoever has once had a link to the lobby can come back under any number of keys, so the oldest make way. */
  private dropStrangers(): void {
    const strangers = [...this.lines.values()].filter(({ peer }) => !isMember(this.party, peer));
    for (const { peer, link } of strangers.slice(0, -LIMITS.phones)) {
      this.lines.delete(peer);
      link.close();
    }
  }

  private trusts(line: Line): boolean {
    const isAlike = line.card?.rulesVersion === this.game.rules.version;
    return isAlike && (isMember(this.party, line.peer) || line.knows(this.party.secret));
  }

  private host(lines: readonly Line[]): Company {
    this.wants = undefined;
    return { role: 'host', present: this.hosting.attend(lines.filter((line) => this.trusts(line))) };
  }

  private follow(): Company {
    const { replica } = this;
    const { term } = this.party;
    const line = this.lines.get(term.host);
    const welcome = line?.isIn(term) && this.trusts(line) ? line.card?.welcome : undefined;
    if (!line || !welcome) return { role: 'cut-off', present: [], obstacle: this.rejection() };
    if (this.following?.line !== line || this.following.term !== term) {
      this.following = new Following(line, term, this.game);
    }
    const { secret, members, sample, present } = welcome;
    replica.change({ secret, members });
    if (this.unplayable !== this.following && !replica.follow(this.following, sample)) this.unplayable = this.following;
    if (this.unplayable === this.following) return { role: 'cut-off', present: [], obstacle: 'unplayable' };
    const { wants } = this;
    if (wants !== undefined && (wants === members[this.key] || !mayTake(members, present, wants, this.seats))) {
      this.wants = undefined;
    }
    return line.link.up.peek() && this.following.hasLog ? { role: 'guest', present } : { role: 'cut-off', present: [] };
  }

  /** Only its own host can turn a member away. Until it has one, any phone that says so is believed. */
  private rejection(): Obstacle | undefined {
    const { host } = this.party.term;
    const line = host ? this.lines.get(host) : [...this.lines.values()].find(({ card }) => card?.turnedAway);
    const turnedAway = line?.card?.rulesVersion === this.game.rules.version ? line.card.turnedAway : undefined;
    return turnedAway === 'uninvited' && isMember(this.party, this.key) ? 'removed' : turnedAway;
  }

  private mismatch(lines: readonly Line[]): Obstacle | undefined {
    const { version } = this.game.rules;
    const gaps = lines.filter(({ link }) => link.up.peek()).map((line) => line.releaseGap(version));
    const gap = gaps.find((each) => each !== 0);
    return gap === undefined ? undefined : gap > 0 ? 'newer' : 'older';
  }

  private cardFor(line: Line, { present }: Company): Omit<Card, 'protocol' | 'seal' | 'proof'> {
    const { term, secret, members, equipped } = this.party;
    const card = { rulesVersion: this.game.rules.version, term };
    if (!this.isHost) return { ...card, wants: this.wants, unequipped: !equipped };
    if (!line.card) return card;
    if (!this.trusts(line)) return { ...card, turnedAway: 'uninvited' };
    if (!isMember(this.party, line.peer)) return { ...card, turnedAway: 'full' };
    return { ...card, welcome: { secret, members, sample: this.replica.sample, present: [...present] } };
  }
}
