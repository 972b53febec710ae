import { at } from '../../kit/lists';
import { sameName } from '../../kit/names';
import type { Board } from '../boards/board';
import { teamOf } from '../teams';
import type { Card, Play } from './card';
import { ARTHURS_LEGACY } from './printed/arthurs-legacy';
import { FIRST_BOX } from './printed/first-box';

export const CARDS: readonly Card[] = [...ARTHURS_LEGACY, ...FIRST_BOX];

/** A Fighter's printed cards, then those that the players have built. One of theirs replaces a printed namesake. */
export function cardsOf(fighter: string, own: readonly Card[]): Card[] {
  const built = own.filter((card) => card.fighter === fighter && !isPrinted(card));
  const printed = CARDS.filter((card) => card.fighter === fighter);
  return [...printed.filter(({ name }) => !built.some((card) => sameName(card.name, name))), ...built];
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
