// Borrowed rules: what becomes of the fallen, from succumbing to the Doc.
import { at, range, sum } from '../../kit/lists';
import { declaredOutcome } from '../../kit/standing';
import { crewOf, isOnTable, WEBBED } from '../battle/fighters';
import type { Delta } from '../gangs/deltas';
import type { Fighter } from '../gangs/fighter';
import type { Gang } from '../gangs/gang';
import { costLess } from './dealings';
import { asksIn, capturable, fallen, isAbout } from './due';
import { injuryOn, suffer } from './injuries';
import type { Aftermath, Ask, Effect } from './asks';

export const HOLDS_ON = 3;
const ESCAPES_ON = 4;
const CAPTURES_ON = 13;

/** A fighter's death. If their equipment can be recovered, the players are asked which of it isn't armour. */
export function death(
  { items }: Gang,
  { id }: Fighter,
  recovered: boolean,
): Required<Pick<Effect, 'changes' | 'asks'>> {
  const hasSalvage = recovered && items.some(({ holder }) => holder === id);
  return { changes: [{ id, field: 'dead', by: 1 }], asks: hasSalvage ? [{ kind: 'salvage' }] : [] };
}

/** The items with these ids go from a dead fighter to the Stash, and leave their cost. */
export function salvage({ items }: Gang, fighter: Fighter, ids: readonly string[]): Effect {
  const { id } = fighter;
  const salvaged = items.filter((item) => item.holder === id && ids.includes(item.id));
  const moves = salvaged.flatMap(({ name }): Delta[] => [
    { id, field: 'equipment', name, by: -1 },
    { field: 'stash', name, by: 1 },
  ]);
  return { code: 'salvaged', changes: [...moves, costLess(fighter, sum(salvaged.map(({ price }) => price ?? 0)))] };
}

export function holdsTheField({ fighters }: Aftermath, seat: number): boolean {
  return crewOf(fighters, seat).some(isOnTable);
}

/** The least D6 on which a captive escapes: harder after a draw or a loss, and when Webbed. A 6 always does. */
export function escapesOn({ winners, result, fighters }: Aftermath, ask: Ask): number {
  const penalty = { win: 0, draw: 1, loss: 2 }[declaredOutcome({ winners, result }, ask.seat)];
  const isWebbed = fighters.find(isAbout(ask))?.conditions.includes(WEBBED);
  return Math.min(6, ESCAPES_ON + penalty + (isWebbed ? 2 : 0));
}

/** Before 2023, the least 2D6 on which the gang that holds the field takes a captive. */
export function capturesOn(match: Aftermath, captor: number): number {
  return CAPTURES_ON - fallen(match, captor).length;
}

function mustReroll({ rulings }: Aftermath, { kind }: Ask, d66: number): boolean {
  if (kind === 'further-injury') return (d66 >= 15 && d66 <= 26) || d66 >= 54;
  return kind === 'doc-injury' && d66 >= { 2018: 61, 2023: 55, 2026: 61 }[rulings.injuryTable];
}

function injured(match: Aftermath, ask: Ask, gang: Gang, fighter: Fighter): Effect {
  const [{ rulings, fighters, gangs }, { dice }] = [match, ask];
  const d66 = dice.length === 1 ? 50 + sum(dice) : 10 * at(dice, 0) + at(dice, 1);
  if (mustReroll(match, ask, d66)) return { code: 'reroll', amount: d66, asks: [{ kind: ask.kind }] };
  const injury = injuryOn(rulings.injuryTable, d66);
  const enemy = fighters[fighters.find(isAbout(ask))?.takenOutBy ?? -1];
  const { name } = at(gangs, 1 - ask.seat);
  const effect = {
    ...suffer(fighter, injury, { gang: name, enemy: enemy?.name ?? `a fighter of ${name}` }),
    amount: d66,
  };
  switch (injury.status) {
    case 'captured':
      return { ...effect, asks: [{ kind: 'escape', step: 'captives' }] };
    case 'critical':
      return { ...effect, asks: [{ kind: 'escort', step: 'escort' }] };
    case 'dead': {
      const killer = enemy && rulings.injuryTable !== '2026' ? [enemy] : [];
      const glory = killer.map(({ seat, id }) => ({ seat, id, field: 'xp', by: 1 }) as const);
      const { changes, asks } = death(gang, fighter, holdsTheField(match, ask.seat));
      return { ...effect, changes: [...changes, ...glory], asks };
    }
    default:
      return effect;
  }
}

/** Before 2023: the capture roll, and the roll that picks among several who could be taken. */
export function captureRoll(match: Aftermath, { kind, seat }: Ask, roll: number): Effect {
  const candidates = capturable(match, seat);
  if (kind === 'capture' && roll < capturesOn(match, seat)) return { code: 'no-capture' };
  if (kind === 'capture' && candidates.length > 1) return { code: 'captures', asks: [{ kind: 'captive' }] };
  const { id, name } = at(candidates, kind === 'capture' ? 0 : roll - 1);
  return { code: 'taken', name, changes: [{ seat: 1 - seat, id, field: 'captured', by: 1 }] };
}

/** Each Captured result has a roll of its own, and the captive is free only after passing them all. */
function escapeRoll(match: Aftermath, ask: Ask, id: string, roll: number): Effect {
  if (roll < escapesOn(match, ask)) return { code: 'held' };
  const rolls = asksIn(match, ask.step).filter((each) => each.kind === 'escape' && isAbout(ask)(each));
  if (rolls.length > 1) return { code: 'nearly-escapes' };
  return { code: 'escapes', convalescent: true, changes: [{ id, field: 'captured', by: -1 }] };
}

/** What a casualty's dice come to. */
export function casualtyRoll(match: Aftermath, ask: Ask, gang: Gang, fighter: Fighter): Effect {
  const { id } = fighter;
  const roll = sum(ask.dice);
  switch (ask.kind) {
    case 'succumb':
      return roll < HOLDS_ON
        ? { code: 'succumbs', asks: [{ kind: 'injury', step: 'injuries' }] }
        : { code: 'unharmed' };
    case 'old-wound':
      return roll === 1 ? { code: 'old-wound', convalescent: true } : { code: 'unharmed' };
    case 'lesson':
      return { code: 'lesson', changes: [{ id, field: 'xp', by: roll }] };
    case 'multiple':
      return { code: 'multiple', amount: roll, asks: range(1, roll).map(() => ({ kind: 'further-injury' })) };
    case 'escape':
      return escapeRoll(match, ask, id, roll);
    case 'fee':
      return { code: 'fee', amount: roll * 10, asks: [{ kind: 'pay', amount: roll * 10 }] };
    case 'doc':
      if (roll === 1) return { code: 'doc-fails', ...death(gang, fighter, true) };
      return {
        code: 'doc-saves',
        changes: fighter.injuries.includes('critical-injury')
          ? [{ id, field: 'injuries', name: 'critical-injury', by: -1 }]
          : [],
        asks: roll < 6 ? [{ kind: 'doc-injury' }] : [],
      };
    default:
      return injured(match, ask, gang, fighter);
  }
}
