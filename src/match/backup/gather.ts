import type { StoredMatch } from '../../storage/logs';
import { read } from '../../storage/queue';
import { APP, withUnsaved } from '../../storage/records';
import { withVault } from '../../storage/vault';
import { unsavedMatches, type LiveMatch } from '../live-match';
import { type Contents, type Progress } from './file-format';
import { place } from './place';

/** Everything on the device, saved or not. */
export function everything(progress?: Progress): Promise<Contents> {
  return withVault(async (vault) => {
    const summaries = await vault.summaries();
    const stored: StoredMatch[] = [];
    for (const summary of summaries) {
      progress?.(stored.length, summaries.length);
      stored.push({ summary, entries: await vault.entries(summary.id) });
    }
    const unsaved = [...unsavedMatches].map((live) => live.snapshot());
    const outdated = (match: StoredMatch): boolean =>
      unsaved.some((newer) => newer.summary.id === match.summary.id && place(match, [newer]).outcome === 'known');
    return {
      matches: [...stored.filter((match) => !outdated(match)), ...unsaved],
      records: withUnsaved(await vault.records()),
    };
  });
}

/** One match, with the records that another phone needs to play on. If storage fails, the match still goes. */
export async function handover(live: LiveMatch): Promise<Contents> {
  const stored = await read((db) => db.getAll('records')).catch(() => []);
  const { rules, state } = live.match;
  const match = live.snapshot();
  const records = withUnsaved(stored).filter((record) =>
    record.game === APP
      ? record.kind === 'player' && match.summary.seats.some(({ playerId }) => playerId === record.id)
      : record.game === rules.id && record.value !== null && rules.needs?.(state, record),
  );
  return { matches: [match], records };
}
