import * as v from 'valibot';
import {
  BEAST,
  EventCard,
  GAME_ID,
  LAST_SETUP,
  Rulings,
  TAG,
  Tool,
  type Party,
  type SavedBeast,
  type SavedCards,
  type SavedTag,
} from '../../../../machines/tag-raid';
import { records, type Records } from '../../../records/store';
import { loadRulings } from '../../../records/rulings';
import { notifyDeleted } from '../../deletion-notice';

export const savedTags = records(GAME_ID, 'tag', TAG);
export const savedBeasts = records(GAME_ID, 'beast', BEAST);
export const savedTools = records(GAME_ID, 'weapon', { schema: Tool });
export const savedEvents = records(GAME_ID, 'event', { schema: EventCard });
export const savedSetups = records(GAME_ID, 'setup', LAST_SETUP);

/**
 * Makes one Tool of two, and returns what takes that back. The lower id stays, so two phones that each merge the pair
 * don't delete both.
 */
export function mergeTools(saved: SavedCards, ids: readonly [string, string], merged: Tool): () => void {
  const [kept, gone] = ids[0] < ids[1] ? ids : [ids[1], ids[0]];
  function repoint<C extends SavedTag | SavedBeast>(store: Records<C>, cards: ReadonlyMap<string, C>): (() => void)[] {
    return [...cards].map(([id, { weapon, equipment }]) => {
      const holdsKept = equipment?.some((held) => held.id === kept);
      const now = equipment?.flatMap((held) => (held.id !== gone ? held : holdsKept ? [] : { ...held, id: kept }));
      store.update(id, (card) => card && { ...card, equipment: now, weapon: weapon === gone ? kept : weapon });
      return () => store.update(id, (card) => card && { ...card, equipment, weapon });
    });
  }
  const undos = [...repoint(savedTags, saved.tags), ...repoint(savedBeasts, saved.beasts)];
  savedTools.put(kept, merged);
  savedTools.remove(gone);
  return () => {
    for (const id of ids) savedTools.update(id, () => saved.tools.get(id));
    for (const undo of undos) undo();
  };
}

/** Deletes a card, and offers to undo that. */
export function deleteCard<T>(store: Records<T>, id: string, card: T, name: string): void {
  store.remove(id);
  notifyDeleted(`${name} is deleted.`, { label: 'Undo', run: () => store.put(id, card) });
}

export async function currentRulings(): Promise<Rulings> {
  return v.parse(v.fallback(Rulings, v.parse(Rulings, {})), await loadRulings(GAME_ID));
}

export async function loadCards(): Promise<SavedCards> {
  const [tags, beasts, tools] = await Promise.all([savedTags.all(), savedBeasts.all(), savedTools.all()]);
  return { tags, beasts, tools };
}

// A MegaBeast's Attacks are kept among the Tools, so each list leaves out the cards that only the other kind has.
function isHeld(cards: SavedCards['tags' | 'beasts'], id: string): boolean {
  return [...cards.values()].some(({ equipment = [] }) => equipment.some((held) => held.id === id));
}

/** Whether a card is only a MegaBeast's Attack, and so not in the deck of Tools. */
export function isAttack({ tags, beasts }: SavedCards, id: string): boolean {
  return isHeld(beasts, id) && !isHeld(tags, id) && ![...tags.values()].some(({ weapon }) => weapon === id);
}

export function toolsFor(kind: Party['card']['kind'], saved: SavedCards, tools = saved.tools): Map<string, Tool> {
  return new Map(
    [...tools].filter(([id, { unarmed }]) =>
      kind === 'tag' ? !isAttack(saved, id) : !unarmed && (isHeld(saved.beasts, id) || !isHeld(saved.tags, id)),
    ),
  );
}
