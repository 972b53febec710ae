import type { CardAction } from '../card';
import { attack, attackBoth, damage, heal, power, unleash } from './notation';

export interface Scheme {
  readonly id: string;
  readonly copies: number;
  readonly actions: readonly CardAction[];
}

const scheme = (id: string, ...actions: CardAction[]): Scheme => ({ id, copies: 1, actions });

/** Milady's eleven, model-transcribed with the first box's cards. */
export const SCHEMES: readonly Scheme[] = [
  {
    ...scheme('poison', { kind: 'damage', target: 'opponent', from: 'half-target-hp', after: 'everything' }),
    copies: 3,
  },
  scheme('attack-both', attackBoth),
  scheme('attack-unleash', attack, unleash),
  scheme('all-1-dd', damage(1, 'everyone')),
  scheme('partner-heal-6', heal(6, 'partner')),
  scheme('power-2', power(2)),
  scheme('partner-power-2', power(2, 'partner')),
  scheme('team-power-1', power(1, 'team')),
  scheme('partner-power-1-unleash', power(1, 'partner'), unleash),
];

/** Those with a copy that is still face down. */
export function schemesLeft(revealed: readonly string[]): Scheme[] {
  return SCHEMES.filter(({ id, copies }) => revealed.filter((each) => each === id).length < copies);
}
