// A BG Stats score sheet as lines. A row that every round repeats becomes one line, with the rounds' sum.
import * as v from 'valibot';
import { shortened } from '../../../machines/kit/names';
import { PAST_LIMITS } from '../../../machines/kit/past-play';
import type { Line } from '../../../machines/kit/standing';
import { readScore, withoutNoise } from '../score';
import { Group, Row, type Play } from './format';

/** The lines that have a figure, and how many rows that were filled in gave none. `keys` has each seat's names in the sheet. */
export function linesOf(
  { groups, rounds }: Play['scoresheet'],
  keys: readonly (readonly string[])[],
): { lines: Line[]; unread: number } {
  const lines = new Map<string, Line & { group: string }>();
  let room: number = PAST_LIMITS.lines;
  let unread = 0;
  for (const group of [...groups, ...rounds].slice(0, PAST_LIMITS.lines).map((each) => v.parse(Group, each))) {
    for (const [index, given] of group.rows.entries()) {
      if (room-- <= 0) {
        unread += group.rows.length - index;
        break;
      }
      const row = v.parse(Row, given);
      const cells = new Map(Object.entries(row.scores).map(([key, cell]) => [key.toLowerCase(), cell]));
      const written = (cell: unknown): string =>
        typeof cell === 'string' || typeof cell === 'number' ? String(cell) : '';
      const scores = keys.map((names) =>
        readScore(written(names.map((name) => cells.get(name)).find((cell) => cell !== undefined))),
      );
      // A row that is `ignoredForTotal` counts something other than points.
      if (row.type === 'ignoredForTotal' || scores.every((score) => score === null)) {
        if ([...cells.values()].some(written)) unread++;
        continue;
      }
      const label = labelOf(row.label, index);
      // A group that is numbered is a round.
      const heading = group.label.includes('{') ? '' : group.label;
      const key = JSON.stringify([heading, row.templateId, label]);
      const before = lines.get(key)?.scores ?? [];
      const sums = scores.map((score, seat) =>
        score === null ? (before[seat] ?? null) : withoutNoise((before[seat] ?? 0) + (row.negative ? -score : score)),
      );
      lines.set(key, { label, group: heading, scores: sums });
    }
  }
  const all = [...lines.values()];
  const named = all.map(({ label, group, scores }) => {
    const isShared = group && all.some((other) => other.label === label && other.group !== group);
    return { label: isShared ? shortened(`${group}: ${label}`, PAST_LIMITS.title) : label, scores };
  });
  return { lines: named, unread };
}

/** A label can hold `{row}` for its row's number. "Ticket {row}" gives one line for all tickets, and "{row}." a line for each row. */
function labelOf(label: string, index: number): string {
  const words = label.replace(/\s*\{\w+\}\.?/g, '').trim();
  return words || `Row ${index + 1}`;
}
