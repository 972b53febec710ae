import * as v from 'valibot';
import type { Board, Box } from '../boards/board';
import { PLACES } from '../teams';

// Rulebook, Team Building and Drafting With Multiple Boxes.

export const Method = v.picklist(['standard', 'competitive', 'random']);
export type Method = v.InferOutput<typeof Method>;

export type Obstacle = { readonly code: 'one-box' } | { readonly code: 'too-few'; readonly needed: number };

/** With more, only this many are shown face up and then dealt. */
export const MOST_DEALT = 12;
/** With fewer, a pick and a discard would leave no choice of a second Fighter. */
const FEWEST_COMPETITIVE = 8;

/** What the players own until they say otherwise. */
export const DEFAULT_BOXES: readonly Box[] = ['arthurs-legacy'];

export function owned(boards: readonly Board[], boxes: readonly Box[]): Board[] {
  return boards.filter(({ box }) => boxes.includes(box));
}

/** Why a method can't be used with these Fighters, if it can't. */
export function obstacle(method: Method, fighters: readonly Pick<Board, 'box'>[]): Obstacle | undefined {
  const competitive = method === 'competitive';
  if (competitive && new Set(fighters.map(({ box }) => box)).size < 2) return { code: 'one-box' };
  const needed = competitive ? FEWEST_COMPETITIVE : PLACES.length;
  return fighters.length < needed ? { code: 'too-few', needed } : undefined;
}
