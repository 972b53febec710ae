import { signal, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { membershipSlot } from '../../club/choices';
import { Club } from '../../club/club';
import { storedDevice } from '../../club/device';
import { carryAll } from '../../club/links/carried';
import type { ServerStatus } from '../../club/links/server-link';
import { RelayLinks } from '../../club/links/relay-links';
import { Membership } from '../../club/membership';
import type { Device } from '../../club/ports';
import { findGame, rulesOf } from '../../games/registry';
import { loadSettings } from '../../records/settings';
import { hash } from '../../sharing/protocol/keys';
import { sharedLinks } from '../../sharing/transport/link';
import { deleteClubDatabases, openClubDatabase } from '../../storage/club-database';
import { BULK_TIMEOUT, inTime } from '../../storage/database';
import { saved } from '../../storage/queue';
import { logChanged, recordRevision, revision } from '../../storage/revisions';
import { calm, isPlaying } from './calm';
import { Schedule } from './schedule';

export interface Running {
  readonly club: Club;
  /** Whether the phone may have something for the club that isn't in its journal yet. */
  readonly isBehind: ReadonlySignal<boolean>;
  /** Undefined while the club has no relay. */
  readonly relay: ReadonlySignal<{ page: string; status: ServerStatus } | undefined>;
}

/** In milliseconds, the wait before the database is opened again. It doubles with each failure. */
const [FIRST_RETRY, LONGEST_RETRY] = [250, 60_000];

/** Runs the membership with one seed, and opens it again whenever its database fails. */
export class Runner {
  /** While the club is being opened again this is the last one, so that the screen stays as it is. */
  readonly running = signal<Running | undefined>(undefined);
  readonly isFailing = signal(false);
  /** Ends the present attempt, and all that it has opened. */
  private attempt = new AbortController();
  private retrying: ReturnType<typeof setTimeout> | undefined;
  private failures = { count: 0, at: 0 };

  constructor(private readonly seed: string) {
    this.begin();
  }

  /** Cuts short the wait after a failure. */
  retry(): void {
    if (this.retrying !== undefined) this.begin();
  }

  stop(): void {
    clearTimeout(this.retrying);
    this.retrying = undefined;
    this.attempt.abort();
  }

  private begin(): void {
    this.stop();
    const { signal: ended } = (this.attempt = new AbortController());
    const fail = (): void => (ended.aborted ? undefined : this.beginLater());
    inTime(this.open(ended, fail), BULK_TIMEOUT).catch(fail);
  }

  private beginLater(): void {
    const count = Date.now() - this.failures.at > 2 * LONGEST_RETRY ? 0 : this.failures.count;
    this.failures = { count: count + 1, at: Date.now() };
    this.stop();
    this.retrying = setTimeout(() => this.begin(), Math.min(LONGEST_RETRY, FIRST_RETRY * 2 ** count));
    // A connection that died in the background mends on reopening, so the first failure stays quiet.
    if (count > 0) this.isFailing.value = true;
  }

  private get membership(): Membership | undefined {
    const stored = membershipSlot.value.peek();
    return v.is(Membership, stored) && stored.seed === this.seed ? stored : undefined;
  }

  private device(pause: Device['pause']): Device {
    return {
      ...storedDevice({ rulesOf, conflictsOf: async (game) => findGame(game)?.conflicts(), pause }),
      saveMembership: (membership) => {
        // Work that ends after the player has left mustn't bring the membership back.
        if (!this.membership) return;
        membershipSlot.set(membership);
        void saved().then(logChanged);
      },
    };
  }

  private async open(ended: AbortSignal, fail: () => void): Promise<void> {
    const atEnd = (tidy: () => void): void => (ended.aborted ? tidy() : ended.addEventListener('abort', tidy));
    await calm();
    // A key is used only once it is on disk, and another tab may have changed the rest.
    await saved();
    await membershipSlot.reload();
    if (ended.aborted || !this.membership) return;
    const name = hash('database', this.seed).slice(0, 16);
    const opening = openClubDatabase(name, fail);
    void opening.then((store) => atEnd(() => store.close()), fail);
    const store = await inTime(opening);
    const { membership } = this;
    if (ended.aborted || !membership) return;
    deleteClubDatabases(name).catch(() => undefined);

    const onOutcome = (error: unknown): void => {
      if (error) console.error(error);
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      if (error instanceof DOMException && !isFull) return fail();
      this.isFailing.value = isFull;
    };
    const isHidden = signal(document.hidden);
    addEventListener('visibilitychange', () => (isHidden.value = document.hidden), { signal: ended });
    const schedule = new Schedule({ isPlaying, isHidden, revision, recordRevision, calm, onOutcome });
    const club = await Club.open(membership, store, this.device(schedule.pause));
    if (ended.aborted) return;
    // The player may have changed a setting of the last club meanwhile.
    club.membership.value = this.membership ?? membership;
    const links = new RelayLinks(club, calm);
    schedule.start(club);
    atEnd(() => schedule.stop());
    atEnd(() => links.close());
    atEnd(carryAll(club, () => sharedLinks.value, calm));
    // One's own devices share their settings.
    if (membership.isPersonal) atEnd(club.reading.subscribe((reading) => reading ?? void loadSettings()));
    atEnd(club.failure.subscribe(onOutcome));
    this.running.value = { club, isBehind: schedule.isBehind, relay: links.relay };
  }
}
