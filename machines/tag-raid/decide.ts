import { decider, invalid } from '../kit/decide';
import { fail, ok } from '../kit/result';
import { diedIn, type Context } from './context';
import { enter, joinOrder } from './decide-panel';
import { seatsOf } from './entries';
import { Command, RULES_VERSION, type CheckedCommand, type CommandOf, type Event } from './events';
import type { State } from './machine';
import { GAME_ID } from './profiles';
import type { Decision, Refusal } from './refusals';

function start(command: CommandOf<'start'>): Decision {
  if (
    command.game !== GAME_ID ||
    command.rulesVersion > RULES_VERSION ||
    command.players.length !== command.tags.length
  ) {
    return invalid('Each player needs one TAG');
  }
  const corporations = new Set(command.tags.map(({ corporation }) => corporation));
  return corporations.size < command.tags.length ? fail({ code: 'same-corporation' }) : ok(command);
}

/**
 * Rulebook, Initial Deployment and Respawn. The phone knows where a TAG stands only during deployment, or when it has
 * just respawned from the same Order. Otherwise the players say that a point is occupied by rolling again.
 */
function arrive(context: Context, command: CommandOf<'arrive'>, deploying: boolean): Decision {
  const { accessPoints, arrivals, order, respawning } = context;
  const { seat, roll } = command;
  if (accessPoints.length === 0) return ok({ ...command, point: null });
  const point = accessPoints.findIndex(({ low, high }) => roll >= low && roll <= high);
  if (point < 0) return fail({ code: 'no-access-point', roll });
  const isThere = (other: number): boolean => deploying || (diedIn(order, other) && !respawning.includes(other));
  const taken = arrivals.map((arrival, other) => (other !== seat && isThere(other) ? arrival?.point : undefined));
  const hasChoice = accessPoints.some((_, index) => !taken.includes(index));
  return hasChoice && taken.includes(point)
    ? fail({ code: 'occupied', roll, seat: taken.indexOf(point) })
    : ok({ ...command, point });
}

function seatsNamed(command: CheckedCommand): unknown[] {
  if (command.type === 'order') return command.hits.flatMap(({ from, to }) => [from, to]);
  if (command.type === 'enter') return seatsOf(command.entry);
  if (command.type === 'declare') return command.winners;
  return 'seat' in command ? [command.seat] : [];
}

function workOut(state: State, command: CheckedCommand): Decision {
  const { context } = state;
  const inTime =
    command.type === 'start' ? state.matches('setup') : command.type === 'declare' || state.matches('playing');
  if (!inTime) return fail({ code: 'not-now' });
  if (seatsNamed(command).some((seat) => typeof seat === 'number' && seat >= context.tags.length)) {
    return fail({ code: 'no-such-player' });
  }
  if (command.type === 'start') return start(command);
  if (command.type === 'order') return joinOrder(context, command);
  if (command.type === 'enter') return enter(context, command);
  if (command.type === 'arrive') return arrive(context, command, state.matches({ playing: 'deployment' }));
  if (command.type === 'deploy-beast' && !context.beastCard) return fail({ code: 'no-beast' });
  if (command.type === 'set' && command.figure !== 'eventsLeft' && command.value === 0) {
    return invalid(`The ${command.figure} must be at least 1`);
  }
  return ok(command);
}

/** Why the chart turns an event down in a step that would otherwise take it. */
const GUARDED: Partial<Record<Event['type'], Refusal>> = {
  start: { code: 'bad-timeline' },
  timeline: { code: 'bad-timeline' },
  'extra-event': { code: 'no-events-left' },
};

export const decide = decider(Command, workOut, (_, { type }) => GUARDED[type]);
