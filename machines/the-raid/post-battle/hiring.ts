// The app has no lists of fighters, so the players type each one whom they hire.
import { fail, ok } from '../../kit/result';
import { blankFighter } from '../gangs/fighter';
import { FIGHTER_LIMIT, type Gang } from '../gangs/gang';
import { lacks, type Worked } from './answers';
import type { Aftermath, PostCommand } from './asks';

type Hire = Extract<PostCommand, { type: 'hire' }>;

/**
 * The new fighter's id comes from the match and the name. So a hire that two copies of the match both make counts once,
 * and a fighter whose hire is corrected keeps what later battles have given them.
 */
export function hiredId({ outcomes }: Aftermath, { seat, card }: Hire, key: string): string {
  for (let repeat = 0; ; repeat++) {
    const id = [key, seat, card.name, repeat].join('/');
    if (!outcomes.some((each) => each.id === id)) return id;
  }
}

export function hire({ card }: Hire, gang: Gang, id: string): Worked {
  if (gang.fighters.length >= FIGHTER_LIMIT) return fail({ code: 'gang-full', limit: FIGHTER_LIMIT });
  if (card.leader && gang.fighters.some(({ leader, dead }) => leader && !dead)) return fail({ code: 'has-leader' });
  const refusal = lacks(gang, card.cost);
  if (refusal) return fail(refusal);
  const recruit = { ...blankFighter(id, card.name), ...card };
  return ok({ code: 'hired', amount: card.cost, recruit, changes: [{ field: 'credits', by: -card.cost }] });
}
