// Every match at once, for the pages that count them.
import type { Rules } from '../../machines/kit/rules';
import type { Summary } from '../storage/rows';
import { matchesFilter, readAllSummaries } from '../storage/summaries';
import { storeFilter, withUnsaved, type ListFilter } from '../match/lists';
import { loadPlayers, seated, type Players, type SeatedMatch } from '../players/people';

/** Every real match that passes a filter, and everyone who is known. */
export interface Register {
  readonly matches: readonly SeatedMatch[];
  /** The same matches as they are stored. */
  readonly stored: readonly Summary[];
  readonly players: Players;
}

export async function readRegister({ player, ...filter }: ListFilter): Promise<Register> {
  const stored = withUnsaved(await readAllSummaries(filter), filter).filter(({ sample }) => !sample);
  const players = await loadPlayers(stored);
  const own = stored.filter((summary) => matchesFilter(summary, storeFilter({ player, ...filter }, players)));
  return { matches: own.map((summary) => seated(summary, players)), stored: own, players };
}

/** A game's finished matches that still have a step to take. */
export async function pendingMatches(rules: Rules): Promise<SeatedMatch[]> {
  const filter = { game: rules.id, status: 'finished' } as const;
  // The players come first, as reading records finishes any upgrade of the summaries.
  const players = await loadPlayers();
  const found = withUnsaved(await readAllSummaries(filter).catch(() => []), filter);
  return found.filter(({ pending }) => pending).map((summary) => seated(summary, players));
}
