import type { InvitationFault } from '../../club/codes';
import type { ServerStatus } from '../../club/links/server-link';
import type { Membership } from '../../club/membership';
import type { ClubStatus, Member, Whereabouts } from '../../club/status';
import { hue } from '../../ui/hue';
import { amount } from '../statistics/words';

export const CLUB_HUE = hue(190);

export const INVITATION_FAULTS: Record<InvitationFault, string> = {
  'no-code': 'That isn’t an invitation to a club. One is a link, or a recovery code that starts with “CLUB”.',
  'cut-short': 'That is cut short or has been changed. Copy all of it again, or ask a member for a new one.',
  mistyped: 'A letter or a digit of that code is wrong. Check each of its twelve groups.',
  'wrong-relay': 'The code is right, but the address after “@” isn’t. Check it, or leave it out.',
  newer: 'That is from a newer Roundkeeper. Update this phone, and try again.',
  'for-pairing': 'That code pairs two phones. To join, read the one under “Invite a phone” on a member’s phone first.',
  'of-a-match': 'That is an invitation to one match, not to a club. Use “Join a match on another phone” at home.',
};

export const RELAY_WORDS: Record<ServerStatus, string> = {
  connecting: 'Looking for the relay…',
  unreachable: 'The relay isn’t answering. This phone will keep trying.',
  'keeps-nothing': 'The relay keeps nothing, so phones exchange only while both have the app open.',
  'not-admitted': 'The relay will keep the club once a member has entered its admission code.',
  'club-full': 'The club has used all its room on the relay, which takes nothing new. Ask its owner for more.',
  'relay-full': 'The relay is full, and takes nothing new. Tell its owner.',
  kept: 'The relay keeps an encrypted copy of the club.',
};

export const WHEREABOUTS: Record<Whereabouts, string> = {
  outside: 'Only on this phone',
  unsent: 'In the club, not sent yet',
  shared: 'In the club',
  secret: 'Waits here until its secrets are revealed',
  'too-large': 'Too large for the club, so only on this phone',
};

export function clubName({ settings, isPersonal }: Membership): string {
  return settings.name?.value || (isPersonal ? 'My devices' : 'Your club');
}

export function memberName({ name, number }: Member): string {
  return name || `Phone ${number}`;
}

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** "just now", "5 minutes ago", "3 days ago". */
export function ago(time: number, now: number): string {
  const [unit, length] = UNITS.find(([, each]) => now - time >= each) ?? [];
  return unit && length
    ? new Intl.RelativeTimeFormat('en').format(-Math.floor((now - time) / length), unit)
    : 'just now';
}

/** When this phone last heard from another member or from a relay that keeps the club. */
export function lastHeard({ members, relayHeardAt = 0 }: ClubStatus): number | undefined {
  return Math.max(relayHeardAt, ...members.map(({ isMe, heardAt = 0 }) => (isMe ? 0 : heardAt))) || undefined;
}

export function onlyHereWords(matches: number): string {
  return matches === 1 ? '1 match exists nowhere else' : `${amount(matches)} matches exist nowhere else`;
}
