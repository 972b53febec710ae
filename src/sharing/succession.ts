import { isLater, type Card, type Term } from './messages';

/** A phone that is in touch and says that it hosts. */
interface Claim {
  readonly term: Term;
  /** How many other phones are in touch with it. */
  readonly guests: number;
}

export function claimOf(peer: string, card: Card | undefined): Claim | undefined {
  return card?.welcome && card.term.host === peer
    ? { term: card.term, guests: card.welcome.present.length - 1 }
    : undefined;
}

/** For a phone that joins again: it follows whichever host it hears, and can still outbid the last that it knew. */
export function hostless({ number }: Term): Term {
  return { number, host: '' };
}

export function termAfter({ number }: Term, host: string): Term {
  return { number: number + 1, host };
}

/**
 * The term that a phone goes on in, given the hosts that it can hear. The later term wins, with one exception: a phone
 * that took over while it was itself the one cut off must not pull everybody onto its own copy. So a guest stays with a
 * host that it can hear, and a host with guests outbids a rival with none.
 */
export function termAmong(claims: readonly Claim[], me: string, own: Claim): Term {
  const start = (own.term.host === '' && claims[0]) || own;
  const best = claims.reduce((a, b) => (isLater(b.term, a.term) ? b : a), start);
  if (best === own) return own.term;
  if (own.term.host === me) return own.guests > 0 && best.guests === 0 ? termAfter(best.term, me) : best.term;
  return (claims.find(({ term }) => term.host === own.term.host && !isLater(own.term, term)) ?? best).term;
}
