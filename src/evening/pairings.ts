// How each pairing stands, worked out from the matches every time. Entrants are numbers: their places in the record.
import { at, range } from '../../machines/kit/lists';
import type { Status } from '../../machines/kit/standing';
import type { Evening } from './record';

/** What the pairings need of one match. */
export interface Meeting {
  /** The entrant on each side, or undefined for a side that is none. */
  readonly sides: readonly (number | undefined)[];
  readonly status: Status;
  /** Null in a draw, and until there is a result. */
  readonly winner: number | null;
}

/** An entrant, a bye, or a place that waits for the winner of an earlier pairing. */
export type Slot = number | 'bye' | 'open';

export interface Pairing<M extends Meeting = Meeting> {
  readonly round: number;
  readonly slots: readonly [Slot, Slot];
  readonly state: 'waiting' | 'ready' | 'playing' | 'decided' | 'walkover' | 'bye';
  /** Null in a draw, and until it is settled. */
  readonly winner: number | null;
  /** The matches that each slot has won. */
  readonly wins: readonly [number, number];
  /** Those that count for it, in order. Any unfinished ones are among them. */
  readonly matches: readonly M[];
}

export type Plan = Pick<Evening, 'format' | 'bestOf' | 'rounds' | 'left'>;

export function isOpen({ state }: Pairing): boolean {
  return state === 'ready' || state === 'playing';
}

export function entrantsIn({ slots }: Pairing): number[] {
  return slots.filter((slot) => typeof slot === 'number');
}

/** Who wins without playing, if either has left. Of two who have, the later had the walkover before leaving. */
function walkoverTo({ left }: Plan, a: number, b: number): number | undefined {
  const [first = Infinity, second = Infinity] = [left[a], left[b]];
  if (first === Infinity && second === Infinity) return undefined;
  return first >= second ? a : b;
}

function pairingOf<M extends Meeting>(plan: Plan, round: number, slots: [Slot, Slot], all: readonly M[]): Pairing<M> {
  const [a, b] = slots;
  const blank = { round, slots, winner: null, wins: [0, 0], matches: [] } as const;
  if (typeof a === 'number' && b === 'bye') return { ...blank, state: 'bye', winner: a };
  if (typeof a !== 'number' || typeof b !== 'number') return { ...blank, state: 'waiting' };

  const theirs = all.filter(({ sides }) => sides.length === 2 && sides.includes(a) && sides.includes(b));
  const drawStands = plan.format === 'round-robin' && plan.bestOf === 1;
  const wins: [number, number] = [0, 0];
  const finished: M[] = [];
  for (const match of theirs.filter(({ status }) => status === 'finished')) {
    finished.push(match);
    if (match.winner !== null) wins[match.winner === a ? 0 : 1]++;
    if (drawStands || Math.max(...wins) > plan.bestOf / 2) {
      return { ...blank, state: 'decided', winner: match.winner, wins, matches: finished };
    }
  }
  const winner = walkoverTo(plan, a, b);
  if (winner !== undefined) return { ...blank, state: 'walkover', winner, wins, matches: finished };
  const matches = theirs.filter(({ status }) => status !== 'abandoned');
  return { ...blank, state: matches.length > finished.length ? 'playing' : 'ready', wins, matches };
}

/**
 * Every pairing, round by round. Two entrants meet at most once, so a match belongs to the pairing of those who sit in
 * it. If an earlier winner changes, a later match belongs to none until that winner is back.
 */
export function pairingsOf<M extends Meeting>(plan: Plan, matches: readonly M[]): Pairing<M>[][] {
  const rounds = plan.rounds.map((pairs, round) =>
    pairs.map(([a, b]) => pairingOf(plan, round, [a, b ?? 'bye'], matches)),
  );
  while (plan.format !== 'round-robin' && at(rounds, rounds.length - 1).length > 1) {
    const winners = at(rounds, rounds.length - 1).map(({ winner }): Slot => winner ?? 'open');
    const next = range(0, winners.length / 2 - 1).map((pair) =>
      pairingOf(plan, rounds.length, [at(winners, 2 * pair), at(winners, 2 * pair + 1)], matches),
    );
    rounds.push(next);
  }
  return rounds;
}

/** The pairings that can be at a table together: those in play, then the earliest of those whose entrants are free. */
export function atTables<P extends Pairing>(pairings: readonly P[]): P[] {
  const chosen = pairings.filter(({ state }) => state === 'playing');
  const ready = pairings.filter(({ state }) => state === 'ready');
  for (const pairing of [...ready.filter(({ matches }) => matches.length > 0), ...ready]) {
    const busy = chosen.flatMap(entrantsIn);
    if (!entrantsIn(pairing).some((entrant) => busy.includes(entrant))) chosen.push(pairing);
  }
  return chosen;
}

/** The pairing to go on with: `current` until it is settled, and then the first at the tables. */
export function nextPairing<P extends Pairing>(pairings: readonly P[], current?: P): P | undefined {
  return current && isOpen(current) ? current : atTables(pairings)[0];
}
