import * as v from 'valibot';
import { Definition, DEFINITION, GAME_ID } from '../../../../machines/own';
import { records } from '../../../records/store';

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
