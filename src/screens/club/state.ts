// How the club stands on this phone, in a few words and in full.
import { RELAY, type Exchange } from '../../club/protocol/exchange';
import { listed } from '../../ui/words';
import type { Running } from './running';
import { ago, lastHeard, memberName } from './words';

export interface State {
  readonly kind: 'in-step' | 'busy' | 'apart' | 'alone' | 'joining' | 'out';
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

const share = (done: number, total: number): Pick<State, 'progress'> => ({ progress: done / Math.max(1, total) });

/** The exchanges that are under way. A relay that is full gives but doesn't take, so it doesn't count. */
function exchangesOf({ club, relay }: Running): Exchange[] {
  return [...club.exchanges].filter(({ peer, theirs }) => theirs && (peer !== RELAY || relay.value?.status === 'kept'));
}

export function stateOf(running: Running, now: number): State {
  const [status, reading] = [running.club.status.value, running.club.reading.value];
  const { standing, members, items, toReceive } = status;
  if (standing === 'joining') {
    const detail = 'It joins as soon as it reaches a member’s phone, or a relay that keeps the club.';
    return { kind: 'joining', title: 'Waiting to meet the club', detail };
  }
  if (standing !== 'member') return { kind: 'out', ...OUT[standing] };
  const busy = { kind: 'busy', detail: 'You can go on playing meanwhile.' } as const;
  if (toReceive > 0) return { ...busy, title: 'Receiving…', ...share(items, items + toReceive) };
  if (reading || running.club.hasUnread)
    return { ...busy, title: 'Reading what has come…', ...share(reading?.done ?? 0, reading?.total ?? 0) };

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
  if (members.length === 1 && !heardAt)
    return { kind: 'alone', title: 'Only this phone so far', detail: 'Invite another, and they will stay in step.' };
  return {
    kind: 'apart',
    title: heardAt ? `Last heard ${ago(heardAt, now)}` : 'Not linked yet',
    detail: 'This phone catches up when it next reaches a member or the relay.',
  };
}
