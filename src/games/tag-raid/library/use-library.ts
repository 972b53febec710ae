import { useState } from 'preact/hooks';
import { BLANK_BEAST, blankTag, type SavedBeast, type SavedTag } from '../../../../machines/tag-raid/cards';
import type { Party } from '../../../../machines/tag-raid/dice/parties';
import type { Choices, SavedCards } from '../../../../machines/tag-raid/setup';
import { BLANK_TOOL, type Tool } from '../../../../machines/tag-raid/tools';
import type { Records } from '../../../storage/records';
import { useLoaded } from '../../../ui/loading';
import { useRecords } from '../../../ui/use-records';
import { loadCollection, savedBeasts, savedTags, savedTools } from './records';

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

type Edit<T> = (id: string, change: (value: T | undefined) => T) => void;

/** Records with optimistic updates. A text field edits its record directly, so it must show a write at once. */
function useEditable<T>(store: Records<T>): [ReadonlyMap<string, T> | undefined, Edit<T>] {
  const read = useRecords(store);
  const [ahead, setAhead] = useState<{ of: typeof read; all: ReadonlyMap<string, T> }>();
  const latest = (written: typeof ahead): typeof read => (written && written.of === read ? written.all : read);
  const edit: Edit<T> = (id, change) => {
    store.update(id, change);
    setAhead((written) => {
      const all = new Map(latest(written));
      return { of: read, all: all.set(id, change(all.get(id))) };
    });
  };
  return [latest(ahead), edit];
}

/** Undefined until the records have been read. */
export function useLibrary(): Library | undefined {
  const collection = useLoaded(loadCollection, []);
  const [tags, editTag] = useEditable(savedTags);
  const [beasts, editBeast] = useEditable(savedBeasts);
  const [tools, editTool] = useEditable(savedTools);
  if (!collection || !tags || !beasts || !tools) return undefined;
  const editCard: Library['editCard'] = (card, change) =>
    card.kind === 'tag'
      ? editTag(card.id, (saved) => change(saved ?? blankTag(card.id)))
      : editBeast(card.id, (saved) => change(saved ?? BLANK_BEAST));
  return {
    tags,
    beasts,
    tools,
    editTool: (id, change, copy = BLANK_TOOL) => editTool(id, (saved = copy) => ({ ...saved, ...change })),
    lastChoices: collection.setups.get('last'),
    editCard,
    noteWeapon: (card, id) =>
      editCard(card, (saved) => {
        const { equipment = [] } = saved;
        const isNew = card.kind === 'beast' && !equipment.some((held) => held.id === id);
        return { ...saved, weapon: id, ...(isNew && { equipment: [...equipment, { id, secured: false }] }) };
      }),
  };
}
