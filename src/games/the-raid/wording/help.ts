import type { StepName, View } from '../../../../machines/the-raid';
import type { Help } from '../../../table/phase-bar';

const BORROWED = 'borrowed from standard Necromunda';

const REWARDS: Help = {
  text: 'In a campaign the attacker keeps what was in the boxes they secured. Taking part, carrying off a box and leading the winners are 1 XP each, and each Victory Point is 1 Reputation. Each empty box secured moves 1 Reputation from defender to attacker, and each destroyed costs the defender 1. Seriously Injuring an enemy, rallying and assisting a recovery are 1 XP each, which is borrowed. A beaten defender can’t use one Turf in the Post-Battle Sequence.',
  section: 'Rewards (Campaign Only), Territory (Campaign Only) and Targetable Carryable Objects',
};

const HELP: Partial<Record<StepName, Help>> = {
  priority: {
    text: 'Each gang rolls a D6 and the higher goes first. A tie goes to whoever didn’t have Priority last round, and is rerolled if nobody did. Recording it is optional.',
    section: `Starting the Battle; Priority is ${BORROWED}`,
  },
  action: {
    text: 'Tap a fighter, then what happened to them. A box has Toughness 4, 2 Wounds and a 4+ save, and moves as many inches as its one or two carriers have Strength. From round 3 fighters may leave by an edge, with a box or without. Each box that the attacker carries off is 2 Victory Points; each that they neither take nor destroy is 1 to the defender.',
    section: `Stash Boxes, Withdrawing From The Battlefield and Victory; statuses are ${BORROWED}`,
  },
  bottle: {
    text: 'From round 4, a gang with anyone Seriously Injured, Out of Action or withdrawn adds their number to a D6, and fails if that is over its crew size. On Home Turf the defender keeps the lower of two dice. A pass earns a Tactics card. Failing is for good, and may be chosen.',
    section: `Bottle Tests; the roll and Home Turf are ${BORROWED}`,
  },
  fleeing: {
    text: 'Once a gang has failed a Bottle test, its fighters make a Cool check in each End phase. Those who fail leave the battlefield.',
    section: `Bottle Tests; fleeing is ${BORROWED}`,
  },
  recovery: {
    text: 'Roll an Injury dice for each Seriously Injured fighter. They get up Pinned with a Flesh Wound, stay down, or go Out of Action.',
    section: `Starting the Battle; recovery tests are ${BORROWED}`,
  },
  rally: {
    text: 'Each Broken fighter makes a Cool check, and rallies on a pass. Defenders add 1 for Home Turf.',
    section: `Home Turf; rallying and its bonus are ${BORROWED}`,
  },
  reinforcements: {
    text: 'From the end of round 2 the defender may draw up to three fighters, blind and one at a time. They arrive touching one edge, picked by the defender after an even round and by the attacker after an odd one.',
    section: 'Reinforcements',
  },
  check: {
    text: 'The battle goes on while both gangs have someone Active, Pinned or Engaged. A gang with everyone Out of Action or Broken is Wiped Out. If that is the defender, one more round is played.',
    section: 'Get Wiped Out and Ending the Battle',
  },
  sealed: {
    text: 'You chose the result, so Victory Points don’t decide it. Any boxes are still sealed: reveal them to work out the rewards.',
    section: 'Victory and Rewards (Campaign Only)',
  },
  rewards: REWARDS,
  applied: REWARDS,
};

const FREE = { section: `A free battle: these rules are ${BORROWED}` };
const FREE_REWARDS = {
  ...FREE,
  text: 'Taking part is 1 XP, as are Seriously Injuring an enemy, rallying and assisting a recovery. An Out of Action earns its XP. Type in whatever else your scenario gives.',
};

/** Where a free battle's help differs. */
const FREE_HELP: Partial<Record<StepName, Help>> = {
  action: { ...FREE, text: 'Tap a fighter, then what happened to them. Tap a gang’s score to add Victory Points.' },
  bottle: {
    ...FREE,
    text: 'A gang with anyone Seriously Injured, Out of Action or withdrawn adds their number to a D6, and fails if that is over its crew size. Failing is for good, and may be chosen.',
  },
  rally: { ...FREE, text: 'Each Broken fighter makes a Cool check, and rallies on a pass.' },
  check: { ...FREE, text: 'The battle goes on while both gangs have someone standing, or until you end it.' },
  rewards: FREE_REWARDS,
  applied: FREE_REWARDS,
};

export function help({ step, scenario }: View): Help | undefined {
  return (scenario && FREE_HELP[step]) || HELP[step];
}
