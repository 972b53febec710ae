import type { Player } from '../kit/events';
import { at, sum } from '../kit/lists';
import { rankAmong, type Standing } from '../kit/standing';
import type { Action } from './actions';
import type { Clock } from './clock';
import type { PlayedTurn } from './context';
import { viewFighter, type FighterView } from './fighter-view';
import type { State } from './machine';
import type { Rulings } from './rulings';
import { PLACES, teamOf } from './teams';
import { resolveTurn } from './turn';

export type Step = 'setup' | 'fight' | 'build' | 'ko' | 'doubleKo' | 'depleted' | 'declared' | 'abandoned';

export interface View {
  readonly step: Step;
  readonly players: readonly Player[];
  readonly clock: Clock;
  readonly isLastTurn: boolean;
  /** By place; empty before the start. */
  readonly fighters: readonly FighterView[];
  readonly pending: readonly Action[];
  /** What ending the Turn now would do. */
  readonly preview: PlayedTurn | null;
  readonly lastTurn: PlayedTurn | null;
  readonly rulings: Rulings;
  readonly winners: readonly number[];
}

function stepOf({ value }: State): Step {
  if (typeof value === 'string') return value;
  return 'round' in value ? value.round : value.result;
}

export function view(state: State): View {
  const { context } = state;
  const { players, clock, pending, lastTurn, rulings, winners } = context;
  const common = {
    step: stepOf(state),
    players,
    clock,
    isLastTurn: clock.turn === clock.turns,
    pending,
    lastTurn,
    rulings,
    winners,
  };
  if (state.matches('setup')) return { ...common, fighters: [], preview: null };
  const resolution = resolveTurn(context, pending);
  return {
    ...common,
    fighters: PLACES.map((place) => viewFighter(context, resolution, place)),
    preview: { before: context.fighters, fighters: resolution.fighters, reports: resolution.reports },
  };
}

export function standing(state: State): Standing {
  const { players, boards, fighters, winners } = state.context;
  const unresolved = stepOf(state) === 'abandoned' ? 'abandoned' : 'unfinished';
  return {
    status: winners.length > 0 ? 'finished' : unresolved,
    seats: players.map(({ id, name }, seat) => ({
      playerId: id,
      name,
      score: sum(teamOf(seat).map((place) => Math.max(0, at(fighters, place).hp))),
      rank: winners.length > 0 ? rankAmong(winners, seat) : null,
      tags: teamOf(seat).map((place) => at(boards, place).name),
    })),
  };
}
