// Lists of matches. Each includes matches that aren't saved yet, and uses the players' present names.
import type { Summary } from '../storage/rows';
import { matchesFilter, readSummaries, type Filter } from '../storage/summaries';
import { withUnsavedSummaries } from '../storage/unsaved';
import { loadPlayers, seated, type SeatedMatch } from '../players/people';

export interface Listing {
  readonly summaries: SeatedMatch[];
  /** The stored matches couldn't be read, so the list has only those in memory. */
  readonly unreadable: boolean;
}

/** Newest first. */
export function withUnsaved(stored: readonly Summary[], filter: Filter): Summary[] {
  return withUnsavedSummaries(stored)
    .filter((summary) => matchesFilter(summary, filter))
    .toSorted((a, b) => b.updatedAt - a.updatedAt);
}

/** The latest matches that pass the filter. */
export async function listMatches(filter: Filter, limit: number): Promise<Listing> {
  const [stored, players] = await Promise.all([readSummaries(filter, limit).catch(() => undefined), loadPlayers()]);
  const summaries = withUnsaved(stored ?? [], filter).slice(0, limit);
  return { summaries: summaries.map((summary) => seated(summary, players)), unreadable: !stored };
}
