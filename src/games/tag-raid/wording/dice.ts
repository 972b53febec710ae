import { at, sum } from '../../../../machines/kit/lists';
import type {
  Combatant,
  Gap,
  Handful,
  Remark,
  RollView,
  Side,
  Slot,
  TermSource,
  Toll,
  Verdict,
} from '../../../../machines/tag-raid';
import { count, listed, signed } from '../../../ui/words';
import { FIGURES } from './names';

export const RANGES = { short: 'Short', mid: 'Mid', long: 'Long', out: 'Beyond' };
export const SIDES = { front: 'Front', side: 'Side', rear: 'Rear' };

const SOURCES: Record<TermSource, string> = {
  attribute: '',
  range: 'range',
  cover: 'Cover',
  trait: 'Trait',
  outnumbered: 'outnumbered',
  blind: 'no LoF',
  card: '',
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
    .map(([source, amount, name]) =>
      source === 'attribute' ? amount : `${signed(amount)}\u00A0${name ?? SOURCES[source]}`,
    )
    .join(' ');
}

/** The question for a figure that the roll lacks, or what is wrong with the declarations. */
export function gapWords(gap: Gap, combatants: readonly Combatant[]): string {
  if (gap.code === 'no-roll')
    return combatants.length > 1 ? 'Nobody attacks or Evades' : `Who is ${at(combatants, 0).party.name} up against?`;
  if (gap.code === 'burst') return `${gap.aimed} dice are aimed, but the Burst is ${gap.burst}`;
  const { party, weapon, stance } = at(combatants, gap.who);
  if (gap.code === 'weapon') return `What does ${party.name} attack with?`;
  if (gap.code === 'range-mod') return `${weapon.name}’s MOD at ${RANGES[gap.range]} Range?`;
  if (gap.code === 'damage' || gap.code === 'weapon-burst')
    return `${weapon.name}’s ${gap.code === 'damage' ? 'Damage' : 'Burst'}?`;
  return `${party.name}’s ${FIGURES[gap.code === 'threat' ? stance.facing : gap.code]}?`;
}

export function remarkWords(remark: Remark): string {
  switch (remark.code) {
    case 'armor-zero':
      return `Armor = 0: ${remark.name}’s doesn’t count.`;
    case 'armor-halved':
      return `AP halves ${remark.name}’s Armor of ${remark.armor}.`;
    case 'armor-boost':
      return `${remark.card} gives ${remark.name} ${signed(remark.amount)} Armor.`;
    case 'hard-to-hit':
      return `${remark.card ?? 'A Trait'} gives −3 to shoot ${remark.name}.`;
    case 'slows':
      return `A hit Slows ${remark.name}, saved or not.`;
    case 'slowed':
      return `${remark.name} is Slowed, so an Evade only turns on the spot.`;
    case 'over-20':
      return 'SV over 20, borrowed from Infinity N4: add the excess to the die, and 20 or more is a Critical.';
  }
}

export function safeWords({ safeFrom }: Verdict, brief = false): string {
  if (brief && safeFrom > 1 && safeFrom <= 20) return `${safeFrom}+ saves`;
  return safeFrom > 20 ? 'no roll is safe' : safeFrom > 1 ? `${safeFrom} or more is safe` : 'any roll is safe';
}

function winWords({ from, to, threat, opposed, side, verdict }: Handful): string[] {
  if (!verdict?.won || side.attack) return [];
  if (threat) return opposed ? [`${from.name} prevails, but makes no Attack.`] : [];
  return [opposed ? `${from.name} Evades ${to.name}.` : `${from.name}’s Evade succeeds.`];
}

function tollWords({ party: { name }, open, dealt, lost, dies, slowed }: Toll): string {
  const [first] = open;
  if (first) {
    const saves = count(sum(open.map(({ verdict }) => verdict.saves)), 'Saving Roll');
    return `${name} makes ${saves}${open.length > 1 ? '' : `: ${safeWords(first.verdict)}`}.`;
  }
  const takes = `${name} takes ${lost ? count(lost, 'Wound') : 'no Wounds'}${dealt > lost ? ` of the ${dealt} dealt` : ''}`;
  return `${takes}${dies ? ' and dies' : slowed ? ' and is Slowed' : ''}.`;
}

/** What the dice have come to so far. Nothing until both sides' are in. */
export function outcomeWords({ handfuls, tolls, step, empty }: RollView): string {
  if (step === 'declaring' || (step === 'rolling' && empty.length > 0)) return '';
  return [...tolls.map(tollWords), ...handfuls.flatMap(winWords)].join(' ') || 'Nothing happens.';
}

export function dealWords({ tolls }: RollView): string {
  const amounts = tolls.flatMap(({ lost, party }) => (lost ? `${count(lost, 'Wound')} to ${party.name}` : []));
  // The button has room for two targets. The outcome above it lists them all.
  if (amounts.length > 2) return 'Deal the Wounds';
  return amounts.length > 0 ? `Deal ${listed(amounts)}` : 'Done: no Wounds';
}

/** A chance is shown as 0% or 100% only if it is exactly that. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 1e-12) return '<1%';
  return whole === 100 && chance < 1 - 1e-12 ? '>99%' : `${whole}%`;
}
