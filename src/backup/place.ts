import { readMatches } from '../storage/bulk';
import { storedSummaries } from '../storage/summary-cache';
import { canonical, sameJson } from '../../machines/kit/json';
import type { PastFacts } from '../../machines/kit/standing';
import type { Entry, StoredMatch, Summary } from '../storage/rows';
import { newMatchId, samplePrefix } from '../match/live-match';
import { loadPlayers, originOf, type Players } from '../players/people';
import { KnownPlays } from '../plays/identity';
import { lastCorrection, mayReplace, withCorrectionsOf, withVersionOf } from '../plays/versions';
import type { InspectedMatch } from './inspect';
import { matchBatches, pacer, type Progress } from './progress';
import { reworded } from './redact';

/** Where a match from a file goes. `copied`: it and a stored one started alike, and went different ways. */
type Placement =
  | { readonly outcome: 'known' | 'extended'; readonly stored: StoredMatch }
  | { readonly outcome: 'added' | 'copied'; readonly stored?: undefined };

function sharedLength(a: StoredMatch, b: StoredMatch): number {
  // A file may have left an earlier place or note out of a past play.
  const compared = (entry?: Entry): unknown => (entry && a.summary.past ? reworded(entry, {}) : entry);
  const parting = a.entries.findIndex((entry, index) => !sameJson(compared(entry), compared(b.entries[index])));
  return parting < 0 ? a.entries.length : parting;
}

/**
 * Compares a match with the stored ones that may be copies of it. It goes by their logs and not by their ids, since
 * two phones give the same copy different ids.
 */
export function place(match: StoredMatch, candidates: readonly StoredMatch[]): Placement {
  const kin = candidates
    .map((stored) => ({ stored, shared: sharedLength(match, stored) }))
    .filter(({ stored, shared }) => shared > 0 || stored.summary.id === match.summary.id)
    .toSorted((a, b) => b.shared - a.shared);
  const whole = kin.find(({ shared }) => shared === match.entries.length);
  if (whole) return { outcome: 'known', stored: whole.stored };
  // A damaged log must not spoil a shorter one that still opens.
  const shorter = kin.find(
    ({ stored, shared }) => shared === stored.entries.length && (!match.summary.damaged || stored.summary.damaged),
  );
  if (shorter) return { outcome: 'extended', stored: shorter.stored };
  return { outcome: kin.length > 0 ? 'copied' : 'added' };
}

export interface PlacedMatch {
  readonly match: InspectedMatch;
  /** `superseded`: it is a stored past play that stood for a match, and is deleted now that the match itself has come. */
  readonly outcome: Placement['outcome'] | 'superseded';
  /** The summary that this phone ends up with. */
  readonly summary: Summary;
  /** The stored summary of the copy that it extends. */
  readonly before?: Summary | undefined;
  /** The match that supersedes it. */
  readonly successor?: Summary;
}

/** What all the copies of a match share. One with no log can only be told by its id. */
function startOf({ summary, entries: [first] }: StoredMatch): string {
  return first ? canonical(first) : summary.id;
}

/** The stored matches as an import will leave them, so that two copies in one file meet each other too. */
class LocalMatches {
  private readonly ids = new Set<string>();
  /** Every copy of a match has the same starting time. An arrival's first entry is known too, which narrows it down. */
  private readonly byStart = new Map<number | string, Set<string>>();
  private readonly fetched = new Map<string, StoredMatch>();
  readonly arriving = new Map<string, PlacedMatch>();

  index(summary: Summary, arrival?: StoredMatch): void {
    this.ids.add(summary.id);
    // The copies of a past play start with its id, and their time depends on the phone's zone.
    const key = summary.past ? originOf(summary) : arrival ? startOf(arrival) : summary.startedAt;
    this.byStart.set(key, (this.byStart.get(key) ?? new Set<string>()).add(summary.id));
  }

  candidates(match: StoredMatch): Promise<StoredMatch[]> {
    const { summary } = match;
    const starts = summary.past ? [originOf(summary)] : [summary.startedAt, startOf(match)];
    const alike = starts.flatMap((start) => [...(this.byStart.get(start) ?? [])]);
    return this.logs([...new Set([summary.id, ...alike])].filter((each) => this.ids.has(each)));
  }

  /** Reads logs that are about to be asked for. Reading many at once is quicker. */
  async fetch(ids: readonly string[]): Promise<void> {
    this.fetched.clear();
    const stored = ids.filter((each) => !this.arriving.has(each));
    for (const match of stored.length > 0 ? await readMatches(stored) : []) this.fetched.set(match.summary.id, match);
  }

