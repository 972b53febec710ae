import { at } from '../kit/lists';
import type { Context } from './context';
import type { Command, Event } from './events';
import type { State } from './machine';

/**
 * The control that a command comes from, if it is a counter or a text field. A counter has a figure, and what that was.
 */
interface Control {
  readonly name: string;
  readonly count?: { readonly now: number; readonly was: number };
}

const counter = (name: string, now: number, was = 0): Control => ({ name, count: { now, was } });

function controlOf(command: Command | Event, { fighters, round, choices }: Context): Control | undefined {
  switch (command.type) {
    case 'set-round':
      return counter('round', command.round, round);
    case 'edit':
      return { name: `card ${command.index} ${Object.keys(command.profile).join()}` };
    case 'name-card':
      return 'name' in command ? { name: `Tactics ${command.seat} ${command.card}` } : undefined;
    case 'mark': {
      const field = Object.keys(command.change).join();
      if ((field !== 'woundsLost' && field !== 'fleshWounds') || command.index >= fighters.length) return undefined;
      const name = `${field} ${command.index} ${command.force === true}`;
      return counter(name, command.change[field] ?? 0, at(fighters, command.index)[field]);
    }
    case 'choose': {
      const { choice } = command;
      if (choice.kind === 'note') return { name: `note ${choice.index}` };
      if (choice.kind === 'xp') return counter(`xp ${choice.index}`, choice.adjustment, choices.xp[choice.index]);
      if (choice.kind === 'share') return counter(`share ${choice.index}`, choice.amount, choices.shares[choice.index]);
      if (choice.kind === 'payout') return { name: `payout ${choice.seat}` };
      if (choice.kind !== 'reputation') return undefined;
      return counter(`reputation ${choice.seat}`, choice.adjustment, choices.reputation[choice.seat]);
    }
    default:
      return undefined;
  }
}

/**
 * Only a run of taps on one key, or typing in one field, continues the last step. Each command gives the whole new
 * value.
 */
export function merge(last: Event, command: Command, { context }: State): Command | undefined {
  const [first, second] = [controlOf(last, context), controlOf(command, context)];
  if (!first || first.name !== second?.name) return undefined;
  if (!first.count || !second.count) return command;
  const sameWay = Math.sign(first.count.now - first.count.was) === Math.sign(second.count.now - first.count.now);
  return sameWay ? command : undefined;
}
