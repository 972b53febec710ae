import * as v from 'valibot';
import { check, type Flaw } from '../../kit/check';
import { fail, type Result } from '../../kit/result';
import { Card, isMainAction } from './card';
import { CARDS } from './catalogue';

/** The parts of one of the players' own cards that its builder has changed. */
export const CardChanges = v.partial(v.object({ ...Card.entries, name: v.string() }));

export type CardFault =
  | { readonly code: 'empty' | 'success-unearned' | 'nothing-to-pay' }
  | { readonly code: 'name-taken'; readonly name: string }
  | { readonly code: 'invalid'; readonly flaw: Flaw };

/** A deck has one copy of its Starting Card, and two of most others. */
export function asStarting(starting: boolean): Pick<Card, 'starting' | 'copies'> {
  return { starting, copies: starting ? 1 : 2 };
}

/** The card to save, or the first thing to mend. */
export function checkCard(card: Card, own: readonly Card[]): Result<Card, CardFault> {
  const { name, actions } = card;
  if (!name) return fail({ code: 'empty' });
  const others = [...CARDS, ...own].filter(({ id, fighter }) => id !== card.id && fighter === card.fighter);
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase()))
    return fail({ code: 'name-taken', name });
  if (actions.some(({ success }) => success) && !actions.some(isMainAction)) return fail({ code: 'success-unearned' });
  if (actions.some(({ when }) => when === 'paid') && !actions.some(({ kind }) => kind === 'pay')) {
    return fail({ code: 'nothing-to-pay' });
  }
  const checked = check(Card, card);
  return checked.ok ? checked : fail({ code: 'invalid', flaw: checked.error });
}
