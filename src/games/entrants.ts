import { createContext } from 'preact';
import type { Player } from '../../machines/kit/events';
import type { Phones } from './phones';

/** The players of a match in an evening or a lobby. Its setup seats them, and asks only for the game's own choices. */
export interface Entrants {
  /** Owns the setup's saved forms, so that each pairing has its own. */
  readonly key: string;
  /** The route of the evening's or the lobby's own page. */
  readonly back: string;
  /** By seat. */
  readonly players: readonly Player[];
  /** By seat, each player's number in the evening. */
  readonly numbers: readonly number[];
  /** By seat, where they play in teams. */
  readonly teams: readonly number[] | undefined;
  /** The `start` event of the evening's latest match, if one was scored here. */
  readonly latest: unknown;
  /** By seat, the `start` event of that player's latest match in the evening, and the seat that they had in it. */
  readonly before: readonly ({ readonly start: unknown; readonly seat: number } | undefined)[];
  /** The players have asked for a new draft. */
  readonly redraft: boolean;
  /** In a lobby, where each player brings their own side on their own phone. */
  readonly phones?: Phones | undefined;
}

/** Undefined in an ordinary setup. */
export const GivenEntrants = createContext<Entrants | undefined>(undefined);
