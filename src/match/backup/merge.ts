import { changed } from '../../storage/changes';
import type { StoredMatch } from '../../storage/logs';
import { recordKey } from '../../storage/records';
import type { StoredRecord, Summary } from '../../storage/rows';
import { withVault, type Vault } from '../../storage/vault';
import { newMatchId, samplePrefix } from '../live-match';
import type { Inspected } from './inspect';
import { place, sameJson, type Placement } from './place';
import type { Progress } from './file-format';

/** What a merge comes to. A match's summary is the one that the device ends up with. */
export interface Merged {
  readonly matches: readonly { readonly outcome: Placement['outcome']; readonly summary: Summary }[];
  readonly records: readonly { readonly outcome: RecordOutcome; readonly record: StoredRecord }[];
}

/** `older`: the device's is newer, and stays. `unsound`: the file's is damaged, so the device's stays. */
export type RecordOutcome = 'added' | 'replaced' | 'removed' | 'known' | 'older' | 'unsound';

function recordOutcome({ record, sound }: Inspected['records'][number], stored?: StoredRecord): RecordOutcome {
  if (sameJson(record.value, stored?.value ?? null)) return 'known';
  if (!stored) return 'added';
  if (record.updatedAt <= stored.updatedAt) return 'older';
  if (!sound) return 'unsound';
  if (record.value === null) return 'removed';
  return stored.value === null ? 'added' : 'replaced';
}

/** The stored matches as a merge goes along, so that two copies in one file meet each other too. */
class LocalMatches {
  private readonly summaries = new Map<string, Summary>();
  private readonly byStart = new Map<number, Set<string>>();
  private readonly placed = new Map<string, StoredMatch>();

  constructor(
    private readonly vault: Vault,
    summaries: readonly Summary[],
  ) {
    for (const summary of summaries) this.index(summary);
  }

  /** Every copy of a match has the same starting time. */
  async candidates({ id, startedAt }: Summary): Promise<StoredMatch[]> {
    const ids = new Set([id, ...(this.byStart.get(startedAt) ?? [])]);
    const summaries = [...ids].flatMap((each) => this.summaries.get(each) ?? []);
    return Promise.all(
      summaries.map(
        async (summary) => this.placed.get(summary.id) ?? { summary, entries: await this.vault.entries(summary.id) },
      ),
    );
  }

  /** The match's own id where it is free. Only a sample may have a sample's id, as the next sample erases it. */
  idFor({ id, game, sample }: Summary): string {
    return this.summaries.has(id) || id.startsWith(samplePrefix(game)) !== sample ? newMatchId(game, sample) : id;
  }

  async put(match: StoredMatch, from: number): Promise<void> {
    this.index(match.summary);
    this.placed.set(match.summary.id, match);
    await this.vault.putMatch(match, from);
  }

  private index(summary: Summary): void {
    this.summaries.set(summary.id, summary);
    this.byStart.set(summary.startedAt, (this.byStart.get(summary.startedAt) ?? new Set<string>()).add(summary.id));
  }
}

async function mergeInto(vault: Vault, file: Inspected, progress?: Progress): Promise<Merged> {
  const held = new Map((await vault.records()).map((record) => [recordKey(record), record]));
  const written = new Map<string, StoredRecord>();
  /** The records that are as the file has them, and so already agree with its matches. */
  const agreed = new Set<string>();
  function write(record: StoredRecord): void {
    held.set(recordKey(record), record);
    written.set(recordKey(record), record);
  }

  const records = file.records.map((incoming) => {
    const { record } = incoming;
    const stored = held.get(recordKey(record));
    const outcome = recordOutcome(incoming, stored);
    if (outcome === 'older' || outcome === 'unsound') return { outcome, record };
    agreed.add(recordKey(record));
    if (!stored || record.updatedAt > stored.updatedAt) write(record);
    return { outcome, record };
  });

  const local = new LocalMatches(vault, await vault.summaries());
  const matches = [];
  for (const match of file.matches) {
    progress?.(matches.length, file.matches.length);
    const candidates = await local.candidates(match.summary);
    const { outcome, stored } = place(match, candidates);
    if (outcome === 'known') {
      matches.push({ outcome, summary: stored.summary });
      continue;
    }
    const summary = { ...match.summary, id: stored?.summary.id ?? local.idFor(match.summary) };
    matches.push({ outcome, summary });
    await local.put({ summary, entries: match.entries }, stored?.entries.length ?? 0);

    // Of two copies that diverged, one that has already changed the records here keeps its say over them.
    const forestalled = outcome === 'copied' && candidates.some((copy) => copy.summary.settled);
    if (forestalled || !match.settle || !(summary.settled || stored?.summary.settled)) continue;
    const { game } = summary;
    const own = [...held.values()].filter((record) => record.game === game);
    for (const { kind, id, value } of match.settle(own)) {
      if (!agreed.has(recordKey({ game, kind, id }))) write({ game, kind, id, value, updatedAt: Date.now() });
    }
  }
  await vault.putRecords([...written.values()]);
  return { matches, records };
}

/** What `merge` would do now. It writes nothing. */
export function previewMerge(file: Inspected, progress?: Progress): Promise<Merged> {
  const skip = (): Promise<void> => Promise.resolve();
  return withVault((vault) => mergeInto({ ...vault, putMatch: skip, putRecords: skip }, file, progress));
}

/** Adds a file's contents to the device's, all of it or none. */
export async function merge(file: Inspected, progress?: Progress): Promise<Merged> {
  const merged = await withVault((vault) => mergeInto(vault, file, progress));
  changed();
  return merged;
}
