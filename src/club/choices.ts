// The little that every phone loads: whether it is in a club, and what its player has put in.
import * as v from 'valibot';
import { formSlot } from '../storage/forms';
import { FORM, newId } from '../storage/rows';
import { writeRows } from '../storage/values';
import { changed } from '../storage/revisions';

/** Holds the phone's `Membership`, with its private key. It is undefined on a phone with no club. */
export const membershipSlot = formSlot('club', 'membership');

/** Owns the saved forms that list what has been put in the club and not yet sent. */
export const CHOSEN = 'club-chosen';

/** Owns those that list the versions of the logs which undoing an import has erased. */
export const UNDONE = 'club-undone';

export type List = typeof CHOSEN | typeof UNDONE;

export function addToList(list: List, ids: readonly string[]): void {
  writeRows([{ game: FORM, kind: list, id: newId(), updatedAt: Date.now(), value: ids }], changed);
}

/** Takes the ids of matches or records, or the keys of matches. What they need goes along with them. */
export function putInClub(ids: readonly string[]): void {
  addToList(CHOSEN, ids);
}

const Sharing = v.object({ sharesNewMatches: v.literal(true) });

export function noteMatchBegun(key: string): void {
  if (v.is(Sharing, membershipSlot.value.peek())) putInClub([key]);
}
