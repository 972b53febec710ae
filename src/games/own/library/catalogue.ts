import { NAME_LIMIT } from '../../../../machines/kit/events';
import { cleanName, shortened } from '../../../../machines/kit/names';
import { loadShelf, type Definition } from '../../../../machines/own';
import { count } from '../../../ui/words';
import type { Catalogue, Listed } from '../../game';
import { GAMES_PAGE, PASTE_PAGE, SETUP_PAGE, SHELF_PREFIX } from '../ids';
import { changeQuickSetup } from '../setup/form';
import { savedDefinitions } from './definitions';
import { pastedLink } from './pasting';
import { READY } from './quick';

function listed(group: Listed['group'], games: ReadonlyMap<string, Definition>, prefix = ''): Listed[] {
  return [...games].map(
    ([
      id,
      {
        name,
        wins,
        teams,
        players: [fewest, most],
      },
    ]) => ({
      id: prefix + id,
      title: name,
      group,
      wins,
      hasTeams: teams !== null,
      note: fewest === most ? count(most, 'player') : `${fewest}–${most} players`,
      isForTwo: fewest <= 2 && most >= 2 && wins !== 'together',
    }),
  );
}

export const catalogue: Catalogue = {
  async list() {
    const [saved, shelf] = await Promise.all([savedDefinitions.all(), loadShelf()]);
    return [...listed('saved', saved), ...listed('shelf', shelf, SHELF_PREFIX), ...listed('quick', READY)];
  },
  nameQuickMatch(name) {
    changeQuickSetup({ name: shortened(cleanName(name), NAME_LIMIT) });
    return SETUP_PAGE;
  },
  pastedLink,
  newRoute: `${GAMES_PAGE}/new`,
  pasteRoute: PASTE_PAGE,
};
