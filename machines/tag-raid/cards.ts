import * as v from 'valibot';
import { Name, Whole } from '../kit/events';
import { cleanName } from '../kit/names';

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

export const BEAST_HUE = 310;

export const Count = v.pipe(Whole, v.maxValue(99));
export const Wounds = v.pipe(Count, v.minValue(1));
export const D20 = v.pipe(Whole, v.minValue(1), v.maxValue(20));

/** The rulebook prints no cards, so each figure is the players' own, and null until they enter it. */
export const Entered = v.nullable(Count);

export const ATTRIBUTES = ['rangedAttack', 'closeCombat', 'evade', 'armor'] as const;
export const FACINGS = ['front', 'side', 'rear'] as const;

/** A number on a card. A facing stands for the MegaBeast's Threat Level on that side. */
export const Figure = v.picklist(['wounds', ...ATTRIBUTES, ...FACINGS, 'slots']);
export type Figure = v.InferOutput<typeof Figure>;
export const Figures = v.record(Figure, Entered);
export type Figures = v.InferOutput<typeof Figures>;

/** A TAG's card, as a match copies it. */
export const Tag = v.object({
  corporation: Corporation,
  wounds: Wounds,
  armor: Entered,
  rangedAttack: Entered,
  closeCombat: Entered,
  evade: Entered,
  /** How many Tool Slots it has, apart from Secured ones. */
  slots: v.optional(Entered),
});
export type Tag = v.InferOutput<typeof Tag>;

const beastEntries = {
  /** The places of the Fury tokens in the Wounds bar. Place 1 is the last Wound to go. */
  fury: v.array(Wounds),
  threat: v.object({ front: Entered, side: Entered, rear: Entered }),
};

/** A MegaBeast's card, as a match copies it. */
export const Beast = v.pipe(
  v.object({ name: Name, wounds: Wounds, ...beastEntries }),
  v.check(({ wounds, fury }) => fury.every((place) => place <= wounds), 'fury-outside-bar'),
  v.check(({ fury }) => new Set(fury).size === fury.length, 'fury-shares-place'),
);
export type Beast = v.InferOutput<typeof Beast>;

/** A record fills up as its figures are needed, so even Wounds may be blank. `weapon` is the id of the last one used. */
const recordEntries = {
  wounds: Entered,
  weapon: v.optional(Name),
  /** A TAG's Initial Equipment, or a MegaBeast's Attacks, by their records' ids. */
  equipment: v.optional(v.array(v.object({ id: Name, secured: v.boolean() }))),
};

/** The record of kind `tag`, whose id is its corporation. */
export const SavedTag = v.object({ ...Tag.entries, ...recordEntries });
export type SavedTag = v.InferOutput<typeof SavedTag>;

/** The record of kind `beast`. */
export const SavedBeast = v.object({
  name: v.string(),
  ...beastEntries,
  fury: v.nullish(beastEntries.fury, []),
  ...recordEntries,
  /** Another id by which logs name it. Other MegaBeasts may have had the same one. */
  formerId: v.optional(Name),
});
export type SavedBeast = v.InferOutput<typeof SavedBeast>;

export function blankTag(corporation: Corporation): SavedTag {
  return { corporation, wounds: null, armor: null, rangedAttack: null, closeCombat: null, evade: null };
}

export const BLANK_BEAST: SavedBeast = {
  name: '',
  wounds: null,
  fury: [],
  threat: { front: null, side: null, rear: null },
};

export function beastName({ name }: SavedBeast): string {
  return cleanName(name) || 'MegaBeast';
}

/** A record as a match copies it, once it has Wounds. */
export function tagInPlay({ weapon: _, equipment: _equipment, wounds, ...card }: SavedTag): Tag | undefined {
  return wounds ? { ...card, wounds } : undefined;
}

export function beastInPlay(saved: SavedBeast): Beast | undefined {
  const { wounds, fury, threat } = saved;
  if (!wounds) return undefined;
  return { name: beastName(saved), wounds, fury: fury.filter((place) => place <= wounds), threat };
}

type Card = SavedTag | SavedBeast;

function only(figures: Figures, names: readonly Figure[]): Figures {
  return Object.fromEntries(names.flatMap((name) => (figures[name] === undefined ? [] : [[name, figures[name]]])));
}

export function figuresOf(card: Card): Figures {
  return 'threat' in card
    ? { wounds: card.wounds, ...card.threat }
    : { ...only(card, ['wounds', ...ATTRIBUTES]), slots: card.slots ?? null };
}

/** The card with some figures changed. Wounds can be changed but not blanked, as a match needs them. */
export function withFigures<C extends Card>(card: C, figures: Figures): C {
  const wounds = figures.wounds ?? card.wounds;
  return 'threat' in card
    ? { ...card, wounds, threat: { ...card.threat, ...only(figures, FACINGS) } }
    : { ...card, wounds, ...only(figures, [...ATTRIBUTES, 'slots']) };
}

/**
 * The figures that count in a match. Its log decides Wounds and Tool Slots, which the table's rules read, and whatever
 * was corrected in it. The rest are read from the record, and the log's copy only fills blanks, as on a phone that has
 * never seen the card.
 */
export function figuresInPlay(copy: Card, corrected: readonly Figure[], saved: Card | undefined): Figures {
  const entered = Object.entries(saved ? figuresOf(saved) : {}).filter(([, value]) => value !== null);
  const logged = figuresOf(copy);
  return { ...logged, ...Object.fromEntries(entered), ...only(logged, ['wounds', 'slots', ...corrected]) };
}

/** Rolls against the MegaBeast. The first option of each is the default. */
export const Rulings = v.object({
  /** A roll equal to the Threat Level. */
  threatTie: v.optional(v.picklist(['beast-prevails', 'nothing']), 'beast-prevails'),
  /** A Critical at or under the Threat Level. */
  lowCritical: v.optional(v.picklist(['hits', 'misses']), 'hits'),
});
export type Rulings = v.InferOutput<typeof Rulings>;
