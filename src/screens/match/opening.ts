import { findGame } from '../../games/registry';
import { heldMatch, LONG } from '../../match/matches';
import type { Summary } from '../../storage/rows';
import { isDeleted, readSummary } from '../../storage/summaries';
import { useLoaded } from '../../ui/loading';
import { navigate } from '../../ui/navigation';
import { notify } from '../../ui/notices';
import { loadMatch, type Opened } from './loaded-match';

/** Starts loading a game's table while the database is read. If this fails, the attempt that waits for it says so. */
export function fetchTable(game: string): void {
  void findGame(game)
    ?.table()
    .catch(() => undefined);
}

/** Undefined for a deleted match. `known` is its summary, where that has been read already. */
async function open(id: string, known?: Summary): Promise<Opened | undefined> {
  const summary = known ?? (heldMatch(id) ? undefined : await readSummary(id).catch(() => undefined));
  fetchTable(summary?.game ?? '');
  const early =
    summary && summary.head >= LONG
      ? import('./open-early').then(({ openEarly }) => openEarly(summary)).catch(() => undefined)
      : undefined;
  const [opened, deleted] = await Promise.all([
    Promise.resolve(early).then((first) => first ?? loadMatch(id)),
    !known && isDeleted(id),
  ]);
  // An erased match still counts as deleted while that mark waits to be saved.
  return !deleted || (!opened.ok && opened.error.code === 'missing') ? opened : undefined;
}

let resumed: { id: string; opening: Promise<Opened | undefined> } | undefined;

/** Starts opening the match that a launch goes back to, before there is a screen to ask for it. */
export function openAhead(summary: Summary): void {
  resumed = { id: summary.id, opening: open(summary.id, summary) };
}

/** Back, after deleting a match, arrives at its table. That place in the browser's history becomes home. */
async function openOrLeave(id: string): Promise<Opened | undefined> {
  const opening = resumed?.id === id ? resumed.opening : open(id);
  resumed = undefined;
  const opened = await opening;
  if (opened) return opened;
  navigate('#/', 'replace');
  notify('That match is deleted. History can restore it.');
  return undefined;
}

export function useOpened(id: string): Opened | undefined {
  const first = useLoaded(() => openOrLeave(id), [id]);
  const early = first?.ok && !first.value.live ? first.value : undefined;
  return useLoaded(async () => early?.whole(), [early]) ?? first;
}
