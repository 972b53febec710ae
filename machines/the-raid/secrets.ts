// In a match on several phones, the log holds a commitment in place of the manifest and of a Tactics card's name.
import type { Commit, Opening } from '../kit/secrets';
import type { Context } from './context';
import type { Event, EventOf } from './events';

/** A secret that is on one phone alone. */
export interface Sealed {
  readonly commitment: string;
}

export function isSealed(secret: unknown): secret is Sealed {
  return typeof secret === 'object' && secret !== null && 'commitment' in secret;
}

/** A deck that has no order to give away, as each card is drawn at random. */
export function unordered({ order }: EventOf<'shuffle'>): EventOf<'shuffle'> {
  return { type: 'shuffle', order: order.toSorted((a, b) => a - b), atRandom: true };
}

/** An event of a match on one phone, as the other phones may see it. */
export function conceal(context: Context, event: Event, commit: Commit): Event {
  const { defender, manifest } = context;
  if (event.type === 'shuffle') return unordered(event);
  if (event.type === 'manifest' && 'contents' in event) {
    const { contents, ...rest } = event;
    return { ...rest, commitment: commit(defender, contents) };
  }
  if (event.type === 'name-card' && 'name' in event && event.name) {
    const { name, ...rest } = event;
    return { ...rest, commitment: commit(event.seat, name) };
  }
  return event.type === 'reveal' && manifest && !isSealed(manifest) ? { ...event, contents: [...manifest] } : event;
}

export function openings({ manifest, hands }: Context, event: Event): { commitment: string; opening: Opening }[] {
  if ((event.type !== 'reveal' && event.type !== 'play-card') || event.salt === undefined) return [];
  const [secret, value] =
    event.type === 'reveal' ? [manifest, event.contents] : [hands[event.seat]?.[event.card], event.name];
  return isSealed(secret) ? [{ commitment: secret.commitment, opening: { salt: event.salt, value } }] : [];
}
