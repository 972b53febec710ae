import * as v from 'valibot';
import { check, type Flaw } from '../../kit/check';
import { sameName } from '../../kit/names';
import { fail, type Result } from '../../kit/result';
import { Card, isMainAction, type CardAction } from './card';
import { printedNamesake } from './catalogue';
import { targetOf } from './side';

/** The parts of one of the players' own cards that its builder has changed. */
export const CardChanges = v.partial(v.object({ ...Card.entries, name: v.string() }));

export type CardFault =
  | { readonly code: 'empty' | 'success-unearned' | 'nothing-to-pay' | 'instant-needs-turn' }
  | { readonly code: 'name-taken'; readonly name: string }
  | { readonly code: 'invalid'; readonly flaw: Flaw };

/** Most decks have one copy of their Starting Card, and two of most others. */
export function asStarting(starting: boolean): Pick<Card, 'starting' | 'copies'> {
  return { starting, copies: starting ? 1 : 2 };
}

/** What changes with a card's name. One that takes a printed card's place starts with its star and its copies. */
export function renamed(card: Card, name: string): Partial<Card> {
  const printed = printedNamesake({ ...card, name });
  if (!printed || printed === printedNamesake(card)) return { name };
  return { name, starting: printed.starting, copies: printed.copies };
}

/** In the Build step no card is revealed and no Fighter is Active, so an Instant bonus can't ask for either. */
function canBeInstant(action: CardAction): boolean {
  const kinds = ['heal', 'damage', 'power', 'transfer', 'counter', 'reset', 'refill', 'give', 'take', 'turn-token'];
  const needsActive = ['opponent', 'opponent-partner', 'weaker'].includes(targetOf(action));
  return kinds.includes(action.kind) && !needsActive && !action.when && !action.success;
}

/** The card to save, or the first thing to mend. */
export function checkCard(card: Card, own: readonly Card[]): Result<Card, CardFault> {
  const { name, actions } = card;
  if (!name) return fail({ code: 'empty' });
  const others = own.filter(({ id, fighter }) => id !== card.id && fighter === card.fighter);
  if (others.some((other) => sameName(other.name, name))) return fail({ code: 'name-taken', name });
  if (actions.some(({ success }) => success) && !actions.some(isMainAction)) return fail({ code: 'success-unearned' });
  if (actions.some(({ when }) => when === 'paid') && !actions.some(({ kind }) => kind === 'pay')) {
    return fail({ code: 'nothing-to-pay' });
  }
  if (actions.some((action) => action.instant && !canBeInstant(action))) return fail({ code: 'instant-needs-turn' });
  const checked = check(Card, card);
  return checked.ok ? checked : fail({ code: 'invalid', flaw: checked.error });
}
