import { decider, type Lookup } from '../kit/decide';
import { fail, ok } from '../kit/result';
import { arrivalAt, deployRest, rollAgain } from './arrival';
import { GAME_ID } from './cards';
import { seatsOf } from './adjustments';
import {
  Command,
  RULES_VERSION,
  type CheckedCommand,
  type CommandOf,
  type Decision,
  type Event,
  type Refusal,
} from './events';
import { dealRoll } from './dice/deal';
import { endReasons } from './ending';
import type { State } from './machine';
import { correctCard, enter, joinOrder, reorder } from './open-order';
import { answer, revise } from './revision/decide';

function start(command: CommandOf<'start'>): Decision {
  const { game, rulesVersion, players, tags } = command;
  if (game !== GAME_ID || rulesVersion > RULES_VERSION) return fail({ code: 'other-rules' });
  if (players.length !== tags.length) return fail({ code: 'one-tag-each' });
  const corporations = new Set(tags.map(({ corporation }) => corporation));
  return corporations.size < tags.length ? fail({ code: 'same-corporation' }) : ok(command);
}

function seatsNamed(command: CheckedCommand): unknown[] {
  if (command.type === 'order')
    return [
      ...[...command.hits, ...(command.dice ?? [])].flatMap(({ from, to }) => [from, to]),
      ...(command.slows ?? []),
    ];
  if (command.type === 'enter') return seatsOf(command.entry);
  if (command.type === 'correct-card') return [command.target];
  if (command.type === 'revise') {
    const { change } = command;
    return change.kind === 'step' ? change.entries.flatMap(seatsNamed) : [change.kind === 'card' && change.target];
  }
  if (command.type === 'declare') return command.winners;
  return 'seat' in command ? [command.seat] : [];
}

/**
 * A correction's question holds up every step on one phone. On several, it holds up only the result and another player's
 * correction, which would be worked out, and cancelled, together with it.
 */
function waitsForAnswer(state: State, command: CheckedCommand): boolean {
  const { context } = state;
  const { type } = command;
  if (!context.pending || !state.matches('playing') || type === 'answer' || type === 'abandon') return false;
  if (type === 'revise') return command.by !== undefined && ![undefined, command.by].includes(context.pending.by);
  const isLastStep = state.matches({ playing: { round: 'endOfRound' } }) && endReasons(context).length > 0;
  return context.pending.by === undefined || type === 'declare' || (type === 'next' && isLastStep);
}

function workOut(state: State, command: CheckedCommand, lookup: Lookup<Event>): Decision {
  const { context } = state;
  const inTime =
    command.type === 'start' ? state.matches('setup') : command.type === 'declare' || state.matches('playing');
  if (!inTime) return fail({ code: 'not-now' });
  if (waitsForAnswer(state, command)) return fail({ code: 'question-open' });
  if (seatsNamed(command).some((seat) => typeof seat === 'number' && seat >= context.tags.length)) {
    return fail({ code: 'no-such-player' });
  }
  switch (command.type) {
    case 'start':
      return start(command);
    case 'order':
      return joinOrder(context, command);
    case 'roll':
      return dealRoll(state, command);
    case 'revise': {
      const revised = revise(context, command.change, lookup.past());
      return revised.ok ? ok({ ...command, ...revised.value }) : revised;
    }
    case 'answer':
      return answer(context, command.answer, lookup.past());
    case 'enter':
      return enter(context, command);
    case 'correct-card':
      return correctCard(context, command);
    case 'timeline':
      return reorder(context, command);
    case 'arrive': {
      const arrival = arrivalAt(context, command.seat, command.roll);
      return arrival.ok ? ok({ ...command, ...arrival.value }) : arrival;
    }
    case 'roll-again': {
      const arrival = rollAgain(context, command.seat, command.rolls);
      return arrival ? ok({ type: 'arrive', seat: command.seat, ...arrival }) : fail({ code: 'no-free-point' });
    }
    case 'deploy-rest': {
      const arrivals = [...deployRest(context, command.rolls)];
      return arrivals.includes(null) ? fail({ code: 'no-free-point' }) : ok({ type: 'deploy-rest', arrivals });
    }
    case 'deploy-beast':
      return context.beastCard ? ok(command) : fail({ code: 'no-beast' });
    case 'set':
      return command.figure !== 'eventsLeft' && command.value === 0 ? fail({ code: 'under-one' }) : ok(command);
    default:
      return ok(command);
  }
}

/** Why the chart turns an event down in a step that would otherwise take it. */
const GUARDED: Partial<Record<Command['type'], Refusal>> = {
  start: { code: 'bad-timeline' },
  'extra-event': { code: 'no-events-left' },
};

export const decide = decider<State, Command, CheckedCommand, Event, Refusal>(
  Command,
  workOut,
  (_, { type }) => GUARDED[type],
);
