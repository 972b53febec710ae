import * as v from 'valibot';
import { fail, type Result } from '../../../machines/kit/result';
import type { Match } from '../../match/match';
import type { Channel } from '../protocol/channel';
import { decoded } from '../protocol/checks';
import { LIMITS, Refusal, Request, type Place, type Reason } from '../protocol/messages';
import { mayEnter, seatAt, type Permission } from '../protocol/party';
import { applyRequest, type SharedGame } from '../protocol/requests';
import { RateLimiter } from '../transport/rate-limiter';

const Named = v.pick(Refusal, ['id']);

/** A match that the host decides, and one guest's part in it. */
export interface Served {
  readonly game: SharedGame;
  readonly match: Match;
  readonly place: Place | undefined;
  readonly permission: Permission;
  /** Takes a longer copy of the match. */
  commit(longer: Match): void;
}

function decide(text: string, { game, match, place, permission }: Served): Result<Match, Reason> {
  if (text.length > LIMITS.request) return fail({ code: 'too-large' });
  const request = decoded(Request, text);
  if (!request) return fail({ code: 'unreadable' });
  if (!mayEnter(place)) return fail({ code: 'no-seat' });
  // Use the seat that the host gave this phone, not the one that the tap claims.
  return applyRequest(game, match, { ...request, seat: seatAt(place) }, permission);
}

/** The host's side of one channel: it decides a guest's taps and sends the log. */
export class GuestHandler {
  private published = 0;
  private readonly limiter = new RateLimiter(LIMITS.waiting, LIMITS.rate);

  constructor(readonly channel: Channel) {}

  read(served: Served, now: number): void {
    const refusals: Refusal[] = [];
    for (const text of this.channel.take('inbox')) {
      const id = decoded(Named, text)?.id;
      const isAllowed = this.limiter.allows(now);
      if (id === undefined || (isAllowed && served.match.entries.some((entry) => entry.id === id))) continue;
      const decided = isAllowed ? decide(String(text), served) : fail<Reason>({ code: 'too-fast' });
      if (decided.ok) served.commit(decided.value);
      else refusals.push({ id, reason: decided.error });
    }
    // The log goes first, so that the guest can word a refusal from the table that caused it.
    this.publish(served.match);
    this.channel.append('refusals', refusals);
  }

  publish({ entries }: Match): void {
    this.channel.append('log', entries.slice(this.published));
    this.published = entries.length;
  }
}
