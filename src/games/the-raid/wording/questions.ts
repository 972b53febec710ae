import * as v from 'valibot';
import { Characteristic, CHARACTERISTICS } from '../../../../machines/the-raid';
import type { Reword } from '../../../ui/open-questions';
import { savedCampaigns } from '../library/campaigns/saved-campaigns';
import { RULINGS } from '../setup/rulings';
import { LOST_CAMPAIGN } from './campaigns';
import { CHARACTERISTIC_NAMES } from './cards';

/** In a question, a campaign goes by its name, a ruling by its words, and a characteristic reads as it does on a card. */
export const raidQuestionWords: Reword = ({ path, options }, words) => {
  const field = path.at(-1);
  const values = options.map(({ value }) => (typeof value === 'string' ? value : ''));
  if (field === 'campaignId' && path.length === 1) {
    const nameOf = (id: string): string => savedCampaigns.peek()?.values.get(id)?.name ?? LOST_CAMPAIGN;
    return { ...words, places: ['campaign'], options: values.map((id) => (id ? nameOf(id) : 'No campaign')) };
  }
  const ruling = path[0] === 'rulings' && RULINGS.find(({ id }) => id === field);
  if (ruling) {
    const labels = values.map((value) => ruling.options.find((option) => option.value === value)?.label ?? value);
    return { ...words, places: [ruling.question], options: labels };
  }
  if (path.length !== 3 || !v.is(Characteristic, field)) return words;
  const figures = words.options.map((figure) => (/^\d+$/.test(figure) ? figure + CHARACTERISTICS[field].sign : figure));
  return { ...words, places: words.places.with(-1, CHARACTERISTIC_NAMES[field]), options: figures };
};

/** The same, once the campaigns' names have been read. */
export async function loadQuestionWords(): Promise<Reword> {
  await savedCampaigns.load();
  return raidQuestionWords;
}
