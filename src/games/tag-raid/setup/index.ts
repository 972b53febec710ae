import {
  beastIdIn,
  dealCards,
  RULES_VERSION,
  type Command,
  type EventOf,
  type TagRaid,
} from '../../../../machines/tag-raid';
import { shuffled } from '../../../ui/chance';
import type { SetupScreens } from '../../game';
import { currentRulings, loadCards } from '../library/records';
import { Setup } from './setup';

/** The same players and choices, with the cards as they stand now. A card that is gone sends them through setup. */
async function rematch(start: EventOf<'start'>): Promise<Command[] | undefined> {
  const { tags, beast } = start;
  const saved = await loadCards();
  const beastId = beast ? beastIdIn(saved, start.beastId ?? beast.name, beast) : undefined;
  const corporations = tags.map(({ corporation }) => corporation);
  const cards = dealCards(saved, corporations, beast !== null, beastId);
  if (!cards.ok) return undefined;
  const timeline = start.shuffled ? shuffled(start.timeline) : start.timeline;
  return [{ ...start, ...cards.value, rulesVersion: RULES_VERSION, timeline, rulings: await currentRulings() }];
}

export const screens: SetupScreens<TagRaid> = {
  Setup,
  rematch,
  rulings: [
    {
      id: 'threatTie',
      question: 'What does a roll equal to the MegaBeast’s Threat Level do?',
      options: [
        { value: 'beast-prevails', label: 'No Wound, and the MegaBeast prevails' },
        { value: 'nothing', label: 'It is a tie, and nothing happens' },
      ],
    },
    {
      id: 'lowCritical',
      question: 'Does a Critical at or under the Threat Level hit the MegaBeast?',
      options: [
        { value: 'hits', label: 'Yes, a Critical always hits' },
        { value: 'misses', label: 'No, it must beat the Threat Level' },
      ],
    },
  ],
};
