// The parties that this page is in, by their lobby. Each goes on while the player looks at other screens.
import { computed, effect, untracked } from '@preact/signals';
import type { GameTypes } from '../../../machines/kit/rules';
import type { Game } from '../../games/game';
import { findGame } from '../../games/registry';
import type { LiveMatch } from '../../match/live-match';
import type { Match } from '../../match/match';
import { LOBBY } from '../../match/matches';
import { keepAwake } from '../../pwa/wake-lock';
import { beginLobby } from '../../sharing/host/stages';
import {
  asGuest,
  asHost,
  membershipIn,
  membershipOf,
  reloadMemberships,
  type Membership,
} from '../../sharing/membership';
import { withoutHost } from '../../sharing/protocol/election';
import { publicKey } from '../../sharing/protocol/keys';
import type { Invitation } from '../../sharing/protocol/messages';
import type { SharedGame } from '../../sharing/protocol/requests';
import { Session } from '../../sharing/session';
import { recordRevision } from '../../storage/revisions';
import { isDeleted } from '../../storage/summaries';
import { afterPaint } from '../../ui/loading';
import { navigate, route } from '../../ui/navigation';
import { notify } from '../../ui/notices';
import { loadMatch, type LoadedMatch } from '../match/loaded-match';
import { isOver, Notifier, tables } from './notifier';
import { routesOf } from './routes';

const sessions = new Map<string, Session>();

export async function sharedGame(game: Game): Promise<SharedGame> {
  const [rules, table, conflicts] = await Promise.all([game.rules(), game.table(), game.conflicts()]);
  tables.set(game.id, table);
  return { rules, conflicts };
}

async function openStored(id: string | undefined): Promise<LoadedMatch | undefined> {
  const opened = id && !(await isDeleted(id)) ? await loadMatch(id) : undefined;
  return opened?.ok ? opened.value : undefined;
}

/** Takes the screen along when the party moves on, or when another copy of the match becomes the shared one. */
function followParty(session: Session): () => void {
  let shown = untracked(() => routesOf(session));
  return effect(() => {
    const [was, now] = [shown, routesOf(session)];
    const isNewCopy = now?.key === was?.key;
    if (!now) return;
    shown = now;
    // The host's own screens go where it has taken the party.
    if (!was || (isNewCopy ? was.main === now.main : untracked(() => session.phone.isHost))) return;
    const here = route.peek();
    if (isNewCopy && here === was.phones) untracked(() => navigate(now.phones, 'replace'));
    else if ([was.main, was.phones].includes(here)) untracked(() => navigate(now.main, 'replace'));
    else if (!isNewCopy) notify('The other phones have moved on.', { label: 'Follow', run: () => navigate(now.main) });
  });
}

function watch(session: Session): void {
  const { phone, live } = session;
  // A screen that locks drops its links, so it stays awake at the result too, for as long as another phone is there.
  const isInUse = computed(
    () => phone.status.value.present.length > 1 || (live.value !== undefined && !isOver(session)),
  );
  const stops = [
    followParty(session),
    route.subscribe((hash) => {
      const shared = live.peek();
      if (shared?.sample && hash === `#/sample/${shared.match.rules.id}`) session.leave();
    }),
    recordRevision.subscribe(() => {
      const shared = live.peek();
      if (shared) void isDeleted(shared.id.peek()).then((gone) => gone && live.peek() === shared && session.leave());
    }),
    effect(() => (isInUse.value ? keepAwake() : undefined)),
  ];
  session.ended.subscribe((ended) => ended && stops.forEach((stop) => stop()));
}

async function start(membership: Membership, loaded?: { game: Game; live: LiveMatch }): Promise<Session> {
  const playing = loaded && { game: await sharedGame(loaded.game), live: loaded.live };
  const running = sessions.get(membership.lobby);
  if (running && !running.ended.peek()) return running;
  const listener = new Notifier();
  const loadGame = async (id: string): Promise<SharedGame | undefined> => {
    const game = findGame(id);
    return game && sharedGame(game);
  };
  const openMatch = async (id: string): Promise<LiveMatch | undefined> => (await openStored(id))?.live;
  const unentered = (match: Match): readonly GameTypes['command'][] =>
    tables.get(match.rules.id)?.unentered?.(match.key, match.rules.view(match.state)) ?? [];
  const session = new Session(membership, { listener, afterPaint, loadGame, openMatch, unentered }, playing);
  listener.watch(session);
  watch(session);
  sessions.set(membership.lobby, session);
  return session;
}

/** A party that this phone hosts, whose phones are still there with nothing to play. */
function idleParty(): Session | undefined {
  return [...sessions.values()].findLast((session) => {
    const { role, present } = session.phone.status.peek();
    return (
      !session.ended.peek() && role === 'host' && present.length > 1 && (!session.phone.replica || isOver(session))
    );
  });
}

function resume(stored: Membership, loaded?: LoadedMatch): Session | Promise<Session> {
  const running = sessions.get(stored.lobby);
  return running?.ended.peek() === 'elsewhere' ? running : start(stored, loaded);
}

/** What is stored is up to date if this page is the one that plays in that party. */
async function latestMembership(owner: string): Promise<Membership | undefined> {
  const running = sessions.get(membershipOf(owner)?.lobby ?? '');
  if (!running || running.ended.peek() === 'left') await reloadMemberships();
  return membershipOf(owner);
}

/** The session of a match. One that isn't shared yet becomes so, with this phone as its host. */
export async function sessionOf(loaded: LoadedMatch): Promise<Session> {
  const { game, live } = loaded;
  const stored = await latestMembership(live.match.key);
  if (stored?.id === live.id.peek()) return resume(stored, loaded);
  sessions.get(stored?.lobby ?? '')?.leave();
  const session = idleParty() ?? (await start(asHost()));
  await session.share(await sharedGame(game), live);
  return session;
}

/** Where the phones are now, if they have played this match together and moved on from it. */
export function routeAfter(key: string): string | undefined {
  const running = [...sessions.values()].filter(({ ended }) => !ended.peek());
  const session = running.find(({ phone }) => phone.party.earlier.some((match) => match.key === key));
  return session && routesOf(session)?.main;
}

/** The session of this phone's lobby. If it is in none, it opens one as the host. */
export async function lobbySession(): Promise<Session> {
  const stored = await latestMembership(LOBBY);
  if (stored) return resume(stored);
  const session = idleParty() ?? (await start(asHost()));
  beginLobby(session.phone);
  return session;
}

/** This phone's keys that a host has removed. */
const refusedKeys = new Set<string>();

/** A removal stands for ever, so a phone that is invited back has to come under a new key. */
export function forgetKey({ phone }: Session): void {
  refusedKeys.add(phone.key);
}

/**
 * The session that an invitation leads to. A phone that has been in that party before keeps its key, and so its seat.
 * With a code, the player has chosen whom to follow, so the phone stops hosting.
 */
export async function sessionFor(invitation: Invitation, by: 'link' | 'code'): Promise<Session> {
  sessions.get(invitation.lobby)?.end('left');
  await reloadMemberships();
  const stored = membershipIn(invitation.lobby);
  const key = stored ? publicKey(stored.privateKey) : '';
  const opened = await openStored(stored?.id);
  if (!stored || (stored.id && !opened) || refusedKeys.has(key)) return start(asGuest(invitation));
  const isOwn = by === 'link' && stored.party.term.host === key;
  const party = isOwn
    ? stored.party
    : { ...stored.party, secret: invitation.secret, term: withoutHost(stored.party.term), stopped: undefined };
  return start({ ...stored, party }, opened);
}
