import { membershipSlot } from '../club/choices';
import { notify } from '../ui/notices';

/** Tells a player that they have deleted a record, which in a club is gone for the other members too. */
export function notifyDeleted(text: string, undo: Parameters<typeof notify>[1]): void {
  notify(membershipSlot.value.peek() ? `${text} If it is in the club, it goes for every member.` : text, undo);
}
