import {
  beastName,
  BLANK_BEAST,
  Corporation,
  CORPORATIONS,
  Figure,
  FIRST_BEAST,
  figuresInPlay,
  figuresOf,
  type Figures,
} from '../cards';
import type { Target } from '../order';
import { savedTag, type SavedCards } from '../setup';
import type { View } from '../view';

/** Someone who can take part in a roll, as read from the records and the match just now. */
export interface Party {
  readonly id: string;
  readonly name: string;
  /** Its record. A TAG's id is its corporation. */
  readonly card: { readonly kind: 'tag'; readonly id: Corporation } | { readonly kind: 'beast'; readonly id: string };
  readonly figures: Figures;
  /** The id of the Weapon that it last used. */
  readonly weapon: string | undefined;
  readonly inMatch?: {
    readonly target: Target;
    readonly wounds: number;
    readonly hardToHit: boolean;
    /** Whether it died in the open Order. */
    readonly died: boolean;
    /** The figures that are read from the match's log instead of the record. */
    readonly logged: readonly Figure[];
  };
}

/** Outside a match: the four TAGs, and every saved MegaBeast or a blank one. */
export function savedParties(saved: SavedCards): Party[] {
  const tags = Corporation.options.map((id): Party => {
    const card = savedTag(saved, id);
    return { id, name: CORPORATIONS[id].tag, card: { kind: 'tag', id }, figures: figuresOf(card), weapon: card.weapon };
  });
  const beasts = saved.beasts.size > 0 ? [...saved.beasts] : [[FIRST_BEAST, BLANK_BEAST] as const];
  return tags.concat(
    beasts.map(([id, card]) => ({
      id: `beast ${id}`,
      name: beastName(card),
      card: { kind: 'beast', id },
      figures: figuresOf(card),
      weapon: card.weapon,
    })),
  );
}

/** The TAGs by seat, then the MegaBeast. A sample's cards are made up, so they neither read nor change a record. */
export function matchParties({ miners, beast }: View, saved: SavedCards, sample: boolean): Party[] {
  const tags = miners.map(({ seat, name, tag, wounds, hardToHit, died, corrected }): Party => {
    const id = tag.corporation;
    const record = saved.tags.get(id);
    const logged = sample ? Figure.options : corrected;
    return {
      id,
      name,
      card: { kind: 'tag', id },
      figures: figuresInPlay(tag, corrected, sample ? undefined : record),
      weapon: record?.weapon,
      inMatch: { target: seat, wounds, hardToHit, died, logged },
    };
  });
  if (!beast) return tags;
  const { id, card, wounds, corrected } = beast;
  const record = sample ? undefined : saved.beasts.get(id);
  return tags.concat({
    id: 'beast',
    name: card.name,
    card: { kind: 'beast', id },
    figures: figuresInPlay(card, corrected, record),
    weapon: record?.weapon,
    // Without its record, as when that has been deleted, the match's copy is the only card there is.
    inMatch: { target: 'beast', wounds, hardToHit: false, died: false, logged: record ? corrected : Figure.options },
  });
}

/** Those whom the rules would let a roll wound: a MegaBeast only while it is on the table and alive. */
export function fightingParties(table: View, saved: SavedCards, sample: boolean): Party[] {
  const fights = table.beast?.deployed && table.beast.wounds > 0;
  return matchParties(table, saved, sample).filter(({ card }) => card.kind === 'tag' || fights);
}
