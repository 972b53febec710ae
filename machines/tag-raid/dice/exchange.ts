import * as v from 'valibot';
import { Integer, Name } from '../../kit/events';
import { sum } from '../../kit/lists';
import { fail, ok, type Result } from '../../kit/result';
import { ATTRIBUTES, Count, Entered } from '../cards';
import { Burst, Range, Tool } from '../tools';
import { attackDamage, type Attack } from './damage';

/** A TAG or the MegaBeast in one Order. An Attribute, Wounds, Threat Level, Burst or Damage of 0 has not been entered. */
export const Fighter = v.object({
  action: v.picklist(['attack', 'evade', 'idle']),
  rangedAttack: Count,
  closeCombat: Count,
  evade: Count,
  /** Null until it is entered, as 0 is a real Armor. */
  armor: Entered,
  wounds: Count,
  weapon: v.object({ ...Tool.entries, burst: Burst, damage: Count }),
  /** Other MODs, to its Attack and to its Evade. */
  attackMod: Integer,
  evadeMod: Integer,
  /** What its Tools and the Round's Events add to its Attributes. */
  boosts: v.optional(v.array(v.object({ name: Name, attribute: v.picklist(ATTRIBUTES), amount: Integer }))),
  /** The "Ranged Attack −3" Trait. */
  hardToHit: v.boolean(),
  /** In Silhouette Contact with more than one enemy TAG. */
  outnumbered: v.boolean(),
  /** Without Line of Fire to an attacker. */
  blind: v.boolean(),
});
export type Fighter = v.InferOutput<typeof Fighter>;

/** An opponent of the active TAG, and how the two stand. */
export const Foe = v.object({
  ...Fighter.entries,
  /** Null for a TAG. */
  threat: v.nullable(Count),
  range: Range,
  cover: v.boolean(),
  activeCover: v.boolean(),
  /** The dice of the active TAG's Burst that are aimed at it. */
  shots: Burst,
  aroBurst: Burst,
});
export type Foe = v.InferOutput<typeof Foe>;

/** Everything declared in one Order. */
export interface Exchange {
  readonly active: Fighter;
  readonly foes: readonly Foe[];
}

export type TermSource = 'attribute' | 'range' | 'cover' | 'trait' | 'outnumbered' | 'blind' | 'card' | 'other';

/** One part of a Success Value. A card's has its name. */
export type Term = readonly [source: TermSource, amount: number, name?: string];

/** One side of a roll. With no dice it leaves the other a Normal Roll. */
export interface Side {
  readonly sv: number;
  readonly terms: readonly Term[];
  readonly burst: number;
  readonly attack: Attack | null;
  readonly outOfRange?: boolean;
}

/** The active TAG against one opponent. */
export interface Duel {
  readonly active: Side;
  readonly reactive: Side;
  readonly threat: number | null;
}

/** `who` is 0 for the active TAG, and 1 onward for its opponents. */
export type Gap =
  | {
      readonly code:
        'rangedAttack' | 'closeCombat' | 'evade' | 'armor' | 'weapon' | 'damage' | 'weapon-burst' | 'threat';
      readonly who: number;
    }
  | { readonly code: 'range-mod'; readonly who: number; readonly range: Range }
  | { readonly code: 'burst'; readonly aimed: number; readonly burst: number }
  | { readonly code: 'no-roll' };

const IDLE: Side = { sv: 0, terms: [], burst: 0, attack: null };

/** The Attribute that a Fighter's action rolls against. */
function attributeOf({ action, weapon }: Fighter): 'rangedAttack' | 'closeCombat' | 'evade' {
  if (action === 'evade') return 'evade';
  return weapon.melee ? 'closeCombat' : 'rangedAttack';
}

export function armorOf({ armor, boosts = [] }: Fighter): number {
  return Math.max(0, (armor ?? 0) + sum(boosts.map(({ attribute, amount }) => (attribute === 'armor' ? amount : 0))));
}

