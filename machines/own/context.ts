import type { Declare, Player } from '../kit/events';
import type { Dispute } from './disputes';
import type { EventOf } from './events';
import type { OwnGame } from './game';
import type { Tally } from './tally';

export interface Seat extends Player {
  /** A player who plays alone is a team of one. */
  readonly team: number;
  readonly role: string | null;
  /** Where a player joined late: their first round, and the total that they started on. */
  readonly joined: { readonly round: number; readonly total: number } | null;
  /** Where a player left early: the last round that they played, which is 0 if they played none. */
  readonly left: number | null;
  /** The round that hadn't ended when they left. `left` is this one or the one before, by what is written for it. */
  readonly leftIn: number | null;
}

/** A list with one item for each seat. */
export type BySeat<T> = readonly T[];

/** A round that has ended, with any later corrections to it and to those before it. */
export interface ClosedRound {
  /** The figures as it ended. */
  readonly tally: Tally;
  readonly first: number;
  /** What it added to each line of the score sheet. */
  readonly points: BySeat<readonly number[]>;
  /** The sums of the lines and the round values, up to and including it. */
  readonly lines: BySeat<readonly number[]>;
  readonly values: BySeat<readonly number[]>;
}

export interface Context {
  readonly game: OwnGame;
  readonly definitionId: string;
  readonly rulesVersion: number;
  readonly seats: readonly Seat[];
  readonly tally: Tally;
  readonly disputes: readonly Dispute[];
  /** Figures from a phone that was in a later round. Each is written when its round begins. */
  readonly early: readonly EventOf<'enter'>[];
  readonly round: number;
  /** How many rounds this match has, if that is fixed. */
  readonly rounds: number | null;
  readonly closed: readonly ClosedRound[];
  /** The first round that ended with the target reached. */
  readonly reached: number | null;
  /** What `reached` was when the players chose to keep the rounds as they had played them. */
  readonly kept?: number | null;
  /** The first player's seat. */
  readonly first: number;
  /** In a phase of turns, how many seats on from the first player the turn is. */
  readonly turn: number;
  /** How often the large button has been tapped, which is all that the rules know of time. */
  readonly step: number;
  readonly hidden: boolean;
  /** The seat that the players have confirmed as winning at once. */
  readonly claimed: number | null;
  /** The seats that the players have said haven't won. That stands until play goes on, and for good if it stops. */
  readonly denied: readonly number[];
  /** The order in which players went out, if they have given it. Those in one group went together. */
  readonly order: readonly (readonly number[])[] | null;
  /** A result that the players chose. It is `conceded` if the match wasn't played out. */
  readonly declared: (Omit<Declare, 'type'> & { readonly conceded: boolean }) | null;
}
