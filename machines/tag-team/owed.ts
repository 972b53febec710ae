import { at } from '../kit/lists';
import { facesOnOffer } from './fighters/fighter';
import type { Context } from './machine';

/** A question that a Fighter's player must answer before play goes on: their Trees, their next track, or a toss. */
export interface Owed {
  readonly code: 'trees-needed' | 'track-needed' | 'side-needed';
  readonly place: number;
}

/** Every open question, in the order that a player is asked them. */
export function answersOwed({ boards, fighters, treesDue }: Context): Owed[] {
  const owed = treesDue.map((place): Owed => ({ code: 'trees-needed', place }));
  for (const [place, fighter] of fighters.entries()) {
    if (facesOnOffer(at(boards, place), fighter).length > 0) owed.push({ code: 'track-needed', place });
    if (fighter.tokens.some(({ unseen }) => unseen)) owed.push({ code: 'side-needed', place });
  }
  return owed;
}
