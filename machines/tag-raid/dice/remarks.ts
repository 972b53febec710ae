// The Traits and States that bear on a duel, so that the screen can say what it has applied.
import { armorOf, duel, type Side } from './exchange';
import type { Combatant } from './lineup';

export type Remark =
  | { readonly code: 'armor-zero' | 'slows' | 'slowed'; readonly name: string }
  | { readonly code: 'armor-halved'; readonly name: string; readonly armor: number }
  | { readonly code: 'armor-boost'; readonly name: string; readonly card: string; readonly amount: number }
  | { readonly code: 'hard-to-hit'; readonly name: string; readonly card: string | undefined }
  | { readonly code: 'over-20' };

function remarksOnSide({ attack, terms }: Side, own: Combatant, target: Combatant): Remark[] {
  const { name } = target.party;
  if (!attack)
    return own.action === 'evade' && own.party.inMatch?.slowed ? [{ code: 'slowed', name: own.party.name }] : [];
  if (attack.damage === null) return [];
  const { ignoresArmor, ammunition, slows } = own.weapon;
  const boosts = ignoresArmor ? [] : (target.boosts ?? []).filter(({ attribute }) => attribute === 'armor');
  const found: (Remark | false)[] = [
    terms.some(([source]) => source === 'trait') && { code: 'hard-to-hit', name, card: target.screen },
    ...boosts.map(({ name: card, amount }): Remark => ({ code: 'armor-boost', name, card, amount })),
    ignoresArmor && { code: 'armor-zero', name },
    !ignoresArmor &&
      ammunition === 'AP' &&
      target.armor !== null && { code: 'armor-halved', name, armor: armorOf(target) },
    slows === true && { code: 'slows', name },
  ];
  return found.filter((remark) => remark !== false);
}

export function remarksOn(active: Combatant, foe: Combatant): Remark[] {
  const sides = duel(active, foe);
  return [
    ...remarksOnSide(sides.active, active, foe),
    ...remarksOnSide(sides.reactive, foe, active),
    ...(Math.max(sides.active.sv, sides.reactive.sv) > 20 ? [{ code: 'over-20' } as const] : []),
  ];
}
