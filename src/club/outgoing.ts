// Adds to this phone's feed whatever is in the club and in none of its items.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { batches } from '../backup/progress';
import { redactRecords } from '../backup/redact';
import { restore } from '../match/matches';
import { concealed } from '../sharing/protocol/commitments';
import { rulesIdOf, type Entry, type StoredMatch } from '../storage/rows';
import type { Bundle, Deletion, Piece, RecordChange } from './bundle';
import { endsOf, listed, versionOf, type ListedLog } from './catalogue';
import type { Parts } from './incoming';
import type { LocalMatch } from './local-matches';
import { textsIn, type Scope } from './scope';

/** In characters of JSON, about how much goes in one item. */
const ITEM_SIZE = 400_000;
/** How many matches are read at a time. */
const BATCH = 50;
/** In milliseconds, how often a match is sent while it is being played. Each item has a cost of its own. */
const WHILE_PLAYING = 120_000;

/** Writes one item. False if it is past a limit. */
export type Write = (content: Omit<Bundle, 'at'>, logs?: readonly ListedLog[]) => Promise<boolean>;

/** Why a match stays on this phone although it is in the club. */
export type Withheld = 'secret' | 'too-large';

function digestOf(entries: readonly Entry[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(entries)))).slice(0, 32);
}

function* inGroups<T>(parts: readonly T[]): Generator<T[]> {
  let [group, size] = [[] as T[], 0];
  for (const part of parts) {
    const { length } = JSON.stringify(part);
    if (group.length > 0 && size + length > ITEM_SIZE) {
      yield group;
      [group, size] = [[], 0];
    }
    group.push(part);
    size += length;
  }
  if (group.length > 0) yield group;
}

export class Outgoing {
  /** By version. */
  readonly withheld = new Map<string, Withheld>();
  /** By key, when each match was last sent, and its status then. */
  private readonly lastSent = new Map<string, { at: number; status: string }>();
  private readonly tooLarge = new Set<string>();

  constructor(
    private readonly parts: Parts,
    private readonly writer: string,
    private readonly write: Write,
  ) {}

  unsent(matches: readonly LocalMatch[]): LocalMatch[] {
    return matches.filter(({ version }) => !this.parts.catalogue.logs.has(version) && !this.withheld.has(version));
  }

  /** Whether a match was sent a moment ago, and hasn't ended since. */
  canWait({ key, summary }: LocalMatch): boolean {
    const last = this.lastSent.get(key);
    return last?.status === summary.status && Math.abs(this.parts.device.now() - last.at) < WHILE_PLAYING;
  }

  /** Records go before the logs that name them, so that stopping partway never leaves a match without its gangs. */
  async send(scope: Scope): Promise<void> {
    const { device } = this.parts;
    await this.sendChanges(scope);
    for (const [batch] of batches(this.unsent(scope.matches), BATCH)) {
      await device.pause();
      const matches = await this.withoutSecrets(await device.readMatches(batch.map(({ summary }) => summary.id)));
      const { records } = scope;
      if (!scope.isPersonal) scope.include(textsIn(matches.map(({ entries }) => entries)));
      if (scope.records !== records) await this.sendChanges(scope);
      await this.sendLogs(matches);
    }
    for (const deletions of inGroups(this.deletionsIn(scope))) await this.write({ deletions });
    this.forgetChoices(scope);
  }

  private async sendChanges({ records }: Scope): Promise<void> {
    const isUnsent = (each: RecordChange): boolean =>
      !this.parts.catalogue.hasChange(each) && !this.tooLarge.has(listed(each).join());
    const changesOf = (some: typeof records): RecordChange[] =>
      some.flatMap(({ game, kind, changes }) => changes.map((change) => ({ game, kind, change }))).filter(isUnsent);
    const changed = records.filter((record) => changesOf([record]).length > 0);
    for (const changes of inGroups(changesOf(redactRecords(changed)))) {
      if (!(await this.write({ changes }))) for (const each of changes) this.tooLarge.add(listed(each).join());
    }
  }

  /** An opponent's phone is in the club too, so a match with an unrevealed secret waits until it has ended. */
  private async withoutSecrets(matches: readonly StoredMatch[]): Promise<StoredMatch[]> {
    const { device, isPersonal } = this.parts;
    const open = isPersonal ? [] : matches.filter(({ summary }) => summary.status === 'unfinished');
    for (const stored of open) {
      const game = rulesIdOf(stored.summary);
      const [rules, conflicts] = [await device.rulesOf(game), await device.conflictsOf(game)];
      const match = conflicts?.conceal && restore(rules, stored);
      if (rules && conflicts && match?.ok && concealed({ rules, conflicts }, match.value, () => '0'.repeat(64)))
        this.withheld.set(versionOf(endsOf(stored.entries)), 'secret');
    }
    return matches.filter(({ entries }) => !this.withheld.has(versionOf(endsOf(entries))));
  }

  /** Only the entries that follow the last log which this phone sent for the match, if the match still begins with that. */
  private pieceOf({ summary, entries }: StoredMatch): Piece {
    const whole = { id: summary.id, rules: rulesIdOf(summary), entries: [...entries] };
    const { key } = endsOf(entries);
    const item = this.parts.catalogue.matches.get(key)?.findLast(({ writer }) => writer === this.writer);
    const isStart = (log: ListedLog): boolean =>
      log.key === key && log.head < entries.length && log.digest === digestOf(entries.slice(0, log.head));
    const sent = item?.logs.find(isStart);
    if (!item || !sent) return whole;
    return { ...whole, after: { place: item.place, last: sent.last }, entries: entries.slice(sent.head) };
  }

  private async sendLogs(matches: readonly StoredMatch[]): Promise<void> {
    const parts = matches.map((match) => ({
      piece: this.pieceOf(match),
      log: { ...endsOf(match.entries), digest: digestOf(match.entries) },
      status: match.summary.status,
    }));
    for (const group of inGroups(parts)) {
      const isSent = await this.write(
        { pieces: group.map(({ piece }) => piece) },
        group.map(({ log }) => log),
      );
      for (const { log, status } of group) {
        if (isSent) this.lastSent.set(log.key, { at: this.parts.device.now(), status });
        else this.withheld.set(versionOf(log), 'too-large');
      }
    }
  }

  /** A deletion names one version of a log, so it never hides what another phone has played since. */
  private deletionsIn({ matches }: Scope): Deletion[] {
    const { catalogue } = this.parts;
    const kept = new Set(matches.flatMap(({ version, summary }) => (summary.deleted ? [] : version)));
    return [...new Set(matches.map(({ version }) => version))]
      .filter((version) => catalogue.logs.has(version) && catalogue.isDeleted(version) === kept.has(version))
      .map((version) => catalogue.nextDeletion(version, !kept.has(version)));
  }

  private forgetChoices({ choices, local }: Scope): void {
    const { matches, records } = this.parts.catalogue;
    const sent = new Set(local.flatMap(({ key, summary }) => (matches.has(key) ? [key, summary.id] : [])));
    const isHeld = (id: string): boolean => sent.has(id) || records.has(id);
    for (const choice of choices) {
      if (choice.ids.some(isHeld)) choice.keepOnly(choice.ids.filter((id) => !isHeld(id)));
    }
  }
}
