import {
  beastIdIn,
  broughtTo,
  dealCards,
  RULES_VERSION,
  type Choices,
  type Command,
  type EventOf,
  type TagRaid,
} from '../../../../machines/tag-raid';
import { shuffled } from '../../../ui/chance';
import type { Entrants } from '../../entrants';
import type { SetupScreens } from '../../game';
import { currentRulings, loadCards } from '../library/records';
import { Guest } from './guest';
import { Setup } from './setup';
import { corporationsFor } from './use-setup';

/** The same players and choices, with the cards as they stand now. A card that is gone sends them through setup. */
async function startAgain(
  start: EventOf<'start'>,
  corporations: Choices['corporations'],
): Promise<Command[] | undefined> {
  const { beast } = start;
  const saved = await loadCards();
  const beastId = beast ? beastIdIn(saved, start.beastId ?? beast.name, beast) : undefined;
  const cards = dealCards(saved, corporations, beast !== null, beastId, broughtTo(start, corporations));
  if (!cards.ok) return undefined;
  const timeline = start.shuffled ? shuffled(start.timeline) : start.timeline;
  return [
    {
      ...start,
      brought: undefined,
      ...cards.value,
      rulesVersion: RULES_VERSION,
      timeline,
      rulings: await currentRulings(),
    },
  ];
}

function corporationsIn({ tags }: EventOf<'start'>): Choices['corporations'] {
  return tags.map(({ corporation }) => corporation);
}

/** An evening's first match goes through setup, and the others follow its choices. */
async function startFor(entrants: Entrants): Promise<Command[] | undefined> {
  const latest = entrants.latest as EventOf<'start'> | undefined;
  if (!latest) return undefined;
  return startAgain({ ...latest, players: [...entrants.players] }, corporationsFor(entrants, corporationsIn(latest)));
}

export const screens: SetupScreens<TagRaid> = {
  Setup,
  Guest,
  rematch: (start) => startAgain(start, corporationsIn(start)),
  startFor,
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
