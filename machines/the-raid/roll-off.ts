/** Each seat's D6, or null while it has yet to be rolled. */
export type RollOff = readonly [number | null, number | null];

export const UNROLLED: RollOff = [null, null];

/** Gives a whole number from 1 to `sides`. */
export type Dice = (sides: number) => number;

export function bothDice([first, second]: RollOff): [number, number] | undefined {
  return first !== null && second !== null ? [first, second] : undefined;
}

export function isTied([first, second]: RollOff): boolean {
  return first !== null && first === second;
}

/** The seat with the higher D6. Null in a tie, and while a die is missing. */
export function rollOffWinner(rollOff: RollOff): number | null {
  const dice = bothDice(rollOff);
  return !dice || isTied(dice) ? null : Number(dice[1] > dice[0]);
}

/** After a tie both roll again, so the next die starts afresh. */
export function withDie(rollOff: RollOff, seat: number, roll: number): RollOff {
  const [first, second] = isTied(rollOff) ? UNROLLED : rollOff;
  return seat === 0 ? [roll, second] : [first, roll];
}

/** Keeps the dice that the players have rolled, and rolls the rest so that there is no tie. */
export function finishRollOff(rollOff: RollOff, dice: Dice): [number, number] {
  const [first, second] = isTied(rollOff) ? UNROLLED : rollOff;
  const unlike = (other: number): number => {
    const roll = dice(5);
    return roll < other ? roll : roll + 1;
  };
  const own = first ?? (second === null ? dice(6) : unlike(second));
  return [own, second ?? unlike(own)];
}
