import * as v from 'valibot';
import { NEXT_STEP, part, type ConflictRules, type Scope } from '../kit/conflicts';
import { datingDue } from './battle/consequences';
import { deedsOf } from './battle/deeds';
import { renumbered } from './battle/recruits';
import type { Command, Event } from './events';
import type { State } from './machine';
import { enteredBy, isPostEntry, PostStep, type PostInput, type PostEvent } from './post-battle/asks';
import { asksIn } from './post-battle/due';
import { conceal, openings } from './secrets';
import { stepOf } from './steps';
import type { TheRaid } from '.';

type Action = Command | Event;

/** A part that an entry may set after the other player has moved the match on. */
const lasting = (...name: readonly (string | number)[]): Scope => ({ ...part(...name), anyPhase: true });

/** An added fighter goes by their id, as their index can differ between phones. */
const who = ({ recruits }: { recruits?: Record<string, string> }, index: number): string | number =>
  recruits?.[index] ?? index;

function postScope(action: PostInput | PostEvent): Scope {
  const command = 'asks' in action ? action.command : action;
  const seat = command?.step && enteredBy(command);
  return seat === undefined ? 'table' : lasting('sequence', seat);
}

function scope(action: Action): Scope {
  if (isPostEntry(action)) return postScope(action);
  switch (action.type) {
    case 'award':
      return 'nothing';
    case 'withdraw-award':
      return action.seat === undefined ? 'table' : lasting('awards', action.seat);
    case 'mark':
      // Ready markers come back in each round, so one from the last round would be wrong in this.
      if (Object.keys(action.change).join() === 'ready') return part('Ready', who(action, action.index));
      return lasting('fighter', who(action, action.index));
    case 'condition':
    case 'edit':
      return lasting('fighter', who(action, action.index));
    case 'pick':
    case 'test':
    case 'missed-test':
      return part('fighter', who(action, action.index));
    case 'credit':
      return lasting('credit', who(action, action.index));
    case 'deed':
      return lasting('deed', action.id);
    case 'recruit':
      return lasting('recruits', action.seat);
    case 'hit-box':
    case 'carry':
      return lasting('box', action.box);
    case 'roll-off':
      return part('die', action.seat);
    case 'bottle-die':
    case 'bottle':
    case 'missed-bottle':
      return part('Bottle test', action.seat);
    case 'set-bottled':
      return lasting('Bottle test', action.seat);
    case 'draw-card':
    case 'name-card':
    case 'play-card':
    case 'return-card':
      return lasting('hand', action.seat);
    case 'manifest':
    case 'rule':
      return lasting(action.type);
    case 'muster':
    case 'draw':
    case 'date':
    case 'set-round':
      return part(action.type);
    case 'underdog':
    case 'revise-underdog':
      return part('underdog');
    case 'choose': {
      const { choice } = action;
      return part(choice.kind, 'seat' in choice ? choice.seat : 'index' in choice ? who(action, choice.index) : '');
    }
    case 'take-back':
      return action.seat === undefined ? 'table' : lasting('sequence', action.seat);
    case 'go-back':
      return action.command ? scope(action.command) : 'table';
    case 'next':
    case 'roles':
    case 'boxes':
    case 'battlefield':
    case 'shuffle':
    case 'priority':
    case 'end-battle':
    case 'reveal':
    case 'apply':
    case 'end-sequence':
    case 'revisit':
      return NEXT_STEP;
    default:
      return 'table';
  }
}

/** The one seat that they all have, if there is one. */
function onlySeat(seats: readonly (number | undefined)[]): number | undefined {
  return new Set(seats).size === 1 ? seats[0] : undefined;
}

function postOwner(state: State, action: PostInput | PostEvent): number | undefined {
  const step = ('step' in action && action.step) || stepOf(state);
  if ('ask' in action && typeof action.ask === 'number' && v.is(PostStep, step))
    return asksIn(state.context, step)[action.ask]?.seat;
  const entry = 'asks' in action ? (action.command ?? action.outcome) : action;
  return entry && enteredBy(entry);
}

/** Either player may say who took a fighter Out of Action, and enter what happens to a box or to the score. */
function owner(state: State, action: Action): number | undefined {
  const { context } = state;
  const { fighters, defender, outcomes } = context;
  const seatOf = (index = -1): number | undefined => fighters[index]?.seat;
  if (isPostEntry(action)) return postOwner(state, action);
  switch (action.type) {
    case 'manifest':
    case 'muster':
    case 'draw':
      return defender;
    case 'mark':
    case 'condition':
    case 'edit':
    case 'pick':
    case 'test':
    case 'missed-test':
      return seatOf(renumbered(context, action).index);
    case 'carry':
      return seatOf(renumbered(context, action).carriers[0]);
    case 'deed': {
      const { id } = renumbered(context, action);
      return seatOf(deedsOf(context).find((deed) => deed.id === id)?.candidates[0]);
    }
    case 'date':
      return onlySeat(datingDue({ ...context, step: stepOf(state) })?.fighters.map(seatOf) ?? []);
    case 'choose': {
      const { choice } = renumbered(context, action);
      return 'seat' in choice ? choice.seat : 'index' in choice ? seatOf(choice.index) : defender;
    }
    case 'recruit':
    case 'bottle-die':
    case 'bottle':
    case 'missed-bottle':
    case 'set-bottled':
    case 'draw-card':
    case 'name-card':
    case 'play-card':
    case 'return-card':
      return action.seat;
    case 'reopen-sheet':
      return outcomes.map(enteredBy).find((seat) => seat !== action.seat);
    case 'take-back':
    case 'go-back': {
      const number = action.type === 'go-back' ? action.outcomes[0] : action.outcome;
      const outcome = outcomes.find((each) => each.number === number);
      return ('seat' in action ? action.seat : undefined) ?? (outcome && enteredBy(outcome));
    }
    default:
      return undefined;
  }
}

/** The command that an event was decided from, where the event doesn't serve as that command itself. */
function commandOf(event: Event): Command | undefined {
  if (isPostEntry(event) || event.type === 'go-back') return event.command;
  switch (event.type) {
    case 'missed-bottle':
      return { type: 'bottle', seat: event.seat, rolls: event.rolls };
    case 'priority':
      return event.rolls ? { type: 'priority', rolls: event.rolls } : event;
    case 'underdog':
      return { type: 'underdog', underdog: event.underdog, bonus: event.bonus ?? undefined };
    case 'revise-underdog':
      return { type: 'underdog', underdog: event.revision.underdog, bonus: event.revision.bonus ?? undefined };
    // What was entered before the reveal can't be taken back from under it, as the boxes have been seen.
    case 'reveal':
      return undefined;
    case 'apply':
      return { type: 'apply', sequence: event.asks !== undefined };
    default:
      return event;
  }
}

/** Deciding these again would bring back the roll-off's first die, or keep an Underdog that came from other crews. */
function dependsOn({ type }: Event, earlier: Event): boolean {
  return type === 'roles' || type === 'priority' ? earlier.type === 'roll-off' : type === 'underdog';
}

export const conflicts: ConflictRules<TheRaid> = {
  scope,
  phase: ({ round, step }) => `${round} ${step}`,
  owner,
  recordOwner({ context: { gangs } }, { kind, id }) {
    // A campaign that both gangs are in is neither's own.
    return onlySeat(gangs.flatMap((gang, seat) => ((kind === 'gang' ? gang.id : gang.campaignId) === id ? seat : [])));
  },
  commandOf,
  dependsOn,
  conceal: ({ context }, event, commit) => conceal(context, event, commit),
  openings: ({ context }, event) => openings(context, event),
};
