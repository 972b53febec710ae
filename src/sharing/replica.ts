import { signal, type Signal } from '@preact/signals';
import type { Match } from '../match/match';
import { sameJson } from '../../machines/kit/json';
import type { Standing } from '../../machines/kit/standing';
import type { Entry } from '../storage/rows';
import type { Follower } from './guest/follower';
import type { GuestHandler } from './host/guest-handler';
import { lastId, applyRequest, type SharedGame } from './protocol/requests';
import { LIMITS, type Place, type Reason, type Request } from './protocol/messages';
import type { Party } from './protocol/party';

/** In milliseconds. A tap this soon after another phone's entry counts as made without seeing that entry. */
const REACTION_TIME = 300;

/** A batch of entries from another phone that changed what this one shows. */
export interface Arrival {
  /** The id of the last of the host's entries before them. */
  readonly seen: string;
  readonly before: Match;
  readonly after: Match;
  readonly time: number;
}

/** What a phone needs from the device that it runs on. */
export interface Platform {
  now(): number;
  /** Runs work once what has just changed is on screen. */
  afterPaint(work: () => void): void;
  saveParty(party: Party): void;
  /** Stores a match that is new here, or that replaces one whose last `diverged` entries the host doesn't have. */
  saveMatch(match: Match, sample: boolean, diverged: number): void;
  /** The records that a guest needs to play on, as JSON text. */
  exportRecords(): Promise<string>;
  /** Stores what a host's `exportRecords` gave, which is unchecked, and then calls `done`. */
  importRecords(records: unknown, done: () => void): void;
  refused(request: Request, reason: Reason): void;
  /** One host refused these taps, but an earlier host had accepted them, and its log is the one that was kept. */
  countedAfterAll(ids: readonly string[]): void;
}

/** One phone's copy of a shared match: the host's log, and on top of it this phone's taps that await an answer. */
export class Replica {
  readonly party: Signal<Party>;
  /** The host's log. It is changed in place, because the `LiveMatch` that saves it holds the same object. */
  match: Match | undefined;
  sample: boolean;
  /** The log as it will be if the host takes every waiting tap. */
  readonly shown: Signal<Match | undefined> = signal();
  /** The latest arrival. */
  readonly arrival: Signal<Arrival | undefined> = signal();
  private arrivals: Arrival[] = [];
  private isImporting = false;

  constructor(
    private readonly game: SharedGame,
    private readonly platform: Platform,
    { party, match, sample }: { party: Party; match: Match | undefined; sample: boolean },
  ) {
    this.party = signal(party);
    [this.match, this.sample] = [match, sample];
    this.acknowledge(match?.entries ?? []);
  }

  get seats(): Standing['seats'] {
    const match = this.shown.value;
    return match ? this.game.rules.standing(match.state).seats : [];
  }

  private get waiting(): readonly Request[] {
    return this.party.peek().waiting;
  }

  /** The arrivals that are too recent at `now` for the player to have seen, oldest first. */
  unseen(now: number): Arrival[] {
    return this.arrivals.filter(({ time }) => now - time < REACTION_TIME);
  }

  change(change: Partial<Party>): void {
    const party = this.party.peek();
    const changed = Object.entries(change).filter(([key, value]) => !sameJson(value, party[key as keyof Party]));
    if (changed.length === 0) return;
    this.party.value = { ...party, ...Object.fromEntries(changed) };
    this.platform.saveParty(this.party.peek());
  }

  applyOptimistically(request: Request, longer: Match): void {
    this.change({ waiting: [...this.waiting, request] });
    this.shown.value = longer;
  }

  /** Appends to the log the extra entries of a longer copy of it. */
  commit(longer: Match): void {
    const { match } = this;
    const added = longer.entries.slice(match?.entries.length);
    if (!match?.follow(added)) throw new Error('A longer copy did not fit the log');
    match.onEntry?.();
    this.acknowledge(added);
  }

  /** As the host, takes what a guest has sent. */
  serve(handler: GuestHandler, place: Place | undefined): void {
    if (!this.match) return;
    handler.read(this.match, place, this.platform.now(), (longer) => this.arrive(() => this.commit(longer)));
  }

  /** As a guest, takes what the host has sent, and sends the waiting taps. False if the host's log can't be played here. */
  follow(follower: Follower, sample: boolean): boolean {
    const read = follower.readLog(this.match);
    if (!read.ok) return false;
    if (read.value) {
      const { match, diverged } = read.value;
      if (this.match && diverged === 0) this.arrive(() => this.commit(match));
      else this.replace(match, sample, diverged);
    }
    for (const { id, reason } of follower.readRefusals()) this.refuse(id, reason);
    if (!this.match || !follower.hasLog) return true;
    follower.send(this.match, this.waiting);
    const { records } = follower.peer;
    if (records !== undefined && !this.party.peek().equipped && !this.isImporting) {
      this.isImporting = true;
      // Until they are stored, a reload has to ask for them again.
      this.platform.importRecords(records, () => this.change({ equipped: true }));
    }
    return true;
  }

  /** With no host left to answer them, this phone decides its own waiting taps. */
  decideWaiting(): void {
    for (const request of this.waiting) {
      const longer = this.match && applyRequest(this.game, this.match, request);
      if (longer?.ok) this.commit(longer.value);
      else if (longer) this.refuse(request.id, longer.error);
    }
  }

  /** Forgets the waiting taps that are among the log's new entries. */
  private acknowledge(added: readonly Entry[]): void {
    const ids = new Set(added.map(({ id }) => id));
    const { waiting, refused } = this.party.peek();
    this.change({ waiting: waiting.filter(({ id }) => !ids.has(id)), refused: refused.filter((id) => !ids.has(id)) });
    const revived = refused.filter((id) => ids.has(id));
    if (revived.length > 0) this.platform.countedAfterAll(revived);
    this.refresh();
  }

  private refresh(): void {
    const { match } = this;
    if (!match) return;
    this.shown.value = this.waiting.reduce((shown, request) => {
      const longer = applyRequest(this.game, shown, request);
      return longer.ok ? longer.value : shown;
    }, match.fork());
  }

  private replace(match: Match, sample: boolean, diverged: number): void {
    [this.match, this.sample] = [match, sample];
    this.platform.saveMatch(match, sample, diverged);
    [this.arrival.value, this.arrivals] = [undefined, []];
    this.acknowledge(match.entries);
  }

  private refuse(id: string, reason: Reason): void {
    const request = this.waiting.find((each) => each.id === id);
    if (!request) return;
    const refused = [...this.party.peek().refused, id].slice(-LIMITS.waiting);
    this.change({ waiting: this.waiting.filter((each) => each !== request), refused });
    this.refresh();
    this.platform.refused(request, reason);
  }

  /** Makes a change and records it as an arrival, unless it only confirms what this phone was showing. */
  private arrive(change: () => void): void {
    const [seen, before] = [this.match && lastId(this.match), this.shown.peek()];
    change();
    const after = this.shown.peek();
    if (!seen || !before || !after) return;
    const isSame = before.entries.length === after.entries.length && lastId(before) === lastId(after);
    if (isSame) return;
    const arrival = { seen, before, after, time: this.platform.now() };
    this.arrivals = [...this.unseen(arrival.time), arrival];
    this.arrival.value = arrival;
  }
}
