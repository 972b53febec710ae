// Files go to other people, so none holds a note or a place that has since been edited or cleared.
import * as v from 'valibot';
import { withWords, WORDS } from '../../machines/kit/past-play';
import { matchDetails } from '../match/details';
import { keyOf, type Players } from '../players/people';
import { UNNAMED } from '../plays/identity';
import { History } from '../records/history';
import type { FileRecord } from '../records/library';
import { APP, type Entry, type StoredMatch, type Summary } from '../storage/rows';
import { originalOf } from './rekey';

const isDetails = ({ game, kind }: FileRecord): boolean => game === APP && kind === matchDetails.name;

/** A replaced value goes, and its assignment stays, so that the changes merge as they did. */
function withoutReplaced(record: FileRecord): FileRecord {
  const fold = new History(record.changes).fold(matchDetails.kind);
  const changes = record.changes.map((change) => {
    const set = change.set?.map((assignment) => {
      const { value: _, ...place } = assignment;
      return fold.replacedBy(record.id, [assignment]).includes(change.id) ? assignment : place;
    });
    return { ...change, ...(set && { set }) };
  });
  return { ...record, changes };
}

/** A CSV's play that has given its details to the match itself doesn't keep them either. */
export function redactRecords(records: readonly FileRecord[]): FileRecord[] {
  const copied = new Set(records.filter(isDetails).flatMap(({ changes }) => changes.map(originalOf)));
  return records.flatMap((record) => {
    if (!isDetails(record)) return record;
    const isGivenAway = record.id.startsWith(UNNAMED) && record.changes.every(({ id }) => copied.has(id));
    return isGivenAway ? [] : withoutReplaced(record);
  });
}

const Version = v.object({ play: v.looseObject({}) });

/** An entry of a past play, with this place and note instead of its own. */
export function reworded(entry: Entry, words: Pick<Summary, 'place' | 'note'>): Entry {
  if (!('event' in entry) || !v.is(Version, entry.event)) return entry;
  return { ...entry, event: { ...entry.event, play: withWords<object>(entry.event.play, words) } };
}

/** Every version of a past play gets the last one's place and note, or none where the match's details replace them. */
export function redactMatch(match: StoredMatch, players: Players): StoredMatch {
  if (!match.summary.past) return match;
  const details = players.details.get(keyOf(match.summary, players));
  const shown = WORDS.filter((key) => details?.[key] === undefined);
  const words = Object.fromEntries(shown.map((key) => [key, match.summary[key]]));
  return { summary: withWords(match.summary, words), entries: match.entries.map((entry) => reworded(entry, words)) };
}
