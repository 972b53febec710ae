import { signal, type Signal } from '@preact/signals';
import type { Match } from '../match/match';
import type { Standing } from '../../machines/kit/standing';
import type { Entry } from '../storage/rows';
import type { Listener, Platform } from './platform';
import { lastId, applyRequest, type SharedGame } from './protocol/requests';
import { LIMITS, type MatchStage, type Reason, type Request } from './protocol/messages';
import type { Party, Permission } from './protocol/party';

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

/** What a replica needs of its phone, which stores the waiting taps with the rest of the party. */
interface Store {
  readonly now: Party;
  readonly platform: Platform;
  readonly permission: Permission;
  change(change: Partial<Party>): void;
}

/** Appends to a log the extra entries of a longer copy of it, and returns them. */
function extendLog(match: Match | undefined, longer: Match): Entry[] {
  const added = longer.entries.slice(match?.entries.length);
  if (!match?.follow(added)) throw new Error('A longer copy did not fit the log');
  match.onEntry?.();
  return added;
}

/** The same for a match that is no longer on screen, so its player has to be told if the result changes. */
export function extendEarlier(match: Match, longer: Match, listener: Listener): Entry[] {
  const ranks = ({ rules, state }: Match): string =>
    rules
      .standing(state)
      .seats.map(({ rank }) => rank)
      .join();
  const isChanged = ranks(match) !== ranks(longer);
  const added = extendLog(match, longer);
  if (isChanged) listener.resultChanged(match);
  return added;
}

/** One phone's copy of a shared match: the host's log, and on top of it this phone's taps that await an answer. */
export class Replica {
  readonly game: SharedGame;
  /** The host's log. It is changed in place, because the `LiveMatch` that saves it holds the same object. */
  match: Match | undefined;
  /** The log as it will be if the host takes every waiting tap. */
  readonly shown: Signal<Match | undefined> = signal();
  /** The latest arrival. */
  readonly arrival: Signal<Arrival | undefined> = signal();
  private arrivals: Arrival[] = [];
  /** This phone's latest taps that a host has taken, in case the next host lacks them. */
  private taken: Request[] = [];

  constructor(
    private readonly store: Store,
    readonly stage: MatchStage,
    { game, match }: { game: SharedGame; match: Match | undefined },
  ) {
    [this.game, this.match] = [game, match];
    this.acknowledge(match?.entries ?? []);
  }

  get seats(): Standing['seats'] {
    const match = this.shown.value;
    return match ? this.game.rules.standing(match.state).seats : [];
  }

  private get waiting(): readonly Request[] {
    return this.store.now.waiting;
  }

  /** The arrivals that are too recent at `now` for the player to have seen, oldest first. */
  unseen(now: number): Arrival[] {
    return this.arrivals.filter(({ time }) => now - time < REACTION_TIME);
  }

  applyOptimistically(request: Request, longer: Match): void {
    this.store.change({ waiting: [...this.waiting, request] });
    this.shown.value = longer;
  }

  commit(longer: Match): void {
    this.acknowledge(extendLog(this.match, longer));
  }

  /** Commits entries that another phone made. */
  receive(longer: Match): void {
    this.arrive(() => this.commit(longer));
  }

  /** Takes a host's log that is new here, or that lacks the last `diverged` entries of this phone's. */
  replace(match: Match, diverged: number): void {
    const ours = this.match?.entries ?? [];
    const copied = this.match ? diverged : this.missingFrom(match);
    const lost = new Set(ours.slice(ours.length - diverged).map(({ id }) => id));
    const common = ours[ours.length - diverged - 1]?.id ?? '';
    // The new host decides this phone's own taps among them again.
    const waiting = [...this.taken.filter(({ id }) => lost.has(id)), ...this.waiting];
    this.store.change({ waiting: waiting.map((tap) => (lost.has(tap.seen) ? { ...tap, seen: common } : tap)) });
    [this.match, this.arrival.value, this.arrivals, this.taken] = [match, undefined, [], []];
    this.store.platform.saveMatch(match, this.stage);
    if (copied > 0) this.store.platform.listener.copied(copied);
    this.acknowledge(match.entries);
  }

  refuse(id: string, reason: Reason): void {
    const request = this.waiting.find((each) => each.id === id);
    if (!request) return;
    const { refused } = this.store.now;
    this.store.change({
      waiting: this.waiting.filter((each) => each !== request),
      refused: [...refused, id].slice(-LIMITS.waiting),
    });
    this.refresh();
    this.store.platform.listener.refused(request, reason);
  }

  /** With no host left to answer them, this phone decides its own waiting taps. */
  decideWaiting(): void {
    for (const request of this.waiting) {
      const longer = this.match && applyRequest(this.game, this.match, request, this.store.permission);
      if (longer?.ok) this.commit(longer.value);
      else if (longer) this.refuse(request.id, longer.error);
    }
  }

  /** If the party has come back to a match that this phone had left, how many of its entries the host's log lacks. */
  private missingFrom({ entries }: Match): number {
    const left = this.store.platform.earlierMatch(this.stage.key);
    return typeof left === 'object' ? left.entries.filter(({ id, seq }) => id !== entries[seq]?.id).length : 0;
  }

  /** Forgets the waiting taps that are among the log's new entries. */
  private acknowledge(added: readonly Entry[]): void {
    const ids = new Set(added.map(({ id }) => id));
    const { waiting, refused } = this.store.now;
    this.taken = [...this.taken, ...waiting.filter(({ id }) => ids.has(id))].slice(-LIMITS.waiting);
    this.store.change({
      waiting: waiting.filter(({ id }) => !ids.has(id)),
      refused: refused.filter((id) => !ids.has(id)),
    });
    const revived = refused.filter((id) => ids.has(id));
    if (revived.length > 0) this.store.platform.listener.countedAfterAll(revived);
    this.refresh();
  }

  private refresh(): void {
    const { match } = this;
    if (!match) return;
    this.shown.value = this.waiting.reduce((shown, request) => {
      const longer = applyRequest(this.game, shown, request, this.store.permission);
      return longer.ok ? longer.value : shown;
    }, match.fork());
  }

  /** Makes a change and records it as an arrival, unless it only confirms what this phone was showing. */
  private arrive(change: () => void): void {
    const [seen, before] = [this.match && lastId(this.match), this.shown.peek()];
    change();
    const after = this.shown.peek();
    if (!seen || !before || !after) return;
    const isSame = before.entries.length === after.entries.length && lastId(before) === lastId(after);
    if (isSame) return;
    const arrival = { seen, before, after, time: this.store.platform.now() };
    this.arrivals = [...this.unseen(arrival.time), arrival];
    this.arrival.value = arrival;
  }
}
