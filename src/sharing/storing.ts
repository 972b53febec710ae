// How a shared match, and the records that come with it, join what this phone already holds.
import * as v from 'valibot';
import type { Commit } from '../../machines/kit/secrets';
import { recordsToPlayOn } from '../backup/gather';
import { compare } from '../backup/import';
import { inspect } from '../backup/inspect';
import { loadKinds } from '../backup/kinds';
import { placeAll } from '../backup/place';
import { noteMatchBegun } from '../club/choices';
import { LiveMatch, newMatchId } from '../match/live-match';
import type { Match } from '../match/match';
import type { RulesOf } from '../match/matches';
import { summaryOf } from '../match/summary';
import { chainOf, profiles } from '../players/profiles';
import { FileRecord, Library } from '../records/library';
import { storeRows } from '../storage/bulk';
import { replaceEntries } from '../storage/logs';
import { enqueue, writesSettled } from '../storage/queue';
import { APP } from '../storage/rows';
import { markMatch } from '../storage/summaries';
import { concealed } from './protocol/commitments';
import { decoded } from './protocol/checks';
import type { SharedGame } from './protocol/requests';

/** The match as it can be shared. If its log holds secrets, they are replaced by commitments there and in storage. */
export function withoutSecrets(game: SharedGame, live: LiveMatch, commit: Commit): LiveMatch {
  const { rules, state, entries } = live.match;
  const isOpen = rules.standing(state).status !== 'finished' || rules.isPending?.(state);
  const match = isOpen ? concealed(game, live.match, commit) : undefined;
  if (!match) return live;
  const [id, changed] = [live.id.peek(), match.entries.filter((entry) => entry !== entries[entry.seq])];
  enqueue({ run: () => replaceEntries(id, changed) });
  return new LiveMatch(match, id, live.sample);
}

/** Saves a host's match. It goes on from a stored copy that it continues, and leaves any other copy as it is. */
export async function store(match: Match, sample: boolean): Promise<LiveMatch> {
  const fresh = newMatchId(match.rules.id, sample);
  const summary = summaryOf(match, fresh, sample);
  const [placed] = await placeAll([{ summary, entries: [...match.entries] }]).catch(() => []);
  const id = placed && placed.summary.head <= summary.head ? placed.summary.id : fresh;
  if (placed?.before?.deleted || placed?.summary.deleted) markMatch(id, { deleted: false });
  const live = new LiveMatch(match, id, sample);
  live.save();
  if (!sample && placed?.outcome === 'added') noteMatchBegun(match.key);
  return live;
}

/** The records that the match needs, and a text that changes whenever anything but the match itself has changed them. */
export async function recordsToSend(live: LiveMatch): Promise<{ records: FileRecord[]; version: string }> {
  const records = (await recordsToPlayOn(live)).map(({ value: _, ...record }) => record);
  const ids = records.flatMap(({ changes }) =>
    changes.flatMap(({ id, match }) => (match === live.match.key ? [] : id)),
  );
  return { records, version: ids.toSorted().join() };
}

/** A guest can't edit what another seat has brought, or say what this match has done. */
function fromGuest({ conflicts }: SharedGame, match: Match, seat: number, record: FileRecord): FileRecord {
  const isOwn = (id = ''): boolean =>
    (conflicts.recordOwner?.(match.state, { kind: record.kind, id }) ?? seat) === seat;
  const changes = record.changes.filter((each) => each.match !== match.key && (!each.set || isOwn(each.records[0])));
  return { ...record, changes };
}

/**
 * Merges another phone's records as an import would, taking only this match's players and what its rules need. `seat` is
 * that phone's if it is a guest.
 */
export async function takeRecords(shared: SharedGame, live: LiveMatch, text: string, seat?: number): Promise<void> {
  const { rules, state } = live.match;
  const rulesOf: RulesOf = async (game) => (game === rules.id ? rules : undefined);
  const { summary, entries } = live.snapshot();
  const received = decoded(v.array(FileRecord), text) ?? [];
  const sent = Library.of(
    received.map((each) => (seat === undefined ? each : fromGuest(shared, live.match, seat, each))),
  );
  const known = sent.historyOf(APP, profiles.name).fold(profiles.kind).values;
  const players = summary.seats.flatMap(({ playerId }, each) =>
    (seat ?? each) === each ? chainOf(known, playerId) : [],
  );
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
