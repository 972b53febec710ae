import type { TagRaid } from '../../../../machines/tag-raid';
import { RULES_VERSION } from '../../../../machines/tag-raid/events';
import { shuffled } from '../../../ui/chance';
import type { SetupScreens } from '../../game';
import { currentRulings } from '../stored';
import { Setup } from './setup';

export const screens: SetupScreens<TagRaid> = {
  Setup,
  rematch: async (start) => [
    {
      ...start,
      rulesVersion: RULES_VERSION,
      timeline: start.shuffled ? shuffled(start.timeline) : start.timeline,
      rulings: await currentRulings(),
    },
  ],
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
