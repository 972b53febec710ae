import * as v from 'valibot';
import { Fighter, Foe, Pairing, Weapon } from '../../../../machines/tag-raid/dice/exchange';
import { CORPORATIONS, GAME_ID, type Beast, type Tag } from '../../../../machines/tag-raid/profiles';
import { records } from '../../../storage/records';
import { BEAST_HUE } from '../beast-hue';

/** By name. */
export const savedWeapons = records(GAME_ID, 'weapon', Weapon);
/** By `<active TAG's id>:<opponent's id>`. */
export const savedPairings = records(GAME_ID, 'pairing', Pairing);

/** Someone who can take part in a roll. */
export interface Party {
  /** A corporation, or `beast`. */
  readonly id: string;
  readonly name: string;
  readonly hue: number;
  readonly seat?: number;
  /** The figures on its card. */
  readonly card: Partial<Record<keyof Omit<Tag, 'corporation'>, number | null>>;
  readonly threats?: Partial<Beast['threat']>;
}

export type Opponent = Foe & { readonly party: Party };

export function tagParty(corporation: Tag['corporation'], card: Party['card'] = {}): Party {
  const { tag, hue } = CORPORATIONS[corporation];
  return { id: corporation, name: tag, hue, card };
}

export function beastParty(beast: Beast | undefined, wounds = beast?.wounds ?? 0): Party {
  return {
    id: 'beast',
    name: beast?.name ?? 'MegaBeast',
    hue: BEAST_HUE,
    card: { wounds },
    threats: beast?.threat ?? {},
  };
}

const BLANK: Foe = {
  action: 'attack',
  rangedAttack: 0,
  closeCombat: 0,
  evade: 0,
  armor: 0,
  wounds: 0,
  weapon: {
    name: '',
    melee: false,
    burst: 1,
    damage: 0,
    ammunition: 'N',
    ignoresArmor: false,
    mods: { short: 0, mid: 0, long: 0 },
  },
  attackMod: 0,
  evadeMod: 0,
  hardToHit: false,
  outnumbered: false,
  blind: false,
  threat: null,
  range: 'mid',
  cover: false,
  activeCover: false,
  shots: 0,
  aroBurst: 1,
};

const FIGURES = ['rangedAttack', 'closeCombat', 'evade', 'armor', 'wounds'] as const;

/**
 * A party's inputs: those it last had in this pairing, or else its figures and Weapon from any other. In a match
 * (`live`) the card overrules them; outside one it only fills the blanks.
 */
export function recall(party: Party, pairings: Map<string, Pairing>, live: boolean, last?: Fighter): Foe {
  const elsewhere = [...pairings].flatMap(([id, { active, foe }]) =>
    [active, foe].filter((_, index) => id.split(':')[index] === party.id),
  );
  const source = last ?? elsewhere.find(({ weapon }) => weapon.damage) ?? elsewhere[0] ?? BLANK;
  const inputs = { ...BLANK, weapon: source.weapon, hardToHit: source.hardToHit, ...last };
  for (const key of FIGURES) {
    const printed = party.card[key];
    inputs[key] = live ? (printed ?? source[key]) : source[key] || (printed ?? 0);
  }
  const levels = Object.values(party.threats ?? {}).filter((level) => level !== null);
  const stale = !inputs.threat || (live && levels.length > 0 && !levels.includes(inputs.threat));
  if (party.threats && stale) inputs.threat = levels[0] ?? 0;
  return inputs;
}

export function pairing(active: Fighter, foe: Opponent): Pairing {
  return v.parse(Pairing, { active, foe });
}
