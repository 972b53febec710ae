import { revision } from '../storage/changes';
import type { Records } from '../storage/records';
import { useLoaded } from './use-loaded';

/** Every record of one kind in order of name, kept up to date. Undefined until they have been read. */
export function useByName<T extends { readonly name: string }>(records: Records<T>): T[] | undefined {
  return useLoaded(
    async () => [...(await records.all()).values()].toSorted((a, b) => a.name.localeCompare(b.name)),
    [revision.value],
  );
}
