import { GAME_ID, Gang } from '../../../machines/the-raid/gang';
import { records } from '../../storage/records';

export const savedGangs = records(GAME_ID, 'gang', Gang);
