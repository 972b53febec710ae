import * as v from 'valibot';
import { Integer, Name } from '../kit/events';
import { ATTRIBUTES, Count } from './cards';
import { Ammunition } from './dice/damage';

export const MAX_BURST = 9;
export const Burst = v.pipe(Count, v.maxValue(MAX_BURST));

/** Rulebook, Setting Up the Match. */
export const CONTAINERS = 4;

export const Range = v.picklist(['short', 'mid', 'long', 'out']);
export type Range = v.InferOutput<typeof Range>;

/** MODs to Attributes, from a Tool or an Event. */
export const Boosts = v.record(v.picklist(ATTRIBUTES), v.optional(Integer));
export type Boosts = v.InferOutput<typeof Boosts>;

const Flag = v.optional(v.boolean());

/** Null until it is entered. A log may have 0 for that. */
function blankOr(figure: v.GenericSchema<number>): v.GenericSchema<number | null> {
  return v.pipe(
    v.nullable(figure),
    v.transform((value) => value || null),
  );
}

/**
 * A Tool card, or an Attack on a MegaBeast's card: the record of kind `weapon`. A record's null reads as the default, and
 * gives way to another phone's choice.
 */
export const Tool = v.object({
  name: v.string(),
  /** It is no Weapon, so the figures from `melee` to `mods` mean nothing. */
  unarmed: Flag,
  melee: v.nullish(v.boolean(), false),
  burst: blankOr(Burst),
  damage: blankOr(Count),
  ammunition: v.nullish(Ammunition, 'N'),
  /** The "Armor = 0" Trait. */
  ignoresArmor: v.nullish(v.boolean(), false),
  /** Its hits cause the Slowed State. */
  slows: Flag,
  /** Null until it is entered. A range without a MOD is out of the Weapon's reach. */
  mods: v.record(Range, v.nullish(Integer)),
  /** The "Ranged Attack −3" Trait. It and the boosts count for as long as a TAG holds the card. */
  hardToHit: Flag,
  boosts: v.optional(Boosts),
  /** Whatever else the card does, in the players' words. */
  note: v.optional(v.string()),
});
export type Tool = v.InferOutput<typeof Tool>;

export const BLANK_TOOL: Tool = {
  name: '',
  melee: false,
  burst: null,
  damage: null,
  ammunition: 'N',
  ignoresArmor: false,
  mods: { short: null, mid: null, long: null },
};

/** One card from two copies of it. It is the first, with the second's figures in its blanks. */
export function filledFrom(tool: Tool, other: Tool): Tool {
  const mods = Range.options.map((range) => [range, tool.mods[range] === null ? other.mods[range] : tool.mods[range]]);
  const [burst, damage] = [tool.burst ?? other.burst, tool.damage ?? other.damage];
  return { ...other, ...tool, burst, damage, mods: Object.fromEntries(mods) };
}

/** `figure` is its Damage, its Burst, or a range for the MOD there. */
export function withToolFigure(tool: Tool, figure: string, value: number): Tool {
  return v.is(Range, figure) ? { ...tool, mods: { ...tool.mods, [figure]: value } } : { ...tool, [figure]: value };
}

/** A card in a TAG's slot or in Loot. `id` names its record. Rulebook, Miner Card: a Secured one outlasts a death. */
export const HeldTool = v.object({ id: Name, name: Name, secured: v.boolean() });
export type HeldTool = v.InferOutput<typeof HeldTool>;

/** The cards that a match has seen, by id, for a phone that lacks their records. */
export const ToolCards = v.record(Name, Tool);
export type ToolCards = v.InferOutput<typeof ToolCards>;

/** How many Tools a TAG holds beyond its Tool Slots, where their number is known. Secured slots are apart. */
export function surplus(tools: readonly HeldTool[], slots: number | null | undefined): number {
  return Math.max(0, tools.filter(({ secured }) => !secured).length - (slots ?? Infinity));
}

/** An Event's lasting effect, in the players' words. It is also the record of kind `event`. Its boosts are every TAG's. */
export const EventCard = v.object({ name: Name, boosts: Boosts });
export type EventCard = v.InferOutput<typeof EventCard>;

/** Rulebook, MegaBeast's Behavior: whether it moves as an ARO, and the Attack that it declares. */
export const Behavior = v.object({
  moves: v.boolean(),
  attack: v.nullable(v.object({ id: Name, card: Tool })),
});
export type Behavior = v.InferOutput<typeof Behavior>;

/** The cards that last until the End of the Round. */
export const Pins = v.object({ events: v.array(EventCard), behavior: v.nullable(Behavior) });
export type Pins = v.InferOutput<typeof Pins>;

export const NO_PINS: Pins = { events: [], behavior: null };
