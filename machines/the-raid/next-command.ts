import { battlefieldFor } from './crews';
import type { Command } from './events';
import type { View } from './view';

/** Gives a whole number from 1 to `sides`. */
type Dice = (sides: number) => number;

/** Two D6 that differ, by seat. */
export function rollOff(dice: Dice): [number, number] {
  const first = dice(6);
  const second = dice(5);
  return [first, second < first ? second : second + 1];
}

/**
 * The command that moves a pre-battle step on when the players leave it to the phone. The manifest is left for later,
 * and the winner of a roll-off attacks.
 */
export function nextCommand(view: View, dice: Dice): Command {
  switch (view.step) {
    case 'roles': {
      if (view.dueDefender !== null) return { type: 'roles', defender: view.dueDefender };
      const rolls = rollOff(dice);
      return { type: 'roles', rolls, defender: rolls[0] > rolls[1] ? 1 : 0 };
    }
    case 'boxes':
      return { type: 'boxes', roll: dice(3) };
    case 'battlefield': {
      const roll = dice(6);
      return { type: 'battlefield', battlefield: battlefieldFor(roll), roll };
    }
    case 'defenders': {
      const waiting = view.fighters.filter((each) => each.seat === view.defender && each.eligible && !each.crewRoll);
      if (waiting.length > 0) return { type: 'muster', rolls: waiting.map(({ index }) => ({ index, roll: dice(6) })) };
      const rest = [...view.deck];
      return { type: 'shuffle', order: view.deck.flatMap(() => rest.splice(dice(rest.length) - 1, 1)) };
    }
    case 'underdog':
      return { type: 'underdog' };
    default:
      return { type: 'next' };
  }
}
