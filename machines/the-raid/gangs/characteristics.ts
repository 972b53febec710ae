import * as v from 'valibot';

/** In the order of a fighter's card. `sign` follows the number, and a `+` marks one in which lower is better. */
export const CHARACTERISTICS = {
  movement: { short: 'M', sign: '″', best: 8, worst: 1 },
  weaponSkill: { short: 'WS', sign: '+', best: 2, worst: 6 },
  ballisticSkill: { short: 'BS', sign: '+', best: 2, worst: 6 },
  strength: { short: 'S', sign: '', best: 6, worst: 1 },
  toughness: { short: 'T', sign: '', best: 6, worst: 1 },
  wounds: { short: 'W', sign: '', best: 6, worst: 1 },
  initiative: { short: 'I', sign: '+', best: 2, worst: 6 },
  attacks: { short: 'A', sign: '', best: 10, worst: 1 },
  leadership: { short: 'Ld', sign: '+', best: 3, worst: 10 },
  cool: { short: 'Cl', sign: '+', best: 3, worst: 10 },
  willpower: { short: 'Wil', sign: '+', best: 3, worst: 10 },
  intelligence: { short: 'Int', sign: '+', best: 3, worst: 10 },
} as const;
export type Characteristic = keyof typeof CHARACTERISTICS;
export const Characteristic = v.picklist(Object.keys(CHARACTERISTICS) as Characteristic[]);

/** What one step towards a limit adds to the number. It is 0 at the limit and past it, and while the number is unknown. */
export function stepTo(limit: 'best' | 'worst', characteristic: Characteristic, value: number | null): number {
  const { best, worst } = CHARACTERISTICS[characteristic];
  const [from, to] = limit === 'best' ? [worst, best] : [best, worst];
  const step = Math.sign(to - from);
  return value !== null && Math.sign(to - value) === step ? step : 0;
}
