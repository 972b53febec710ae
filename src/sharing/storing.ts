// How a shared match, and the records that come with it, join what this phone already holds.
import * as v from 'valibot';
import { compare, NO_ANSWERS } from '../match/backup/import';
import { inspect } from '../match/backup/inspect';
import { placeAll } from '../match/backup/place';
import { LiveMatch, newMatchId } from '../match/live-match';
import type { Match } from '../match/match';
import { saveUpgrades } from '../match/players/people';
import { summaryOf } from '../match/summary';
import { changeRecords } from '../storage/bulk';
import { changed } from '../storage/changes';
import { writesSettled } from '../storage/queue';
import { APP, StoredRecord } from '../storage/rows';
import { markMatch } from '../storage/summaries';
import { decoded } from './messages';

/** Saves a host's match. It goes on from a stored copy that it continues, and leaves any other copy as it is. */
export async function store(match: Match, sample: boolean): Promise<LiveMatch> {
  const fresh = newMatchId(match.rules.id, sample);
  const summary = summaryOf(match, fresh, sample);
  const [placed] = await placeAll([{ summary, entries: [...match.entries] }]).catch(() => []);
  const id = placed && placed.summary.head <= summary.head ? placed.summary.id : fresh;
  if (placed?.before?.deleted || placed?.summary.deleted) markMatch(id, { deleted: false });
  const live = new LiveMatch(match, id, sample);
  live.save();
  return live;
}

/**
 * Merges the host's records as an import would, taking only this match's players and what its rules need. Where both
 * phones have changed one thing, this phone's stands.
 */
export async function takeRecords(live: LiveMatch, text: unknown): Promise<void> {
  const { rules, state } = live.match;
  const records = (decoded(v.array(StoredRecord), text) ?? []).filter((record) =>
    record.game === APP
      ? record.kind === 'player'
      : record.game === rules.id && record.value !== null && rules.needs?.(state, record),
  );
  const { summary, entries } = live.snapshot();
  const file = await inspect({ matches: [{ summary, entries: [...entries] }], records }, async () => rules);
  const comparison = await compare({ ...file, records: file.records.filter(({ sound, schema }) => sound && schema) });
  saveUpgrades(comparison.ours);
  await writesSettled();
  await changeRecords((stored) => comparison.plan(NO_ANSWERS, stored));
  changed();
}
