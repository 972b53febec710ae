import {
  beastName,
  BLANK_BEAST,
  Corporation,
  CORPORATIONS,
  Figure,
  figuresInPlay,
  figuresOf,
  type Figures,
  type SavedBeast,
  type SavedTag,
} from '../cards';
import type { Target } from '../order';
import { beastIdIn, savedTag, type SavedCards } from '../setup';
import type { Scene } from './lineup';
import type { View } from '../view';

/** Someone who can take part in a roll, as read from the records and the match just now. */
export interface Party {
  readonly id: string;
  readonly name: string;
  /** Its record. A TAG's id is its corporation. */
  readonly card: { readonly kind: 'tag'; readonly id: Corporation } | { readonly kind: 'beast'; readonly id: string };
  readonly figures: Figures;
  /** The id of the Weapon that it last used, unless it has lost that card in this match. */
  readonly weapon: string | undefined;
  /** The ids of the cards that it holds, or of its Attacks. */
  readonly tools: readonly string[];
  readonly inMatch?: {
    readonly target: Target;
    readonly wounds: number;
    readonly hardToHit: boolean;
    /** Whether it died in the open Order. */
    readonly died: boolean;
    readonly slowed: boolean;
    /** The figures that are read from the match's log instead of the record. */
    readonly logged: readonly Figure[];
  };
}

const idsOf = (cards: readonly { id: string }[] = []): string[] => cards.map(({ id }) => id);

function partyOf(id: string, name: string, card: Party['card'], record: SavedTag | SavedBeast): Party {
  return { id, name, card, figures: figuresOf(record), weapon: record.weapon, tools: idsOf(record.equipment) };
}

/** Outside a match: the four TAGs, and every saved MegaBeast or a blank one whose record will have `newBeastId`. */
export function savedParties(saved: SavedCards, newBeastId: string): Party[] {
  const beasts = saved.beasts.size > 0 ? [...saved.beasts] : [[newBeastId, BLANK_BEAST] as const];
  return [
    ...Corporation.options.map((id) => partyOf(id, CORPORATIONS[id].tag, { kind: 'tag', id }, savedTag(saved, id))),
    // A lone MegaBeast is the same party before and after its record is made.
    ...beasts.map(([id, card]) =>
      partyOf(beasts.length > 1 ? `beast ${id}` : 'beast', beastName(card), { kind: 'beast', id }, card),
    ),
  ];
}

/** The TAGs by seat, then the MegaBeast. A sample's cards are made up, so they neither read nor change a record. */
export function matchParties({ miners, beast }: View, saved: SavedCards, sample: boolean): Party[] {
  const tags = miners.map(
    ({ seat, name, tag, wounds, hardToHit, died, slowed, tools, lostTools, corrected }): Party => {
      const id = tag.corporation;
      const record = saved.tags.get(id);
      const logged = sample ? Figure.options : [...corrected, 'slots' as const];
      return {
        id,
        name,
        card: { kind: 'tag', id },
        figures: figuresInPlay(tag, corrected, sample ? undefined : record),
        weapon: sample || lostTools.includes(record?.weapon ?? '') ? undefined : record?.weapon,
        tools: idsOf(tools),
        inMatch: { target: seat, wounds, hardToHit, died, slowed, logged },
      };
    },
  );
  if (!beast) return tags;
  const { card, wounds, corrected } = beast;
  const id = beastIdIn(saved, beast.id, card);
  const record = sample ? undefined : saved.beasts.get(id);
  return tags.concat({
    id: 'beast',
    name: card.name,
    card: { kind: 'beast', id },
    figures: figuresInPlay(card, corrected, record),
    weapon: record?.weapon,
    tools: idsOf(record?.equipment),
    // Without its record, as when that has been deleted, the match's copy is the only card there is.
    inMatch: {
      target: 'beast',
      wounds,
      hardToHit: false,
      died: false,
      slowed: false,
      logged: record ? corrected : Figure.options,
    },
  });
}

/** A match as a roll sees it. A Tool is read from its record, or from the match's copy on a phone that has none. */
export function matchScene(table: View, saved: SavedCards, sample: boolean): Scene {
  const { active, rulings, pins, toolCards, order, beast } = table;
  // A roll can wound the MegaBeast only while it is on the table and alive.
  const fights = beast?.deployed && beast.wounds > 0;
  const parties = matchParties(table, saved, sample).filter(({ card }) => card.kind === 'tag' || fights);
  const pinned = pins.behavior?.attack;
  return {
    parties,
    active: parties.find(({ inMatch }) => inMatch?.target === active)?.id ?? null,
    tools: new Map([
      ...Object.entries(toolCards),
      ...(pinned ? [[pinned.id, pinned.card] as const] : []),
      ...saved.tools,
    ]),
    rulings,
    pins,
    // An Order has one roll, and one Attack by the active TAG.
    isOrderSpent: order !== null && (order.rolled || order.hits.some(({ from }) => from === active)),
  };
}
