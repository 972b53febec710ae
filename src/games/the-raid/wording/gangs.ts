import type { Fighter } from '../../../../machines/the-raid/gangs/fighter';
import type { Gang, Battle, Shortfall } from '../../../../machines/the-raid/gangs/gang';
import { shortfalls } from '../../../../machines/the-raid/gangs/ledger';
import { lootUntaken } from '../../../../machines/the-raid/gangs/loot';
import { outstanding } from '../../../../machines/the-raid/gangs/sequence';
import { count, listed } from '../../../ui/words';
import { changeWords } from './outcomes';

export const MARKS = [
  ['recovery', 'In Recovery'],
  ['captured', 'Captured'],
  ['dead', 'Dead'],
] as const;

const dotted = (parts: readonly (string | false)[]): string => parts.filter(Boolean).join(' · ');

export function fighterLine({ type, cost, xp }: Fighter): string {
  return dotted([type, cost !== null && `${cost} cr`, `${xp} XP`]);
}

export const marksLine = (fighter: Fighter): string => dotted(MARKS.map(([mark, label]) => fighter[mark] && label));

export function gangLine({ fighters, credits, reputation }: Gang): string {
  const living = fighters.filter(({ dead }) => !dead);
  const recovering = living.filter(({ recovery }) => recovery).length;
  return dotted([
    count(living.length, 'fighter'),
    recovering > 0 && `${recovering} in Recovery`,
    count(credits, 'credit'),
    `Reputation ${reputation}`,
  ]);
}

function shortfallWords({ what, name, amount = 0 }: Shortfall): string {
  return {
    credits: count(amount, 'credit'),
    item: `${name}`,
    reputation: `${amount} Reputation`,
    xp: `${amount} of ${name}’s XP`,
    fighter: `the changes to ${name}`,
    diversity: 'the Diversity Incentive',
  }[what];
}

export function unreturnedWords(items: readonly Shortfall[]): string {
  return `Undo couldn’t take back what had been spent or removed: ${listed(items.map(shortfallWords))}.`;
}

/** Sentences for the changes of a battle's Post-Battle Sequence that couldn't be applied to the gang. */
function sequenceNotes({ name, fighters }: Gang, battle: Battle): string[] {
  const owed = outstanding(battle).flatMap((change) => {
    const who = change.id ? (fighters.find(({ id }) => id === change.id)?.name ?? 'a removed fighter') : name;
    const words = changeWords(change);
    return words ? `${who} ${words}` : [];
  });
  return owed.length > 0
    ? [`The gang was edited, so this part of the Post-Battle Sequence or its Undo wasn’t done: ${listed(owed)}.`]
    : [];
}

export function ledgerNotes(gang: Gang, battle: Battle): string[] {
  return [...rewardNotes(gang, battle), ...sequenceNotes(gang, battle)];
}

/** Why a battle has paid a gang other than what its sheet says, a sentence for each reason. */
function rewardNotes(gang: Gang, battle: Battle): string[] {
  const all = shortfalls(gang, battle);
  if (battle.sheet.undone)
    return all.length > 0 ? [`${unreturnedWords(all)} Applying the sheet won’t pay that again.`] : [];
  const { name } = battle.sheet.opponent;
  const loot = all.filter(({ what }) => what === 'credits' || what === 'item').map(shortfallWords);
  const gone = all.flatMap((each) => (each.what === 'fighter' && each.name) || []);
  const { credits, itemsGained } = lootUntaken(battle);
  const untaken = credits > 0 ? [count(credits, 'credit'), ...itemsGained] : itemsGained;
  return [
    untaken.length > 0 &&
      `Not taken, as this gang no longer had it: ${listed(untaken)}. If ${name} gained it on another phone, take it out of their Stash.`,
    loot.length > 0 && `Not paid, as ${name} no longer had it: ${listed(loot)}.`,
    all.some(({ what }) => what === 'diversity') &&
      `Another battle against ${name} has paid the Diversity Incentive, so this one doesn’t.`,
    gone.length > 0 && `Not in the saved gang, so nothing changes for them: ${listed(gone)}.`,
  ].filter((sentence) => sentence !== false);
}
