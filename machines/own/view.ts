import * as v from 'valibot';
import { transition } from 'xstate';
import { innermost } from '../kit/chart';
import { at, sum } from '../kit/lists';
import type { Line, Standing } from '../kit/standing';
import { isBlank } from './blanks';
import type { Context, Seat } from './context';
import { Definition } from './definition';
import { seenIn, type Cell, type Dispute } from './disputes';
import {
  endedEarly,
  openingTotals,
  targetQuestion,
  victoryQuestion,
  type TargetQuestion,
  type VictoryQuestion,
} from './ending';
import type { EventOf } from './events';
import type { Place as ChartPlace, State } from './machine';
import { isScored, orderOut, placesOf, type Place } from './ranking';
import { roundsOf, roundTotals, totalsNow } from './scoring';
import { activeSeat, holderOf, isOut, seatsFrom, sidesOf } from './seats';
import type { Sheet } from './tally';
import { expectedIn, type Expected } from './warnings';

/** A seat has its side's lines, total and place, and any figure that its team shares. */
export interface SeatView extends Omit<Seat, 'id'>, Sheet, Place {
  /** In the order of the score sheet. */
  readonly lines: readonly number[];
  readonly total: number;
  /** False while its side has no score at all, which isn't a score of 0. */
  readonly isScored: boolean;
  /** By round, from the first: what the lines that are scored each round came to. */
  readonly rounds: readonly number[];
  readonly isOut: boolean;
}

const StepName = v.fallback(
  v.picklist(['bidding', 'play', 'scoring', 'filling', 'counting', 'ordering', 'choosing', 'finished', 'abandoned']),
  'play',
);
export type StepName = v.InferOutput<typeof StepName>;

/** Where a match stands in its chart. */
interface Moment {
  readonly step: StepName;
  readonly round: number;
  /** The names of the phase and of the step of a turn, where the definition has them. */
  readonly phase: string | null;
  readonly turnStep: string | null;
  /** Whose turn it is, in a phase of turns or while boxes are being filled. */
  readonly active: number | null;
}

export type Question = TargetQuestion | VictoryQuestion;

export interface View extends Moment {
  readonly definition: Definition;
  readonly definitionId: string;
  /** Tells this step of the match from every other. No figure changes it. */
  readonly stepKey: string;
  /** How many rounds this match has, if that is fixed, and how many have ended. */
  readonly rounds: number | null;
  readonly ended: number;
  /** Where the next step would go. */
  readonly leadsTo: Moment;
  readonly first: number;
  readonly dealer: number | null;
  /** The seats that are still in, clockwise from the first player. */
  readonly turnOrder: readonly number[];
  /** Each side's seats. */
  readonly sides: readonly (readonly number[])[];
  /** The seats that are out, first to last, in groups that went together. */
  readonly order: readonly (readonly number[])[];
  /** Whether the totals are being kept from view. */
  readonly hidden: boolean;
  readonly declared: boolean;
  readonly question: Question | null;
  /** The cells for which phones gave different figures. Play goes on meanwhile, but there is no result. */
  readonly disputes: readonly Dispute[];
  readonly seats: readonly SeatView[];
  /** What an entry for this cell carries in a match on several phones. */
  seenIn(this: void, cell: Cell): Pick<EventOf<'enter'>, 'saw' | 'player'>;
  /** The ranges, shown values and warnings of a round, or with 0 of the figures that are written once. */
  expected(this: void, round: number): Expected;
  /** The total that a side has before anything is entered. */
  opening(this: void): number;
  /** The view as it would be with one more figure, so that totals can follow one that is still being typed. */
  withFigure(this: void, figure: Omit<EventOf<'enter'>, 'type'>): View;
}

const START: Moment = { step: 'play', round: 0, phase: null, turnStep: null, active: null };

const UNSTARTED: View = {
  ...START,
  leadsTo: START,
  definition: v.parse(Definition, { name: '-', players: [1, 1], wins: 'highest' }),
  definitionId: '-',
  stepKey: '',
  rounds: null,
  ended: 0,
  first: 0,
  dealer: null,
  turnOrder: [],
  sides: [],
  order: [],
  hidden: false,
  declared: false,
  question: null,
  disputes: [],
  seats: [],
  seenIn: () => ({}),
  expected: () => ({ ranges: [], shown: [], warnings: [] }),
  opening: () => 0,
  withFigure: () => UNSTARTED,
};

