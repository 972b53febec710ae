import { GAME_ID, Gang } from '../../../machines/the-raid/gang';
import { revision } from '../../storage/changes';
import { records } from '../../storage/records';
import { useLoaded } from '../../ui/use-loaded';

export const savedGangs = records(GAME_ID, 'gang', Gang);

/** Every saved gang, by name. */
export function useGangs(): Gang[] | undefined {
  return useLoaded(
    async () => [...(await savedGangs.all()).values()].toSorted((a, b) => a.name.localeCompare(b.name)),
    [revision.value],
  );
}
