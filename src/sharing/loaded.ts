import { sharedMatches, type LiveMatch } from '../match/live-match';
import type { SharedGame } from './protocol/requests';

export interface Loaders {
  loadGame(id: string): Promise<SharedGame | undefined>;
  openMatch(id: string): Promise<LiveMatch | undefined>;
}

/** The games and matches that a party has in memory. One that it lacks is `loading`, until `onLoad` is called. */
export class Loaded {
  private readonly games = new Map<string, SharedGame | 'loading' | undefined>();
  /** By key. Screens get the same ones, as a guest may still add to an earlier match. */
  private readonly matches = new Map<string, LiveMatch | 'loading' | undefined>();
  private isReleased = false;

  constructor(
    private readonly loaders: Loaders,
    private readonly onLoad: () => void,
  ) {}

  addGame(game: SharedGame): void {
    this.games.set(game.rules.id, game);
  }

  game(id: string): SharedGame | 'loading' | undefined {
    if (this.games.has(id)) return this.games.get(id);
    this.games.set(id, 'loading');
    this.loaders.loadGame(id).then(
      (game) => (this.games.set(id, game), this.onLoad()),
      // Its code couldn't be fetched. The next call tries again.
      () => this.games.delete(id),
    );
    return 'loading';
  }

  /** Holds a match in place of any other copy of it. */
  keep(key: string, live: LiveMatch | undefined): void {
    const last = this.matches.get(key);
    if (typeof last === 'object') sharedMatches.delete(last);
    this.matches.set(key, live);
    if (live && !this.isReleased) sharedMatches.add(live);
  }

  /** `id` is that of the stored copy to open, if the match isn't in memory. */
  match(key: string, id?: string): LiveMatch | 'loading' | undefined {
    if (this.matches.has(key) || id === undefined) return this.matches.get(key);
    this.matches.set(key, 'loading');
    const opening = this.loaders.openMatch(id).catch(() => undefined);
    void opening.then((live) => {
      if (this.matches.get(key) === 'loading') this.keep(key, live);
      this.onLoad();
    });
    return 'loading';
  }

  /** Lets screens open the matches from storage again. */
  release(): void {
    this.isReleased = true;
    for (const live of this.matches.values()) if (typeof live === 'object') sharedMatches.delete(live);
  }
}
