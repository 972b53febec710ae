import * as v from 'valibot';
import { Beast, GAME_ID, Rulings, Tag } from '../../../machines/tag-raid/profiles';
import { records } from '../../storage/records';
import { loadRulings } from '../../storage/rulings';

export const savedTags = records(GAME_ID, 'tag', Tag);
export const savedBeasts = records(GAME_ID, 'beast', Beast);

export async function currentRulings(): Promise<Rulings> {
  return v.parse(v.fallback(Rulings, v.parse(Rulings, {})), await loadRulings(GAME_ID));
}
