import * as v from 'valibot';
import type { Merged } from '../../match/backup/merge';
import { APP } from '../../storage/records';
import { count } from '../../ui/words';

const Named = v.object({ name: v.string() });
const EXAMPLES = 6;

const MATCHES = {
  added: 'new',
  extended: 'longer than the copy here, which is extended',
  copied: 'played differently here, so both copies are kept',
  known: 'already here',
};

const RECORDS = {
  added: 'new',
  replaced: 'newer than the one here, which is replaced',
  removed: 'deleted since the one here was saved, which is deleted too',
  older: 'older than the one here, which stays',
  unsound: 'damaged, so the one here stays',
  known: 'already here',
};

export interface Tally {
  readonly amount: string;
  readonly meaning: string;
}

export function changesAnything({ matches, records }: Merged): boolean {
  return (
    matches.some(({ outcome }) => outcome !== 'known') ||
    records.some(({ outcome }) => ['added', 'replaced', 'removed'].includes(outcome))
  );
}

/** A few of the records, by name where they have one, and a game's before the players. */
function examples(records: Merged['records']): string {
  const all = records.map(({ record }) => record).toSorted((a, b) => Number(a.game === APP) - Number(b.game === APP));
  const named = all.flatMap(({ value }) => (v.is(Named, value) ? value.name : []));
  const kinds = all.flatMap(({ kind, value }) => (v.is(Named, value) ? [] : kind));
  const names = [...new Set([...named, ...kinds])];
  return names.slice(0, EXAMPLES).join(', ') + (names.length > EXAMPLES ? ' and more' : '');
}

/** A line for each thing that happens to some of the file's matches or records. */
export function tallies({ matches, records }: Merged): Tally[] {
  const ofMatches = (meaning: string, test: (match: Merged['matches'][number]) => unknown): Tally[] => {
    const { length } = matches.filter(test);
    return length > 0 ? [{ amount: count(length, 'match', 'matches'), meaning }] : [];
  };
  return [
    ...Object.entries(MATCHES).flatMap(([key, meaning]) => ofMatches(meaning, ({ outcome }) => outcome === key)),
    ...ofMatches('of these won’t replay: kept as damaged, with the summary', ({ summary }) => summary.damaged),
    ...ofMatches('of these deleted: History can restore it', ({ summary }) => summary.deleted),
    ...Object.entries(RECORDS).flatMap(([key, meaning]) => {
      const found = records.filter(
        ({ outcome, record }) => outcome === key && (record.value !== null || key !== 'known'),
      );
      const which = key === 'known' ? '' : ` (${examples(found)})`;
      return found.length > 0 ? [{ amount: count(found.length, 'record'), meaning: meaning + which }] : [];
    }),
  ];
}
