// Scenario, Underdog Bonus and Tactics Cards. The Underdog follows the Starting Crews' costs, whenever those are corrected.
import * as v from 'valibot';
import { Integer, Whole } from '../../kit/events';
import { sameJson } from '../../kit/json';
import { at, range, sum } from '../../kit/lists';
import { arrivals } from '../battle/end-phase';
import { move, Seat, SEATS, tookPart, type Move } from '../battle/fighters';
import type { Context } from '../context';

const UNDERDOG_GAP = 100;

export const Underdog = v.object({ seat: Seat, cards: v.pipe(Whole, v.maxValue(99)) });
export type Underdog = v.InferOutput<typeof Underdog>;

export const Bonus = v.picklist(['tactics-cards', 'variety-pack']);
export type Bonus = v.InferOutput<typeof Bonus>;

/** Each Starting Crew's total cost, by seat. Null where a cost is unknown. */
export function crewRatings({ fighters, starters }: Context): (number | null)[] {
  const crews = fighters.filter((each) => tookPart(each) && (starters?.includes(each.index) ?? true));
  return SEATS.map((seat) => {
    const costs = crews.filter((each) => each.seat === seat).map(({ cost }) => cost);
    return costs.includes(null) ? null : sum(costs.map((cost) => cost ?? 0));
  });
}

/** The Underdog by the ruling in force, or `unknown` when the players must say. */
export function dueUnderdog(context: Context): Underdog | null | 'unknown' {
  const { rulings } = context;
  if (rulings.underdog === 'none') return null;
  const ratings = crewRatings(context).filter((rating) => rating !== null);
  if (rulings.underdog === 'players' || ratings.length < 2) return 'unknown';
  const gap = at(ratings, 0) - at(ratings, 1);
  const cards = Math.floor(Math.abs(gap) / UNDERDOG_GAP);
  return cards > 0 ? { seat: gap < 0 ? 0 : 1, cards } : null;
}

/** The Underdog unless the players say otherwise. */
export function usualUnderdog(context: Context): Underdog | null {
  const due = dueUnderdog(context);
  return due === 'unknown' ? null : due;
}

/** Two for the attacker and three for the defender, before any trade. */
export function tacticsCards({ defender, underdog, bonus }: Context, seat: number): number {
  return (seat === defender ? 3 : 2) + (underdog?.seat === seat && bonus === 'tactics-cards' ? underdog.cards : 0);
}

/** A change of Underdog or of bonus, after the step that settled them. */
export const Revision = v.object({
  underdog: v.nullable(Underdog),
  bonus: v.nullable(Bonus),
  /** By seat, the Tactics cards that a hand gains or must give up. */
  cards: v.strictTuple([v.pipe(Integer, v.maxValue(198)), v.pipe(Integer, v.maxValue(198))]),
});
export type Revision = v.InferOutput<typeof Revision>;

interface Revised {
  readonly revision: Revision;
  readonly moves: Move[];
}

/** Until the battle begins, fighters who were traded for cards that the defender no longer has go back in the deck. */
export function revise(context: Context, underdog: Underdog | null, bonus: Bonus | null): Revised {
  const { fighters, defender, round, hasHands } = context;
  const after = { ...context, underdog, bonus };
  const unpaid = round === 0 ? arrivals(context).slice(tacticsCards(after, defender)) : [];
  const gain = (seat: number): number =>
    hasHands ? tacticsCards(after, seat) - tacticsCards(context, seat) + (seat === defender ? unpaid.length : 0) : 0;
  return {
    revision: { underdog, bonus, cards: [gain(0), gain(1)] },
    moves: unpaid.map((index) => move(at(fighters, index), { status: 'deck' })),
  };
}

/** What a correction to the Crew Ratings does. An Underdog that the players chose against the ruling stays. */
export function revisedUnderdog(before: Context, now: Context): Revised | undefined {
  if (!now.starters || now.isUnderdogAgreed || sameJson(crewRatings(before), crewRatings(now))) return undefined;
  const underdog = dueUnderdog(now);
  // A cost that isn't known is no reason to take an Underdog's cards away.
  if (underdog === 'unknown' || sameJson(underdog, now.underdog)) return undefined;
  return revise(now, underdog, underdog && (underdog.seat === now.underdog?.seat ? now.bonus : 'tactics-cards'));
}

/** A hand gives up unnamed cards. Beyond those it has a surplus, and the player says which cards go back. */
export function withRevision(context: Context, { underdog, bonus, cards }: Revision): Partial<Context> {
  const changed = SEATS.map((seat) => {
    const gain = at(cards, seat) - at(context.surplus, seat);
    const hand = [...at(context.hands, seat), ...range(1, gain).map(() => '')];
    let surplus = Math.max(0, -gain);
    for (; surplus > 0 && hand.includes(''); surplus--) hand.splice(hand.lastIndexOf(''), 1);
    return { hand, surplus };
  });
  return { underdog, bonus, hands: changed.map(({ hand }) => hand), surplus: changed.map(({ surplus }) => surplus) };
}
