import type { Player } from '../kit/events';
import type { OwnGame } from './definition';
import { compare } from './formula';
import { scoresOf, type Tally } from './tally';

export interface Context {
  readonly game: OwnGame;
  readonly definitionId: string;
  readonly players: readonly Player[];
  readonly tally: Tally;
  readonly round: number;
  /** The first player's seat. */
  readonly first: number;
  /** In a phase of turns, how many seats on from the first player the turn is. */
  readonly turn: number;
  readonly hidden: boolean;
  /** Empty unless the players have named the winners. */
  readonly declared: readonly number[];
}

export function activeSeat({ first, turn, players }: Context): number {
  return (first + turn) % players.length;
}

/** The first turn from `from` on that belongs to a player who is still in. */
export function turnFrom(context: Context, from: number): number | undefined {
  const turns = [...context.players.keys()].slice(from);
  return turns.find((turn) => !context.tally.out.includes(activeSeat({ ...context, turn })));
}

/** Whether every player is out, or only one is left in a game that the last one standing wins. */
export function isDecided({ game, players, tally }: Context): boolean {
  const left = players.length - tally.out.length;
  return left === 0 || (game.definition.wins === 'last-standing' && left === 1 && players.length > 1);
}

/** Whether the round limit or the target is reached. If totals start above the target, they count down to it. */
export function isLastRound({ game, tally, round }: Context, opening: Tally): boolean {
  const { rounds, target } = game.definition;
  if (rounds !== null && round >= rounds) return true;
  if (target === null) return false;
  const countsDown = scoresOf(game, opening).some(({ total }) => compare(total, target) > 0);
  return scoresOf(game, tally).some(({ total }) => compare(total, target) * (countsDown ? -1 : 1) >= 0);
}
