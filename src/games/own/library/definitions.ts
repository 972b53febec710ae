import { DEFINITION, GAME_ID, loadShelf, type Definition } from '../../../../machines/own';
import { records } from '../../../records/store';
import { SAVED_PREFIX, SHELF_PREFIX, shelfIdOf } from '../ids';
import { READY } from './quick';

export { GAMES_PAGE } from '../ids';

export const savedDefinitions = records(GAME_ID, 'definition', DEFINITION);

/** The game that matches with this id are of, as it is now. */
export async function definitionOf(id: string): Promise<Definition | undefined> {
  const shelfId = shelfIdOf(id);
  if (shelfId !== undefined) return (await loadShelf()).get(shelfId);
  return READY.get(id) ?? savedDefinitions.get(id);
}

export interface Chosen {
  readonly id: string;
  readonly definition: Definition;
}

/** The game that a setup's address names. A shelf id comes before a saved game's. */
export async function gameAt(address: string): Promise<Chosen | undefined> {
  const ids = address.startsWith(SAVED_PREFIX)
    ? [address.slice(SAVED_PREFIX.length)]
    : [SHELF_PREFIX + address, address];
  for (const id of ids) {
    const definition = await definitionOf(id);
    if (definition) return { id, definition };
  }
  return undefined;
}