function side(own: Fighter, target: Fighter, range: Range, cover: boolean, burst: number, beast: boolean): Side {
  const { action, weapon } = own;
  const evades = action === 'evade';
  if (action === 'idle' || (!evades && burst === 0)) return IDLE;
  const ranged = !evades && !weapon.melee;
  const covered = ranged && cover && !beast;
  const terms: Term[] = [['attribute', own[attributeOf(own)]]];
  for (const { name, attribute, amount } of own.boosts ?? []) {
    if (attribute === attributeOf(own)) terms.push(['card', amount, name]);
  }
  if (ranged) terms.push(['range', weapon.mods[range] ?? 0]);
  if (covered) terms.push(['cover', -3]);
  if (ranged && target.hardToHit) terms.push(['trait', -3]);
  // Evade MODs: a single −3, however many of its causes apply.
  if (!ranged && own.outnumbered) terms.push(['outnumbered', -3]);
  else if (evades && own.blind) terms.push(['blind', -3]);
  terms.push(['other', evades ? own.evadeMod : own.attackMod]);
  const outOfRange = ranged && weapon.mods[range] === undefined;
  const damage = beast ? null : attackDamage(weapon, armorOf(target), covered);
  return {
    sv: outOfRange ? 0 : sum(terms.map(([, amount]) => amount)),
    terms: terms.filter(([, amount]) => amount !== 0),
    burst: evades ? 1 : burst,
    attack: evades ? null : { ammunition: weapon.ammunition, damage },
    outOfRange,
  };
}

export function duel(active: Fighter, foe: Foe): Duel {
  const { threat, range } = foe;
  const reactive = side(foe, active, range, foe.activeCover, foe.aroBurst, false);
  return {
    active: side(active, foe, range, foe.cover, foe.shots, threat !== null),
    reactive: threat === null ? reactive : { ...IDLE, attack: reactive.attack },
    threat,
  };
}

/** Face to Face Rolls: two Skills are opposed only if one of them is an Attack on the other. */
export function isOpposed({ active, reactive }: Duel): boolean {
  return Boolean(active.attack ?? reactive.attack);
}

/** The rolls that an Order calls for, or the first thing that must be entered or mended. */
export function plan({ active, foes }: Exchange): Result<Duel[], Gap> {
  const duels = foes.map((foe) => duel(active, foe));
  const aimed = sum(foes.map(({ shots }) => shots));
  const { burst } = active.weapon;
  if (active.action === 'attack' && burst === 0 && foes.length > 0) return fail({ code: 'weapon-burst', who: 0 });
  if (active.action === 'attack' && aimed > burst) return fail({ code: 'burst', aimed, burst });
  for (const [index, foe] of foes.entries()) {
    const sides = duel(active, foe);
    for (const [who, fighter, { burst: dice, attack }, target] of [
      [0, active, sides.active, foe],
      [index + 1, foe, sides.reactive, active],
    ] as const) {
      if (dice > 0 && fighter[attributeOf(fighter)] === 0) return fail({ code: attributeOf(fighter), who });
      const lacksMod = dice > 0 && attack && !fighter.weapon.melee && fighter.weapon.mods[foe.range] === null;
      if (lacksMod) return fail({ code: 'range-mod', who, range: foe.range });
      if (!attack || attack.damage === null) continue;
      if (fighter.weapon.damage === 0) return fail({ code: 'damage', who });
      if (target.armor === null && !fighter.weapon.ignoresArmor) return fail({ code: 'armor', who: index + 1 - who });
    }
    if (foe.threat === 0) return fail({ code: 'threat', who: index + 1 });
  }
  const rolled = duels.some((each) => each.active.burst + each.reactive.burst > 0 || isOpposed(each));
  return rolled ? ok(duels) : fail({ code: 'no-roll' });
}

/** The opponents after one of them is given `shots` dice. The others give up what the Burst can't cover. */
export function aim<T extends Foe>(foes: readonly T[], burst: number, target: number, shots: number): T[] {
  const taken = Math.min(shots, burst);
  let left = burst - taken;
  return foes.map((foe, index) => {
    if (index === target) return { ...foe, shots: taken };
    const share = Math.min(foe.shots, left);
    left -= share;
    return { ...foe, shots: share };
  });
}

/** The opponents with the whole Burst shared out: the first takes what the others leave. */
export function shareBurst<T extends Foe>(foes: readonly T[], burst: number): T[] {
  return aim(foes, burst, 0, Math.max(0, burst - sum(foes.slice(1).map(({ shots }) => shots))));
}
