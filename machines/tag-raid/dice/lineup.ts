import { at, clamp } from '../../kit/lists';
import { fail, type Result } from '../../kit/result';
import { ATTRIBUTES, type Rulings } from '../cards';
import { BLANK_TOOL, MAX_BURST, type Pins, type Tool } from '../tools';
import { NO_STANCE, type RollEvent, type Stance } from './events';
import { aim, plan, shareBurst, type Duel, type Foe, type Gap } from './exchange';
import type { RollContext } from './machine';
import type { Party } from './parties';

export type Declarations = Omit<RollContext, 'moment'>;

/** What a roll needs from the match and the saved cards. */
export interface Scene {
  readonly parties: readonly Party[];
  /** The id of the TAG whose Turn it is, or null to let the players choose. */
  readonly active: string | null;
  readonly tools: ReadonlyMap<string, Tool>;
  readonly rulings: Rulings;
  readonly pins?: Pins;
  /** Whether a roll would begin the next Order, unless the players say otherwise. */
  readonly isOrderSpent?: boolean;
}

/** A party in a roll: its card, its Weapon and what it declared, put together. */
export interface Combatant extends Foe {
  readonly party: Party;
  readonly stance: Stance;
  /** Undefined while it has no Weapon, or its Weapon has been deleted. */
  readonly weaponId: string | undefined;
  /** The name of the held Tool that gives it the "Ranged Attack −3" Trait. */
  readonly screen: string | undefined;
}

export interface Lineup {
  readonly active: Combatant;
  readonly foes: readonly Combatant[];
  /** Everyone who could be an opponent. */
  readonly others: readonly Party[];
}

/** The Weapon declared, or else the Round's Behavior, the last one used if it is still held, or the first that is. */
function weaponOf({ tools, pins }: Scene, party: Party, declared: string | null): string | undefined {
  const isWeapon = (id: string | null | undefined): id is string =>
    tools.has(id ?? '') && !tools.get(id ?? '')?.unarmed;
  const held = party.tools.filter(isWeapon);
  const pinned = party.card.kind === 'beast' ? pins?.behavior?.attack?.id : undefined;
  const last = held.length === 0 || held.includes(party.weapon ?? '') ? party.weapon : undefined;
  return [declared, pinned, last, ...held].find(isWeapon);
}

function combatant(scene: Scene, party: Party, roll: Declarations): Combatant {
  const stance = roll.stances[party.id] ?? NO_STANCE;
  const { figures, inMatch } = party;
  const isBeast = party.card.kind === 'beast';
  const weaponId = weaponOf(scene, party, stance.weapon);
  const card = scene.tools.get(weaponId ?? '') ?? BLANK_TOOL;
  const burst = (printed: number | null): number => (printed ? clamp(printed + stance.burstMod, 1, MAX_BURST) : 0);
  const held = isBeast ? [] : party.tools.flatMap((id) => scene.tools.get(id) ?? []);
  const boosts = [...held, ...(isBeast ? [] : (scene.pins?.events ?? []))].flatMap(({ name, boosts: given }) =>
    ATTRIBUTES.flatMap((attribute) => (given?.[attribute] ? { name, attribute, amount: given[attribute] } : [])),
  );
  const screen = held.find(({ hardToHit }) => hardToHit)?.name;
  const behavior = isBeast && !roll.declared.includes(party.id) ? scene.pins?.behavior : undefined;
  return {
    ...stance,
    ...(behavior && { action: behavior.attack ? 'attack' : 'idle' }),
    boosts,
    screen,
    party,
    stance,
    weaponId,
    weapon: {
      ...card,
      burst: burst(card.burst),
      damage: card.damage ? Math.max(1, card.damage + stance.damageMod) : 0,
    },
    rangedAttack: figures.rangedAttack ?? 0,
    closeCombat: figures.closeCombat ?? 0,
    evade: figures.evade ?? 0,
    armor: figures.armor ?? null,
    wounds: inMatch?.wounds ?? stance.wounds ?? figures.wounds ?? 0,
    hardToHit: screen !== undefined || (inMatch?.hardToHit ?? stance.hardToHit),
    threat: isBeast ? (figures[stance.facing] ?? 0) : null,
    shots: 0,
    // Rulebook, Orders and AROs: an ARO has Burst 1 unless a card adds to it.
    aroBurst: burst(1),
  };
}

/** Who is in a roll. A lone opponent is chosen automatically, and by default each extra one gets one die. */
export function lineUp(roll: Declarations, scene: Scene): Lineup {
  const { parties } = scene;
  const leader = parties.find(({ id }) => id === (scene.active ?? roll.active)) ?? at(parties, 0);
  const others = parties.filter((party) => party !== leader);
  const chosen = others.length === 1 ? others : roll.foes.flatMap((id) => others.filter((party) => party.id === id));
  const declared = (party: Party): Combatant => combatant(scene, party, roll);
  const active = declared(leader);
  const { burst } = active.weapon;
  const split = roll.aim?.burst === burst && roll.aim.shots.length === chosen.length ? roll.aim.shots : undefined;
  const foes = chosen.map((party, place) => ({ ...declared(party), shots: split?.[place] ?? Number(place < burst) }));
  return { active, others, foes: split ? foes : shareBurst(foes, burst) };
}

/** The rolls that a lineup calls for, or the first thing that must be entered. A Weapon decides the Attribute. */
export function duelsOf(lineup: Lineup): Result<Duel[], Gap> {
  const who = [lineup.active, ...lineup.foes].findIndex(({ action, weaponId }) => action === 'attack' && !weaponId);
  return who < 0 || lineup.foes.length === 0 ? plan(lineup) : fail({ code: 'weapon', who });
}

/** The event that gives one opponent `shots` dice. */
export function aimAt({ active, foes }: Lineup, place: number, shots: number): RollEvent {
  const { burst } = active.weapon;
  return { type: 'aim', burst, shots: aim(foes, burst, place, shots).map((foe) => foe.shots) };
}
