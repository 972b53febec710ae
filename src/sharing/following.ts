import { fail, ok, type Result } from '../../machines/kit/result';
import { Match } from '../match/match';
import { sameJson } from '../storage/json-tree';
import { Entry } from '../storage/rows';
import { isShowable, type SharedGame } from './judge';
import type { Line } from './line';
import { decoded, Refusal, type Request, type Term } from './messages';

/** The host's log beside this phone's. `apart` counts the entries here that the host's has gone on without. */
interface Compared {
  readonly match: Match;
  readonly apart: number;
}

/** A guest's side of the line to its host, for one term. */
export class Following {
  /** How much of the host's log has been read. This phone's log starts with the same entries. */
  private read = 0;
  private offered = '';
  private readonly sent = new Set<string>();

  constructor(
    readonly line: Line,
    readonly term: Term,
    private readonly game: SharedGame,
  ) {}

  /** Whether the host's log has arrived. */
  get hasLog(): boolean {
    return this.read > 0;
  }

  /** The match as the host has it, where that is more than this phone has or has gone another way. */
  readLog(own: Match | undefined): Result<Compared | undefined, 'unplayable'> {
    const texts = this.line.take('log', this.term);
    const arrived = texts.flatMap((text) => decoded(Entry, text) ?? []);
    if (arrived.length < texts.length) return fail('unplayable');
    const [from, ours] = [this.read, own?.entries ?? []];
    this.read += arrived.length;
    const parting = arrived.findIndex((entry, index) => !sameJson(entry, ours[from + index]));
    if (parting < 0) return ok(undefined);
    const [alike, rest] = [from + parting, arrived.slice(parting)];
    if (own && alike === 0) return fail('unplayable');
    const match = this.replayed(own, alike, rest);
    return match && isShowable(this.game, match) ? ok({ match, apart: ours.length - alike }) : fail('unplayable');
  }

  readRefusals(): Refusal[] {
    return this.line.take('refusals', this.term).flatMap((text) => decoded(Refusal, text) ?? []);
  }

  /** Sends the entries that the host lacks, and the taps that it hasn't been sent. */
  send({ entries }: Match, waiting: readonly Request[]): void {
    const offer = `${this.read} ${entries.length}`;
    if (entries.length > this.read && offer !== this.offered) {
      this.line.append('ahead', this.term, [entries.slice(this.read)]);
      this.offered = offer;
    }
    const unsent = waiting.filter(({ id }) => !this.sent.has(id));
    for (const { id } of unsent) this.sent.add(id);
    this.line.append('inbox', this.term, unsent);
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
