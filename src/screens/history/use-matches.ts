import { listMatches } from '../../match/lists';
import { loadPlayers, type Players, type SeatedMatch } from '../../players/people';
import { latestFirst, wholeRegister } from '../../statistics/register';
import { revision } from '../../storage/revisions';
import { afterPaint, useLoaded } from '../../ui/loading';

export interface Matches {
  /** Latest first, with samples and deleted matches. */
  readonly matches: readonly SeatedMatch[];
  readonly players: Players;
  /** Only the latest matches have been read so far. */
  readonly isPartial?: boolean;
  /** Storage isn't answering, so it has only the matches that are in memory. */
  readonly unreadable?: boolean;
}

async function latestMatches(count: number): Promise<Matches> {
  const [{ summaries, unreadable }, players] = await Promise.all([listMatches({}, count), loadPlayers()]);
  return { matches: summaries.toSorted(latestFirst), players, isPartial: !unreadable, unreadable };
}

/** Every match. Reading years of them takes a while, so it gives the latest `count` first. */
export function useMatches(count: number): Matches | undefined {
  const latest = useLoaded(() => latestMatches(count), []);
  const all = useLoaded(async (): Promise<Matches | undefined> => {
    if (!latest) return undefined;
    await new Promise<void>(afterPaint);
    return wholeRegister().catch(async () => ({ ...(await latestMatches(Infinity)), isPartial: false }));
  }, [latest, revision.value]);
  return all ?? latest;
}
