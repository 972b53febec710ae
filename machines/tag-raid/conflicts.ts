import * as v from 'valibot';
import { NEXT_STEP, part, type Scope, type ConflictRules } from '../kit/conflicts';
import type { TagRaid } from '.';
import type { Command, Event } from './events';
import { Correction } from './revision/events';

type Action = Command | Event;

function scopeOfAdjustment({ entry, saw }: Extract<Action, { type: 'enter' }>): Scope {
  switch (entry.kind) {
    case 'slowed':
      return 'nothing';
    case 'tools':
    case 'correct':
    case 'correct-beast':
      // If it says what it replaces, the rules refuse it only when that has changed.
      return saw === undefined ? 'table' : 'nothing';
    default:
      return 'phase';
  }
}

/** A step is named by its index, so a correction of one depends on the whole log. */
function scopeOfCorrection({ change }: Extract<Action, { type: 'revise' }>): Scope {
  if (change.kind === 'card') return { ...part('card', change.target), anyPhase: true };
  if (change.kind === 'tool') return { ...part('tool', change.id), anyPhase: true };
  return change.kind === 'trophy' ? part('trophy') : 'table';
}

function opensOrder(event: Event): boolean {
  return event.type === 'next-order' || (event.type === 'order' && event.newOrder === true);
}

/** The seat whose player alone makes this choice. Hits, rolls and what they need are entered by either side. */
function ownerOf(action: Action): number | undefined {
  if (action.type === 'arrive' || action.type === 'roll-again' || action.type === 'placed') return action.seat;
  if (action.type === 'order') return action.keeps?.[0]?.seat;
  if (action.type !== 'enter') return undefined;
  const { entry } = action;
  const isOwn =
    entry.kind === 'deposit' || entry.kind === 'correct' || (entry.kind === 'tools' && entry.zone === 'tools');
  return isOwn ? entry.seat : undefined;
}

export const conflicts: ConflictRules<TagRaid> = {
  scope(action) {
    switch (action.type) {
      // A roll includes both sides' hits, so two phones that enter one for the same TAG are entering the same roll.
      case 'roll':
        return part('roll', action.roll.active);
      case 'order':
        return 'roll' in action && action.roll
          ? part('roll', action.roll.active)
          : action.dice
            ? part('roll')
            : 'phase';
      case 'enter':
        return scopeOfAdjustment(action);
      case 'revise':
        return scopeOfCorrection(action);
      case 'answer':
        return { ...part('answer'), anyPhase: true };
      case 'correct-card':
        return part('card', action.target);
      case 'arrive':
      case 'roll-again':
      case 'placed':
        return { ...part('arrival', action.seat), anyPhase: true };
      case 'trait':
        return { ...part(action.type, action.seat), anyPhase: true };
      case 'orders':
        return part(action.type, action.seat);
      case 'set':
        return part(action.type, action.figure);
      case 'next-order':
      case 'extra-event':
      case 'deploy-beast':
      case 'pin':
      case 'timeline':
        return part(action.type);
      case 'next':
        return NEXT_STEP;
      default:
        return 'table';
    }
  },
  phase: ({ stepKey }) => stepKey,
  owner: (_, action) => ownerOf(action),
  recordOwner({ context: { tags } }, { kind, id }) {
    const seat = tags.findIndex(({ corporation }) => corporation === id);
    return kind === 'tag' && seat >= 0 ? seat : undefined;
  },
  commandOf(event) {
    if (event.type === 'deploy-rest')
      return { type: event.type, rolls: event.arrivals.map((each) => (each ? [each.roll] : [])) };
    if (event.type === 'revise') return v.is(Correction, event.change) ? { ...event, change: event.change } : undefined;
    if (event.type !== 'order') return event;
    // A roll is judged again from its dice, and a hit stays in the Order that it was in.
    const { roll, newOrder = false } = event;
    return roll ? { type: 'roll', roll, newOrder } : { ...event, newOrder };
  },
  // Without the entry that opened its Order or closed the last, a hit would fall into the Order before.
  dependsOn(event, earlier, { context }) {
    const closesOrder = context.order !== null && 'within' in earlier && !earlier.within;
    return event.type === 'order' && !opensOrder(event) && (opensOrder(earlier) || closesOrder);
  },
  // If two phones each open the next Order with a hit, the second hit joins the Order that the first opened.
  rebase: (command, missed) =>
    (command.type === 'order' || command.type === 'roll') && missed.some(opensOrder)
      ? { ...command, newOrder: false }
      : command,
};
