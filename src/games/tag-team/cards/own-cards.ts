import { Card } from '../../../../machines/tag-team/cards/card';
import { GAME_ID } from '../../../../machines/tag-team/events';
import { revision } from '../../../storage/changes';
import { records } from '../../../storage/records';
import { useLoaded } from '../../../ui/use-loaded';

/** Cards that the players have built. A Fight copies a card when it is picked, so an edit changes no old Turn. */
export const ownCards = records(GAME_ID, 'card', Card);

export function useOwnCards(): Card[] | undefined {
  return useLoaded(async () => {
    const cards = await ownCards.all();
    return [...cards.values()].toSorted((a, b) => a.name.localeCompare(b.name));
  }, [revision.value]);
}
