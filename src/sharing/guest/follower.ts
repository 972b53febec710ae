import { fail, ok, type Result } from '../../../machines/kit/result';
import { Match } from '../../match/match';
import { sameJson } from '../../../machines/kit/json';
import { Entry } from '../../storage/rows';
import { isShowable, type SharedGame } from '../protocol/requests';
import type { Peer } from '../protocol/peer';
import { decoded, Refusal, type Request, type Term } from '../protocol/messages';

/** The host's match. `diverged` counts the entries at the end of this phone's log that the host's doesn't have. */
interface Compared {
  readonly match: Match;
  readonly diverged: number;
}

/** A guest's side of its connection to the host, for one term: it reads the log and sends taps. */
export class Follower {
  /** How much of the host's log has been read. This phone's log starts with the same entries. */
  private read = 0;
  private offered = '';
  private readonly sent = new Set<string>();

  constructor(
    readonly peer: Peer,
    readonly term: Term,
    private readonly game: SharedGame,
  ) {}

  /** Whether the host's log has arrived. */
  get hasLog(): boolean {
    return this.read > 0;
  }

  /** Reads the host's new entries. Gives undefined if this phone's log already has them all. */
  readLog(own: Match | undefined): Result<Compared | undefined, 'unplayable'> {
    const texts = this.peer.take('log', this.term);
    const arrived = texts.flatMap((text) => decoded(Entry, text) ?? []);
    if (arrived.length < texts.length) return fail('unplayable');
    const [from, ours] = [this.read, own?.entries ?? []];
    this.read += arrived.length;
    const parting = arrived.findIndex((entry, index) => !sameJson(entry, ours[from + index]));
    if (parting < 0) return ok(undefined);
    const [alike, rest] = [from + parting, arrived.slice(parting)];
    if (own && alike === 0) return fail('unplayable');
    const match = this.replayed(own, alike, rest);
    return match && isShowable(this.game, match) ? ok({ match, diverged: ours.length - alike }) : fail('unplayable');
  }

  readRefusals(): Refusal[] {
    return this.peer.take('refusals', this.term).flatMap((text) => decoded(Refusal, text) ?? []);
  }

  /** Sends the entries that the host lacks, and the taps that it hasn't been sent. */
  send({ entries }: Match, waiting: readonly Request[]): void {
    const offer = `${this.read} ${entries.length}`;
    if (entries.length > this.read && offer !== this.offered) {
      this.peer.append('ahead', this.term, [entries.slice(this.read)]);
      this.offered = offer;
    }
    const unsent = waiting.filter(({ id }) => !this.sent.has(id));
    for (const { id } of unsent) this.sent.add(id);
    this.peer.append('inbox', this.term, unsent);
  }

  private replayed(own: Match | undefined, alike: number, rest: readonly Entry[]): Match | undefined {
    if (own?.entries.length === alike) {
      const longer = own.fork();
      return longer.follow(rest) ? longer : undefined;
    }
    const opened = Match.open(this.game.rules, [...(own?.entries.slice(0, alike) ?? []), ...rest]);
    return opened.ok ? opened.value : undefined;
  }
}
