// How a shared match, and the records that come with it, join what this phone already holds.
import * as v from 'valibot';
import { compare, NO_ANSWERS } from '../../match/backup/import';
import { inspect } from '../../match/backup/inspect';
import { placeAll } from '../../match/backup/place';
import { LiveMatch, newMatchId } from '../../match/live-match';
import type { Match } from '../../match/match';
import { saveUpgrades } from '../../match/players/people';
import { settlementOf, summaryOf } from '../../match/summary';
import { changeRecords } from '../../storage/bulk';
import { changed } from '../../storage/changes';
import { settled } from '../../storage/history';
import { writesSettled } from '../../storage/queue';
import { APP, StoredRecord, type Summary } from '../../storage/rows';
import { markMatch } from '../../storage/summaries';
import { decoded } from '../protocol/messages';

const Merged = v.object({ into: v.string() });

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

/** The records of a match's players, and of those whom they have been merged into. */
function playersOf({ seats }: Summary, records: readonly StoredRecord[]): StoredRecord[] {
  const players = records.filter(({ game, kind }) => game === APP && kind === 'player');
  const ids = new Set(seats.map(({ playerId }) => playerId));
  for (const id of ids) {
    const value = players.find((record) => record.id === id)?.value;
    if (v.is(Merged, value)) ids.add(value.into);
  }
  return players.filter(({ id }) => ids.has(id));
}

/**
 * Merges the host's records as an import would, taking only this match's players and what its rules need. Where both
 * phones have changed one thing, this phone's stands.
 */
export async function takeRecords(live: LiveMatch, text: unknown): Promise<void> {
  const { rules, state } = live.match;
  const { summary, entries } = live.snapshot();
  const sent = (decoded(v.array(StoredRecord), text) ?? []).filter(({ value }) => value !== null);
  const players = playersOf(summary, sent);
  const records = sent.filter((record) =>
    record.game === APP ? players.includes(record) : record.game === rules.id && rules.needs?.(state, record),
  );
  const file = await inspect({ matches: [{ summary, entries: [...entries] }], records }, async () => rules);
  const comparison = await compare({ ...file, records: file.records.filter(({ sound, schema }) => sound && schema) });
  saveUpgrades(comparison.ours);
  await writesSettled();
  await changeRecords((stored) => comparison.plan(NO_ANSWERS, stored));
  // The rewards may have been applied since the host sent its records, and before this phone had the gangs.
  await changeRecords((stored) => ({
    put: rules.settles?.(live.match.state) ? settled(stored, settlementOf(live.match)) : [],
  }));
  changed();
}
