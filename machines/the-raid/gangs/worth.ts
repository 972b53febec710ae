import { sum } from '../../kit/lists';
import { priceOf } from './changes';
import type { Roster } from './gang';

/** The fighters' costs. Those in Recovery count, and captives don't. A cost that hasn't been entered adds nothing. */
export function gangRating({ fighters }: Pick<Roster, 'fighters'>): number {
  return sum(fighters.map(({ cost, dead, captured }) => (dead || captured ? 0 : (cost ?? 0))));
}

/** The Gang Rating, the credits, and those items of the Stash whose price is known. */
export function wealth(gang: Roster): number {
  return gangRating(gang) + gang.credits + sum(gang.stash.map((item) => priceOf(gang, item) ?? 0));
}
