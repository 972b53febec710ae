// When a club reads what has arrived, and when it sends what it lacks.
import { signal, type ReadonlySignal } from '@preact/signals';
import { pacer } from '../../backup/progress';
import type { Club } from '../../club/club';
import type { Exchange } from '../../club/protocol/exchange';

/** In milliseconds. */
export const DELAYS = {
  /** After a change, so that those which come together are dealt with together. */
  soon: 100,
  /** With nothing arriving, before a link that has more to give is no longer waited for. */
  stalled: 3000,
  /** Before a match that was too recently sent is looked at again, if no tap comes first. */
  afterLastTap: 125_000,
  /** After a failure. It doubles with each one. */
  firstRetry: 1000,
  longestRetry: 300_000,
};

export type Scheduled = Pick<Club, 'takeNews' | 'giveNews' | 'canWrite' | 'revision'> & {
  readonly membership: ReadonlySignal<unknown>;
  readonly journal: Pick<Club['journal'], 'onChange'>;
  readonly exchanges: ReadonlySet<Pick<Exchange, 'peer' | 'theirs' | 'toReceive'>>;
};

export interface Surroundings {
  readonly isPlaying: ReadonlySignal<boolean>;
  readonly isHidden: ReadonlySignal<boolean>;
  /** Moves when anything is stored. */
  readonly revision: ReadonlySignal<number>;
  /** Moves when a record may have changed. */
  readonly recordRevision: ReadonlySignal<number>;
  /** Resolves once work won't get in the player's way. */
  calm(): Promise<void>;
  /** Told after each round of work what went wrong, if anything did. */
  onOutcome(error: unknown): void;
}

class Interrupted extends Error {}

type Job = 'take' | 'give';

export class Schedule {
  /** True from any change on the phone until all that it adds to the club is in the journal. */
  readonly isBehind = signal(true);
  private readonly due = new Set<Job>();
  private doing: Job | 'wait' | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private afterLastTap: ReturnType<typeof setTimeout> | undefined;
  /** Whether the timer waits for a link that has more to give. */
  private isHolding = false;
  private heardAt = 0;
  private failures = 0;
  private club: Scheduled | undefined;
  private stops: (() => void)[] = [];
  private readonly pace = pacer(0);

  constructor(private readonly around: Surroundings) {}

  /** The club's `pause`. Reading stops as soon as a match is opened. */
  readonly pause = async (): Promise<void> => {
    // A hidden page has no taps to take, and its timers are slowed.
    if (!this.around.isHidden.peek()) await this.pace(0);
    this.checkAllowed();
    await this.around.calm();
    this.checkAllowed();
  };

  start(club: Scheduled): void {
    const { isPlaying, isHidden, revision, recordRevision } = this.around;
    let linked: unknown[] = [];
    let couldWrite = false;
    this.club = club;
    this.stops = [
      club.journal.onChange((changed) => {
        this.heardAt = performance.now();
        if (changed === 'roster') this.want('give');
        this.want('take');
      }),
      club.revision.subscribe(() => {
        const before = linked;
        linked = [...club.exchanges].filter(({ peer }) => peer);
        const isNewLink = linked.some((exchange) => !before.includes(exchange));
        if (isNewLink) this.heardAt = performance.now();
        if (isNewLink || (club.canWrite && !couldWrite)) this.want('give');
        couldWrite = club.canWrite;
        if (this.isHolding && !this.isStreaming) this.after(0);
      }),
      club.membership.subscribe(() => this.want('give')),
      revision.subscribe(() => {
        this.want('give');
        clearTimeout(this.afterLastTap);
        if (isPlaying.peek()) this.afterLastTap = setTimeout(() => this.want('give'), DELAYS.afterLastTap);
      }),
      // Undoing an import may have erased what the club holds too.
      recordRevision.subscribe(() => this.doing === 'take' || this.want('take')),
      isPlaying.subscribe((playing) => playing || this.want('give')),
      isHidden.subscribe((hidden) => {
        if (!hidden) return;
        // The page may be frozen before any timer fires.
        this.due.add('give');
        queueMicrotask(() => void this.work());
      }),
    ];
  }

  stop(): void {
    this.club = undefined;
    for (const stop of this.stops) stop();
    clearTimeout(this.timer);
    clearTimeout(this.afterLastTap);
  }

  private checkAllowed(): void {
    if (!this.club || (this.doing === 'take' && this.around.isPlaying.peek())) throw new Interrupted();
  }

  private get isStreaming(): boolean {
    return [...(this.club?.exchanges ?? [])].some(({ peer, theirs, toReceive }) => peer && (!theirs || toReceive > 0));
  }

  private isDue(job: Job): boolean {
    return this.club !== undefined && this.due.has(job) && !(job === 'take' && this.around.isPlaying.peek());
  }

  private want(job: Job): void {
    this.due.add(job);
    if (job === 'give') this.isBehind.value = true;
    if (this.timer === undefined && !this.doing && this.isDue(job)) this.after(DELAYS.soon);
  }

  private after(delay: number, isHolding = false): void {
    clearTimeout(this.timer);
    this.isHolding = isHolding;
    this.timer = setTimeout(() => void this.work(), delay);
  }

  private async work(): Promise<void> {
    const { club, around } = this;
    if (!club || this.doing) return;
    this.doing = 'wait';
    await around.calm();
    this.doing = undefined;
    const patience = this.heardAt + DELAYS.stalled - performance.now();
    if (this.isStreaming && patience > 0 && !around.isHidden.peek()) return this.after(patience, true);
    clearTimeout(this.timer);
    [this.timer, this.isHolding] = [undefined, false];
    const errors = [
      await this.attempt('take', () => club.takeNews()),
      await this.attempt('give', () => club.giveNews(around.isPlaying.peek() && !around.isHidden.peek())),
    ];
    this.doing = undefined;
    if (!this.club) return;
    this.isBehind.value = this.due.has('give');
    const error = errors.find((each) => each !== undefined);
    this.failures = error === undefined ? 0 : this.failures + 1;
    const retry = Math.min(DELAYS.longestRetry, DELAYS.firstRetry * 2 ** (this.failures - 1));
    if (this.isDue('take') || this.isDue('give')) this.after(this.failures > 0 ? retry : DELAYS.soon);
    around.onOutcome(error);
  }

  /** Gives what went wrong, if anything did. A job that was cut short stays due. */
  private async attempt(job: Job, run: () => Promise<void>): Promise<unknown> {
    if (!this.isDue(job)) return undefined;
    this.doing = job;
    this.due.delete(job);
    try {
      return await run();
    } catch (error) {
      this.due.add(job);
      return error instanceof Interrupted ? undefined : error;
    }
  }
}
