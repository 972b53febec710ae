import { useState } from 'preact/hooks';
import {
  BLANK_BEAST,
  BLANK_TOOL,
  blankTag,
  withFigures,
  type Beast,
  type Choices,
  type Figures,
  type Party,
  type SavedBeast,
  type SavedCards,
  type SavedTag,
  type Tool,
} from '../../../../machines/tag-raid';
import { newId } from '../../../storage/rows';
import { useRecords } from '../../../ui/use-records';
import { savedBeasts, savedSetups, savedTags, savedTools } from './records';

type Change = <C extends SavedTag | SavedBeast>(card: C) => C;

/** The players' cards, always as their records stand. */
export interface Library extends SavedCards {
  readonly lastChoices: Choices | undefined;
  /** The id for the first MegaBeast, while there is none. */
  readonly newBeastId: string;
  /** Changes a TAG's or a MegaBeast's record, making it if need be. */
  editCard(this: void, card: Party['card'], change: Change): void;
  setFigures(this: void, card: Party['card'], figures: Figures): void;
  /** Changes the record of a card in a match. A MegaBeast that has none here gets one, from the match's `copy`. */
  editInPlay(this: void, card: Party['card'], copy: Beast | undefined, change: Change): void;
  /** Notes the Weapon that a card has used, for its next roll. */
  noteWeapon(this: void, card: Party['card'], id: string): void;
  /** Gives a MegaBeast an Attack that the players have just made for it. */
  addAttack(this: void, beast: string, id: string, copy?: Beast): void;
  /** Changes a Tool's record. One that is missing is made from `copy`, a match's. */
  editTool(this: void, id: string, change: Partial<Tool>, copy?: Tool): void;
}

/** Undefined until the records have been read. */
export function useLibrary(): Library | undefined {
  const [tags, beasts, tools] = [useRecords(savedTags), useRecords(savedBeasts), useRecords(savedTools)];
  const setups = useRecords(savedSetups);
  const [newBeastId] = useState(newId);
  if (!setups || !tags || !beasts || !tools) return undefined;
  const editCard: Library['editCard'] = (card, change) =>
    card.kind === 'tag'
      ? savedTags.update(card.id, (saved) => change(saved ?? blankTag(card.id)))
      : savedBeasts.update(card.id, (saved) => change(saved ?? BLANK_BEAST));
  const editInPlay: Library['editInPlay'] = (card, copy, change) =>
    card.kind === 'tag' || !copy || beasts.has(card.id)
      ? editCard(card, change)
      : // The id of a deleted MegaBeast is not used again, as another phone may still have that card.
        savedBeasts.put(newId(), change({ ...copy, formerId: card.id }));
  return {
    tags,
    beasts,
    tools,
    editTool: (id, change, copy = BLANK_TOOL) => savedTools.update(id, (saved = copy) => ({ ...saved, ...change })),
    lastChoices: setups.get('last'),
    editCard,
    setFigures: (card, figures) => editCard(card, (saved) => withFigures(saved, figures)),
    editInPlay,
    newBeastId,
    noteWeapon(card, weapon) {
      if (card.kind === 'tag' || beasts.has(card.id)) editCard(card, (saved) => ({ ...saved, weapon }));
    },
    addAttack: (beast, id, copy) =>
      editInPlay({ kind: 'beast', id: beast }, copy, (saved) => ({
        ...saved,
        equipment: [...(saved.equipment ?? []), { id, secured: false }],
      })),
  };
}
