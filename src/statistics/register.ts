// Every match at once, for the pages that count and search them. It stays in memory, and only what changes is worked out again.
import { sameJson } from '../../machines/kit/json';
import { memoized } from '../../machines/kit/memo';
import type { Rules } from '../../machines/kit/rules';
import { withUnsaved } from '../match/lists';
import { loadPlayers, playersFrom, seated, type Players, type SeatedMatch } from '../players/people';
import { profiles } from '../players/profiles';
import type { Summary } from '../storage/rows';
import { matchesFilter, readAllSummaries, type Filter } from '../storage/summaries';
import { storedSummaries } from '../storage/summary-cache';
import { hasUnsavedSummaries, withUnsavedSummaries } from '../storage/unsaved';

export interface Register {
  /** Latest first, by the dates that players have given them. */
  readonly matches: readonly SeatedMatch[];
  /** The same matches as they are stored, in no order. */
  readonly stored: readonly Summary[];
  /** Everyone who is known. */
  readonly players: Players;
}

function later(a: string, b: string): number {
  return Number(a < b) - Number(a > b);
}

/** Plays with one date go by when they were written down, and then by id, so that every phone has one order. */
export function latestFirst(a: SeatedMatch, b: SeatedMatch): number {
  const byTime = b.startedAt - a.startedAt || later(a.past?.changedAt ?? '', b.past?.changedAt ?? '');
  // BoardGameGeek numbers its plays in order, so a longer id is a later one.
  return byTime || b.id.length - a.id.length || later(a.id, b.id);
}

const seatedOnce = memoized((summary: Summary, players: Players) => [summary, players], seated);

let last: (Register & { readonly profiles: unknown }) | undefined;

/**
 * Every match, with samples, deleted ones and those that aren't saved yet. It is the same object until a match, a player or
 * a detail changes, so a screen can ask again at each `revision` and keep what it has worked out.
 */
export async function wholeRegister(): Promise<Register> {
  // The players come first, as reading records finishes any upgrade of the summaries.
  const [named, { seats, details }] = await Promise.all([profiles.all(), loadPlayers()]);
  const saved = await storedSummaries();
  const stored = hasUnsavedSummaries() ? withUnsavedSummaries(saved) : saved;
  const known = last?.profiles === named && last.players.seats === seats && last.players.details === details && last;
  if (known && known.stored === stored) return known;

  const real = stored.filter(({ sample, deleted }) => !sample && !deleted);
  const now = playersFrom(named, seats, real, details);
  const players = known && sameJson(known.players.people, now.people) ? known.players : now;
  const matches = stored.map((summary) => seatedOnce(summary, players)).toSorted(latestFirst);
  last = { matches, stored, players, profiles: named };
  return last;
}

/** The matches that pass a filter, without samples. */
export async function readRegister(filter: Filter): Promise<Register> {
  const whole = await wholeRegister();
  const matches = whole.matches.filter((match) => !match.sample && matchesFilter(match, filter));
  const ids = new Set(matches.map(({ id }) => id));
  return { matches, stored: whole.stored.filter(({ id }) => ids.has(id)), players: whole.players };
}

/** A game's finished matches that still have a step to take. */
export async function pendingMatches(rules: Rules): Promise<SeatedMatch[]> {
  const filter = { game: rules.id, status: 'finished' } as const;
  // The players come first, as reading records finishes any upgrade of the summaries.
  const players = await loadPlayers();
  const found = withUnsaved(await readAllSummaries(filter).catch(() => []), filter);
  return found.filter(({ pending }) => pending).map((summary) => seated(summary, players));
}
