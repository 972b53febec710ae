import type { Summary } from '../storage/rows';
import { batches } from '../backup/progress';
import { versionOf, type LogEnds } from './versions';
import type { ClubStore, Device, KnownEnds } from './ports';

/** How many logs' ends are read at a time. */
const BATCH = 250;

export interface LocalMatch extends LogEnds {
  readonly summary: Summary;
  readonly version: string;
}

/** The phone's real matches, each with the version by which a club knows it. A log is read only when it has changed. */
export class LocalMatches {
  private readonly ends: Map<string, KnownEnds>;

  constructor(
    private readonly device: Device,
    private readonly store: ClubStore,
    known: readonly KnownEnds[],
  ) {
    this.ends = new Map(known.map((each) => [each.id, each]));
  }

  async all(): Promise<LocalMatch[]> {
    const summaries = (await this.device.summaries()).filter(({ sample, damaged }) => !sample && !damaged);
    const unknown = summaries.filter((summary) => !this.endsOf(summary));
    for (const [batch] of batches(unknown, BATCH)) {
      const read = await this.device.readEnds(batch);
      for (const each of read) this.ends.set(each.id, each);
      await this.store.saveEnds(read);
    }
    return summaries.flatMap((summary) => {
      const ends = this.endsOf(summary);
      return ends ? { key: ends.key, head: ends.head, last: ends.last, summary, version: versionOf(ends) } : [];
    });
  }

  private endsOf({ id, head, updatedAt }: Summary): KnownEnds | undefined {
    const known = this.ends.get(id);
    return known?.head === head && known.updatedAt === updatedAt ? known : undefined;
  }
}
