import { at, clamp } from '../../kit/lists';
import { fail, type Result } from '../../kit/result';
import type { Rulings } from '../cards';
import { NO_STANCE, type RollEvent, type Stance } from './events';
import { aim, BLANK_WEAPON, MAX_BURST, plan, shareBurst, type Duel, type Foe, type Gap, type Weapon } from './exchange';
import type { RollContext } from './machine';
import type { Party } from './parties';

/** All that a roll reads but doesn't own. */
export interface Scene {
  readonly parties: readonly Party[];
  /** The id of the TAG whose Turn it is, or null to let the players choose. */
  readonly active: string | null;
  readonly weapons: ReadonlyMap<string, Weapon>;
  readonly rulings: Rulings;
}

/** A party in a roll: its card, its Weapon and what it declared, put together. */
export interface Combatant extends Foe {
  readonly party: Party;
  readonly stance: Stance;
  /** Undefined while it has no Weapon, or its Weapon has been deleted. */
  readonly weaponId: string | undefined;
}

export interface Lineup {
  readonly active: Combatant;
  readonly foes: readonly Combatant[];
  /** Everyone who could be an opponent. */
  readonly others: readonly Party[];
}

function combatant({ weapons }: Scene, party: Party, stance = NO_STANCE): Combatant {
  const { figures, inMatch } = party;
  const chosen = stance.weapon ?? party.weapon;
  const weaponId = chosen !== undefined && weapons.has(chosen) ? chosen : undefined;
  const card = weapons.get(weaponId ?? '') ?? BLANK_WEAPON;
  const burst = (printed: number): number => clamp(printed + stance.burstMod, 1, MAX_BURST);
  return {
    ...stance,
    party,
    stance,
    weaponId,
    weapon: { ...card, burst: burst(card.burst), damage: card.damage && Math.max(1, card.damage + stance.damageMod) },
    rangedAttack: figures.rangedAttack ?? 0,
    closeCombat: figures.closeCombat ?? 0,
    evade: figures.evade ?? 0,
    armor: figures.armor ?? null,
    wounds: inMatch?.wounds ?? stance.wounds ?? figures.wounds ?? 0,
    hardToHit: inMatch?.hardToHit ?? stance.hardToHit,
    threat: party.card.kind === 'beast' ? (figures[stance.facing] ?? 0) : null,
    shots: 0,
    // Rulebook, Orders and AROs: an ARO has Burst 1 unless a card adds to it.
    aroBurst: burst(1),
  };
}

/** A lone opponent needs no choosing. Until the players split the Burst, each further opponent gets one die of it. */
export function lineUp(roll: RollContext, scene: Scene): Lineup {
  const { parties } = scene;
  const leader = parties.find(({ id }) => id === (scene.active ?? roll.active)) ?? at(parties, 0);
  const others = parties.filter((party) => party !== leader);
  const chosen = others.length === 1 ? others : roll.foes.flatMap((id) => others.filter((party) => party.id === id));
  const declared = (party: Party): Combatant => combatant(scene, party, roll.stances[party.id]);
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

/** A party that has no Weapon lacks that, and not just its Damage. */
export function gapIn({ active, foes }: Lineup, gap: Gap): Gap {
  return gap.code === 'damage' && !at([active, ...foes], gap.who).weaponId ? { ...gap, code: 'weapon' } : gap;
}

/** The event that gives one opponent `shots` dice. */
export function aimAt({ active, foes }: Lineup, place: number, shots: number): RollEvent {
  const { burst } = active.weapon;
  return { type: 'aim', burst, shots: aim(foes, burst, place, shots).map((foe) => foe.shots) };
}