function boxesOf({ game }: Context): number[] {
  return game.definition.fields.flatMap(({ when }, field) => (when === 'turn' ? field : []));
}

/** Each turn fills a box, so the turn is that of the first player who has filled the fewest. */
function fillingTurn(context: Context): Pick<Moment, 'round' | 'active'> {
  const boxes = boxesOf(context);
  const players = seatsFrom(context, context.first);
  const filled = players.map((seat) => boxes.filter((field) => 0 in at(sheetOf(context, seat).fields, field)).length);
  const fewest = Math.min(boxes.length, ...filled);
  const active = fewest < boxes.length ? at(players, filled.indexOf(fewest)) : null;
  return { round: Math.max(1, Math.min(fewest + 1, boxes.length)), active };
}

function sheetOf({ game: { definition }, seats, tally }: Context, seat: number): Sheet {
  const holder = (figure: { shared: boolean }): Sheet => at(tally.sheets, holderOf(seats, seat, figure));
  return {
    tracks: definition.tracks.map((track, place) => at(holder(track).tracks, place)),
    counters: definition.tracks.map((track, place) => at(holder(track).counters, place)),
    fields: definition.fields.map((field, place) => at(holder(field).fields, place)),
  };
}

const stepOf = (state: NonNullable<State>): StepName => v.parse(StepName, innermost(state.value));

function hasStopped(step: StepName): boolean {
  return !['bidding', 'play', 'scoring', 'filling'].includes(step);
}

function momentOf(state: NonNullable<State>): Moment {
  const { context } = state;
  const [place] = Object.values(state.getMeta() as Record<string, ChartPlace>);
  const phase = place && context.game.definition.phases[place.phase];
  const step = stepOf(state);
  return {
    step,
    round: context.round,
    phase: phase?.name ?? null,
    turnStep: phase?.turns?.[place?.step ?? 0] ?? null,
    active: phase?.turns ? activeSeat(context) : null,
    ...(step === 'filling' && fillingTurn(context)),
  };
}

export function questionIn(state: NonNullable<State>): Question | null {
  const [{ context }, step] = [state, stepOf(state)];
  if (step === 'abandoned' || context.declared) return null;
  const canClaim = step !== 'ordering' && step !== 'choosing';
  return targetQuestion(context) ?? (canClaim ? victoryQuestion(context, hasStopped(step)) : null);
}

function seatsOf(context: Context, step: StepName): SeatView[] {
  const rounds = roundsOf(context, hasStopped(step));
  const totals = totalsNow(context, hasStopped(step));
  const places = placesOf(context, totals);
  const hasRoundLines = context.game.definition.scores.some(({ when }) => when === 'round');
  const points = hasRoundLines ? rounds.map((each) => roundTotals(context, each)) : [];
  return context.seats.map(({ id: _, ...seated }, seat) => ({
    ...seated,
    ...sheetOf(context, seat),
    ...at(places, seat),
    lines: at(totals.lines, seat),
    total: at(totals.totals, seat),
    isScored: isScored(context, seat),
    rounds: points.map((each) => at(each, seat)),
    isOut: isOut(context, seat),
  }));
}

/** Hidden totals are shown with the result, which waits for any disputed figure. */
function isHidden(state: NonNullable<State>): boolean {
  const { hidden, disputes } = state.context;
  return hidden && (state.matches('playing') || (state.matches('finished') && disputes.length > 0));
}

