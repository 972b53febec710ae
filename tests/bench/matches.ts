import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../src/cli/project.js';
import { summaryOf } from '../../src/match/summary';
import { fileOf } from '../e2e/support/files';
import { begin } from '../support/play';

const HOUR = 3_600_000;

/** A game's next step, and a small entry that leaves the sample playable however often it is made. */
const FILLERS: Record<string, { next: object; aside: (n: number) => object }> = {
  own: { next: { type: 'next' }, aside: (n) => ({ type: 'move', seat: n % 2, track: 0, by: (n >> 1) % 2 ? -1 : 1 }) },
  'tag-team': {
    next: { type: 'advance' },
    aside: (n) => ({ type: 'correct', correction: { field: 'power', target: n % 2, value: 1 + ((n >> 1) % 2) } }),
  },
  'tag-raid': {
    next: { type: 'next' },
    aside: (n) => ({ type: 'enter', entry: { kind: 'slowed', seat: n % 2, slowed: (n >> 1) % 2 === 0 } }),
  },
  'the-raid': {
    next: { type: 'next' },
    aside: (n) => ({ type: 'mark', index: n % 2, change: { ready: (n >> 1) % 2 === 1 } }),
  },
};

export async function sampleOf(game: string) {
  const { rules } = await import(`../../machines/${game}/index.ts`);
  return begin(rules, (await import(`../../src/games/${game}/sample.ts`)).sample());
}

/** A file with the game's sample grown to this many events: two entries that stand for each next step that is undone. */
export async function longMatch(game: string, events: number) {
  const match = await sampleOf(game);
  const { next, aside } = FILLERS[game]!;
  for (let count = match.entries.length, n = 0; count < events; count++) {
    const result = match.submit(count % 3 === 0 ? next : aside(n++));
    if (!result.ok) throw new Error(`${game} refused a filler: ${JSON.stringify(result.error)}`);
    if (count % 3 === 0) match.undo();
  }
  return fileOf([{ summary: summaryOf(match, 'long', false), entries: match.entries }]);
}

/** A file with this many matches, an hour apart: copies of those in the saved backup, numbered from `first`. */
export function manyMatches(count: number, first = 0) {
  const { matches, records } = JSON.parse(readFileSync(join(ROOT, 'tests/saved/v1-backup.json'), 'utf8'));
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
