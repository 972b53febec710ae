// What the dice or the choice that an ask waits for come to.
import { sum } from '../../kit/lists';
import { fail, ok, type Result } from '../../kit/result';
import type { Fighter } from '../gangs/fighter';
import type { Gang, Roster } from '../gangs/gang';
import type { Refusal } from '../refusals';
import { advance, GANGER_XP, gangerPicks, rollsToAdvance, specialistOffer } from './advancements';
import { captureRoll, casualtyRoll, death, holdsTheField } from './casualties';
import { freeActors, rarityBonus, salePrice } from './dealings';
import type { Aftermath, Ask, Effect } from './asks';

export type Worked = Result<Effect, Refusal>;

export function lacks(gang: Roster, credits: number): Refusal | undefined {
  return credits > Math.max(0, gang.credits)
    ? { code: 'too-few-credits', gang: gang.name, short: credits - gang.credits }
    : undefined;
}

/** Whether the gang or the rulings have changed under an ask, so that no answer to it could count. */
export function hasLapsed({ rulings }: Aftermath, ask: Ask, gang: Gang, fighter: Fighter | undefined): boolean {
  const { kind, id, item = '', copy, amount = 0 } = ask;
  const isStashed = copy ? gang.items.some((each) => each.id === copy && !each.holder) : gang.stash.includes(item);
  if (!fighter) return id !== undefined || (kind === 'sale' && !isStashed);
  if (kind === 'salvage') return !fighter.dead;
  if (fighter.dead || (kind === 'escape' && !fighter.captured)) return true;
  if (kind !== 'ganger' && kind !== 'pick') return false;
  const isChoiceGone = kind === 'pick' && gangerPicks(fighter, amount).length === 0;
  return isChoiceGone || fighter.xp < GANGER_XP || !rollsToAdvance(fighter, rulings);
}

function gangRoll(match: Aftermath, ask: Ask, gang: Gang, roll: number): Worked {
  const { kind, seat, item = '', copy, amount = 0 } = ask;
  if (kind === 'rarity') {
    const traders = freeActors(match.outcomes, gang, seat);
    const actors = traders.map(({ id }) => ({ seat, id }));
    return ok({ code: 'rarity', amount: roll + rarityBonus(traders, gang), actors });
  }
  if (kind !== 'sale') return ok(captureRoll(match, ask, roll));
  const changes = [
    { field: 'stash', name: item, by: -1 },
    { field: 'credits', by: salePrice(amount, roll) },
  ] as const;
  return ok({ code: 'sold-item', name: item, ...(copy && { copy }), changes });
}

function gangerRoll({ rulings }: Aftermath, fighter: Fighter, roll: number): Worked {
  if (gangerPicks(fighter, roll).length > 0) return ok({ code: 'ganger', asks: [{ kind: 'pick', amount: roll }] });
  const offer = specialistOffer(rulings);
  return ok({ code: 'advanced', changes: advance(fighter, offer), asks: offer.cost > 0 ? [{ kind: 'skill' }] : [] });
}

export function rolled(match: Aftermath, ask: Ask, gang: Gang, fighter: Fighter | undefined): Worked {
  if (!fighter) return gangRoll(match, ask, gang, sum(ask.dice));
  if (ask.kind === 'ganger') return gangerRoll(match, fighter, sum(ask.dice));
  return ok(casualtyRoll(match, ask, gang, fighter));
}

export function answered(match: Aftermath, ask: Ask, gang: Gang, fighter: Fighter, answer: string | null): Worked {
  const { kind, seat, amount = 0 } = ask;
  if (kind === 'skill') {
    return ok({ code: 'advanced', changes: answer ? [{ id: fighter.id, field: 'skills', name: answer, by: 1 }] : [] });
  }
  if (kind === 'captor') {
    if (answer === gang.id) return fail({ code: 'not-their-captive' });
    return ok({ code: 'captor', changes: answer ? [{ id: fighter.id, field: 'captor', name: answer, by: 1 }] : [] });
  }
  if (kind === 'pick') {
    const offer = gangerPicks(fighter, amount).find(({ advancement }) => advancement === answer);
    return offer ? ok({ code: 'advanced', changes: advance(fighter, offer) }) : fail({ code: 'not-on-offer' });
  }
  if (answer === null) {
    return ok({ code: 'untreated', ...death(gang, fighter, kind === 'pay' || holdsTheField(match, seat)) });
  }
  if (kind === 'escort') {
    const escort = freeActors(match.outcomes, gang, seat).find(({ id }) => id === answer);
    const action = escort && { name: escort.name, actors: [{ seat, id: escort.id }] };
    return ok({ code: 'escorted', ...action, asks: [{ kind: 'fee' }] });
  }
  const refusal = lacks(gang, amount);
  return refusal
    ? fail(refusal)
    : ok({ code: 'paid', changes: [{ field: 'credits', by: -amount }], asks: [{ kind: 'doc' }] });
}
