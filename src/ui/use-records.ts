import { useMemo } from 'preact/hooks';
import type { Fold } from '../records/fold';
import type { Records } from '../records/store';
import { recordRevision } from '../storage/revisions';
import { useLoaded } from './loading';

/** The records of one kind with their open questions, kept up to date. Undefined until they have been read. */
export function useFold<T>(records: Records<T>): Fold<T> | undefined {
  useLoaded(() => records.load(), [records, recordRevision.value]);
  return records.peek();
}

/** Every record of one kind by its id. */
export function useRecords<T>(records: Records<T>): ReadonlyMap<string, T> | undefined {
  return useFold(records)?.values;
}

/** The same in order of name. */
export function useByName<T extends { readonly name: string }>(records: Records<T>): T[] | undefined {
  const all = useRecords(records);
  return useMemo(() => all && [...all.values()].toSorted((a, b) => a.name.localeCompare(b.name)), [all]);
}
