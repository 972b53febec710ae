import { at } from '../../../../machines/kit/lists';
import { declaredOutcome } from '../../../../machines/kit/standing';
import {
  BOX_CREDITS,
  type BoxView,
  type Contents,
  type FighterRewards,
  type Injury,
  type Loot,
  type ReputationLine,
  type Taken,
  type View,
  type XpLine,
} from '../../../../machines/the-raid';
import { count, listed, signed } from '../../../ui/words';
import { stakeWords } from './campaigns';
import { outcomeLine } from './outcomes';

const REASONS: Record<(XpLine | ReputationLine)['reason'], string> = {
  'took-part': 'took part',
  'out-of-action': 'for taking enemies Out of Action',
  injuring: 'for Seriously Injuring enemies',
  rallying: 'for rallying',
  assisting: 'for assisting recoveries',
  'carried-box': 'carried a box off',
  'winning-leader': 'led the winning gang',
  diversity: 'Diversity Incentive',
  adjusted: 'by agreement',
  'victory-points': 'for Victory Points',
  'empty-secured': 'for empty boxes stolen',
  'empty-destroyed': 'for empty boxes destroyed',
};

/** "+1 took part, +2 for taking enemies Out of Action". */
export function itemised(lines: readonly (XpLine | ReputationLine)[]): string {
  return lines.map(({ reason, amount }) => `${signed(amount)} ${REASONS[reason]}`).join(', ');
}

export function contentsWords(contents: Contents): string {
  return contents.kind === 'item' ? contents.name : contents.kind === 'credits' ? `${BOX_CREDITS} credits` : 'Empty';
}

export function fateWords({ fate, by, carriers }: BoxView, view: View): string {
  if (by === null) return 'Still on the battlefield';
  if (fate === 'destroyed') return `Destroyed by ${at(view.gangs, by).name}`;
  return `Carried off by ${listed(carriers.map((index) => at(view.fighters, index).name))}`;
}

export function injuryWords({ dead, captured, recovery, note }: Injury): string {
  const result = dead ? 'Dead' : listed([captured ? 'Captured' : '', recovery ? 'in Recovery' : ''].filter(Boolean));
  return (result.replace(/^i/, 'I') || 'Fine') + (note.trim() && ` (${note.trim()})`);
}

export function lootWords({ credits, itemsGained, itemsLost }: Loot): string {
  const things = listed([...(credits === 0 ? [] : [count(Math.abs(credits), 'credit')]), ...itemsGained, ...itemsLost]);
  if (!things) return 'No change';
  return `${credits > 0 || itemsGained.length > 0 ? 'Gains' : 'Loses'} ${things}`;
}

export function reputationWords({ reputationChange, reputationBefore: before, reputationAfter: after }: Taken): string {
  if (before === null) return signed(reputationChange);
  return after === before ? `Stays at ${before}` : `${before} → ${after}`;
}

/** The causes of a change of Reputation, which add up to it. */
export function reputationCauses({ reputation, reputationChange, reputationBefore, reputationAfter }: Taken): string {
  const spared = reputationBefore === null ? 0 : (reputationAfter ?? 0) - reputationBefore - reputationChange;
  return itemised(reputation) + (spared > 0 ? `, ${signed(spared)} as it never falls under 1` : '');
}

export function debtWords(name: string, debt: number): string {
  return `${name} no longer has that many credits, so this leaves it ${count(debt, 'credit')} in debt.`;
}

/** What the sheet does to a fighter besides XP and injuries. */
export function fighterFacts({ recovers, injury, recruit, edits }: FighterRewards): string[] {
  const facts = [
    recovers && !injury?.recovery && 'out of Recovery',
    recruit && 'joins the gang',
    edits && 'card edited',
  ];
  return facts.flatMap((fact) => fact || []);
}

function gangText(view: View, rewards: Taken, seat: number): string[] {
  const gang = at(view.gangs, seat);
  const fighters = rewards.fighters.flatMap((fighter) => {
    const { name, xp, totalXp, injury } = fighter;
    const facts = [
      xp.length > 0 && `${signed(totalXp)} XP (${itemised(xp)})`,
      injury && injuryWords(injury),
      ...fighterFacts(fighter),
    ].filter(Boolean);
    return facts.length > 0 ? [`- ${name}: ${facts.join('; ')}`] : [];
  });
  const why = reputationCauses(rewards);
  return [
    '',
    view.scenario ? gang.name : `${gang.name} (${seat === view.defender ? 'defender' : 'attacker'})`,
    `Stash: ${lootWords(rewards)}`,
    `Reputation: ${reputationWords(rewards)}${why && ` (${why})`}`,
    ...(rewards.unusableTurf ? [`Turf unusable in this Post-Battle Sequence: ${rewards.unusableTurf}`] : []),
    ...fighters,
  ];
}

function resultWords(view: View, names: readonly string[]): string {
  const [first, second] = view.winners;
  if (first === undefined) return 'Nobody wins.';
  if (declaredOutcome(view, first) === 'draw') return 'A draw.';
  return second === undefined ? `Winner: ${at(names, first)}.` : 'Both gangs win.';
}

/** The whole result as plain text, for a campaign site. */
export function sheetText(view: View, taken: readonly Taken[]): string {
  const names = view.gangs.map(({ name }) => name);
  const result = resultWords(view, names);
  return [
    `${view.scenario ?? 'The Raid'}: ${names.map((name, seat) => `${name} ${view.points[seat]} VP`).join(', ')}. ${result}`,
    ...[stakeWords(view) ?? []].flat(),
    ...view.boxes.map(
      (box, index) => `Box ${index + 1}: ${box.contents ? contentsWords(box.contents) : '?'}. ${fateWords(box, view)}.`,
    ),
    ...taken.flatMap((rewards, seat) => gangText(view, rewards, seat)),
    ...(view.outcomes.length > 0 ? ['', 'Post-Battle Sequence'] : []),
    ...view.outcomes
      .map((each) => outcomeLine(each, view))
      .map(({ title, details = [] }) => [`- ${title}.`, ...details].join(' ')),
  ].join('\n');
}
