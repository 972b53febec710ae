import { at } from '../../kit/lists';
import { sameName } from '../../kit/names';
import type { Board } from '../boards/board';
import type { InputMode } from '../events';
import { teamOf } from '../teams';
import type { Card, Play } from './card';
import { ARTHURS_LEGACY } from './printed/arthurs-legacy';
import { FIRST_BOX } from './printed/first-box';

export const CARDS: readonly Card[] = [...ARTHURS_LEGACY, ...FIRST_BOX];

/** A card that the players have built under a printed card's name is their copy of that card. */
export function isSameCard(first: Card, second: Card): boolean {
  return first.id === second.id || (first.fighter === second.fighter && sameName(first.name, second.name));
}

export function printedNamesake(card: Card): Card | undefined {
  return CARDS.find((printed) => isSameCard(printed, card));
}

/**
 * A Fighter's printed cards, then those that the players have built. One of theirs replaces a printed namesake, and
 * keeps its star unless they have made another card the Starting Card.
 */
export function cardsOf(fighter: string, own: readonly Card[]): Card[] {
  const built = own.filter((card) => card.fighter === fighter && !isPrinted(card));
  const printed = CARDS.filter((card) => card.fighter === fighter);
  const keepsStar = (card: Card): boolean =>
    !built.some(({ starting }) => starting) && printedNamesake(card)?.starting === true;
  return [
    ...printed.filter((each) => !built.some((card) => isSameCard(card, each))),
    ...built.map((card) => (keepsStar(card) ? { ...card, starting: true } : card)),
  ];
}

/** A Fight opens with cards when every Fighter has some, printed or the players' own. */
export function openingMode(boards: readonly Board[], own: readonly Card[]): InputMode {
  return boards.every(({ id }) => cardsOf(id, own).length > 0) ? 'cards' : 'direct';
}

/** Every card of a seat's team, with the Fighter that it makes Active. */
export function playsOf(boards: readonly Board[], seat: number, own: readonly Card[]): Play[] {
  return teamOf(seat).flatMap((place) => cardsOf(at(boards, place).id, own).map((card) => ({ place, card })));
}

export function hasPrintedCards(fighter: string): boolean {
  return CARDS.some((card) => card.fighter === fighter);
}

export function isPrinted(card: Card): boolean {
  return CARDS.some(({ id }) => id === card.id);
}

export function hasTrees(fighter: string): boolean {
  return CARDS.some((card) => card.fighter === fighter && card.actions.some(({ kind }) => kind === 'trees'));
}
