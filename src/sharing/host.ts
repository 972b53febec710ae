import * as v from 'valibot';
import type { Match } from '../match/match';
import { Entry } from '../storage/rows';
import { isShowable, withTap, type SharedGame } from './judge';
import type { Line } from './line';
import { decoded, LIMITS, Refusal, Request, type Place, type Reason, type Term } from './messages';
import { mayEnter, seatAt } from './party';

const Named = v.pick(Refusal, ['id']);

/** The host's side of one line, for one term. */
export class Serving {
  private published = 0;
  /** How many more taps the guest may send just now, and when that was worked out. */
  private allowance = { left: LIMITS.waiting, time: 0 };

  constructor(
    private readonly line: Line,
    readonly term: Term,
    private readonly game: SharedGame,
  ) {}

  /** Decides what the guest has sent. `commit` takes a longer copy of the match. */
  read(match: Match, place: Place | undefined, now: number, commit: (longer: Match) => void): void {
    // A host that has taken over, or was reloaded, may lack the last entries of the one before it.
    const ahead = decoded(v.array(Entry), this.line.take('ahead', this.term).at(-1));
    const longer = ahead && mayEnter(place) && match.fork();
    if (longer && longer.follow(ahead) && isShowable(this.game, longer)) commit(longer);

    const refusals: Refusal[] = [];
    for (const text of this.line.take('inbox', this.term)) {
      const id = decoded(Named, text)?.id;
      const isAllowed = this.spend(now);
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

  private spend(now: number): boolean {
    const earned = (Math.max(0, now - this.allowance.time) * LIMITS.rate) / 1000;
    const left = Math.min(LIMITS.waiting, this.allowance.left + earned);
    this.allowance = { left: left >= 1 ? left - 1 : left, time: now };
    return left >= 1;
  }
}
