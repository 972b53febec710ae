// Adds to this phone's feed whatever is in the club and in none of its items.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { batches } from '../backup/progress';
import { redactRecords } from '../backup/redact';
import { restore } from '../match/matches';
import { concealed } from '../sharing/protocol/commitments';
import { rulesIdOf, type Entry, type StoredMatch } from '../storage/rows';
import type { Deletion, Piece, RecordChange } from './bundle';
import { listed, type Catalogue, type ListedLog } from './catalogue';
import { endsOf, versionOf } from './versions';
import type { Parts } from './incoming';
import type { LocalMatch } from './local-matches';
import { Packer, type Write } from './packer';
import { matchesInClub, type Scope } from './scope';

/** How many matches are read at a time. */
const BATCH = 50;
/** In milliseconds, how often a match is sent while it is being played. Each item has a cost of its own. */
const WHILE_PLAYING = 120_000;

/** Why a match stays on this phone although it is in the club. */
export type Withheld = 'secret' | 'too-large';

function digestOf(entries: readonly Entry[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(entries)))).slice(0, 32);
}

export class Outgoing {
  /** By version. */
  readonly withheld = new Map<string, Withheld>();
  /** By key, when each match was last sent or withheld, and its status then. */
  private readonly lastTried = new Map<string, { at: number; status: string }>();
  private readonly tooLarge = new Set<string>();

  constructor(
    private readonly parts: Parts,
    private readonly writer: string,
    private readonly write: Write,
  ) {}

  private unsent(matches: readonly LocalMatch[]): LocalMatch[] {
    return matches.filter(({ version }) => !this.parts.catalogue.logs.has(version) && !this.withheld.has(version));
  }

  /** Whether each match that the club lacks was tried a moment ago, and hasn't ended since. It reads no record. */
  async canWait(): Promise<boolean> {
    const { catalogue, device, isPersonal, local } = this.parts;
    const [unsent, choices] = [this.unsent(await local.all()), await device.choices()];
    return (isPersonal ? unsent : matchesInClub(unsent, choices, catalogue)).every(({ key, summary }) => {
      const last = this.lastTried.get(key);
      return last?.status === summary.status && Math.abs(device.now() - last.at) < WHILE_PLAYING;
    });
  }

  /** Records go before the logs that name them, so that stopping partway never leaves a match without its gangs. */
  async send(scope: Scope): Promise<void> {
    const { catalogue, device } = this.parts;
    const [packer, packed] = [new Packer(this.write), new Set<string>()];
    const addChanges = async (): Promise<void> => {
      for (const change of this.unsentChanges(scope, packed)) {
        const name = listed(change).join();
        packed.add(name);
        await packer.add({ changes: [change], onDone: (isSent) => isSent || this.tooLarge.add(name) });
      }
    };
    await addChanges();
    for (const [batch] of batches(this.unsent(scope.matches), BATCH)) {
      await device.pause();
      const matches = await this.withoutSecrets(await device.readMatches(batch.map(({ summary }) => summary.id)));
      if (scope.include(matches)) await addChanges();
      for (const match of matches) await this.addLog(packer, match);
    }
    await packer.flush();
    const [undone, here] = [await device.undone(), new Set(scope.local.map(({ version }) => version))];
    const isOwn = (version: string): boolean => catalogue.isOnlyFrom(this.writer, version);
    // What came to the club only by an import goes to Deleted on the other phones when that import is undone.
    const gone = undone.flatMap(({ ids }) => ids).filter((version) => isOwn(version) && !here.has(version));
    for (const deletion of deletionsIn(scope, gone, catalogue)) await packer.add({ deletions: [deletion] });
    await packer.flush();
    for (const list of undone) if (list.ids.some(isOwn)) list.keepOnly(list.ids.filter((version) => !isOwn(version)));
    forgetChoices(scope, catalogue);
  }

  private unsentChanges({ records }: Scope, packed: ReadonlySet<string>): RecordChange[] {
    const { catalogue } = this.parts;
    const isUnsent = (each: RecordChange): boolean =>
      !catalogue.hasChange(each) &&
      !catalogue.privateEdits.has(each.change.id) &&
      ![packed, this.tooLarge].some((some) => some.has(listed(each).join()));
    const changesOf = (some: typeof records): RecordChange[] =>
      some.flatMap(({ game, kind, changes }) => changes.map((change) => ({ game, kind, change }))).filter(isUnsent);
    return changesOf(redactRecords(records.filter((record) => changesOf([record]).length > 0)));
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
        this.noteTried(stored, 'secret');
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

  private addLog(packer: Packer, match: StoredMatch): Promise<void> {
    const log = { ...endsOf(match.entries), digest: digestOf(match.entries) };
    const onDone = (isSent: boolean): void => this.noteTried(match, isSent ? undefined : 'too-large');
    return packer.add({ pieces: [this.pieceOf(match)], logs: [log], onDone });
  }

  private noteTried({ summary, entries }: StoredMatch, withheld: Withheld | undefined): void {
    const ends = endsOf(entries);
    this.lastTried.set(ends.key, { at: this.parts.device.now(), status: summary.status });
    if (withheld) this.withheld.set(versionOf(ends), withheld);
  }
}

/** A deletion names one version of a log, so it never hides what another phone has played since. */
function deletionsIn({ matches }: Scope, gone: readonly string[], catalogue: Catalogue): Deletion[] {
  const kept = new Set(matches.flatMap(({ version, summary }) => (summary.deleted ? [] : version)));
  return [...new Set([...gone, ...matches.map(({ version }) => version)])]
    .filter((version) => catalogue.logs.has(version) && catalogue.isDeleted(version) === kept.has(version))
    .flatMap((version) => catalogue.nextDeletion(version, !kept.has(version)) ?? []);
}

function forgetChoices({ choices, local }: Scope, { matches, records }: Catalogue): void {
  const sent = new Set(local.flatMap(({ key, summary }) => (matches.has(key) ? [key, summary.id] : [])));
  const isHeld = (id: string): boolean => sent.has(id) || records.has(id);
  for (const choice of choices) {
    if (choice.ids.some(isHeld)) choice.keepOnly(choice.ids.filter((id) => !isHeld(id)));
  }
}
