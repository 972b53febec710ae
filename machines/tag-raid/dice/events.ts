import * as v from 'valibot';
import { Integer, Name, eventSchema } from '../../kit/events';
import { Count, D20, FACINGS, Figures } from '../cards';
import { Range, ToolCards } from '../tools';
import { Fighter } from './exchange';

/** What one party declares for one roll. Nothing here is printed on a card. */
export const Stance = v.object({
  action: Fighter.entries.action,
  /** A Weapon's id. Null leaves it with the one that it last used. */
  weapon: v.nullable(Name),
  attackMod: Integer,
  evadeMod: Integer,
  damageMod: Integer,
  burstMod: Integer,
  outnumbered: v.boolean(),
  blind: v.boolean(),
  /** A match knows these two, so they count only outside one. Null is the card's full Wounds. */
  wounds: v.nullable(Count),
  hardToHit: v.boolean(),
  /** The range and position between an opponent and the active TAG. */
  range: Range,
  facing: v.picklist(FACINGS),
  cover: v.boolean(),
  activeCover: v.boolean(),
});
export type Stance = v.InferOutput<typeof Stance>;

export const NO_STANCE: Stance = {
  action: 'attack',
  weapon: null,
  attackMod: 0,
  evadeMod: 0,
  damageMod: 0,
  burstMod: 0,
  outnumbered: false,
  blind: false,
  wounds: null,
  hardToHit: false,
  range: 'mid',
  facing: 'front',
  cover: false,
  activeCover: false,
};

/** The part of a Stance that the same TAG's next roll starts from. MODs and Wounds left end with their roll. */
export const Footing = v.pick(Stance, ['action', 'hardToHit', 'range', 'facing', 'cover', 'activeCover']);

/** Faces by the slots that the view gives each die. */
const Faces = v.record(v.string(), D20);

/** A Burst of `burst`, split among the opponents in their order. */
const Split = v.object({ burst: Count, shots: v.array(Count) });

/** A finished roll as it goes to its match: what was declared and rolled, and a copy of the cards that it was read from. */
export const EnteredRoll = v.object({
  active: Name,
  foes: v.array(Name),
  stances: v.record(Name, Stance),
  aim: v.nullable(Split),
  dice: Faces,
  saves: Faces,
  /** By party. */
  figures: v.record(Name, Figures),
  tools: ToolCards,
});
export type EnteredRoll = v.InferOutput<typeof EnteredRoll>;

export const RollEvent = v.variant('type', [
  /** Restores what each party declared in the previous roll. */
  eventSchema('recall', { active: v.nullable(Name), footings: v.record(Name, Footing) }),
  /** `moment` is the Order of the match that the roll belongs to. */
  eventSchema('begin', { moment: v.string() }),
  /** Names the active TAG, when it is no player's Turn. */
  eventSchema('activate', { party: Name }),
  eventSchema('oppose', { party: Name, opposed: v.boolean() }),
  /** Makes one party the only opponent. */
  eventSchema('face', { party: Name }),
  eventSchema('declare', { party: Name, change: v.partial(Stance) }),
  eventSchema('aim', Split.entries),
  /** Brings back a roll that Undo has taken out of the match. */
  eventSchema('restore', { roll: EnteredRoll, newOrder: v.boolean() }),
  /** Whether the Wounds start the next Order or join the open one. */
  eventSchema('choose-order', { newOrder: v.boolean() }),
  eventSchema('dice', { faces: Faces }),
  eventSchema('saves', { faces: Faces }),
]);
export type RollEvent = v.InferOutput<typeof RollEvent>;
