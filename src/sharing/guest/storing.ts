// How a shared match, and the records that come with it, join what this phone already holds.
import * as v from 'valibot';
import { compare } from '../../backup/import';
import { inspect } from '../../backup/inspect';
import { loadKinds } from '../../backup/kinds';
import { placeAll } from '../../backup/place';
import { LiveMatch, newMatchId } from '../../match/live-match';
import type { Match } from '../../match/match';
import type { RulesOf } from '../../match/matches';
import { summaryOf } from '../../match/summary';
import { chainOf, profiles } from '../../players/profiles';
import { FileRecord, Library } from '../../records/library';
import { storeRows } from '../../storage/bulk';
import { writesSettled } from '../../storage/queue';
import { APP } from '../../storage/rows';
import { markMatch } from '../../storage/summaries';
import { decoded } from '../protocol/messages';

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

/** Merges the host's records as an import would, taking only this match's players and what its rules need. */
export async function takeRecords(live: LiveMatch, text: unknown): Promise<void> {
  const { rules, state } = live.match;
  const rulesOf: RulesOf = async (game) => (game === rules.id ? rules : undefined);
  const { summary, entries } = live.snapshot();
  const sent = Library.of(decoded(v.array(FileRecord), text) ?? []);
  const known = sent.historyOf(APP, profiles.name).fold(profiles.kind).values;
  const players = summary.seats.flatMap(({ playerId }) => chainOf(known, playerId));
  const records = sent.records(await loadKinds(rulesOf, sent), (record) => {
    const { game, kind, id, value } = record;
    if (value === null) return false;
    return game === APP
      ? kind === profiles.name && players.includes(id)
      : game === rules.id && rules.needs?.(state, record);
  });
  await writesSettled();
  const file = await inspect({ matches: [{ summary, entries: [...entries] }], records }, rulesOf);
  const comparison = await compare(file, rulesOf, undefined, summary.id);
  await storeRows(comparison.rows(comparison.plan(new Map())));
}
