// A page over plain HTTP has no Web Locks, so the tabs agree among themselves.
import { signal } from '@preact/signals';

interface Claim {
  readonly isVisible: boolean;
  readonly at: number;
}

function beats(one: Claim, other: Claim): boolean {
  return one.isVisible === other.isVisible ? one.at > other.at : one.isVisible;
}

/** Picks one tab for a job: a visible one before a hidden one, and then the one that the player turned to last. */
export class OneTab {
  readonly isChosen = signal(false);
  private readonly channel: BroadcastChannel;
  private readonly closing = new AbortController();
  /** The time of the latest claim that this tab knows of. */
  private at = 0;

  constructor(name: string) {
    const options = { signal: this.closing.signal };
    this.channel = new BroadcastChannel(name);
    this.channel.addEventListener('message', ({ data }: MessageEvent<Claim | null>) => this.hear(data));
    for (const type of ['visibilitychange', 'focus', 'pageshow'])
      addEventListener(type, () => document.hidden || this.claim(), options);
    addEventListener('pagehide', () => this.release(), options);
    this.claim();
  }

  claim(): void {
    // The fraction settles a tie.
    this.at = Math.max(Date.now(), Math.ceil(this.at)) + Math.random();
    this.channel.postMessage(this.own);
    this.isChosen.value = true;
  }

  close(): void {
    this.closing.abort();
    this.release();
    this.channel.close();
  }

  private get own(): Claim {
    return { isVisible: !document.hidden, at: this.at };
  }

  private release(): void {
    if (this.isChosen.peek()) this.channel.postMessage(null);
    this.isChosen.value = false;
  }

  /** Null says that the chosen tab has gone. */
  private hear(claim: Claim | null): void {
    if (!claim) return this.claim();
    if (this.isChosen.peek() && beats(this.own, claim)) return this.channel.postMessage(this.own);
    this.at = Math.max(this.at, claim.at);
    this.isChosen.value = false;
  }
}
