// What other screens show of the club. On a phone with none, these draw nothing and load nothing.
import type { JSX } from 'preact';
import { membershipSlot } from '../club/choices';
import { lazy } from '../ui/loading';
import type { Marked } from './club/mark';

const HomeRow = lazy(async () => (await import('./club/home-row')).HomeRow);
const MarkOf = lazy(async () => (await import('./club/mark')).MarkOf);

export function isInClub(): boolean {
  return membershipSlot.value.value !== undefined;
}

/** Its place is there from the first frame, so nothing moves when the club's code arrives. */
export function ClubRow(): JSX.Element | null {
  return isInClub() ? (
    <div class="h-[4.25rem] rounded-2xl bg-surface">
      <HomeRow />
    </div>
  ) : null;
}

/** Says whether a match or a record is in the club, and offers to put it in. */
export function ClubMark(props: Marked): JSX.Element | null {
  return isInClub() ? (
    <div class="min-h-11 px-1">
      <MarkOf {...props} />
    </div>
  ) : null;
}
