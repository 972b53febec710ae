import type { Command } from '../events';
import { finishRollOff, type Dice } from '../roll-off';
import type { View } from '../view';

/** Draws the top card of the Reinforcements deck, or one at random if the deck has no order. */
export function drawCommand({ nextCards }: View, dice: Dice): Command {
  return nextCards.length > 0 ? { type: 'draw', index: nextCards[dice(nextCards.length) - 1] } : { type: 'draw' };
}

/**
 * The command that moves a pre-battle step on when the players leave it to the phone. The manifest is left for later.
 */
export function nextCommand(view: View, dice: Dice): Command {
  switch (view.step) {
    case 'roles':
      return view.dueDefender === null
        ? { type: 'roles', rolls: finishRollOff(view.rollOff, dice) }
        : { type: 'roles' };
    case 'boxes':
      return { type: 'boxes', roll: dice(3) };
    case 'battlefield':
      return { type: 'battlefield', roll: dice(6) };
    case 'defenders': {
      const waiting = view.due.crewRolls;
      if (waiting.length > 0) return { type: 'muster', rolls: waiting.map((index) => ({ index, roll: dice(6) })) };
      const rest = [...view.deck];
      return { type: 'shuffle', order: view.deck.flatMap(() => rest.splice(dice(rest.length) - 1, 1)) };
    }
    case 'underdog':
      return { type: 'underdog' };
    default:
      return { type: 'next' };
  }
}
