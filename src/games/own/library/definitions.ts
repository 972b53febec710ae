import * as v from 'valibot';
import { Definition, DEFINITION, GAME_ID, loadShelf } from '../../../../machines/own';
import { records } from '../../../records/store';
import { SAVED_PREFIX, SHELF_PREFIX, shelfIdOf } from '../ids';

export const GAMES_PAGE = `#/tools/${GAME_ID}/games`;

export const savedDefinitions = records(GAME_ID, 'definition', DEFINITION);

function ready(definition: object): Definition {
  return v.parse(Definition, { players: [1, 12], wins: 'highest', ...definition });
}

/** The kinds of game that need no editing, by the ids that their matches have. */
export const READY = new Map(
  Object.entries({
    'ready-points': ready({
      name: 'Points by round',
      fields: [{ id: 'points', name: 'Points', when: 'round' }],
      scores: [{ name: 'Points', points: 'points' }],
    }),
    'ready-life': ready({
      name: 'Life counter',
      wins: 'last-standing',
      tracks: [{ id: 'life', name: 'Life', start: 20, out: 0 }],
      scores: [{ name: 'Life', points: 'life' }],
    }),
    'ready-sheet': ready({
      name: 'Score sheet',
      fields: ['Points', 'Bonuses', 'Penalties'].map((name) => ({ id: name.toLowerCase(), name, when: 'end' })),
      scores: [
        { name: 'Points', points: 'points' },
        { name: 'Bonuses', points: 'bonuses' },
        { name: 'Penalties', points: '-abs(penalties)' },
      ],
    }),
    'ready-result': ready({ name: 'Just the result' }),
  }),
);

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
