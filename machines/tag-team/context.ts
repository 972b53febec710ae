import type { Player } from '../kit/events';
import type { Action } from './actions';
import { FIRST_TURN, type Clock } from './clock';
import type { Fighter } from './fighter';
import type { Outcome, Position } from './outcome';

export interface PlayedTurn extends Outcome {
  readonly before: readonly Fighter[];
}

export interface Context extends Position {
  readonly players: readonly Player[];
  readonly clock: Clock;
  /** Entered this Turn, and not yet applied. */
  readonly pending: readonly Action[];
  readonly lastTurn: PlayedTurn | null;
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
  winners: [],
});
