import { GAME_ID, Gang } from '../../../../machines/the-raid/gangs/gang';
import { records } from '../../../storage/records';

export const GANGS_PAGE = `#/tools/${GAME_ID}/gangs`;

export const savedGangs = records(GAME_ID, 'gang', Gang);

/** Changes one part of a gang as it is stored, which a reward sheet may have changed since `gang` was read. */
export function changeGang(gang: Gang, part: (now: Gang) => Partial<Gang>): void {
  savedGangs.update(gang.id, (now = gang) => ({ ...now, ...part(now) }));
}
