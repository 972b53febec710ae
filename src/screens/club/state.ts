// How the club stands on this phone, in a few words and in full.
import type { ServerStatus } from '../../club/links/server-link';
import { RELAY, type Exchange } from '../../club/protocol/exchange';
import { CLUB } from '../../ui/navigation';
import { listed } from '../../ui/words';
import type { Contents } from './holdings';
import { CONTENTS } from './routes';
import { trouble, type Running } from './running';
import { ago, lastHeard, memberName, onlyHereWords } from './words';

export interface State {
  readonly kind: 'in-step' | 'busy' | 'apart' | 'alone' | 'joining' | 'stuck' | 'out';
  readonly title: string;
  readonly detail: string;
  /** From 0 to 1. */
  readonly progress?: number;
}

/** More names than this would make the card grow. */
const MOST_NAMES = 3;

const OUT = {
  expired: {
    title: 'The invitation has ended',
    detail: 'A phone was removed after it was made. Ask a member for a new invitation or recovery code.',
  },
  full: {
    title: 'The club is full',
    detail: 'It has no room for another phone. Ask a member to remove one, and then for a new invitation.',
  },
  removed: {
    title: 'This phone was removed',
    detail: 'It keeps all that it has, but sends and gets no more. A member can invite it again.',
  },
};

/** What lets this phone meet another: pairing, a relay that passes news on, or one that may keep it too. */
type Way = 'pairing' | 'together' | 'stored';

const JOINING: Record<Way, string> = {
  pairing: 'To finish joining, tap “Pair with a member” here and on a member’s phone.',
  together: 'It joins as soon as a member has the app open too.',
  stored: 'It joins as soon as it reaches a member, or a relay that keeps the club.',
};

const APART: Record<Way, string> = {
  pairing: 'To catch up, tap “Pair with a member” on two phones.',
  together: 'This phone catches up when a member has the app open too.',
  stored: 'This phone catches up when it next reaches a member or the relay.',
};

const isFull = (status?: ServerStatus): boolean => status === 'club-full' || status === 'relay-full';

function wayOf(status?: ServerStatus): Way {
  if (!status) return 'pairing';
  return status === 'keeps-nothing' || status === 'not-admitted' ? 'together' : 'stored';
}

const share = (done: number, total: number): Pick<State, 'progress'> => ({ progress: done / Math.max(1, total) });

/** The exchanges that are under way. A relay that is full gives but doesn't take, so it doesn't count. */
function exchangesOf({ club, relay }: Running): Exchange[] {
  return [...club.exchanges].filter(({ peer, theirs }) => theirs && (peer !== RELAY || relay.value?.status === 'kept'));
}

export function stateOf(running: Running, now: number): State {
  const [status, reading] = [running.club.status.value, running.club.reading.value];
  const { standing, members, items, toReceive } = status;
  const relay = running.relay.value?.status;
  if (standing === 'joining')
    return { kind: 'joining', title: 'Waiting to meet the club', detail: JOINING[wayOf(relay)] };
  if (standing !== 'member') return { kind: 'out', ...OUT[standing] };
  if (trouble.value === 'storage' || running.club.failure.value !== undefined)
    return { kind: 'stuck', title: 'Not in step', detail: 'This phone will keep trying.' };
  const busy = { kind: 'busy', detail: 'You can go on playing meanwhile.' } as const;
  if (toReceive > 0) return { ...busy, title: 'Receiving…', ...share(items, items + toReceive) };
  if (reading || running.club.hasUnread)
    return { ...busy, title: 'Reading what has come…', ...share(reading?.done ?? 0, reading?.total ?? 0) };
  if (status.outdated === 'here') return { kind: 'stuck', title: 'Not in step', detail: 'This phone needs an update.' };

  const [exchanges, heardAt] = [exchangesOf(running), lastHeard(status)];
  const peers = new Set(exchanges.map(({ peer }) => peer));
  const linked = [
    ...members.filter(({ key }) => peers.has(key)).map(memberName),
    ...(peers.has(RELAY) ? ['the relay'] : []),
  ];
  if (linked.length > 0) {
    if (running.isBehind.value || exchanges.some(({ toSend }) => toSend > 0)) return { ...busy, title: 'Sending…' };
    const whom = linked.length > MOST_NAMES ? `${linked.length} others` : listed(linked);
    return { kind: 'in-step', title: 'In step', detail: `This phone is linked to ${whom}.` };
  }
  if (isFull(relay)) {
    const detail = 'This phone’s news reaches a member only while both have the app open.';
    return { kind: 'stuck', title: 'The relay is full', detail };
  }
  if (members.length === 1 && !heardAt) {
    const detail = relay
      ? 'Invite another, and they will stay in step.'
      : 'Invite another, and then tap “Pair with a member” on both.';
    return { kind: 'alone', title: 'Only this phone so far', detail };
  }
  return {
    kind: 'apart',
    title: heardAt ? `Last heard ${ago(heardAt, now)}` : 'Not linked yet',
    detail: APART[wayOf(relay)],
  };
}

/** Whether the player has yet to keep the recovery code, or has kept one that no longer works. */
export function codeToKeep(club: Running['club']): 'first' | 'changed' | undefined {
  const { keptCodeOf } = club.membership.value;
  if (!club.epoch || keptCodeOf === club.epoch) return undefined;
  return keptCodeOf ? 'changed' : 'first';
}

interface Step {
  readonly words: string;
  readonly href: string;
}

/** The one thing that the player should do next, if there is any. `unshared` are the matches that exist nowhere else. */
export function nextStep({ club, relay }: Running, { kind }: State, unshared: Contents['onlyHere']): Step | undefined {
  const [{ standing, outdated, members }, keeping] = [club.status.value, relay.value?.status];
  const onlyHere = unshared.filter(({ whereabouts }) => kind !== 'busy' || whereabouts !== 'unsent');
  const has = (wanted: string): boolean => onlyHere.some(({ whereabouts }) => whereabouts === wanted);
  const matches = `${onlyHereWords(onlyHere.length)}.`;
  const inClub = (words: string): Step => ({ words, href: CLUB });
  if (standing === 'joining') return undefined;
  if (standing !== 'member') return inClub('Ask a member for a new invitation.');
  if (outdated === 'here') return inClub('Update this phone to read the latest news.');
  if (club.failure.value !== undefined || trouble.value) return inClub('The last exchange failed. See why.');
  // Linking is no remedy where there is nobody to link to, or no room for the matches.
  if (has('unsent'))
    return inClub(`${matches} ${members.length > 1 && !isFull(keeping) ? 'Link to the club.' : 'See why.'}`);
  if (onlyHere.length > 0) return { words: `${matches} See which.`, href: CONTENTS };
  if (isFull(keeping)) return inClub('Ask the relay’s owner for more room.');
  if (keeping === 'not-admitted') return inClub('Enter the relay’s admission code.');
  const toKeep = codeToKeep(club);
  return toKeep && inClub(toKeep === 'first' ? 'Keep the recovery code.' : 'Keep the new recovery code.');
}
