import { at, clamp, range } from '../../kit/lists';
import type { Board, Counter, Effect, Icon } from '../boards/board';
import { trackOf, withMoves, type Fighter, type Move } from '../fighters/fighter';
import { effectsOn } from '../fighters/health-track';
import { counterChange, type Action } from '../turn/actions';
import type { Tally } from '../turn/tally';

// A correction that takes a marker back the way it came takes back what the icons there paid. Moving it forward again
// restores that, and no more: an icon that play never reached pays nothing.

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

/** For a space outside a move. On a dial, a lower step is behind it unless it is the very next one round. */
function isBehind({ from, to }: Move, space: number, counter?: Counter): boolean {
  if (counter?.wrapsTo === undefined) return Math.abs(space - from) < Math.abs(space - to);
  return space < from && space !== (to < counter.max ? to + 1 : counter.wrapsTo);
}

/** What a move has paid if its marker stands on `space`. A space that flips or returns is not a matter of the move. */
function paidUpTo(board: Board, fighter: Fighter, move: Move, space: number): Effect[] {
  const counter = move.counter === undefined ? undefined : at(board.counters, move.counter);
  const icons: readonly Icon[] = counter?.triggers ?? trackOf(board, fighter)?.icons ?? [];
  const spaces = spacesOf(board, move);
  const reached = spaces.includes(space) ? spaces.indexOf(space) : isBehind(move, space, counter) ? 0 : spaces.length;
  return spaces
    .slice(1, reached + 1)
    .map((each) => effectsOn(icons, each))
    .filter((effects) => !effects.some(({ kind }) => kind === 'flip' || kind === 'return'))
    .flat()
    .filter(({ kind }) => kind !== 'reminder' && kind !== 'scheme');
}

function movesOf({ moves = [] }: Fighter, counter: number | undefined): Move[] {
  return moves.filter((move) => move.counter === counter);
}

/** What follows from correcting a marker to `space`. `counter` is undefined for the Health marker. */
export function repayment(board: Board, fighter: Fighter, counter: number | undefined, space: number): Effect[] {
  const current = counter === undefined ? fighter.hp : at(fighter.counters, counter);
  const paid = (upTo: number): Effect[] =>
    movesOf(fighter, counter).flatMap((move) => paidUpTo(board, fighter, move, upTo));
  return [...reversed(paid(current)), ...paid(space)];
}

/** The moves that `next` carries on from, less what a correction has taken back. A dial's would lap each other. */
function movesBefore(board: Board, fighter: Fighter, next: Move): Move[] {
  if (next.counter !== undefined && at(board.counters, next.counter).wrapsTo !== undefined) return [];
  const rises = next.to > next.from;
  return movesOf(fighter, next.counter)
    .map((move) => ({ ...move, to: clamp(next.from, Math.min(move.from, move.to), Math.max(move.from, move.to)) }))
    .filter(({ from, to }) => (rises ? to > from : to < from));
}

/** The Fighter at the end of a Turn's movements, with those noted that fired an icon. */
export function noteMoves({ board, place, start, now, report }: Tally, actions: readonly Action[]): Fighter {
  let fighter = now;
  const note = (move: Move, isWalked: boolean): void => {
    if (move.from === move.to) return;
    const moves = isWalked ? [...movesBefore(board, now, move), move] : [];
    const paid = moves.filter((each) => paidUpTo(board, now, each, each.to).length > 0);
    fighter = withMoves(fighter, move.counter, paid);
  };
  note({ from: start.hp, to: now.hp }, !report.notes.some(({ kind }) => kind === 'returned'));
  for (const [counter, to] of now.counters.entries()) {
    note({ counter, from: at(start.counters, counter), to }, counterChange(actions, place, counter) > 0);
  }
  return fighter;
}
