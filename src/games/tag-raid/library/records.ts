import * as v from 'valibot';
import { GAME_ID, Rulings, SavedBeast, SavedTag } from '../../../../machines/tag-raid/cards';
import { LastSetup, Pairing, withFiguresMoved, type Collection } from '../../../../machines/tag-raid/old-records';
import { EventCard } from '../../../../machines/tag-raid/pins';
import { Tool } from '../../../../machines/tag-raid/tools';
import { records, type Records } from '../../../storage/records';
import { newId } from '../../../storage/rows';
import { loadRulings } from '../../../storage/rulings';

export const savedTags = records(GAME_ID, 'tag', SavedTag);
export const savedBeasts = records(GAME_ID, 'beast', SavedBeast);
export const savedTools = records(GAME_ID, 'weapon', Tool);
export const savedEvents = records(GAME_ID, 'event', EventCard);
export const savedSetups = records(GAME_ID, 'setup', LastSetup);
const oldPairings = records(GAME_ID, 'pairing', Pairing);

/** A new card's id is its name where that is free, so that one card entered on two phones is one record after an import. */
export function idFor(name: string, cards: ReadonlyMap<string, unknown>): string {
  const id = name.toLowerCase();
  return cards.has(id) ? newId() : id;
}

export async function currentRulings(): Promise<Rulings> {
  return v.parse(v.fallback(Rulings, v.parse(Rulings, {})), await loadRulings(GAME_ID));
}

function saveChanges<T>(store: Records<T>, was: ReadonlyMap<string, T>, now: ReadonlyMap<string, T>): void {
  for (const [id, value] of now) if (value !== was.get(id)) store.put(id, value);
}

/** Every record, after moving any figures that an old one holds. A backup can bring in an old one at any time. */
export async function loadCollection(): Promise<Collection> {
  const [tags, beasts, tools, setups, pairings] = await Promise.all([
    savedTags.all(),
    savedBeasts.all(),
    savedTools.all(),
    savedSetups.all(),
    oldPairings.all(),
  ]);
  const moved = withFiguresMoved({ tags, beasts, tools, setups, pairings });
  saveChanges(savedTools, tools, moved.tools);
  saveChanges(savedTags, tags, moved.tags);
  saveChanges(savedBeasts, beasts, moved.beasts);
  // These go last, so that a move which is cut short is made again.
  saveChanges(savedSetups, setups, moved.setups);
  saveChanges(oldPairings, pairings, moved.pairings);
  return moved;
}
