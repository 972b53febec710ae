import * as v from 'valibot';
import type { GameRecord } from '../kit/rules';
import { Gang, Mark, type Applied, type Fighter, type Unreversed } from './gang';
import { reputationAfter, total, type FighterSheet, type GangSheet } from './sheet';

type FighterChange = Applied['fighters'][number];

/** Takes one copy of each item out of a Stash. */
function takeOut(
  stash: readonly string[],
  items: readonly string[],
): { left: string[]; taken: string[]; missing: string[] } {
  const result = { left: [...stash], taken: [] as string[], missing: [] as string[] };
  for (const item of items) {
    const place = result.left.indexOf(item);
    if (place < 0) result.missing.push(item);
    else result.taken.push(...result.left.splice(place, 1));
  }
  return result;
}

/** Old Recovery clears, and a new result only ever adds a mark. */
function changeOf(fighter: Fighter, { xp, recovers, injury }: FighterSheet): FighterChange {
  const after = (mark: Mark): boolean =>
    (injury?.[mark] ?? false) || (fighter[mark] && !(mark === 'recovery' && recovers));
  return {
    id: fighter.id,
    xp: Math.max(total(xp), 0 - fighter.xp),
    flipped: Mark.options.filter((mark) => after(mark) !== fighter[mark]).map((mark) => [mark, after(mark)]),
    note: injury?.note.trim() ?? '',
  };
}

function apply(gang: Gang, key: string, sheet: GangSheet): Gang {
  const { left, taken } = takeOut(gang.stash, sheet.itemsLost);
  const changes: FighterChange[] = [];
  const fighters = gang.fighters.map((fighter) => {
    const line = sheet.fighters.find(({ id }) => id === fighter.id);
    if (!line) return fighter;
    const change = changeOf(fighter, line);
    if (change.xp !== 0 || change.flipped.length > 0 || change.note) changes.push(change);
    const note = [fighter.note, change.note].filter(Boolean).join('\n');
    return { ...fighter, ...Object.fromEntries(change.flipped), xp: fighter.xp + change.xp, note };
  });
  const credits = Math.max(sheet.credits, 0 - gang.credits);
  const reputation = reputationAfter(gang.reputation, sheet.reputation) - gang.reputation;
  const metOpponent = !gang.fought.includes(sheet.opponent.id);
  const applied = { key, sheet, credits, itemsLost: taken, reputation, metOpponent, fighters: changes };
  return {
    ...gang,
    fighters,
    credits: gang.credits + credits,
    stash: [...left, ...sheet.itemsGained],
    reputation: gang.reputation + reputation,
    fought: metOpponent ? [...gang.fought, sheet.opponent.id] : gang.fought,
    battles: [...gang.battles, { ...applied, hadNoReputation: gang.reputation === 0 }],
    unreversed: [],
  };
}

/** Subtracts what a battle changed from the gang as it is now, so later edits stay. */
function takeBack(gang: Gang, applied: Gang['battles'][number]): Gang {
  const { sheet } = applied;
  const { left, missing } = takeOut(gang.stash, sheet.itemsGained);
  const unreversed: Unreversed[] = missing.map((name) => ({ what: 'item', name }));
  function subtract(from: number, amount: number, least: number, what: Unreversed): number {
    const short = least - (from - amount);
    if (short > 0) unreversed.push({ ...what, amount: short });
    return Math.max(least, from - amount);
  }

  for (const { id, name } of sheet.fighters) {
    const changed = applied.fighters.some((change) => change.id === id);
    if (changed && !gang.fighters.some((fighter) => fighter.id === id)) unreversed.push({ what: 'fighter', name });
  }
  const later = gang.battles.slice(gang.battles.indexOf(applied) + 1).flatMap((battle) => battle.sheet.fighters);
  const fighters = gang.fighters.map((fighter) => {
    const change = applied.fighters.find(({ id }) => id === fighter.id);
    if (!change) return fighter;
    // An injury from a later battle stays.
    const own = change.flipped.filter(([mark]) => !later.some(({ id, injury }) => id === fighter.id && injury?.[mark]));
    const marks = Object.fromEntries(own.map(([mark, value]) => [mark, !value]));
    const xp = subtract(fighter.xp, change.xp, 0, { what: 'xp', name: fighter.name });
    const note = takeOut(fighter.note.split('\n'), change.note ? change.note.split('\n') : []).left.join('\n');
    return { ...fighter, ...marks, xp, note };
  });

  const leastReputation = applied.hadNoReputation ? 0 : Math.min(1, gang.reputation);
  // If the gangs have met again since, that battle becomes their first meeting.
  const others = gang.battles.filter((battle) => battle !== applied);
  const heir = applied.metOpponent
    ? others.find((battle) => battle.sheet.opponent.id === sheet.opponent.id)
    : undefined;
  return {
    ...gang,
    fighters,
    credits: subtract(gang.credits, applied.credits, 0, { what: 'credits' }),
    stash: [...left, ...applied.itemsLost],
    reputation: subtract(gang.reputation, applied.reputation, leastReputation, { what: 'reputation' }),
    fought: gang.fought.filter((id) => !applied.metOpponent || heir || id !== sheet.opponent.id),
    battles: others.map((battle) => (battle === heir ? { ...battle, metOpponent: true } : battle)),
    unreversed,
  };
}

/** Brings the saved gangs in line with a match's sheets, or with there being none. Doing so twice changes nothing. */
export function settleGangs(sheets: readonly GangSheet[], records: readonly GameRecord[], key: string): GameRecord[] {
  return records.flatMap(({ kind, id, value: gang }) => {
    if (kind !== 'gang' || !v.is(Gang, gang)) return [];
    const sheet = sheets.find(({ gangId }) => gangId === id);
    const applied = gang.battles.find((battle) => battle.key === key);
    if (JSON.stringify(sheet) === JSON.stringify(applied?.sheet)) return [];
    const before = applied ? takeBack(gang, applied) : gang;
    return [{ kind, id, value: sheet ? apply(before, key, sheet) : before }];
  });
}
