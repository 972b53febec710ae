import type { CodeFault } from '../../sharing/protocol/codes';
import { LIMITS, type Place, type Reason, type Request } from '../../sharing/protocol/messages';
import type { Phone } from '../../sharing/phone';
import type { Obstacle } from '../../sharing/status';
import { count } from '../../ui/words';

type Seats = readonly { readonly name: string }[];

/** "Ann’s phone". */
function phoneName(seats: Seats, place: Place | undefined): string {
  if (place === 'watching') return 'A watcher’s phone';
  if (place === 'table') return 'The table’s phone';
  const name = place === undefined ? undefined : seats[place]?.name;
  return name ? `${name}’s phone` : 'A new phone';
}

/** In a match a phone goes by its place, and before one by the player that it has named. */
export function nameOfPhone({ store }: Phone, key: string): string {
  if (store.stage.value?.kind === 'match') return phoneName(store.seats, store.placeOf(key));
  const player = store.playerOf(key);
  return player ? `${player.name}’s phone` : 'A phone with no player';
}

/** The rules' own refusals are worded by their game. */
export function reasonWords(reason: Exclude<Reason, { code: 'rules' }>, seats: Seats): string {
  const other = ('by' in reason && reason.by !== undefined && seats[reason.by]?.name) || 'Another phone';
  return {
    'moved-on': `${other} had just moved the match on.`,
    overtaken: `${other} got in first. Look at the table, and tap again if it is still right.`,
    'depended-on': `${other} has since made an entry that depends on it. Correct it at the table instead.`,
    'not-yours': `That is for ${other} to enter. They can let you, under Phones in their menu.`,
    'wrong-secret': 'It isn’t the secret that was put down earlier.',
    'no-seat': 'This phone is only watching. To make entries, take a seat under Phones in the menu.',
    'other-copy': 'It was made on a copy of the match that the host doesn’t have.',
    'no-step': 'That step was no longer there.',
    'too-fast': `The host takes at most ${LIMITS.rate} taps a second from one phone.`,
    'too-many': `${LIMITS.waiting} taps are already waiting for the host. Take over, or wait for it to come back.`,
    'too-large': 'It was too large to send. Enter it on the host’s phone.',
    unreadable: 'The host couldn’t read it. Check that both phones have the latest Roundkeeper.',
    closed: 'This phone no longer plays with the host. To go on alone, leave under Phones in the menu.',
  }[reason.code];
}

/** `title` names the tap where that is known. */
export function refusedWords({ action }: Request, title: string | undefined, why: string): string {
  if (action.kind !== 'do') return `Your ${action.kind === 'undo' ? 'Undo' : 'Redo'} didn’t count. ${why}`;
  return `${title ? `Your entry “${title}”` : 'One of your earlier taps'} didn’t count. ${why}`;
}

export function revivedWords(taps: number): string {
  return `${count(taps, 'tap')} that didn’t count before ${taps === 1 ? 'has' : 'have'} counted after all, on an earlier host. Check the match log.`;
}

export function copiedWords(apart: number): string {
  return `The host’s match has gone on without ${count(apart, 'entry', 'entries')} that this phone had. You now follow the host, and History keeps both copies.`;
}

export function keptHereWords(taps: number): string {
  return `The host no longer has the last match, so ${count(taps, 'tap')} of yours in it ${taps === 1 ? 'counts' : 'count'} only in this phone’s History.`;
}

const UPDATE_THIS = 'The other phone has a newer Roundkeeper, which can’t play with this one. Update this phone.';
const UPDATE_OTHER = 'The other phone has an older Roundkeeper, which can’t play with this one. Update it.';

export const OBSTACLES: Record<Obstacle, string> = {
  uninvited: 'This invitation is wrong, or the host has withdrawn it. Ask for a new one.',
  removed: 'The host has removed this phone from the match. Your copy stays in History.',
  full: `The match already has ${LIMITS.phones} phones. The host can remove one.`,
  unplayable: 'This phone can’t replay the host’s entries. Update Roundkeeper on both phones.',
  'wrong-secret':
    'The host’s match reveals a secret other than the one that was put down. This phone keeps the match as it was.',
  stopped: 'The host has stopped sharing.',
  newer: UPDATE_THIS,
  older: UPDATE_OTHER,
};

export const CODE_FAULTS: Record<CodeFault, string> = {
  'no-code': 'That isn’t a Roundkeeper code. One starts with “RK”.',
  damaged: 'That code is cut short or has been changed. Copy all of it, with the full stop at its end.',
  newer: UPDATE_THIS,
  older: UPDATE_OTHER,
};

export const PAIRED = 'The phones are paired.';
export const OWN_CODE = 'That is this phone’s own code. Read it with the other phone.';
export const OTHER_CLUB = 'That code pairs two members of a club, and this phone isn’t in that club. Join it first.';
export const NO_NETWORK = 'This phone is on no network. Join the same Wi-Fi or hotspot as the other, then try again.';
export const NO_WEBRTC = 'This browser can’t connect to another phone directly. Try another browser, or a relay.';
