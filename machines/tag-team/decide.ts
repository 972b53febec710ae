import { decider, type CommonRefusal, type Lookup } from '../kit/decide';
import { sameJson } from '../kit/json';
import { at, update } from '../kit/lists';
import { fail, ok, type Result } from '../kit/result';
import { playTurn, type Unsaid } from './cards/card-turn';
import { openingMode } from './cards/catalogue';
import { mayAnnounce, playInstant } from './cards/instants';
import { hasTurnsLeft, limits, setClock, type Hand } from './clock';
import { backdate, type Ambiguous } from './corrections/backdate';
import { correct, isSameFigure } from './corrections/correction';
import { chooseFace } from './corrections/faces';
import { logOf, type Unreplayed } from './corrections/replay';
import { revise } from './corrections/revision';
import { Command, GAME_ID, RULES_VERSION, type Event, type Start } from './events';
import { facesOnOffer } from './fighters/fighter';
import type { Context, State } from './machine';
import { answersOwed, type Owed } from './owed';
import { combine, isPossible, type Action } from './turn/actions';
import type { RulingId } from './turn/hp-loss';
import { resolveTurn } from './turn/resolve';

export type Refusal =
  | CommonRefusal
  | {
      readonly code:
        | 'other-rules'
        | 'two-players'
        | 'not-on-board'
        | 'off-the-clock'
        | 'actions-pending'
        | 'not-the-cause'
        | 'other-cards'
        | 'not-entered';
    }
  | Unsaid
  | Unreplayed
  | Ambiguous
  | Owed
  | {
      readonly code:
        'duplicate-fighter' | 'no-track' | 'track-not-due' | 'no-knowledge' | 'not-their-card' | 'no-instant';
      readonly name: string;
    }
  | { readonly code: 'ruling-needed'; readonly ruling: RulingId };

type Decision = Result<Event, Refusal>;

type CommandOf<T> = Extract<Command, { type: T }>;

const MOVES_MARKER: readonly Action['kind'][] = ['attack', 'damage', 'heal', 'refill'];

function start(command: Start): Decision {
  if (command.game !== GAME_ID || command.rulesVersion > RULES_VERSION) return fail({ code: 'other-rules' });
  if (command.players.length !== 2 || new Set(command.players.map(({ id }) => id)).size !== 2)
    return fail({ code: 'two-players' });
  const boards = command.teams.flat();
  const { entry = openingMode(boards, []) } = command;
  const twice = boards.find(({ id }, place) => boards.findIndex((board) => board.id === id) < place);
  return twice ? fail({ code: 'duplicate-fighter', name: twice.name }) : ok({ ...command, entry });
}

function enter({ boards, fighters }: Context, command: CommandOf<'enter'>): Decision {
  const { action } = command;
  if (!isPossible(boards, action)) return fail({ code: 'not-on-board' });
  if (at(fighters, action.target).face === null && MOVES_MARKER.includes(action.kind)) {
    return fail({ code: 'no-track', name: at(boards, action.target).name });
  }
  return ok(command);
}

function remove({ pending }: Context, command: CommandOf<'remove'>): Decision {
  const { action, index } = command;
  if (!action || sameJson(pending[index], action)) return ok(command);
  const moved = pending.findLastIndex((each) => sameJson(each, action));
  return moved < 0 ? fail({ code: 'not-entered' }) : ok({ ...command, index: moved });
}

function pick({ boards }: Context, command: CommandOf<'pick'>): Decision {
  const { id, name } = at(boards, command.play.place);
  return command.play.card.fighter === id ? ok(command) : fail({ code: 'not-their-card', name });
}

function endTurn(context: Context, { type: _, own, cards: meant, ...answers }: CommandOf<'advance'>): Decision {
  const { entry, pending } = context;
  const played =
    entry === 'cards'
      ? playTurn(context, answers, own)
      : ok({ ...resolveTurn(context, pending), actions: [...pending], cards: undefined });
  if (!played.ok) return played;
  const { actions, fighters, reports, verdict, cards, unruled } = played.value;
  if (meant && !sameJson(meant, cards?.plays.map(({ card }) => card.id) ?? [])) return fail({ code: 'other-cards' });
  if (unruled[0]) return fail({ code: 'ruling-needed', ruling: unruled[0] });
  return ok({ type: 'turn', actions, fighters, reports, ...(verdict && { verdict }), ...(cards && { cards }) });
}

