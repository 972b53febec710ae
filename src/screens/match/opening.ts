import { findGame } from '../../games/registry';
import type { Summary } from '../../storage/rows';
import { isDeleted } from '../../storage/summaries';
import { navigate } from '../../ui/navigation';
import { notify } from '../../ui/notices';
import { loadMatch, type Opened } from './loaded-match';

/** Starts loading a game's table while the database is read. If this fails, the attempt that waits for it says so. */
export function fetchTable(game: string): void {
  void findGame(game)
    ?.table()
    .catch(() => undefined);
}

let resumed: { id: string; opening: Promise<Opened> } | undefined;

/** Starts opening the match that a launch goes back to, before there is a screen to ask for it. */
export function openAhead({ id, game }: Summary): void {
  fetchTable(game);
  resumed = { id, opening: loadMatch(id) };
}

/** Opens a match. For a deleted one, which Back can still arrive at, it goes home instead and gives undefined. */
export async function openOrLeave(id: string): Promise<Opened | undefined> {
  const ahead = resumed?.id === id ? resumed.opening : undefined;
  resumed = undefined;
  if (ahead) return ahead;
  const [opened, deleted] = await Promise.all([loadMatch(id), isDeleted(id)]);
  // An erased match can still be marked as deleted while that write is queued, so report it as missing.
  if (!deleted || (!opened.ok && opened.error.code === 'missing')) return opened;
  navigate('#/', 'replace');
  notify('That match is deleted. History can restore it.');
  return undefined;
}
