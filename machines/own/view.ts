import * as v from 'valibot';
import { transition } from 'xstate';
import { innermost } from '../kit/chart';
import { at } from '../kit/lists';
import { rankAmong, type Standing } from '../kit/standing';
import { activeSeat, type Place, type State } from './machine';
import { Definition } from './definition';
import { scoresOf, type Score, type Tally } from './tally';
import { targetQuestion, type TargetQuestion } from './target';

export interface SeatView extends Score {
  readonly name: string;
  readonly tracks: readonly number[];
  readonly fields: Tally['sheets'][number]['fields'];
  readonly isOut: boolean;
}

const StepName = v.fallback(v.picklist(['play', 'scoring', 'counting', 'choosing', 'finished', 'abandoned']), 'play');

/** Where a match stands in its chart. */
interface Moment {
  readonly step: v.InferOutput<typeof StepName>;
  readonly round: number;
  /** The names of the phase and of the step of a turn, where the definition has them. */
  readonly phase: string | null;
  readonly turnStep: string | null;
  /** Whose turn it is, in a phase of turns. */
  readonly active: number | null;
}

export interface View extends Moment {
  readonly definition: Definition;
  /** Where the next step would go. */
  readonly leadsTo: Moment;
  readonly first: number;
  /** Whether the totals are being kept from view. */
  readonly hidden: boolean;
  readonly declared: boolean;
  readonly question: TargetQuestion | null;
  readonly seats: readonly SeatView[];
}

const START: Moment = { step: 'play', round: 0, phase: null, turnStep: null, active: null };

const UNSTARTED: View = {
  ...START,
  leadsTo: START,
  definition: v.parse(Definition, { name: '-', players: [1, 1], wins: 'highest' }),
  first: 0,
  hidden: false,
  declared: false,
  question: null,
  seats: [],
};

function momentOf(state: NonNullable<State>): Moment {
  const { context } = state;
  const [place] = Object.values(state.getMeta() as Record<string, Place>);
  const phase = place && context.game.definition.phases[place.phase];
  return {
    step: v.parse(StepName, innermost(state.value)),
    round: context.round,
    phase: phase?.name ?? null,
    turnStep: phase?.turns?.[place?.step ?? 0] ?? null,
    active: phase?.turns ? activeSeat(context) : null,
  };
}

export function view(state: State): View {
  if (!state) return UNSTARTED;
  const { game, tally, players, first, hidden, declared } = state.context;
  return {
    ...momentOf(state),
    leadsTo: momentOf(transition(state.machine, state, { type: 'next' })[0] as NonNullable<State>),
    definition: game.definition,
    first,
    hidden: hidden && state.matches('playing'),
    declared: declared.length > 0,
    question: state.matches('abandoned') ? null : targetQuestion(state.context),
    seats: scoresOf(game, tally).map((score, seat) => ({
      ...score,
      ...at(tally.sheets, seat),
      rank: rankAmong(declared, seat) ?? score.rank,
      name: at(players, seat).name,
      isOut: tally.out.includes(seat),
    })),
  };
}

/** A total as lists show it. */
export function rounded(total: number): number {
  return Math.round(total * 100) / 100 || 0;
}

export function standing(state: State): Standing {
  if (!state) return { status: 'unfinished', seats: [] };
  const { definition, step, seats, hidden } = view(state);
  const { wins, scores, name } = definition;
  const { players, definitionId } = state.context;
  return {
    status: step === 'finished' || step === 'abandoned' ? step : 'unfinished',
    title: name,
    variant: { id: definitionId, best: wins === 'last-standing' || scores.length === 0 ? null : wins },
    seats: players.map((player, seat) => ({
      playerId: player.id,
      name: player.name,
      score: hidden ? 0 : rounded(at(seats, seat).total),
      rank: step === 'finished' ? at(seats, seat).rank : null,
      tags: [],
    })),
  };
}
