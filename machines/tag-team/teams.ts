import * as v from 'valibot';
import { Whole } from '../kit/events';

/** Fighters go by their place at the table: 0 and 1 are the first seat's team, 2 and 3 the second's. */
export const Place = v.pipe(Whole, v.maxValue(3));
export const Seat = v.pipe(Whole, v.maxValue(1));
export const PLACES: readonly number[] = [0, 1, 2, 3];
export const SEATS: readonly number[] = [0, 1];

export function seatOf(place: number): number {
  return place < 2 ? 0 : 1;
}

export function teamOf(seat: number): number[] {
  return [seat * 2, seat * 2 + 1];
}

export function partnerOf(place: number): number {
  return place % 2 === 0 ? place + 1 : place - 1;
}

export function opponentsOf(place: number): number[] {
  return teamOf(1 - seatOf(place));
}

/** A list by seat, with one seat's answer put in. */
export function bySeat<T>(answers: readonly (T | null)[] | undefined, seat: number, answer: T): (T | null)[] {
  return SEATS.map((each) => (each === seat ? answer : (answers?.[each] ?? null)));
}