function announce(context: Context, command: CommandOf<'instant'>): Decision {
  const { play } = command;
  const { id, name } = at(context.boards, play.place);
  if (play.card.fighter !== id) return fail({ code: 'not-their-card', name });
  if (!mayAnnounce(context.instants, context.clock.round, play))
    return fail({ code: 'no-instant', name: play.card.name });
  return ok({ ...command, ...playInstant(context, play) });
}

function chooseTrack(context: Context, command: CommandOf<'track'>): Decision {
  const { place, face } = command;
  const board = at(context.boards, place);
  if (!facesOnOffer(board, at(context.fighters, place)).includes(face))
    return fail({ code: 'track-not-due', name: board.name });
  return ok({ ...command, fighters: chooseFace(context, place, face) });
}

/** Updates the Trees. The +1 Power is allowed only after gaining Ancient Knowledge, not for a correction. */
function growTrees({ boards, fighters, treesDue }: Context, command: CommandOf<'trees'>): Decision {
  if (command.power && !treesDue.includes(command.place))
    return fail({ code: 'no-knowledge', name: at(boards, command.place).name });
  const gain = command.power ? 1 : 0;
  return ok({
    ...command,
    fighters: update(fighters, command.place, (each) => ({ ...each, power: each.power + gain })),
  });
}

function moveClock(context: Context, hand: Hand, value: number): Decision {
  const { min, max } = limits(context.clock, hand);
  if (value < min || value > max) return fail({ code: 'off-the-clock' });
  const clock = setClock(context.clock, hand, value);
  if (!hasTurnsLeft(clock) && context.pending.length > 0) return fail({ code: 'actions-pending' });
  return ok({ type: 'clock', hand, value, clock });
}

function workOut(state: State, command: Command, lookup: Lookup<Event>): Decision {
  const { context } = state;
  if (command.type === 'start') return start(command);
  if (command.type === 'change-card' || command.type === 'change-entries' || command.type === 'backdate') {
    const isClosed = state.matches({ result: 'declared' }) || state.matches({ result: 'abandoned' });
    if (isClosed) return fail({ code: 'not-now' });
    const log = logOf(decide, lookup.past(), context.rulings);
    return command.type === 'backdate' ? backdate(log, command) : revise(log, command);
  }
  if (command.type !== 'declare' && !state.matches('round')) return fail({ code: 'not-now' });
  if (command.type === 'advance' && state.hasTag('asking')) return fail(at(answersOwed(context), 0));
  if (command.type === 'advance')
    return state.matches({ round: 'fight' }) ? endTurn(context, command) : ok({ type: 'next-round' });
  if (command.type === 'enter') return enter(context, command);
  if (command.type === 'remove') return remove(context, command);
  if (command.type === 'pick') return pick(context, command);
  if (command.type === 'instant') return announce(context, command);
  if (command.type === 'trees') return growTrees(context, command);
  if (command.type === 'track') return chooseTrack(context, command);
  if (command.type === 'clock') return moveClock(context, command.hand, command.value);
  if (command.type !== 'correct') return ok(command);
  const fighters = correct(context, command.correction);
  return fighters ? ok({ ...command, fighters }) : fail({ code: 'not-on-board' });
}

export const decide = decider(Command, workOut);

/** A run of taps on one key, or on one stepper, is one step. */
export function merge(last: Event, command: Command): Command | undefined {
  if (last.type === 'enter' && command.type === 'enter') {
    const { taps = 1 } = last;
    const action = combine(last.action, taps, command.action);
    return action && { type: 'enter', action, taps: taps + 1 };
  }
  if (last.type === 'correct' && command.type === 'correct') {
    return isSameFigure(last.correction, command.correction) ? command : undefined;
  }
  return last.type === 'clock' && command.type === 'clock' && last.hand === command.hand ? command : undefined;
}
