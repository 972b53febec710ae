import { signal, type Signal } from '@preact/signals';
import type { Match } from '../match/match';
import { sameJson } from '../storage/json-tree';
import type { Entry } from '../storage/rows';
import type { Following } from './following';
import type { Serving } from './serving';
import { lastId, withTap, type SharedGame } from './judge';
import { LIMITS, type Place, type Reason, type Request } from './messages';
import type { Party } from './party';

/** In milliseconds. A finger that lands this soon after another phone's entry was on its way before that showed. */
const GLANCE = 300;

/** Entries from another phone have changed what this one shows. */
export interface Arrival {
  /** The id of the last of the host's entries before them. */
  readonly seen: string;
  readonly before: Match;
  readonly after: Match;
  readonly time: number;
}

/** What a phone needs from the device that it runs on. */
export interface Keeper {
  now(): number;
  /** Runs work once what has just changed is on screen. */
  afterPaint(work: () => void): void;
  saveParty(party: Party): void;
  /** Stores a match that is new here, or that replaces one which has `apart` entries that the host went on without. */
  keep(match: Match, sample: boolean, apart: number): void;
  /** The records that a guest needs to play on, as JSON text. */
  records(): Promise<string>;
  /** Stores what a host's `records` gave, which is unchecked, and then calls `done`. */
  equip(records: unknown, done: () => void): void;
  refused(request: Request, reason: Reason): void;
  /** One host had taken these taps before another refused them, and its log is the one that went on. */
  countedAfterAll(ids: readonly string[]): void;
}

/** One phone's copy of a shared match: the host's log, and on top of it this phone's taps that await an answer. */
export class Replica {
  readonly party: Signal<Party>;
  /** The host's log. It grows in place, so whatever saves it keeps up. */
  match: Match | undefined;
  sample: boolean;
  /** The log as it will be if the host takes every waiting tap. */
  readonly shown: Signal<Match | undefined> = signal();
  /** The latest arrival. */
  readonly arrival: Signal<Arrival | undefined> = signal();
  private arrivals: Arrival[] = [];
  private isEquipping = false;

  constructor(
    private readonly game: SharedGame,
    private readonly keeper: Keeper,
    { party, match, sample }: { party: Party; match: Match | undefined; sample: boolean },
  ) {
    this.party = signal(party);
    [this.match, this.sample] = [match, sample];
    this.tickOff(match?.entries ?? []);
  }

  get seats(): number {
    const match = this.shown.value;
    return match ? this.game.rules.standing(match.state).seats.length : 0;
  }

  private get waiting(): readonly Request[] {
    return this.party.peek().waiting;
  }

  /** The arrivals that the player can't have taken in by `now`, oldest first. */
  unseen(now: number): Arrival[] {
    return this.arrivals.filter(({ time }) => now - time < GLANCE);
  }

  change(change: Partial<Party>): void {
    const party = this.party.peek();
    const changed = Object.entries(change).filter(([key, value]) => !sameJson(value, party[key as keyof Party]));
    if (changed.length === 0) return;
    this.party.value = { ...party, ...Object.fromEntries(changed) };
    this.keeper.saveParty(this.party.peek());
  }

  applyOptimistically(request: Request, longer: Match): void {
    this.change({ waiting: [...this.waiting, request] });
    this.shown.value = longer;
  }

  /** Makes the further entries of a longer copy part of the log. */
  commit(longer: Match): void {
    const { match } = this;
    const added = longer.entries.slice(match?.entries.length);
    if (!match?.follow(added)) throw new Error('A longer copy did not fit the log');
    match.onEntry?.();
    this.tickOff(added);
  }

  /** As the host, takes what a guest has sent. */
  serve(serving: Serving, place: Place | undefined): void {
    if (!this.match) return;
    serving.read(this.match, place, this.keeper.now(), (longer) => this.arrive(() => this.commit(longer)));
  }

  /** As a guest, takes what the host has sent, and sends what waits. False if the host's log can't be played here. */
  follow(following: Following, sample: boolean): boolean {
    const read = following.readLog(this.match);
    if (!read.ok) return false;
    if (read.value) {
      const { match, apart } = read.value;
      if (this.match && apart === 0) this.arrive(() => this.commit(match));
      else this.replace(match, sample, apart);
    }
    for (const { id, reason } of following.readRefusals()) this.refuse(id, reason);
    if (!this.match || !following.hasLog) return true;
    following.send(this.match, this.waiting);
    const { records } = following.line;
    if (records !== undefined && !this.party.peek().equipped && !this.isEquipping) {
      this.isEquipping = true;
      // Until they are stored, a reload has to ask for them again.
      this.keeper.equip(records, () => this.change({ equipped: true }));
    }
    return true;
  }

  /** With no host left to answer them, this phone decides its own waiting taps. */
  decideWaiting(): void {
    for (const request of this.waiting) {
      const longer = this.match && withTap(this.game, this.match, request);
      if (longer?.ok) this.commit(longer.value);
      else if (longer) this.refuse(request.id, longer.error);
    }
  }

  /** Forgets the waiting taps that are among the log's new entries. */
  private tickOff(added: readonly Entry[]): void {
    const ids = new Set(added.map(({ id }) => id));
    const { waiting, refused } = this.party.peek();
    this.change({ waiting: waiting.filter(({ id }) => !ids.has(id)), refused: refused.filter((id) => !ids.has(id)) });
    const revived = refused.filter((id) => ids.has(id));
    if (revived.length > 0) this.keeper.countedAfterAll(revived);
    this.refresh();
  }

  private refresh(): void {
    const { match } = this;
    if (!match) return;
    this.shown.value = this.waiting.reduce((shown, request) => {
      const longer = withTap(this.game, shown, request);
      return longer.ok ? longer.value : shown;
    }, match.fork());
  }

  private replace(match: Match, sample: boolean, apart: number): void {
    [this.match, this.sample] = [match, sample];
    this.keeper.keep(match, sample, apart);
    [this.arrival.value, this.arrivals] = [undefined, []];
    this.tickOff(match.entries);
  }

  private refuse(id: string, reason: Reason): void {
    const request = this.waiting.find((each) => each.id === id);
    if (!request) return;
    const refused = [...this.party.peek().refused, id].slice(-LIMITS.waiting);
    this.change({ waiting: this.waiting.filter((each) => each !== request), refused });
    this.refresh();
    this.keeper.refused(request, reason);
  }

  /** Makes a change, and notes it unless it only confirms what this phone was showing. */
  private arrive(change: () => void): void {
    const [seen, before] = [this.match && lastId(this.match), this.shown.peek()];
    change();
    const after = this.shown.peek();
    if (!seen || !before || !after) return;
    const isSame = before.entries.length === after.entries.length && lastId(before) === lastId(after);
    if (isSame) return;
    const arrival = { seen, before, after, time: this.keeper.now() };
    this.arrivals = [...this.unseen(arrival.time), arrival];
    this.arrival.value = arrival;
  }
}
