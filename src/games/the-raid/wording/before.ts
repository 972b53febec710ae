import type { BEFORE, View } from '../../../../machines/the-raid';
import type { Help } from '../../../table/phase-bar';
import { count } from '../../../ui/words';
import { gangName } from './names';

export type BeforeStep = (typeof BEFORE)[number] | 'crews';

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
    text: 'In secret, the defender gives each box one item or 25 credits, for as long as the Stash lasts. This can wait until the reveal. One phone hides it with a curtain, not a lock. On several phones, it stays on the defender’s.',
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
  crews: {
    title: 'The crews',
    section: 'A free battle: these rules are borrowed from standard Necromunda',
    text: 'Pick each crew as your scenario says. Nobody Captured or in Recovery can come, and sitting this battle out ends a Recovery. A fighter who arrives later is brought in under Corrections.',
  },
};

function rolesLead(view: View): string {
  const { rolesRollOff, dueDefender, rollOffTied } = view;
  if (!rolesRollOff) return `${gangName(view, dueDefender ?? 0)} has more fighters in Recovery, so it defends.`;
  if (rolesRollOff.winner !== null) return `${gangName(view, rolesRollOff.winner)} wins the roll-off and picks a role.`;
  return rollOffTied ? 'That is a tie. Both of you roll again.' : 'Roll off, and the winner picks a role.';
}

function underdogLead(view: View): string {
  const due = view.dueUnderdog;
  if (due === 'unknown') return 'Compare your Starting Crews, and say if there is an Underdog.';
  return due ? `${gangName(view, due.seat)} is the Underdog, and may take a bonus.` : 'There is no Underdog.';
}

/** What to do in a step, in a sentence. */
export function lead(view: View, step: BeforeStep): string {
  const defender = gangName(view, view.defender);
  return {
    roles: rolesLead(view),
    boxes: `${defender} defends, and prepares D3+1 stash boxes.`,
    manifest: `Number ${view.boxes.length} boxes. Only the defender knows what they hold.`,
    battlefield: 'Tap the one that you agree on, or roll for it.',
    terrain: 'Tick these off if it helps.',
    attackers: 'Switch off anyone who stays at home.',
    defenders: `${defender} rolls a D6 for each fighter.`,
    underdog: underdogLead(view),
    tactics: 'Put up to 10 cards aside, then take your hands.',
    deployment: 'Place one fighter each in turn, the defender first.',
    crews: 'Switch off anyone who stays at home.',
  }[step];
}

/** The words on the large button. */
export function nextLabel({ dueDefender, due }: View, step: BeforeStep): string {
  return {
    roles: dueDefender === null ? 'Roll: winner attacks' : 'Confirm the roles',
    boxes: 'Roll for the boxes',
    manifest: 'Leave it for later',
    battlefield: 'Roll for it',
    terrain: 'Choose crews',
    attackers: 'Confirm the crew',
    defenders: due.crewRolls.length > 0 ? `Roll for ${count(due.crewRolls.length, 'fighter')}` : 'Shuffle the deck',
    underdog: 'Go to Tactics',
    tactics: 'Deploy crews',
    deployment: 'Start round 1',
    crews: 'Start round 1',
  }[step];
}
