// A page over plain HTTP has no Web Locks, so the chosen tab's id is kept in localStorage, where the last write stands.
import { signal } from '@preact/signals';
import { newId } from '../../storage/rows';

/** Picks one tab for a job: the one that the player turned to last, or any other once that has closed. */
export class OneTab {
  readonly isChosen = signal(false);
  private readonly id = newId();
  private readonly closing = new AbortController();
  /** A page that is closing, or is kept for Back, still gets some events. */
  private isGone = false;

  constructor(private readonly name: string) {
    const options = { signal: this.closing.signal };
    const look = (): void => (document.hidden || this.isGone ? this.follow() : this.claim());
    addEventListener('pageshow', () => (this.isGone = false), options);
    for (const type of ['visibilitychange', 'focus', 'pageshow']) addEventListener(type, look, options);
    document.addEventListener('resume', look, options);
    addEventListener('storage', () => this.follow(), options);
    addEventListener('pagehide', () => this.release(), options);
    look();
  }

  claim(): void {
    // A frozen tab misses events. If another has had the job meanwhile, this one has to begin it again.
    if (this.chosen !== this.id) this.isChosen.value = false;
    this.chosen = this.id;
    this.isChosen.value = true;
  }

  close(): void {
    this.closing.abort();
    this.release();
  }

  /** Where localStorage is refused, each tab counts itself as chosen. */
  private get chosen(): string | null {
    try {
      return localStorage.getItem(this.name);
    } catch {
      return this.id;
    }
  }

  private set chosen(id: string | null) {
    try {
      if (id) localStorage.setItem(this.name, id);
      else localStorage.removeItem(this.name);
    } catch {
      // The club's database still lets no item be overwritten.
    }
  }

  private follow(): void {
    if (this.isGone) return;
    if (this.chosen === null) this.claim();
    else this.isChosen.value = this.chosen === this.id;
  }

  private release(): void {
    this.isGone = true;
    if (this.chosen === this.id) this.chosen = null;
    this.isChosen.value = false;
  }
}