export function view(state: State): View {
  if (!state) return UNSTARTED;
  const { context } = state;
  const { game, first, declared } = context;
  const moment = momentOf(state);
  return {
    ...moment,
    leadsTo: momentOf(transition(state.machine, state, { type: 'next' })[0] as NonNullable<State>),
    definition: game.definition,
    definitionId: context.definitionId,
    stepKey: JSON.stringify([state.value, context.round, moment.step === 'play' ? moment.active : null]),
    rounds: moment.step === 'filling' ? boxesOf(context).length || null : context.rounds,
    ended: context.closed.length,
    first,
    dealer: game.definition.passes === 'dealer' ? (seatsFrom(context, first - 1, -1)[0] ?? null) : null,
    turnOrder: seatsFrom(context, first),
    sides: sidesOf(context.seats),
    order: orderOut(context),
    hidden: isHidden(state),
    declared: declared !== null,
    question: questionIn(state),
    disputes: moment.step === 'abandoned' ? [] : context.disputes,
    seats: seatsOf(context, moment.step),
    seenIn: (cell) => seenIn(context, cell),
    expected: (round) => expectedIn(context, round),
    opening: () => at(openingTotals(context), 0),
    withFigure: (figure) => view(transition(state.machine, state, { type: 'enter', ...figure })[0] as State),
  };
}

/** Where the lowest total wins, a newcomer starts level with the last, so that coming late doesn't win the match. */
export function fairStart({ definition, seats, opening }: View): number {
  const others = definition.wins === 'lowest' ? seats.filter(({ left }) => left === null) : [];
  return Math.ceil(Math.max(opening(), ...others.map(({ total }) => total)));
}

/** A total as lists show it. */
export function rounded(total: number): number {
  return Math.round(total * 100) / 100 || 0;
}

/** The name of the track that puts players out, in a game whose total is only what is left on it. */
export function unitOf({ scores: [only, ...others], tracks }: Definition): string | undefined {
  const isTotal = (id: string): boolean => others.length === 0 && only?.points === id && only.when === 'end';
  return tracks.find(({ id, out }) => out !== null && isTotal(id))?.name;
}

/** The score sheet's lines, with the totals that latecomers started on. A sheet of one line is only the total. */
function linesOf(context: Context, seats: readonly SeatView[]): Line[] | undefined {
  const { scores } = context.game.definition;
  if (scores.length < 2) return undefined;
  const line = (label: string, formula: string | number, pointsOf: (seat: SeatView) => number): Line => ({
    label,
    scores: seats.map((seat, place) => {
      const points = rounded(pointsOf(seat));
      return seat.isScored && (points !== 0 || !isBlank(context, formula, place)) ? points : null;
    }),
  });
  const started = line('started-on', 0, ({ total, lines }) => total - sum(lines));
  const lines = scores.map(({ name, points }, place) => line(name, points, (seat) => at(seat.lines, place)));
  return started.scores.some(Boolean) ? [...lines, started] : lines;
}

export function standing(state: State): Standing {
  if (!state) return { status: 'unfinished', seats: [] };
  const [{ context }, step] = [state, stepOf(state)];
  const { wins, scores, name } = context.game.definition;
  const unit = unitOf(context.game.definition);
  const seats = seatsOf(context, step);
  const isCutShort = context.declared?.conceded || seats.some(({ victory }) => victory !== null);
  const isFinal = step === 'finished' && context.disputes.length === 0;
  const hasBest = wins !== 'last-standing' && scores.length > 0;
  const hasTeams = sidesOf(context.seats).length < seats.length;
  return {
    status: isFinal || step === 'abandoned' ? step : 'unfinished',
    title: name,
    variant: {
      id: context.definitionId,
      best: !hasBest ? null : wins === 'lowest' ? wins : 'highest',
      ...(unit && { unit }),
    },
    hidden: isHidden(state),
    cutShort: isFinal && isCutShort,
    early: isFinal && !isCutShort && endedEarly(context),
    lines: isFinal ? linesOf(context, seats) : undefined,
    seats: seats.map((seat, place) => ({
      playerId: at(context.seats, place).id,
      name: seat.name,
      score: seat.isScored ? rounded(seat.total) : null,
      ...(isFinal ? { rank: seat.rank, outcome: seat.outcome } : { rank: null }),
      ...(hasTeams && { team: seat.team }),
      ...((seat.joined || (seat.left !== null && wins !== 'last-standing')) && { partial: true }),
      tags: seat.role ? [seat.role] : [],
    })),
  };
}
