// The shorthand in which the printed cards are written.
import type { Card, CardAction, CardActionKind, Condition, Target, Test } from '../card';

const action =
  (kind: CardActionKind) =>
  (amount: number, target: Target = 'self'): CardAction => ({ kind, target, amount });
export const damage = action('damage');
export const heal = action('heal');
export const power = action('power');
export const pay = action('pay');
export const transfer = action('transfer');

export const attack: CardAction = { kind: 'attack' };
export const block: CardAction = { kind: 'block' };
export const deflect: CardAction = { kind: 'deflect' };
export const cancel: CardAction = { kind: 'cancel' };
export const unleash: CardAction = { kind: 'unleash' };
export const partnerAttacks: CardAction = { ...attack, by: 'partner' };
export const attackBoth: CardAction = { ...attack, target: 'opponents' };

export const moveCounter = (counter: string, amount = 1): CardAction => ({ kind: 'counter', counter, amount });
export const give = (token: string, target: Target): CardAction => ({ kind: 'give', token, target });

export const success = (bonus: CardAction): CardAction => ({ ...bonus, success: true });
export const late = (then: CardAction): CardAction => ({ ...then, late: true });
export const instant = (bonus: CardAction): CardAction => ({ ...bonus, instant: true });
export const when = (condition: Condition, then: CardAction): CardAction => ({ ...then, when: condition });
export const only = (test: Test, ...then: CardAction[]): CardAction[] => then.map((each) => ({ ...each, test }));
export const unless = (test: Test, ...then: CardAction[]): CardAction[] => only({ ...test, not: true }, ...then);

/**
 * Each row is a name, the copies, then the Actions. The first is the Starting Card. Stored Fights name cards by their
 * row, so rows keep their order.
 */
export function deck(fighter: string, ...rows: [string, number, ...(CardAction | CardAction[])[]][]): Card[] {
  return rows.map(([name, copies, ...actions], index) => ({
    id: `${fighter}-${index}`,
    fighter,
    name,
    copies,
    starting: index === 0,
    actions: actions.flat(),
  }));
}
