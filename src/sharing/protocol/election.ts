import { isLater, type Handshake, type Term } from './messages';
import { mayEnter, type Party } from './party';

/** A connected phone that says that it is the host. */
interface Claim {
  readonly term: Term;
  /** How many other phones are connected to it. */
  readonly guests: number;
}

/** How far ahead a term can be and still be outbid, so that a made-up number can't use up all the later ones. */
const MOST_MISSED = 100;

/** Only a seated phone can take over, so a watcher's claim counts only if it has been the host already. */
export function mayHost({ members, hosts }: Party, key: string): boolean {
  return hosts.includes(key) || mayEnter(members[key]);
}

export function claimOf(peerKey: string, handshake: Handshake | undefined): Claim | undefined {
  return handshake?.welcome && !handshake.left && handshake.term.host === peerKey
    ? { term: handshake.term, guests: handshake.welcome.present.length - 1 }
    : undefined;
}

/** For a phone that joins again. It will follow any host, but keeps the number so that its own next term is higher. */
export function withoutHost({ number }: Term): Term {
  return { number, host: '' };
}

export function nextTerm({ number }: Term, host: string): Term {
  return { number: number + 1, host };
}

/**
 * Chooses a phone's term from those of the hosts that it can hear. The later term wins, with one exception: a phone
 * that took over while it was itself the one cut off must not pull everybody onto its own copy. So a guest stays with a
 * host that it can hear, and a host with guests starts a higher term than a rival with none.
 */
export function electTerm(claims: readonly Claim[], me: string, own: Claim): Term {
  const start = (own.term.host === '' && claims[0]) || own;
  const best = claims.reduce((a, b) => (isLater(b.term, a.term) ? b : a), start);
  if (best === own) return own.term;
  if (own.term.host === me) return own.guests > 0 && best.guests === 0 ? nextTerm(best.term, me) : best.term;
  return (claims.find(({ term }) => term.host === own.term.host && !isLater(own.term, term)) ?? best).term;
}

/**
 * A phone may have taken over alone, not knowing that it had lost its seat. Nobody will follow it, and it follows only a
 * later term, so the host starts one. It does so only if that phone will follow, or the two could outbid each other for ever.
 */
export function outbid(own: Term, me: string, peerKey: string, handshake: Handshake | undefined): Term {
  const claim = claimOf(peerKey, handshake);
  if (own.host !== me || claim?.guests !== 0 || !mayEnter(handshake?.welcome?.members[me])) return own;
  return isLater(claim.term, own) && claim.term.number - own.number < MOST_MISSED ? nextTerm(claim.term, me) : own;
}
