import { sum } from '../../kit/lists';
import type { Gang, Roster } from './gang';

/** The fighters' costs. Those in Recovery count, and captives don't. A cost that hasn't been entered adds nothing. */
export function gangRating({ fighters }: Pick<Roster, 'fighters'>): number {
  return sum(fighters.map(({ cost, dead, captured }) => (dead || captured ? 0 : (cost ?? 0))));
}

/** The Gang Rating, the credits, and those items of the Stash whose price is known. */
export function wealth(gang: Gang): number {
  return gangRating(gang) + gang.credits + sum(gang.items.map(({ holder, price }) => (holder ? 0 : (price ?? 0))));
}
