import { decider, invalid, type CommonRefusal } from '../kit/decide';
import { at, update } from '../kit/lists';
import { fail, ok, type Result } from '../kit/result';
import { hasTurnsLeft, limits, setClock, type Hand } from './clock';
import { correct, isSameFigure } from './corrections/correction';
import { playTurn } from './decks/proposal';
import { Command, GAME_ID, RULES_VERSION, type Event, type Start } from './events';
import type { Context, State } from './machine';
import { combine, isPossible, type Action } from './turn/actions';
import type { RulingId } from './turn/hp-loss';
import { resolveTurn } from './turn/resolve';

export type Refusal =
  | CommonRefusal
  | { readonly code: 'two-players' | 'not-on-board' | 'off-the-clock' | 'actions-pending' }
  | { readonly code: 'card-needed' | 'target-needed'; readonly seat: number }
  | { readonly code: 'duplicate-fighter' | 'no-track' | 'not-their-card'; readonly name: string }
  | { readonly code: 'ruling-needed'; readonly ruling: RulingId };

type Decision = Result<Event, Refusal>;

const MOVES_MARKER: readonly Action['kind'][] = ['attack', 'damage', 'heal', 'refill'];

function start(command: Start): Decision {
  if (command.game !== GAME_ID || command.rulesVersion > RULES_VERSION)
    return invalid('These are not the rules of this game');
  if (command.players.length !== 2 || new Set(command.players.map(({ id }) => id)).size !== 2)
    return fail({ code: 'two-players' });
  const twice = command.teams
    .flat()
    .find(({ id }, place, boards) => boards.findIndex((board) => board.id === id) < place);
  return twice ? fail({ code: 'duplicate-fighter', name: twice.name }) : ok(command);
}

function enter({ boards, fighters }: Context, action: Action): Decision {
  if (!isPossible(boards, action)) return fail({ code: 'not-on-board' });
  if (at(fighters, action.target).face === null && MOVES_MARKER.includes(action.kind)) {
    return fail({ code: 'no-track', name: at(boards, action.target).name });
  }
  return ok({ type: 'enter', action });
}

function pick({ boards }: Context, command: Extract<Command, { type: 'pick' }>): Decision {
  const { id, name } = at(boards, command.play.place);
  return command.play.card.fighter === id ? ok(command) : fail({ code: 'not-their-card', name });
}

/** Actions entered by hand join the cards' own. */
function endTurn(context: Context, targets: readonly (number | null)[] = []): Decision {
  const played = context.entry === 'cards' ? playTurn(context, targets) : ok(undefined);
  if (!played.ok) return played;
  const actions = [...(played.value?.actions ?? []), ...context.pending];
  const { fighters, reports, unruled } = resolveTurn(context, actions);
  const [ruling] = unruled;
  if (ruling) return fail({ code: 'ruling-needed', ruling });
  if (!played.value) return ok({ type: 'turn', actions, fighters, reports });
  const { plays, notes, knowledge } = played.value;
  return ok({ type: 'turn', actions, fighters, reports, cards: { plays, notes, knowledge } });
}

function growTrees({ fighters }: Context, command: Extract<Command, { type: 'trees' }>): Decision {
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

function workOut(state: State, command: Command): Decision {
  const { context } = state;
  if (command.type === 'start') return start(command);
  if (command.type !== 'declare' && !state.matches('round')) return fail({ code: 'not-now' });
  if (command.type === 'advance')
    return state.matches({ round: 'fight' }) ? endTurn(context, command.targets) : ok({ type: 'next-round' });
  if (command.type === 'enter') return enter(context, command.action);
  if (command.type === 'pick') return pick(context, command);
  if (command.type === 'trees') return growTrees(context, command);
  if (command.type === 'clock') return moveClock(context, command.hand, command.value);
  if (command.type !== 'correct') return ok(command);
  const fighters = correct(context, command.correction);
  return fighters ? ok({ ...command, fighters }) : fail({ code: 'not-on-board' });
}

export const decide = decider(Command, workOut);

/** A run of taps on one thing is one step. */
export function merge(last: Event, command: Command): Command | undefined {
  if (last.type === 'enter' && command.type === 'enter') {
    const action = combine(last.action, command.action);
    return action && { type: 'enter', action };
  }
  if (last.type === 'pick' && command.type === 'pick') return last.seat === command.seat ? command : undefined;
  if (last.type === 'correct' && command.type === 'correct') {
    return isSameFigure(last.correction, command.correction) ? command : undefined;
  }
  return last.type === 'clock' && command.type === 'clock' && last.hand === command.hand ? command : undefined;
}
