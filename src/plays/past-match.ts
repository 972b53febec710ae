// A past play is stored, backed up and imported as a match, whose log says what its source had.
import { at } from '../../machines/kit/lists';
import type { SourcedPlay } from '../../machines/kit/past-play';
import { pastRules, type PastEvent } from '../../machines/kit/past-rules';
import { fail, ok, type Result } from '../../machines/kit/result';
import { Match } from '../match/match';
import { summaryOf } from '../match/summary';
import type { Entry, StoredMatch } from '../storage/rows';

/** An entry's time comes from the play and not from the clock, so that every phone makes the same entry from one file. */
function stampOf({ source, play }: SourcedPlay): number {
  return Math.max(0, Date.parse(`${(source.changedAt ?? play.date).slice(0, 10)}T00:00:00Z`));
}

/** The match that a play becomes, or why it is no sound play. */
export function pastMatch(sourced: SourcedPlay): Result<StoredMatch, string> {
  const id = at(sourced.source.ids, 0);
  const event = { type: 'start', rulesVersion: pastRules.version, ...sourced };
  const entries: Entry[] = [{ id, seq: 0, at: stampOf(sourced), kind: 'do', event }];
  const match = Match.open(pastRules, entries);
  return match.ok ? ok({ summary: summaryOf(match.value, id, false), entries }) : fail(match.error);
}

/** A stored play with one more entry in its log. Undefined if its log is damaged. */
export function withEntry(
  { summary, entries }: StoredMatch,
  stamp: Pick<Entry, 'id' | 'at'>,
  event: PastEvent,
): StoredMatch | undefined {
  const longer: Entry[] = [...entries, { id: stamp.id, seq: entries.length, at: stamp.at, kind: 'do', event }];
  const match = Match.open(pastRules, longer);
  if (!match.ok) return undefined;
  const { id, deleted } = summary;
  return { summary: { ...summaryOf(match.value, id, false), ...(deleted && { deleted }) }, entries: longer };
}

/** The same for a later version from its source. */
export function withUpdate(stored: StoredMatch, sourced: SourcedPlay): StoredMatch | undefined {
  const id = `${at(sourced.source.ids, 0)}-${stored.entries.length}`;
  return withEntry(stored, { id, at: stampOf(sourced) }, { type: 'update', ...sourced });
}
