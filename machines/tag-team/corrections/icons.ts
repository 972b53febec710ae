import { at, range } from '../../kit/lists';
import type { Board, Effect, Icon } from '../boards/board';
import { trackOf, withMove, type Fighter, type Move } from '../fighters/fighter';
import { effectsOn } from '../fighters/health-track';
import type { Action } from '../turn/actions';
import { counterChange } from '../turn/attack';
import type { Tally } from '../turn/tally';

// A correction that takes a marker back along its last move takes back what the icons there paid. Moving it forward
// again restores that, and no more: an icon that play never reached pays nothing.

/** The effects that undo these. */
export function reversed(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect): Effect[] => {
    if (effect.kind === 'power') return [{ ...effect, amount: -effect.amount }];
    return effect.kind === 'turn-token' ? [effect] : [];
  });
}

/** Every space of a move in order, with the one that it left. */
function spacesOf(board: Board, { counter, from, to }: Move): number[] {
  if (to >= from) return range(from, to);
  if (counter === undefined) return range(to, from).toReversed();
  const { max, wrapsTo } = at(board.counters, counter);
  return wrapsTo === undefined ? [from] : [...range(from, max), ...range(wrapsTo, to)];
}

/** What a move has paid if its marker stands on `space`. A space that flips or returns is not a matter of the move. */
function paidUpTo(board: Board, fighter: Fighter, move: Move, space: number): Effect[] {
  const counter = move.counter === undefined ? undefined : at(board.counters, move.counter);
  const icons: readonly Icon[] = counter?.triggers ?? trackOf(board, fighter)?.icons ?? [];
  const spaces = spacesOf(board, move);
  // On a ring, a step outside the move is as much ahead of it as behind it.
  const isBehind =
    counter?.wrapsTo === undefined ? Math.abs(space - move.from) < Math.abs(space - move.to) : space < counter.wrapsTo;
  const reached = spaces.includes(space) ? spaces.indexOf(space) : isBehind ? 0 : spaces.length;
  return spaces
    .slice(1, reached + 1)
    .map((each) => effectsOn(icons, each))
    .filter((effects) => !effects.some(({ kind }) => kind === 'flip' || kind === 'return'))
    .flat()
    .filter(({ kind }) => kind !== 'reminder');
}

/** What follows from correcting a marker to `space`. `counter` is undefined for the Health marker. */
export function repayment(board: Board, fighter: Fighter, counter: number | undefined, space: number): Effect[] {
  const move = fighter.moves?.find((each) => each.counter === counter);
  if (!move) return [];
  const current = counter === undefined ? fighter.hp : at(fighter.counters, counter);
  return [...reversed(paidUpTo(board, fighter, move, current)), ...paidUpTo(board, fighter, move, space)];
}

/** The Fighter at the end of a Turn's movements, with those noted that fired an icon. */
export function noteMoves({ board, place, start, now, report }: Tally, actions: readonly Action[]): Fighter {
  let fighter = now;
  const note = (move: Move, isWalked: boolean): void => {
    if (move.from === move.to) return;
    const paid = isWalked && paidUpTo(board, now, move, move.to).length > 0;
    fighter = withMove(fighter, move.counter, paid ? move : undefined);
  };
  note({ from: start.hp, to: now.hp }, !report.notes.some(({ kind }) => kind === 'returned'));
  for (const [counter, to] of now.counters.entries()) {
    note({ counter, from: at(start.counters, counter), to }, counterChange(actions, place, counter) > 0);
  }
  return fighter;
}
