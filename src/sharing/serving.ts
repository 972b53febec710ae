import * as v from 'valibot';
import type { Match } from '../match/match';
import { sameJson } from '../storage/json-tree';
import { Entry } from '../storage/rows';
import { Allowance } from './allowance';
import { isShowable, withTap, type SharedGame } from './judge';
import type { Line } from './line';
import { decoded, LIMITS, Refusal, Request, type Place, type Reason, type Term } from './messages';
import { mayEnter, seatAt } from './party';

const Named = v.pick(Refusal, ['id']);

/** The host's side of one line, for one term. */
export class Serving {
  private published = 0;
  private hasCaughtUp = false;
  private readonly allowance = new Allowance(LIMITS.waiting, LIMITS.rate);

  constructor(
    private readonly line: Line,
    readonly term: Term,
    private readonly game: SharedGame,
  ) {}

  /** Decides what the guest has sent. `commit` takes a longer copy of the match. */
  read(match: Match, place: Place | undefined, now: number, commit: (longer: Match) => void): void {
    const longer = mayEnter(place) && this.catchUp(match);
    if (longer) commit(longer);

    const refusals: Refusal[] = [];
    for (const text of this.line.take('inbox', this.term)) {
      const id = decoded(Named, text)?.id;
      const isAllowed = this.allowance.spend(now);
      if (id === undefined || (isAllowed && match.entries.some((entry) => entry.id === id))) continue;
      const reason = isAllowed ? this.decide(String(text), match, place, commit) : ({ code: 'too-fast' } as const);
      if (reason) refusals.push({ id, reason });
    }
    this.line.append('refusals', this.term, refusals);
  }

  publish({ entries }: Match): void {
    this.line.append('log', this.term, entries.slice(this.published));
    this.published = entries.length;
  }

  /**
   * A host that has taken over, or was reloaded, may lack the last entries of the one before it. They come already
   * decided, so a guest may hand them on only once, and all else that it sends is a tap.
   */
  private catchUp(match: Match): Match | undefined {
    const offered = this.hasCaughtUp ? [] : (decoded(v.array(Entry), this.line.take('ahead', this.term).at(-1)) ?? []);
    // Another guest may have handed on the first of them.
    const lacking = offered.filter((entry) => !sameJson(entry, match.entries[entry.seq]));
    if (lacking.length === 0) return undefined;
    const longer = match.fork();
    if (!longer.follow(lacking) || !isShowable(this.game, longer)) return undefined;
    this.hasCaughtUp = new Set(longer.entries.map(({ id }) => id)).size === longer.entries.length;
    return this.hasCaughtUp ? longer : undefined;
  }

  private decide(
    text: string,
    match: Match,
    place: Place | undefined,
    commit: (longer: Match) => void,
  ): Reason | undefined {
    if (text.length > LIMITS.request) return { code: 'too-large' };
    const request = decoded(Request, text);
    if (!request) return { code: 'unreadable' };
    if (!mayEnter(place)) return { code: 'no-seat' };
    // The seat is the one that the host knows the phone by, whatever the tap says.
    const longer = withTap(this.game, match, { ...request, seat: seatAt(place) });
    if (!longer.ok) return longer.error;
    commit(longer.value);
    return undefined;
  }
}
