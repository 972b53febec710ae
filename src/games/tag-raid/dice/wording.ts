import type { Gap, Side, Source } from '../../../../machines/tag-raid/dice/exchange';
import type { Verdict } from '../../../../machines/tag-raid/dice/resolve';
import type { Fate } from '../../../../machines/tag-raid/dice/roll';
import { count, signed } from '../../../ui/words';

export const FIGURES = {
  rangedAttack: 'Ranged Attack',
  closeCombat: 'Close Combat',
  evade: 'Evade',
  damage: 'Damage',
  threat: 'Threat Level',
  armor: 'Armor',
  wounds: 'Wounds left',
};

export const RANGES = { short: 'Short', mid: 'Mid', long: 'Long', out: 'Beyond' };

const SOURCES: Record<Source, string> = {
  attribute: '',
  range: 'range',
  cover: 'Cover',
  trait: 'Trait',
  outnumbered: 'outnumbered',
  blind: 'no LoF',
  other: 'other',
};

export const FATES: Record<Fate, string> = {
  critical: 'Critical',
  hit: 'Success',
  failed: 'Over the SV',
  beaten: 'Cancelled: lower',
  tied: 'Cancelled: tie',
  outdone: 'Cancelled by Critical',
  'both-critical': 'Criticals cancel',
};

export function sumOf({ terms, outOfRange }: Side): string {
  if (outOfRange) return 'Out of Range: it fails';
  if (terms.length === 1) return 'No MODs';
  return terms
    .map(([source, amount]) => (source === 'attribute' ? amount : `${signed(amount)}\u00A0${SOURCES[source]}`))
    .join(' ');
}

export function gapWords(gap: Gap, names: readonly string[]): string {
  if (gap.code === 'no-roll') return 'Nobody attacks or Evades';
  if (gap.code === 'burst') return `${gap.aimed} dice are aimed, but the Burst is ${gap.burst}`;
  return `Enter ${names[gap.who]}’s ${FIGURES[gap.code]}`;
}

export function savesWords({ saves, safeFrom }: Verdict): string {
  const safe = safeFrom > 20 ? 'no roll is safe' : safeFrom > 1 ? `${safeFrom} or more is safe` : 'any roll is safe';
  return `${count(saves, 'Saving Roll')}, ${safe}`;
}

/** Only a certainty reads 0% or 100%. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 1e-12) return '<1%';
  return whole === 100 && chance < 1 - 1e-12 ? '>99%' : `${whole}%`;
}
