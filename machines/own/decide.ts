import { initialTransition, transition } from 'xstate';
import { check } from '../kit/check';
import type { CommonRefusal } from '../kit/decide';
import { at, clamp } from '../kit/lists';
import { fail, ok, type Result } from '../kit/result';
import type { Context } from './context';
import { isEachRound, LIMITS, type Definition } from './definition';
import { roundsFor } from './ending';
import { Event, GAME_ID, RULES_VERSION, type Command, type Start } from './events';
import { readDefinition, type DefinitionFault } from './game';
import { chartOf, type State } from './machine';
import { mayWrite, sideOf } from './seats';
import { blankSheet } from './tally';
import { questionIn } from './view';

export type Refusal =
  | CommonRefusal
  | { readonly code: 'no-such-figure' | 'question-open' | 'already-seated' | 'not-an-option' }
  | { readonly code: 'unsound'; readonly fault: DefinitionFault }
  | { readonly code: 'player-count'; readonly fewest: number; readonly most: number };

/** Each seat's team, unless a match says otherwise. */
export function usualTeams({ wins, teams }: Definition, players: number): number[] {
  return Array.from({ length: players }, (_, seat) => (wins === 'together' ? 0 : seat % (teams ?? players)));
}

function started(start: Start): Result<State, Refusal> {
  const { rulesVersion, players, definitionId, definition, roles } = start;
  const game = readDefinition(definition);
  if (start.game !== GAME_ID || rulesVersion > RULES_VERSION) return fail({ code: 'not-now' });
  if (!game.ok) return fail({ code: 'unsound', fault: game.error });
  const [fewest, most] = definition.players;
  if (players.length < fewest || players.length > most) return fail({ code: 'player-count', fewest, most });
  const teams = (definition.wins !== 'together' && start.teams) || usualTeams(definition, players.length);
  if (teams.length !== players.length) return fail({ code: 'no-such-figure' });
  const input: Context = {
    game: game.value,
    definitionId,
    rulesVersion,
    seats: players.map((player, seat) => ({
      ...player,
      team: at(teams, seat),
      role: roles?.[seat] ?? null,
      joined: null,
      left: null,
      leftIn: null,
    })),
    tally: { sheets: players.map(() => blankSheet(definition)), out: [] },
    disputes: [],
    early: [],
    round: 1,
    rounds: roundsFor(game.value, players.length),
    closed: [],
    reached: null,
    first: 0,
    turn: 0,
    step: 0,
    hidden: false,
    claimed: null,
    denied: [],
    order: null,
    declared: null,
  };
  return ok(initialTransition(chartOf(definition), input)[0] as State);
}

function seatsIn(event: Event): readonly (number | undefined)[] {
  if (event.type === 'declare') return event.winners;
  if (event.type === 'order') return event.groups.flat();
  if (event.type === 'deny') return event.seats;
  if (event.type === 'join') return [event.partner];
  return 'seat' in event ? [event.seat, 'from' in event ? event.from : undefined] : [];
}

/** Whether the seats, track, field and round that an event names are in this match. */
function isOnTheTable({ game: { definition }, seats, round, rounds }: Context, event: Event): boolean {
  if (seatsIn(event).some((seat = 0) => seat >= seats.length)) return false;
  if (event.type === 'join') return seats.length < LIMITS.players;
  if (event.type === 'move') {
    const counters = definition.tracks[event.track]?.perOpponent;
    return event.from === undefined
      ? counters === 0
      : event.from !== event.seat && (event.counter ?? 0) < (counters ?? 0);
  }
  if (event.type !== 'enter') return true;
  const field = definition.fields[event.field];
  const last = event.saw ? Math.max(round, rounds ?? LIMITS.rounds) : round;
  const isTheirs = event.player === undefined || event.player === at(seats, event.seat).id;
  return field !== undefined && isEachRound(field) === event.round > 0 && event.round <= last && isTheirs;
}

export function take(state: State, event: Event): Result<State, Refusal> {
  if (!state) return event.type === 'start' ? started(event) : fail({ code: 'not-now' });
  if (!isOnTheTable(state.context, event)) return fail({ code: 'no-such-figure' });
  if (!state.can(event)) return fail({ code: 'not-now' });
  return ok(transition(state.machine, state, event)[0] as State);
}

/** What is wrong with a command that the chart would take. */
function objection(state: NonNullable<State>, event: Event): Refusal | undefined {
  const { game, seats, tally, round } = state.context;
  switch (event.type) {
    case 'next':
    case 'end':
      return questionIn(state) ? { code: 'question-open' } : undefined;
    case 'claim': {
      const question = questionIn(state);
      return question?.code === 'victory' && question.claims.some(({ seat }) => seat === event.seat)
        ? undefined
        : { code: 'not-now' };
    }
    case 'enter': {
      const { kind, options } = at(game.definition.fields, event.field);
      const [value, most] = [event.value ?? 0, kind === 'choice' ? options.length - 1 : 1];
      if (event.round > 0 && !mayWrite(at(seats, event.seat), event.round)) return { code: 'no-such-figure' };
      const mayGoOn = state.matches({ playing: 'round' }) || questionIn(state)?.code === 'not-over';
      if (event.round > round && !mayGoOn) return { code: 'no-such-figure' };
      return kind === 'number' || clamp(value, 0, most) === value ? undefined : { code: 'not-an-option' };
    }
    case 'join': {
      const [fewest, most] = game.definition.players;
      if (seats.some(({ id }) => id === event.player.id)) return { code: 'already-seated' };
      return seats.filter(({ left }) => left === null).length < most
        ? undefined
        : { code: 'player-count', fewest, most };
    }
    case 'order': {
      const given = event.groups.flat();
      const fits = given.length === tally.out.length && tally.out.every(({ seat }) => given.includes(seat));
      return fits ? undefined : { code: 'no-such-figure' };
    }
    default:
      return undefined;
  }
}

/** A team wins or draws together. */
function withTeams({ seats }: Context, event: Event): Event {
  if (event.type !== 'declare') return event;
  const winners = [...seats.keys()].filter((seat) => sideOf(seats, seat).some((each) => event.winners.includes(each)));
  const sides = new Set(winners.map((seat) => at(seats, seat).team)).size;
  return { ...event, winners, result: event.result ?? (sides > 1 ? 'draw' : 'win') };
}

export function decide(state: State, command: Command): Result<Event, Refusal> {
  const event = check(Event, command);
  if (!event.ok) return fail({ code: 'invalid', flaw: event.error });
  const taken = take(state, event.value);
  if (!taken.ok) return taken;
  if (!state) return event;
  const refusal = objection(state, event.value);
  return refusal ? fail(refusal) : ok(withTeams(state.context, event.value));
}

/** A run of taps on one key of a track is one move. */
export function merge(last: Event, command: Command): Command | undefined {
  if (last.type !== 'move' || command.type !== 'move') return undefined;
  const isSameKey = (['seat', 'track', 'from', 'counter'] as const).every((key) => last[key] === command[key]);
  return isSameKey && last.by * command.by > 0 ? { ...command, by: last.by + command.by } : undefined;
}
