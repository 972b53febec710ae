import type { Player } from '../kit/events';
import type { Action } from './actions';
import { FIRST_TURN, type Clock } from './clock';
import { UNSEEN, type Deck } from './decks';
import type { CardTurn, Entry, TreeSpace } from './events';
import type { Fighter } from './fighter';
import type { Outcome, Position } from './outcome';

export interface PlayedTurn extends Outcome {
  readonly before: readonly Fighter[];
  /** Absent when the Turn was entered by hand. */
  readonly cards?: CardTurn | undefined;
}

export interface Context extends Position {
  readonly players: readonly Player[];
  readonly clock: Clock;
  /** Entered this Turn, and not yet applied. */
  readonly pending: readonly Action[];
  readonly lastTurn: PlayedTurn | null;
  readonly entry: Entry;
  /** By seat. */
  readonly decks: readonly Deck[];
  /** Whether the players have agreed to see the decks' order during the Build step. */
  readonly showsOrder: boolean;
  /** What each place's Trees give now. */
  readonly trees: readonly (readonly TreeSpace[])[];
  /** The places that have gained Ancient Knowledge and not yet updated their Trees. */
  readonly treesDue: readonly number[];
  /** Seats. Both are listed in a draw, and neither while there is no result. */
  readonly winners: readonly number[];
}

export const EMPTY_TABLE: Context = Object.freeze({
  players: [],
  boards: [],
  fighters: [],
  rulings: {},
  clock: FIRST_TURN,
  pending: [],
  lastTurn: null,
  entry: 'direct',
  decks: [UNSEEN, UNSEEN],
  showsOrder: false,
  trees: [[], [], [], []],
  treesDue: [],
  winners: [],
});
