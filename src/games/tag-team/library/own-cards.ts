import { Card, GAME_ID } from '../../../../machines/tag-team';
import { records } from '../../../records/store';

/** Cards that the players have built. A Turn copies the card that it plays, so an edit changes no old Turn. */
export const ownCards = records(GAME_ID, 'card', { schema: Card });
