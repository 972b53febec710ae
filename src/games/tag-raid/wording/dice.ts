import type { Gap, Side, Source } from '../../../../machines/tag-raid/dice/exchange';
import type { Verdict } from '../../../../machines/tag-raid/dice/resolve';
import type { Handful, Slot, Strike } from '../../../../machines/tag-raid/dice/view';
import { count, listed, signed } from '../../../ui/words';
import { FIGURES } from './names';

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

export const FATES: Record<NonNullable<Slot['fate']>, string> = {
  safe: 'Safe',
  wound: 'Wound',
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
  if (gap.code === 'weapon') return `Choose ${names[gap.who]}’s Weapon`;
  return `Enter ${names[gap.who]}’s ${{ ...FIGURES, damage: 'Damage', threat: 'Threat Level' }[gap.code]}`;
}

function savesWords({ saves, safeFrom }: Verdict): string {
  const safe = safeFrom > 20 ? 'no roll is safe' : safeFrom > 1 ? `${safeFrom} or more is safe` : 'any roll is safe';
  return `${count(saves, 'Saving Roll')}, ${safe}`;
}

/** A heading for some dice, which follows their owner's name, and what they came to once that is known. */
export interface DiceWords {
  readonly title: string;
  readonly result: string | undefined;
}

function verdictWords({ from, to, threat, verdict }: Handful): string | undefined {
  if (!verdict?.won) return undefined;
  if (verdict.saves) return `${to.name}: ${savesWords(verdict)}`;
  if (verdict.wounds) return `${to.name} takes ${count(verdict.wounds, 'Wound')}, with no Saving Roll`;
  return threat ? `${from.name} prevails` : `${from.name} Evades ${to.name}`;
}

export function handfulWords(handful: Handful): DiceWords {
  const { to, side, threat } = handful;
  const excess = side.sv > 20 ? ` (each die +${side.sv - 20}, borrowed from Infinity N4)` : '';
  const roll = `${side.attack ? 'attacks' : 'Evades'} ${to.name} on SV ${side.sv}${excess}`;
  return { title: threat ? `has Threat Level ${threat}` : roll, result: verdictWords(handful) };
}

export function strikeWords({ from, to, verdict, wounds }: Strike): DiceWords {
  return {
    title: `hit by ${from.name}: ${verdict.saves ? savesWords(verdict) : 'no Saving Roll'}`,
    result: wounds === undefined ? undefined : `${to.name} takes ${count(wounds, 'Wound')}`,
  };
}

export function dealWords(strikes: readonly Strike[]): string {
  const amounts = strikes.flatMap(({ wounds, to }) => (wounds ? `${count(wounds, 'Wound')} to ${to.name}` : []));
  return amounts.length > 0 ? `Deal ${listed(amounts)}` : 'Done: no Wounds';
}

/** Only a certainty reads 0% or 100%. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 1e-12) return '<1%';
  return whole === 100 && chance < 1 - 1e-12 ? '>99%' : `${whole}%`;
}
