import { ok } from '../../../../machines/kit/result';
import { hasKey, startsAsJson, type Reader } from '../../../backup/readers';
import { newId } from '../../../storage/rows';
import { navigate } from '../../../ui/navigation';
import { linkTo, readFile, SIZE_LIMIT, TOO_LARGE } from './sharing';

export const gameFiles: Reader = {
  id: 'game',
  takes: 'the file of a game of your own',
  claim(start) {
    // Other apps' files have players too, but as a list of people and not as the fewest and the most.
    const hasPlayers = /"players"\s*:\s*\[\s*\d/.test(start);
    if (hasPlayers && hasKey(start, 'wins')) return 'certain';
    if (!startsAsJson(start)) return undefined;
    return hasPlayers || hasKey(start, 'wins', 'tracks', 'fields', 'scores', 'phases') ? 'possible' : undefined;
  },
  sizeProblem: (bytes) => (bytes > SIZE_LIMIT ? TOO_LARGE : undefined),
  async read(bytes) {
    const read = readFile((await import('../../../backup/decode')).textOf(bytes));
    if (!read.ok) return read;
    const { id = newId(), definition } = read.value;
    // A file opens as its link would, so that its preview outlives a reload.
    return ok({ show: () => navigate(new URL(linkTo(id, definition)).hash) });
  },
};
