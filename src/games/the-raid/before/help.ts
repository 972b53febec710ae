import type { BEFORE } from '../../../../machines/the-raid/steps';
import type { Help } from '../../../table/phase-bar';

export type BeforeStep = (typeof BEFORE)[number];

/** Each step's heading and help. */
export const STEPS: Record<BeforeStep, Help & { readonly title: string }> = {
  roles: {
    title: 'Who defends?',
    section: 'Attacker and Defender',
    text: 'The gang with more fighters in Recovery defends. If neither has more, roll off and the winner picks a role. You can also just agree.',
  },
  boxes: {
    title: 'How many boxes?',
    section: 'Stash Boxes',
    text: 'The defender rolls a D3 and adds 1. Number that many boxes. Each has Toughness 4, 2 Wounds and a 4+ save.',
  },
  manifest: {
    title: 'Fill the boxes',
    section: 'The Manifest',
    text: 'In secret, the defender gives each box one item or 25 credits, for as long as the Stash lasts. This can wait until the reveal. The phone hides it with a curtain, not a lock.',
  },
  battlefield: {
    title: 'Which battlefield?',
    section: 'Type of Battlefield',
    text: 'Agree on a type, or let a D6 settle it: Zone Mortalis on 1–3, Sector Mechanicus on 4–6.',
  },
  terrain: {
    title: 'Build the battlefield',
    section: 'Set up Battlefield',
    text: 'The attacker builds the Fort in the middle, and the defender builds the rest. The ticks are only there to help you.',
  },
  attackers: {
    title: 'The attacker’s crew',
    section: 'Attacker’s Crew',
    text: 'The attacker brings as many fighters as they like, and at least one. Nobody Captured or in Recovery can come.',
  },
  defenders: {
    title: 'Who is at home?',
    section: 'Defender Starting Crew',
    text: 'Each defender rolls a D6 and starts on 5+, or else goes into the Reinforcements deck. One in Recovery starts on 3+ with a Flesh Wound, or else sits out. A Hanger-on starts on 1–3, a rule borrowed from standard Necromunda.',
  },
  underdog: {
    title: 'Crew Ratings',
    section: 'Determine Crew Rating & Underdog Status',
    text: 'A Crew Rating is the cost of the Starting Crew. The cheaper crew gets a Tactics card for each full 100 credits of the gap, a rule borrowed from standard Necromunda that Settings can change. Then old Recovery marks clear.',
  },
  tactics: {
    title: 'Tactics cards',
    section: 'Tactics Cards',
    text: 'Each gang may first put up to 10 cards aside. The attacker picks a hand and the defender draws one blind. The defender may give up any of those draws for a fighter from the Reinforcements deck.',
  },
  deployment: {
    title: 'Deploy',
    section: 'Deployment',
    text: 'Take turns to place one fighter, the defender first. Infiltrating attackers come last, outside the Fort and unseen by every defender.',
  },
};
