import { initialTransition, transition } from 'xstate';
import { check } from '../kit/check';
import type { CommonRefusal } from '../kit/decide';
import { fail, ok, type Result } from '../kit/result';
import { chartOf, type Context, type State } from './machine';
import { readDefinition, type DefinitionFault } from './definition';
import { Event, GAME_ID, RULES_VERSION, type Command, type Start } from './events';
import { blankTally } from './tally';
import { targetQuestion } from './target';

export type Refusal =
  | CommonRefusal
  | { readonly code: 'no-such-figure' | 'question-open' }
  | { readonly code: 'unsound'; readonly fault: DefinitionFault }
  | { readonly code: 'player-count'; readonly fewest: number; readonly most: number };

function started({ game: id, rulesVersion, players, definitionId, definition }: Start): Result<State, Refusal> {
  const game = readDefinition(definition);
  if (id !== GAME_ID || rulesVersion > RULES_VERSION) return fail({ code: 'not-now' });
  if (!game.ok) return fail({ code: 'unsound', fault: game.error });
  const [fewest, most] = definition.players;
  if (players.length < fewest || players.length > most) return fail({ code: 'player-count', fewest, most });
  const tally = blankTally(definition, players.length);
  const input: Context = {
    game: game.value,
    definitionId,
    players,
    tally,
    round: 1,
    closed: [],
    reached: null,
    first: 0,
    turn: 0,
    hidden: false,
    declared: [],
  };
  return ok(initialTransition(chartOf(definition), input)[0] as State);
}

/** Whether the seats, track, field and round that an event names are in this match. */
function isOnTheTable({ game: { definition }, players, round }: Context, event: Event): boolean {
  const seats = event.type === 'declare' ? event.winners : 'seat' in event ? [event.seat] : [];
  if (seats.some((seat) => seat >= players.length)) return false;
  if (event.type === 'move') return event.track < definition.tracks.length;
  if (event.type !== 'enter') return true;
  return definition.fields[event.field]?.when === (event.round === 0 ? 'end' : 'round') && event.round <= round;
}

export function take(state: State, event: Event): Result<State, Refusal> {
  if (!state) return event.type === 'start' ? started(event) : fail({ code: 'not-now' });
  if (!state.can(event)) return fail({ code: 'not-now' });
  if (!isOnTheTable(state.context, event)) return fail({ code: 'no-such-figure' });
  return ok(transition(state.machine, state, event)[0] as State);
}

export function decide(state: State, command: Command): Result<Event, Refusal> {
  const event = check(Event, command);
  if (!event.ok) return fail({ code: 'invalid', flaw: event.error });
  const movesOn = event.value.type === 'next' || event.value.type === 'end';
  if (movesOn && state && targetQuestion(state.context)) return fail({ code: 'question-open' });
  const taken = take(state, event.value);
  return taken.ok ? event : taken;
}

/** A run of taps on one key of a track is one move, and the keys that type one figure are one entry. */
export function merge(last: Event, command: Command): Command | undefined {
  if (last.type === 'move' && command.type === 'move') {
    const isSameKey = last.seat === command.seat && last.track === command.track && last.by * command.by > 0;
    return isSameKey ? { ...command, by: last.by + command.by } : undefined;
  }
  if (last.type !== 'enter' || command.type !== 'enter') return undefined;
  return last.seat === command.seat && last.field === command.field && last.round === command.round
    ? command
    : undefined;
}
