import * as v from 'valibot';
import { at } from '../../kit/lists';
import type { Board, Box, Teams } from '../boards/board';
import { BOARDS, FIRST_GAME } from '../boards/catalogue';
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

/** The ids of the four Fighters, by place. */
export type LineUp = readonly string[];

/** What setup opens on: the rulebook's first game, unless the players have only the other box. */
export function openingLineUp(boxes: readonly Box[]): LineUp {
  const printed = owned(BOARDS, boxes);
  const first = printed.length > 0 && !boxes.includes('arthurs-legacy') ? printed : FIRST_GAME.flat();
  return first.slice(0, PLACES.length).map(({ id }) => id);
}

/** Puts a Fighter in a place. One who is already on a team changes places with the Fighter there. */
export function placeFighter(lineUp: LineUp, place: number, id: string): string[] {
  return lineUp.map((other, index) => (index === place ? id : other === id ? at(lineUp, place) : other));
}

/** The teams, with the boards as they are now. A deleted Fighter is replaced by one who is not on a team. */
export function teamsOf(lineUp: LineUp, boards: readonly Board[]): Teams {
  const free = boards.filter(({ id }) => !lineUp.includes(id));
  const boardAt = (place: number): Board => boards.find(({ id }) => id === lineUp[place]) ?? at(free, place);
  return [
    [boardAt(0), boardAt(1)],
    [boardAt(2), boardAt(3)],
  ];
}
