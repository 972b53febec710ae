import * as v from 'valibot';
import { Name, Whole } from '../kit/events';

export const GAME_ID = 'tag-raid';

export const Corporation = v.picklist(['minescorp', 'rocaworks', 'sterling-forge', 'yue-minerals']);
export type Corporation = v.InferOutput<typeof Corporation>;

/** The hues, in OKLCH degrees, are the rulebook's blue, red, green and yellow. */
export const CORPORATIONS: Record<Corporation, { name: string; tag: string; hue: number }> = {
  minescorp: { name: 'Minescorp', tag: 'StoneBreaker', hue: 252 },
  rocaworks: { name: 'RocaWorks', tag: 'Rockeater', hue: 27 },
  'sterling-forge': { name: 'Sterling Forge', tag: 'CaveCrawler', hue: 152 },
  'yue-minerals': { name: 'Yuè Minerals', tag: 'Tāfāng', hue: 92 },
};

export const Count = v.pipe(Whole, v.maxValue(99));
export const Wounds = v.pipe(Count, v.minValue(1));
export const D20 = v.pipe(Whole, v.minValue(1, 'A d20 shows 1 to 20'), v.maxValue(20, 'A d20 shows 1 to 20'));

/** The rulebook prints no cards, so each figure is the players' own, and null until they enter it. */
const Figure = v.nullable(Count);

/** A TAG's card. The record of kind `tag` has its corporation as id. */
export const Tag = v.object({
  corporation: Corporation,
  wounds: Wounds,
  armor: Figure,
  rangedAttack: Figure,
  closeCombat: Figure,
  evade: Figure,
});
export type Tag = v.InferOutput<typeof Tag>;

/** A MegaBeast's card: the record of kind `beast`. */
export const Beast = v.pipe(
  v.object({
    name: Name,
    wounds: Wounds,
    /** The places of the Fury tokens in the Wounds bar. Place 1 is the last Wound to go. */
    fury: v.array(Wounds),
    threat: v.object({ front: Figure, side: Figure, rear: Figure }),
  }),
  v.check(({ wounds, fury }) => fury.every((place) => place <= wounds), 'Every Fury token must be in the Wounds bar'),
  v.check(({ fury }) => new Set(fury).size === fury.length, 'Two Fury tokens can’t share a place'),
);
export type Beast = v.InferOutput<typeof Beast>;

/** The d20 rolls that lead to each Access Point. */
export const AccessPoints = v.pipe(
  v.array(v.object({ low: D20, high: D20 })),
  v.check(
    (points) => points.every(({ low, high }) => low <= high),
    'An Access Point’s range must run from low to high',
  ),
  v.check(
    (points) => points.every((a, index) => points.slice(0, index).every((b) => a.low > b.high || a.high < b.low)),
    'Two Access Points can’t share a number',
  ),
);
export type AccessPoints = v.InferOutput<typeof AccessPoints>;

/** Rolls against the MegaBeast. The first option of each is the default. */
export const Rulings = v.object({
  /** A roll equal to the Threat Level. */
  threatTie: v.optional(v.picklist(['beast-prevails', 'nothing']), 'beast-prevails'),
  /** A Critical at or under the Threat Level. */
  lowCritical: v.optional(v.picklist(['hits', 'misses']), 'hits'),
});
export type Rulings = v.InferOutput<typeof Rulings>;
