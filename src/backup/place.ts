import { readMatches, readStoredSummaries } from '../storage/bulk';
import { canonical, sameJson } from '../../machines/kit/json';
import type { StoredMatch, Summary } from '../storage/rows';
import { newMatchId, samplePrefix } from '../match/live-match';
import { loadPlayers, originOf, type Players } from '../players/people';
import { idsOf, isKnownVersion, mayReplace, showsTheSame, versionsIn } from '../plays/identity';
import { withUpdate } from '../plays/past-match';
import type { InspectedMatch } from './inspect';
import { pacer, type Progress } from './progress';

/** Where a match from a file goes. `copied`: it and a stored one started alike, and went different ways. */
type Placement =
  | { readonly outcome: 'known' | 'extended'; readonly stored: StoredMatch }
  | { readonly outcome: 'added' | 'copied'; readonly stored?: undefined };

function sharedLength(a: StoredMatch, b: StoredMatch): number {
  const parting = a.entries.findIndex((entry, index) => !sameJson(entry, b.entries[index]));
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
  readonly outcome: Placement['outcome'];
  /** The summary that this phone ends up with. */
  readonly summary: Summary;
  /** The stored summary of the copy that it extends. */
  readonly before?: Summary | undefined;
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
  /** By each id that an export may give it. */
  private readonly byPlayId = new Map<string, Summary>();
  readonly arriving = new Map<string, PlacedMatch>();

  index(summary: Summary, start: number | string): void {
    this.ids.add(summary.id);
    for (const id of idsOf(summary)) this.byPlayId.set(id, summary);
    // The copies of a past play start with its id, and their time depends on the phone's zone.
    const key = summary.past ? originOf(summary) : start;
    this.byStart.set(key, (this.byStart.get(key) ?? new Set<string>()).add(summary.id));
  }

  /** The match that a past play is a version of. */
  samePlay({ past }: Summary): Summary | undefined {
    return past?.ids.map((id) => this.byPlayId.get(id)).find(Boolean);
  }

  candidates(match: StoredMatch): Promise<StoredMatch[]> {
    const { summary } = match;
    const starts = summary.past ? [originOf(summary)] : [summary.startedAt, startOf(match)];
    const alike = starts.flatMap((start) => [...(this.byStart.get(start) ?? [])]);
    return this.logs([...new Set([summary.id, ...alike])].filter((each) => this.ids.has(each)));
  }

  async logs(ids: readonly string[]): Promise<StoredMatch[]> {
    const arriving = ids.flatMap((each) => this.arriving.get(each) ?? []);
    const stored = ids.filter((each) => !this.arriving.has(each));
    return [
      ...(stored.length > 0 ? await readMatches(stored) : []),
      ...arriving.map(({ summary, match: { entries } }) => ({ summary, entries })),
    ];
  }

  /** The match's own id where it is free. Only a sample may have a sample's id, as the next sample erases it. */
  idFor({ id, game, sample }: Summary): string {
    return this.ids.has(id) || id.startsWith(samplePrefix(game)) !== sample ? newMatchId(game, sample) : id;
  }
}

/**
 * Another version of a stored match is either known already, or goes on the end of its log, which this returns. A match
 * that was played here is never changed by its own export.
 */
async function updatedBy(
  match: StoredMatch,
  same: Summary,
  local: LocalMatches,
  players: Players,
): Promise<StoredMatch | undefined> {
  const { summary } = match;
  if (!summary.past || !same.past || !mayReplace(summary.past, same.past)) return undefined;
  if (showsTheSame(summary, same, players)) return undefined;
  const [[stored], version] = [await local.logs([same.id]), versionsIn(match).at(-1)];
  if (!stored || !version || isKnownVersion(version, versionsIn(stored))) return undefined;
  return withUpdate(stored, version);
}

/** Where each of a file's matches would go on this phone. It writes nothing. */
export async function placeAll(matches: readonly InspectedMatch[], progress?: Progress): Promise<PlacedMatch[]> {
  const [summaries, players] = await Promise.all([readStoredSummaries(), loadPlayers()]);
  const local = new LocalMatches();
  for (const summary of summaries) local.index(summary, summary.startedAt);
  const pace = pacer(matches.length, progress);

  async function placeOne(filed: InspectedMatch): Promise<PlacedMatch> {
    const same = local.samePlay(filed.summary);
    // A play that was corrected on another phone is placed by its log, as any match is.
    const isVersion = same && (filed.entries.length === 1 || versionsIn(filed).length === filed.entries.length);
    const match = isVersion ? await updatedBy(filed, same, local, players) : filed;
    if (!match) return { match: filed, outcome: 'known', summary: same ?? filed.summary };
    const { outcome, stored } = place(match, await local.candidates(match));
    if (outcome === 'known') return { match, outcome, summary: stored.summary };
    const summary = { ...match.summary, id: stored?.summary.id ?? local.idFor(match.summary) };
    // Deleting a match on another phone doesn't delete it here.
    if (stored && !stored.summary.deleted) delete summary.deleted;
    const earlier = local.arriving.get(summary.id);
    const arrival = { match, outcome, summary, before: earlier ? earlier.before : stored?.summary };
    local.index(summary, startOf(match));
    local.arriving.set(summary.id, arrival);
    return arrival;
  }

  const placed: PlacedMatch[] = [];
  for (const match of matches) {
    await pace(placed.length);
    placed.push(await placeOne(match));
  }
  return placed;
}
