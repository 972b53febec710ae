import { BLANK_BEAST, blankTag, type SavedBeast, type SavedTag } from '../../../../machines/tag-raid/cards';
import type { Party } from '../../../../machines/tag-raid/dice/parties';
import type { Choices, SavedCards } from '../../../../machines/tag-raid/setup';
import { BLANK_TOOL, type Tool } from '../../../../machines/tag-raid/tools';
import { useRecords } from '../../../ui/use-records';
import { savedBeasts, savedSetups, savedTags, savedTools } from './records';

/** The players' cards, always as their records stand. */
export interface Library extends SavedCards {
  readonly lastChoices: Choices | undefined;
  /** Changes a TAG's or a MegaBeast's record, making it if need be. */
  editCard(this: void, card: Party['card'], change: <C extends SavedTag | SavedBeast>(card: C) => C): void;
  /** Notes the Weapon that a card has used. A MegaBeast's becomes one of its Attacks. */
  noteWeapon(this: void, card: Party['card'], id: string): void;
  /** Changes a Tool's record. One that is missing is made from `copy`, a match's. */
  editTool(this: void, id: string, change: Partial<Tool>, copy?: Tool): void;
}

/** Undefined until the records have been read. */
export function useLibrary(): Library | undefined {
  const [tags, beasts, tools] = [useRecords(savedTags), useRecords(savedBeasts), useRecords(savedTools)];
  const setups = useRecords(savedSetups);
  if (!setups || !tags || !beasts || !tools) return undefined;
  const editCard: Library['editCard'] = (card, change) =>
    card.kind === 'tag'
      ? savedTags.update(card.id, (saved) => change(saved ?? blankTag(card.id)))
      : savedBeasts.update(card.id, (saved) => change(saved ?? BLANK_BEAST));
  return {
    tags,
    beasts,
    tools,
    editTool: (id, change, copy = BLANK_TOOL) => savedTools.update(id, (saved = copy) => ({ ...saved, ...change })),
    lastChoices: setups.get('last'),
    editCard,
    noteWeapon: (card, id) =>
      editCard(card, (saved) => {
        const { equipment = [] } = saved;
        const isNew = card.kind === 'beast' && !equipment.some((held) => held.id === id);
        return { ...saved, weapon: id, ...(isNew && { equipment: [...equipment, { id, secured: false }] }) };
      }),
  };
}
