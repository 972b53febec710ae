// Finds a club's relay, and reaches the club through it: in the relay's own copy, or else on the members who are there.
import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import { hash, randomHex } from '../../sharing/protocol/keys';
import { readRelayAddress } from '../../sharing/protocol/relay-address';
import { shareLink } from '../../sharing/transport/link';
import { askForRelay, Lobby, type Meeting } from '../../sharing/transport/relay';
import type { Club } from '../club';
import { CLUB_LIMITS } from '../protocol/limits';
import { ServerLink, WAITS, type ServerStatus } from './server-link';
import { waitingFor, type Calm } from './waiting';

/** A club's phones may stay in their room for days, so they check on each other seldom. */
const MEETING: Meeting = {
  phones: CLUB_LIMITS.members,
  isForAll: true,
  heartbeat: 20_000,
  check: WAITS.quiet,
  redial: [WAITS.firstRedial, WAITS.longestRedial],
};

/** In milliseconds, how long a phone stays on a relay after naming another, so that the members there hear of it. */
const HANDOVER = 15_000;

/** Calls `wake` when the page is shown or the network comes back, until the returned function is called. */
function onWaking(wake: () => void): () => void {
  const listening = new AbortController();
  for (const type of ['online', 'visibilitychange'])
    addEventListener(type, () => document.hidden || wake(), { signal: listening.signal });
  return (): void => listening.abort();
}

/** Asks the server that the app came from whether it is a relay, less and less often for as long as it is away. */
function findServingRelay(onFound: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;
  async function ask(wait: number): Promise<void> {
    const answer = await askForRelay();
    clearTimeout(timer);
    if (isStopped || answer === 'none') return;
    if (answer === 'away') timer = setTimeout(() => void ask(Math.min(2 * wait, WAITS.longestRedial)), wait);
    else onFound();
  }
  const stop = onWaking(() => void ask(WAITS.firstRedial));
  void ask(WAITS.firstRedial);
  return (): void => {
    isStopped = true;
    clearTimeout(timer);
    stop();
  };
}

function meet(page: string, clubId: string, clubServer: ServerLink): () => void {
  const lobby = new Lobby(page, hash('club room', clubId), randomHex(32), shareLink, MEETING);
  const stops = [
    onWaking(() => lobby.wake()),
    clubServer.status.subscribe((status) => status === 'unreachable' || lobby.wake()),
  ];
  return (): void => {
    for (const stop of stops) stop();
    lobby.close();
  };
}

export class RelayLinks {
  private readonly clubServer = signal<{ page: string; link: ServerLink } | undefined>(undefined);
  /** Undefined while the club has no relay. */
  readonly relay: ReadonlySignal<{ page: string; status: ServerStatus } | undefined> = computed(() => {
    const clubServer = this.clubServer.value;
    return clubServer && { page: clubServer.page, status: clubServer.link.status.value };
  });
  /** What hangs up on each relay that is no longer the club's, with the timer that will call it. */
  private readonly former = new Map<() => void, ReturnType<typeof setTimeout>>();
  private readonly stop: () => void;

  constructor(
    private readonly club: Pick<Club, 'id' | 'ticket' | 'membership' | 'connect'>,
    private readonly calm: Calm,
  ) {
    const serving = signal<string | undefined>(undefined);
    const page = computed(() => {
      const named = readRelayAddress(club.membership.value.settings.relay?.value ?? '');
      return named.ok ? named.value : serving.value;
    });
    const onFound = (): void => void (serving.value = new URL('.', location.href).href);
    this.stop = effect(() => {
      const address = page.value;
      return untracked(() => (address ? this.use(address) : findServingRelay(onFound)));
    });
  }

  close(): void {
    this.stop();
    for (const hangUp of this.former.keys()) hangUp();
  }

  private use(page: string): () => void {
    const { club, calm } = this;
    const connect: Club['connect'] = (connection) => waitingFor(calm, club.connect(connection));
    const link = new ServerLink(page, { id: club.id, ticket: club.ticket, connect });
    const isMeeting = computed(() => link.status.value !== 'kept' && link.status.value !== 'connecting');
    const stop = effect(() => (isMeeting.value ? untracked(() => meet(page, club.id, link)) : undefined));
    this.clubServer.value = { page, link };
    const hangUp = (): void => {
      clearTimeout(this.former.get(hangUp));
      this.former.delete(hangUp);
      stop();
      link.close();
    };
    return (): void => {
      this.former.set(hangUp, setTimeout(hangUp, HANDOVER));
      this.clubServer.value = undefined;
    };
  }
}
