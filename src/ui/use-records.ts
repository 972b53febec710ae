import { useMemo } from 'preact/hooks';
import { recordRevision } from '../storage/changes';
import type { Records } from '../storage/records';
import { useLoaded } from './loading';

/** Every record of one kind by its id, kept up to date. Undefined until they have been read. */
export function useRecords<T>(records: Records<T>): ReadonlyMap<string, T> | undefined {
  return useLoaded(() => records.all(), [records, recordRevision.value]);
}

/** The same in order of name. */
export function useByName<T extends { readonly name: string }>(records: Records<T>): T[] | undefined {
  const all = useRecords(records);
  return useMemo(() => all && [...all.values()].toSorted((a, b) => a.name.localeCompare(b.name)), [all]);
}