  async logs(ids: readonly string[]): Promise<StoredMatch[]> {
    const arriving = ids.flatMap((each) => this.arriving.get(each) ?? []);
    const stored = ids.filter((each) => !this.arriving.has(each));
    const unread = stored.filter((each) => !this.fetched.has(each));
    return [
      ...stored.flatMap((each) => this.fetched.get(each) ?? []),
      ...(unread.length > 0 ? await readMatches(unread) : []),
      ...arriving.map(({ summary, match: { entries } }) => ({ summary, entries })),
    ];
  }

  /** The match's own id where it is free. Only a sample may have a sample's id, as the next sample erases it. */
  idFor({ id, game, sample }: Summary): string {
    return this.ids.has(id) || id.startsWith(samplePrefix(game)) !== sample ? newMatchId(game, sample) : id;
  }
}

/** Whether the stored past play must be read to tell what the file's adds. A match that was played here is never changed. */
function mayAddTo({ summary: { past }, entries }: StoredMatch, same: Summary): boolean {
  return !!past && !!same.past && (entries.length > 1 || mayReplace(past, same.past));
}

/** The log that a file's past play gives the stored one. Undefined where it adds nothing. */
function combined(filed: StoredMatch, stored: StoredMatch, players: Players): StoredMatch | undefined {
  const correction = lastCorrection(filed);
  const withVersion = (): StoredMatch | undefined => withVersionOf(filed, stored, players);
  if (!correction || stored.entries.some(({ id }) => id === correction.id)) return withVersion();
  // A play that was corrected on both phones is placed by its log, as any match is.
  if (lastCorrection(stored) || place(filed, [stored]).stored) return filed;
  return withCorrectionsOf(filed, withVersion() ?? stored);
}

/** Where each of a file's matches would go on this phone. It writes nothing. */
export async function placeAll(matches: readonly InspectedMatch[], progress?: Progress): Promise<PlacedMatch[]> {
  const [summaries, players] = await Promise.all([storedSummaries(), loadPlayers()]);
  const plays = new KnownPlays(
    summaries,
    matches.map(({ summary }) => summary),
    players,
  );
  const local = new LocalMatches();
  for (const summary of summaries) local.index(summary);

  function arrive(
    match: InspectedMatch,
    outcome: PlacedMatch['outcome'],
    summary: Summary,
    stored?: Summary,
  ): PlacedMatch {
    const earlier = local.arriving.get(summary.id);
    const arrival = { match, outcome, summary, before: earlier ? earlier.before : stored };
    local.index(summary, match);
    local.arriving.set(summary.id, arrival);
    plays.add(summary);
    return arrival;
  }

  async function placeOne(filed: InspectedMatch): Promise<PlacedMatch> {
    const [same] = filed.summary.past ? plays.same(filed.summary) : [];
    const [log] = same && mayAddTo(filed, same) ? await local.logs([same.id]) : [];
    const match = same ? log && combined(filed, log, players) : filed;
    if (!match) return { match: filed, outcome: 'known', summary: same ?? filed.summary };
    const { outcome, stored } = place(match, await local.candidates(match));
    if (outcome === 'known') return { match, outcome, summary: stored.summary };
    const summary = { ...match.summary, id: stored?.summary.id ?? local.idFor(match.summary) };
    // Deleting a match on another phone doesn't delete it here.
    if (stored && !stored.summary.deleted) delete summary.deleted;
    return arrive(match, outcome, summary, stored?.summary);
  }

  /** The past plays that stood for a match. One play of BG Stats can also be several of BoardGameGeek, with its expansions. */
  async function supersededBy({ match, outcome, summary }: PlacedMatch): Promise<PlacedMatch[]> {
    if (outcome === 'known' || summary.deleted || summary.damaged || summary.status === 'unfinished') return [];
    const holdsLess = ({ app }: PastFacts): boolean => !summary.past || (app === 'bgg' && summary.past.app !== 'bgg');
    const standIns = plays.same(match.summary).filter(({ past, deleted }) => past && !deleted && holdsLess(past));
    const logs = await local.logs(standIns.map(({ id }) => id));
    return logs.map((log) => ({
      ...arrive(log, 'superseded', { ...log.summary, deleted: true }, log.summary),
      successor: summary,
    }));
  }

  const placed: PlacedMatch[] = [];
  const pace = pacer(matches.length, progress);
  for (const [batch, done] of matchBatches(matches)) {
    const needed = batch.flatMap((match) =>
      plays
        .same(match.summary)
        .slice(0, 1)
        .filter((same) => mayAddTo(match, same)),
    );
    await local.fetch(needed.map(({ id }) => id));
    for (const [index, match] of batch.entries()) {
      await pace(done + index);
      const one = await placeOne(match);
      placed.push(one, ...(await supersededBy(one)));
    }
  }
  return placed;
}
