import { at } from '../../kit/lists';
import type { Board, Box, Teams } from '../boards/board';
import { BOARDS, FIRST_GAME } from '../boards/catalogue';
import { PLACES } from '../teams';
import { owned } from './methods';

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
