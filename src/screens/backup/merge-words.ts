import type { Merged } from '../../match/backup/merge';
import { count } from '../../ui/words';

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
      const kinds = [...new Set(found.map(({ record }) => record.kind))].join(', ');
      return found.length > 0 ? [{ amount: count(found.length, 'record'), meaning: `${meaning} (${kinds})` }] : [];
    }),
  ];
}
