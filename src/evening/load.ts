import { loadPlayers, originOf } from '../players/people';
import type { Summary } from '../storage/rows';
import { readSummariesBetween, readSummary } from '../storage/summaries';
import { withUnsavedSummaries } from '../storage/unsaved';
import { progressOf, type Progress } from './progress';
import { evenings, type Evening } from './record';

const DAY = 86_400_000;

export function lastPlayed({ startedAt, matches }: Evening): number {
  return Math.max(startedAt, ...Object.values(matches).map(({ at }) => at));
}

/**
 * Its matches by their ids, and those of the same days, among which are any copies of them under other ids. A match that
 * has no result here may have been given one in a copy at any time since.
 */
async function summariesFor(evening: Evening): Promise<Summary[]> {
  const linked = await Promise.all(Object.values(evening.matches).map(({ id }) => readSummary(id)));
  const stored = linked.filter((summary) => summary !== undefined);
  const hasResults = linked.every((summary) => summary?.status === 'finished' && !summary.deleted);
  const last = hasResults ? Math.max(lastPlayed(evening), ...stored.map(({ updatedAt }) => updatedAt)) : Infinity;
  return [...stored, ...(await readSummariesBetween(evening.game, evening.startedAt, last + DAY))];
}

async function loadAll(chosen: readonly (readonly [string, Evening])[]): Promise<Progress[]> {
  const players = await loadPlayers();
  return Promise.all(
    chosen.map(async ([id, evening]) =>
      progressOf(id, evening, withUnsavedSummaries(await summariesFor(evening)), players),
    ),
  );
}

export async function loadEvening(id: string): Promise<Progress | undefined> {
  return (await loadAll([...(await evenings.all())].filter(([each]) => each === id)))[0];
}

/** The evenings that were last played in, the latest first. A series goes when its last match is deleted. */
export async function latestEvenings(limit: number): Promise<Progress[]> {
  const all = [...(await evenings.all())].toSorted(([, a], [, b]) => lastPlayed(b) - lastPlayed(a));
  const latest = await loadAll(all.slice(0, limit));
  return latest.filter(({ evening, matches }) => evening.format !== 'series' || matches.length > 0);
}

/**
 * The evening that a match belongs to. It takes the summary as it is stored. A phone that only joined the table can have
 * begun a series from the match as well, so the evening that began first comes first.
 */
export async function eveningOf(summary: Summary): Promise<Progress | undefined> {
  const origin = originOf(summary);
  const [found] = [...(await evenings.all())]
    .filter(([, { matches }]) => Object.hasOwn(matches, origin))
    .toSorted(([, a], [, b]) => a.startedAt - b.startedAt);
  return found && loadEvening(found[0]);
}
