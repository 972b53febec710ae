// The rules are pure, so the phone's dice and shuffles are made here and arrive in commands.

/** A whole number from 1 to `sides`. */
export function roll(sides: number): number {
  return Math.floor(Math.random() * sides) + 1;
}

export function shuffled<T>(items: readonly T[]): T[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(roll(rest.length) - 1, 1));
}
