// The ready score sheets. Screens load this file only where a game is chosen, as a match holds its own definition.
import * as v from 'valibot';
import { Definition } from '../definition';
import { BY_ROUND } from './by-round';
import { COUNTED } from './counted';
import { TRACKED } from './tracked';

/** By shelf id. Unless a game says otherwise, the highest total wins and those level in first place share the win. */
export const SHELF: ReadonlyMap<string, Definition> = new Map(
  Object.entries({ ...COUNTED, ...BY_ROUND, ...TRACKED }).map(([id, game]) => [
    id,
    v.parse(Definition, { version: 2, wins: 'highest', ties: 'shared', ...game }),
  ]),
);
