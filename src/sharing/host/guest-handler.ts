import * as v from 'valibot';
import type { Match } from '../../match/match';
import { sameJson } from '../../../machines/kit/json';
import { fail, type Result } from '../../../machines/kit/result';
import { Entry } from '../../storage/rows';
import { RateLimiter } from '../transport/rate-limiter';
import { isShowable, applyRequest, type SharedGame } from '../protocol/requests';
import type { Peer } from '../protocol/peer';
import { decoded, LIMITS, Refusal, Request, type Place, type Reason, type Term } from '../protocol/messages';
import { mayEnter, seatAt } from '../protocol/party';

const Named = v.pick(Refusal, ['id']);

/** The host's side of its connection to one guest, for one term: it decides their taps and sends the log. */
export class GuestHandler {
  private published = 0;
  private hasCaughtUp = false;
  private readonly limiter = new RateLimiter(LIMITS.waiting, LIMITS.rate);

  constructor(
    private readonly peer: Peer,
    readonly term: Term,
    private readonly game: SharedGame,
  ) {}

  /** Decides what the guest has sent. `commit` takes a longer copy of the match. */
  read(match: Match, place: Place | undefined, now: number, commit: (longer: Match) => void): void {
    const longer = mayEnter(place) && this.catchUp(match);
    if (longer) commit(longer);

    const refusals: Refusal[] = [];
    for (const text of this.peer.take('inbox', this.term)) {
      const id = decoded(Named, text)?.id;
      const isAllowed = this.limiter.allows(now);
      if (id === undefined || (isAllowed && match.entries.some((entry) => entry.id === id))) continue;
      const decided = isAllowed ? this.decide(String(text), match, place) : fail<Reason>({ code: 'too-fast' });
      if (decided.ok) commit(decided.value);
      else refusals.push({ id, reason: decided.error });
    }
    this.peer.append('refusals', this.term, refusals);
  }

  publish({ entries }: Match): void {
    this.peer.append('log', this.term, entries.slice(this.published));
    this.published = entries.length;
  }

  /**
   * A host that has taken over, or was reloaded, may lack the last entries that a guest has. Those entries don't go
   * through `decide` again, so each guest may supply them only once. After that it can only send taps.
   */
  private catchUp(match: Match): Match | undefined {
    const offered = this.hasCaughtUp ? [] : (decoded(v.array(Entry), this.peer.take('ahead', this.term).at(-1)) ?? []);
    // Another guest may already have supplied some of them.
    const lacking = offered.filter((entry) => !sameJson(entry, match.entries[entry.seq]));
    if (lacking.length === 0) return undefined;
    const longer = match.fork();
    if (!longer.follow(lacking) || !isShowable(this.game, longer)) return undefined;
    this.hasCaughtUp = new Set(longer.entries.map(({ id }) => id)).size === longer.entries.length;
    return this.hasCaughtUp ? longer : undefined;
  }

  private decide(text: string, match: Match, place: Place | undefined): Result<Match, Reason> {
    if (text.length > LIMITS.request) return fail({ code: 'too-large' });
    const request = decoded(Request, text);
    if (!request) return fail({ code: 'unreadable' });
    if (!mayEnter(place)) return fail({ code: 'no-seat' });
    // Use the seat that the host gave this phone, not the one that the tap claims.
    return applyRequest(this.game, match, { ...request, seat: seatAt(place) });
  }
}
