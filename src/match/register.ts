// Every match at once, for the pages that count them.
import type { Rules } from '../../machines/kit/rules';
import type { Summary } from '../storage/rows';
import { markMatch, matchesFilter, readAllSummaries } from '../storage/summaries';
import { storeFilter, withUnsaved, type ListFilter } from './lists';
import { openMatch, type RulesOf } from './matches';
import { loadPlayers, seated, type Players, type SeatedMatch } from './players/people';
import { BREAK } from './summary';

/** An older release left some things out of a summary. Replaying the match once finds them. */
async function completed(summary: Summary, rulesOf: RulesOf): Promise<Summary> {
  const opened = summary.damaged ? undefined : await openMatch(summary.id, rulesOf);
  if (!opened?.ok) return summary;
  const { pending, minutes } = opened.value.snapshot().summary;
  const marks = { minutes, ...(pending !== undefined && { pending }) };
  markMatch(summary.id, marks);
  return { ...summary, ...marks };
}

/** Every real match that passes a filter, and everyone who is known. */
export interface Register {
  readonly matches: readonly SeatedMatch[];
  /** The same matches as they are stored. */
  readonly stored: readonly Summary[];
  readonly players: Players;
}

export async function readRegister({ player, ...filter }: ListFilter, rulesOf: RulesOf): Promise<Register> {
  const stored = [];
  for (const summary of withUnsaved(await readAllSummaries(filter), filter).filter(({ sample }) => !sample)) {
    const hasBreak = summary.minutes === undefined && Math.abs(summary.updatedAt - summary.startedAt) > BREAK;
    stored.push(hasBreak ? await completed(summary, rulesOf) : summary);
  }
  const players = await loadPlayers(stored);
  const own = stored.filter((summary) => matchesFilter(summary, storeFilter({ player, ...filter }, players)));
  return { matches: own.map((summary) => seated(summary, players)), stored: own, players };
}

/** A game's finished matches that still have a step to take. */
export async function pendingMatches(rules: Rules): Promise<SeatedMatch[]> {
  const filter = { game: rules.id, status: 'finished' } as const;
  const found = [];
  for (const summary of withUnsaved(await readAllSummaries(filter).catch(() => []), filter)) {
    found.push(
      summary.pending === undefined && !summary.settled ? await completed(summary, async () => rules) : summary,
    );
  }
  const players = await loadPlayers();
  return found.filter(({ pending }) => pending).map((summary) => seated(summary, players));
}
