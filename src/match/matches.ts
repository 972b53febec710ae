import * as v from 'valibot';
import { fail, ok, type Result } from '../../machines/kit/result';
import type { Rules } from '../../machines/kit/rules';
import { noteMatchBegun } from '../club/choices';
import { formSlot } from '../storage/forms';
import { eraseLogs, readLog } from '../storage/logs';
import { askToPersist } from '../storage/persistence';
import { enqueue } from '../storage/queue';
import { rulesIdOf, type Entry, type StoredMatch, type Summary } from '../storage/rows';
import { markMatch, matchesFilter, readSummary } from '../storage/summaries';
import { deviceValues } from '../storage/values';
import { LiveMatch, newMatchId, samplePrefix, sharedMatches, unsavedMatch } from './live-match';
import { Match } from './match';

export type OpenFailure =
  | { readonly code: 'missing' }
  | { readonly code: 'unreadable'; readonly reason: string }
  | { readonly code: 'damaged'; readonly reason: string; readonly stored: StoredMatch };

export type RulesOf = (game: string) => Promise<Rules | undefined>;

/** The name of the saved form that a match has while it is played on several phones. */
export const SHARING = 'sharing';
/** Owns that form while the phones have no match yet. A phone is in one lobby at a time. */
export const LOBBY = 'lobby';

const lastShown = deviceValues('last-shown', v.string());
const WithRemoteSeats = v.object({ remoteSeats: v.array(v.number()) });
const Versioned = v.object({ event: v.object({ rulesVersion: v.number() }) });

/** Starts saving a new match. A sample replaces the game's last one. */
export function saveNewMatch(match: Match, sample: boolean): LiveMatch {
  const game = match.rules.id;
  if (sample) enqueue({ run: () => eraseLogs(samplePrefix(game), `${samplePrefix(game)}\uffff`) });
  else void askToPersist();
  const live = new LiveMatch(match, newMatchId(game, sample), sample);
  live.save();
  if (!sample) noteMatchBegun(match.key);
  return live;
}

/** Whether a log was begun under a later version of the rules. */
export function isNewer(rules: Rules, [first]: readonly Entry[]): boolean {
  return v.is(Versioned, first) && first.event.rulesVersion > rules.version;
}

/** Replays a stored log, or says why it won't. */
export function restore(rules: Rules | undefined, { summary, entries }: StoredMatch): Result<Match, string> {
  if (!rules) return fail(`This version of Roundkeeper doesn’t know the game “${summary.game}”.`);
  if (isNewer(rules, entries))
    return fail('It was played in a newer version of Roundkeeper. Update the app to open it.');
  if (entries.length !== summary.head) return fail(`Its log has ${entries.length} entries, not ${summary.head}.`);
  return Match.open(rules, entries);
}

export async function openMatch(id: string, rulesOf: RulesOf): Promise<Result<LiveMatch, OpenFailure>> {
  const held = [...sharedMatches].find((live) => live.id.peek() === id) ?? unsavedMatch(id);
  if (held) return ok(held);
  const read = await readLog(id).then(ok, (error: unknown) => fail(String(error)));
  if (!read.ok) return fail({ code: 'unreadable', reason: read.error });
  const stored = read.value;
  if (!stored) return fail({ code: 'missing' });
  const match = restore(await rulesOf(rulesIdOf(stored.summary)), stored);
  if (match.ok === (stored.summary.damaged ?? false)) markMatch(id, { damaged: !match.ok });
  if (!match.ok) return fail({ code: 'damaged', reason: match.error, stored });
  const live = new LiveMatch(match.value, id, stored.summary.sample);
  await live.ready;
  return ok(live);
}

/** Whether this copy of a match is the one that is played on several phones. */
export function isShared({ match, id }: LiveMatch): boolean {
  return v.is(v.object({ id: v.literal(id.value) }), formSlot(match.key, SHARING).value.value);
}

/** The seats of a shared match that other phones play. Every screen that words its log keeps their secrets. */
export function remoteSeatsOf(key: string): readonly number[] {
  const sharing = formSlot(key, SHARING).value.peek();
  return v.is(WithRemoteSeats, sharing) ? sharing.remoteSeats : [];
}

export function noteShown(id: string): void {
  lastShown.put('match', id);
}

/** The match that was last on screen, if it is unfinished. */
export async function matchToResume(): Promise<Summary | undefined> {
  const id = await lastShown.get('match');
  const summary = id ? await readSummary(id).catch(() => undefined) : undefined;
  return summary && matchesFilter(summary, { status: 'unfinished' }) && !summary.damaged ? summary : undefined;
}
