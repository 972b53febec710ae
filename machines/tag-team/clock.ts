import * as v from 'valibot';
import { Whole } from '../kit/events';
import { clamp } from '../kit/lists';

/** The Build Deck's 18 cards lose one a Round, so this Round's Build step can't draw three. */
export const LAST_ROUND = 17;
const MOST_TURNS = 40;

const Ordinal = v.pipe(Whole, v.minValue(1));

/** `turn` is the one to be played next, so it is past `turns` once the Fight Decks are empty. */
export const Clock = v.object({ round: Ordinal, turn: Ordinal, turns: Ordinal, nextTurns: Ordinal });
export type Clock = v.InferOutput<typeof Clock>;

export const Hand = v.picklist(['round', 'turn', 'turns', 'nextTurns']);
export type Hand = v.InferOutput<typeof Hand>;

/** Rulebook, Fight Deck: two Starting Cards, and one more card each Round. */
export const FIRST_TURN: Clock = { round: 1, turn: 1, turns: 2, nextTurns: 3 };

export function hasTurnsLeft({ turn, turns }: Clock): boolean {
  return turn <= turns;
}

/** When a Turn's two cards leave the game, both Fight Decks are one shorter from the next Round on. */
export function nextTurn(clock: Clock, removed = false): Clock {
  return { ...clock, turn: clock.turn + 1, nextTurns: Math.max(1, clock.nextTurns - Number(removed)) };
}

export function nextRound({ round, nextTurns }: Clock): Clock {
  return { round: round + 1, turn: 1, turns: nextTurns, nextTurns: nextTurns + 1 };
}

/** How far each figure can be set. A Round can be cut down to the Turns already played. */
export function limits(clock: Clock, hand: Hand): { min: number; max: number } {
  const most = Math.max(MOST_TURNS, clock[hand]);
  if (hand === 'round') return { min: 1, max: hasTurnsLeft(clock) ? LAST_ROUND : LAST_ROUND - 1 };
  if (hand === 'turn') return { min: 1, max: clock.turns + 1 };
  return { min: hand === 'turns' ? Math.max(1, clock.turn - 1) : 1, max: most };
}

/** A Fight Deck keeps its size, so a change to this Round's length carries on into the next. */
export function setClock(clock: Clock, hand: Hand, value: number): Clock {
  if (hand === 'turn' || hand === 'nextTurns') return { ...clock, [hand]: value };
  const shift = (length: number): number => Math.max(1, length + value - clock[hand]);
  const lengths = { turns: shift(clock.turns), nextTurns: shift(clock.nextTurns) };
  if (hand === 'turns') return { ...clock, ...lengths };
  return {
    round: value,
    turn: hasTurnsLeft(clock) ? clamp(clock.turn, 1, lengths.turns) : lengths.turns + 1,
    ...lengths,
  };
}
