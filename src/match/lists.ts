// Lists of matches. Each includes matches that aren't saved yet, and uses the players' present names.
import type { Summary } from '../storage/rows';
import { matchesFilter, readSummaries, type Filter } from '../storage/summaries';
import { withUnsavedSummaries } from '../storage/unsaved';
import { loadPlayers, seated, type Players, type SeatedMatch } from '../players/people';

export interface ListFilter extends Omit<Filter, 'where'> {
  /** The id of a player who has a seat. */
  readonly player?: string | undefined;
}

export interface Listing {
  readonly summaries: SeatedMatch[];
  /** The stored matches couldn't be read, so the list has only those in memory. */
  readonly unreadable: boolean;
}

export function storeFilter({ player, ...filter }: ListFilter, players: Players): Filter {
  const where = (summary: Summary): boolean => seated(summary, players).seats.some((seat) => seat.playerId === player);
  return player ? { ...filter, where } : filter;
}

/** Newest first. */
export function withUnsaved(stored: readonly Summary[], filter: Filter): Summary[] {
  return withUnsavedSummaries(stored)
    .filter((summary) => matchesFilter(summary, filter))
    .toSorted((a, b) => b.updatedAt - a.updatedAt);
}

/** The latest matches that pass the filter. */
export async function listMatches(asked: ListFilter, limit: number): Promise<Listing> {
  const loading = loadPlayers();
  const filter = asked.player ? storeFilter(asked, await loading) : asked;
  const [stored, players] = await Promise.all([readSummaries(filter, limit).catch(() => undefined), loading]);
  const summaries = withUnsaved(stored ?? [], filter).slice(0, limit);
  return { summaries: summaries.map((summary) => seated(summary, players)), unreadable: !stored };
}
