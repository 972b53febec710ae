// The shared matches that this page has open, by their lobby. Each goes on while the player looks at other screens.
import { effect, untracked } from '@preact/signals';
import type { Game } from '../../games/game';
import type { LiveMatch } from '../../match/live-match';
import { asGuest, asHost, membershipIn, membershipOf, type Membership } from '../../sharing/membership';
import type { Invitation } from '../../sharing/protocol/messages';
import { publicKey } from '../../sharing/protocol/keys';
import { Session } from '../../sharing/session';
import { withoutHost } from '../../sharing/protocol/election';
import { recordRevision } from '../../storage/revisions';
import { loadForms } from '../../storage/forms';
import { isDeleted } from '../../storage/summaries';
import { matchRoute, navigate, route } from '../../ui/navigation';
import { loadMatch, type LoadedMatch } from '../match/loaded-match';
import { Notifier } from './notifier';

const sessions = new Map<string, Session>();

export function inviteRoute(id: string): string {
  return `#/invite/${encodeURIComponent(id)}`;
}

/** Keeps the screen on the shared copy when that changes, and ends the session when its match is deleted or replaced. */
function followMatch(session: Session): void {
  let shown = session.live.peek()?.id.peek();
  const stops = [
    effect(() => {
      const [was, id] = [shown, session.live.value?.id.value];
      shown = id;
      const routeOf = was && [matchRoute, inviteRoute].find((each) => each(was) === route.peek());
      if (id && id !== was && routeOf) untracked(() => navigate(routeOf(id), 'replace'));
    }),
    route.subscribe((hash) => {
      const live = session.live.peek();
      if (live?.sample && hash === `#/sample/${live.match.rules.id}`) session.leave();
    }),
    recordRevision.subscribe(() => void (shown && isDeleted(shown).then((deleted) => deleted && session.leave()))),
  ];
  session.ended.subscribe((ended) => ended && stops.forEach((stop) => stop()));
}

async function start(game: Game, membership: Membership, live: LiveMatch | undefined): Promise<Session> {
  const [rules, table, conflicts] = await Promise.all([game.rules(), game.table(), game.conflicts()]);
  const running = sessions.get(membership.lobby);
  if (running && !running.ended.peek()) return running;
  const notifier = new Notifier(table);
  const session = new Session({ ...table, rules, conflicts }, membership, live, notifier);
  notifier.watch(session);
  followMatch(session);
  sessions.set(membership.lobby, session);
  return session;
}

/** The session of a match. One that isn't shared yet becomes so, with this phone as its host. */
export async function sessionOf({ game, live }: LoadedMatch): Promise<Session> {
  const [id, stored] = [live.id.peek(), membershipOf(live.match.key)];
  const running = stored && sessions.get(stored.lobby);
  if (stored?.id === id) return running?.ended.peek() === 'elsewhere' ? running : start(game, stored, live);
  running?.leave();
  return start(game, asHost(id), live);
}

/**
 * The session that an invitation leads to. A phone that has been in that match before keeps its key, and so its seat.
 * With a code, the player has chosen whom to follow, so the phone stops hosting.
 */
export async function sessionFor(game: Game, invitation: Invitation, by: 'link' | 'code'): Promise<Session> {
  sessions.get(invitation.lobby)?.end('left');
  // Another tab may have joined since this one opened.
  await loadForms();
  const stored = membershipIn(invitation.lobby);
  const opened = stored?.id && !(await isDeleted(stored.id)) ? await loadMatch(stored.id) : undefined;
  if (!stored || !opened?.ok) return start(game, asGuest(invitation), undefined);
  const isOwn = by === 'link' && stored.party.term.host === publicKey(stored.privateKey);
  const party = isOwn
    ? stored.party
    : { ...stored.party, secret: invitation.secret, term: withoutHost(stored.party.term) };
  return start(game, { ...stored, party }, opened.value.live);
}
