import * as v from 'valibot';
import { BEAST, LAST_SETUP, TAG } from '../../../../machines/tag-raid';
import type { SavedCards } from '../../../../machines/tag-raid/setup';
import { GAME_ID, Rulings } from '../../../../machines/tag-raid/cards';
import { EventCard } from '../../../../machines/tag-raid/pins';
import { Tool } from '../../../../machines/tag-raid/tools';
import { records } from '../../../records/store';
import { newId } from '../../../storage/rows';
import { loadRulings } from '../../../records/rulings';

export const savedTags = records(GAME_ID, 'tag', TAG);
export const savedBeasts = records(GAME_ID, 'beast', BEAST);
export const savedTools = records(GAME_ID, 'weapon', { schema: Tool });
export const savedEvents = records(GAME_ID, 'event', { schema: EventCard });
export const savedSetups = records(GAME_ID, 'setup', LAST_SETUP);

/** A new card's id is its name where that is free, so that one card entered on two phones is one record after an import. */
export function idFor(name: string, cards: ReadonlyMap<string, unknown>): string {
  const id = name.toLowerCase();
  return cards.has(id) ? newId() : id;
}

export async function currentRulings(): Promise<Rulings> {
  return v.parse(v.fallback(Rulings, v.parse(Rulings, {})), await loadRulings(GAME_ID));
}

export async function loadCards(): Promise<SavedCards> {
  const [tags, beasts, tools] = await Promise.all([savedTags.all(), savedBeasts.all(), savedTools.all()]);
  return { tags, beasts, tools };
}
