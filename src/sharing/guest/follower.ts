import { sameJson } from '../../../machines/kit/json';
import { Match } from '../../match/match';
import { Entry } from '../../storage/rows';
import type { Channel } from '../protocol/channel';
import { keepsCommitments } from '../protocol/commitments';
import { decoded } from '../protocol/checks';
import { Refusal, type Request } from '../protocol/messages';
import { isShowable } from '../protocol/requests';
import type { Replica } from '../replica';

/** The host's log doesn't replay here, or reveals something other than what was committed to. */
export type LogFault = 'unplayable' | 'wrong-secret';

/** A guest's side of one match with one host: it reads the log and sends taps. */
export class Follower {
  /** Once it has one, it reads no more. */
  fault: LogFault | undefined;
  /** How much of the host's log has been read. This phone's log starts with the same entries. */
  private read = 0;
  private readonly sent = new Set<string>();

  constructor(
    private readonly channel: Channel,
    private readonly replica: Replica,
  ) {}

  /** Whether the host's log has arrived. */
  get hasLog(): boolean {
    return this.read > 0;
  }

  /** Takes the host's new entries and refusals. */
  receive(): void {
    this.fault ??= this.readLog();
    if (this.fault) return;
    const refusals = this.channel.take('refusals').flatMap((text) => decoded(Refusal, text) ?? []);
    for (const { id, reason } of refusals) this.replica.refuse(id, reason);
  }

  /** Sends the taps that the host hasn't been sent. */
  send(waiting: readonly Request[]): void {
    if (!this.hasLog || this.fault) return;
    const unsent = waiting.filter(({ id }) => !this.sent.has(id));
    for (const { id } of unsent) this.sent.add(id);
    this.channel.append('inbox', unsent);
  }

  /** The host's first message holds its whole log, so whatever more this phone has then, the host lacks. */
  private readLog(): LogFault | undefined {
    const { match: own, game, stage } = this.replica;
    const texts = this.channel.take('log');
    const arrived = texts.flatMap((text) => decoded(Entry, text) ?? []);
    if (arrived.length < texts.length) return 'unplayable';
    const [from, ours] = [this.read, own?.entries ?? []];
    this.read += arrived.length;
    const parting = arrived.findIndex((entry, index) => !sameJson(entry, ours[from + index]));
    if (arrived.length === 0 || (parting < 0 && this.read === ours.length)) return undefined;
    const alike = parting < 0 ? this.read : from + parting;
    const match = this.replayed(alike, arrived.slice(alike - from));
    if (match?.key !== stage.key || !isShowable(game, match)) return 'unplayable';
    if (!keepsCommitments(game, match, own)) return 'wrong-secret';
    if (own && alike === ours.length) this.replica.receive(match);
    else this.replica.replace(match, ours.length - alike);
    return undefined;
  }

  private replayed(alike: number, rest: readonly Entry[]): Match | undefined {
    const { match: own, game } = this.replica;
    if (own?.entries.length === alike) {
      const longer = own.fork();
      return longer.follow(rest) ? longer : undefined;
    }
    const opened = Match.open(game.rules, [...(own?.entries.slice(0, alike) ?? []), ...rest]);
    return opened.ok ? opened.value : undefined;
  }
}
