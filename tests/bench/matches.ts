import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../src/cli/project.js';
import { fileOf } from '../e2e/support/files';
import { begin } from '../support/play';

const HOUR = 3_600_000;

export async function sampleOf(game: string) {
  const { rules } = await import(`../../machines/${game}/index.ts`);
  return begin(rules, (await import(`../../src/games/${game}/sample.ts`)).sample());
}

/** A file with this many matches, an hour apart: copies of those in the saved backup, numbered from `first`. */
export function manyMatches(count: number, first = 0, onlyFinished = false) {
  const { matches: all, records } = JSON.parse(readFileSync(join(ROOT, 'tests/saved/v1-backup.json'), 'utf8'));
  const matches = all.filter(
    ({ summary }: any) => !onlyFinished || (summary.status === 'finished' && !summary.deleted),
  );
  const copies = Array.from({ length: count }, (_, index) => {
    const n = first + index;
    const { summary, entries } = matches[n % matches.length];
    const shift = Date.now() - (n + 1) * HOUR - summary.updatedAt;
    return {
      summary: { ...summary, id: `copy-${n}`, sample: false },
      entries: entries.map((entry: any) => ({ ...entry, id: `${entry.id}-${n}`, at: entry.at + shift })),
    };
  });
  return fileOf(copies, records);
}
