import type { Advancement, AskView, PostStep } from '../../../../machines/the-raid';
import { advancementName } from './cards';

export const BORROWED = 'The Post-Battle Sequence is borrowed from standard Necromunda, as fan references give it';

/** What to do in each step, and its help. */
export const POST_STEPS: Record<PostStep, { readonly lead: string; readonly text: string }> = {
  succumbing: {
    lead: 'The Seriously Injured may go Out of Action yet.',
    text: 'A fighter who ended the battle or fled it Seriously Injured rolls a D6, and on 1–2 goes Out of Action. One with an Old Battle Wound who took part goes into Convalescence on a 1.',
  },
  injuries: {
    lead: 'Everyone who went Out of Action rolls a D66.',
    text: 'The first die is the tens. The result changes the fighter’s card at once, except for a characteristic that you haven’t entered. Recovery misses the next battle; Convalescence only loses this sequence’s action.',
  },
  captives: {
    lead: 'Who gets away, and what becomes of the rest?',
    text: 'From 2023 a captive escapes on 4+, with −1 after a draw, −2 after a loss and −2 if Webbed; a 6 always does. Each Captured result has its own roll. Before that, the only gang left on the table adds its fallen enemies to 2D6, and takes one on 13+. A captive can be traded back at any time. Once a Rescue Mission has failed or been declined, the captor may sell them for half their cost, claim an outlaw’s whole cost, or as an outlaw kill them.',
  },
  income: {
    lead: 'Enter what each Turf earns, as its card says.',
    text: 'Each Turf gives its income once. The app holds no Territory cards, so the amount is yours to enter. A Turf that a lost Raid made unusable gives nothing.',
  },
  escort: {
    lead: 'A Critical Injury is fatal unless the Doc saves them.',
    text: 'A Leader or Champion spends their action to take the fighter. The Doc asks 2D6 × 10 credits. If paid, roll a D6: a 1 is death, 2–5 is Recovery with an injury, and a 6 is Recovery alone. If you skip the question, the fighter stays alive and in Recovery.',
  },
  hiring: {
    lead: 'Take on new fighters, if you like.',
    text: 'The app holds no lists of fighters, so type a name and a cost from your own book. The gang pays at once, and the fighter can be given equipment in the next step. Whatever you type is offered again next time.',
  },
  trading: {
    lead: 'Buy, sell and hand out equipment.',
    text: 'For rarity, roll 2D6 and add 2 for the Leader, 1 for each Champion and 1 for each full 10 Reputation. All who still have their action go. An item sells for its value less D6 × 10, and at least 5. The app holds no equipment lists, so type the item and its price.',
  },
  advancements: {
    lead: 'Tap a fighter to see what they can take.',
    text: 'A fighter with a rank buys Advancements with XP, and each repeat of a characteristic costs 2 more, except for Juves and Prospects. A plain Ganger must spend 6 XP on a 2D6 roll. Where XP is only recorded, anyone may take any Advancement for none.',
  },
  successor: {
    lead: 'The Leader is dead. Who takes over?',
    text: 'Champions come first, then the best Leadership, then the most Advancements. You choose among equals.',
  },
  rating: {
    lead: 'The rosters are up to date.',
    text: 'Gang Rating is the cost of all fighters but the dead and captives. Wealth adds the credits, and the Stash’s items where their price is known.',
  },
};

/** What a question is called where it is listed or skipped. */
export const ASK_NAMES: Record<AskView['kind'], string> = {
  succumb: 'roll to succumb',
  'old-wound': 'Old Battle Wound roll',
  injury: 'Lasting Injury roll',
  'further-injury': 'further injury roll',
  lesson: 'Lesson Learned roll',
  multiple: 'Multiple Injuries roll',
  escape: 'escape roll',
  capture: 'capture roll',
  captive: 'choice of captive',
  captor: 'naming of the captor',
  escort: 'Medical Escort',
  fee: 'Doc’s fee',
  pay: 'payment to the Doc',
  doc: 'Doc’s roll',
  'doc-injury': 'injury from the Doc',
  salvage: 'recovery of equipment',
  rarity: 'rarity roll',
  sale: 'sale',
  ganger: 'Advancement roll',
  pick: 'choice of Advancement',
  skill: 'naming of the skill',
  successor: 'choice of a new Leader',
};

function skillWords(advancement: Advancement | undefined): string {
  if (advancement === 'specialist' || advancement === 'champion')
    return `${advancementName(advancement)} brings a random Primary skill. Roll it from your own book.`;
  return advancement ? `${advancementName(advancement)}, from your own book.` : 'Roll or choose it from your own book.';
}

/** What an ask wants, and what helps to answer it. `latest` is its fighter's last Advancement. */
export function askWords(
  { kind, who, target, amount, item, sides }: AskView,
  latest?: Advancement,
): { text: string; detail: string } {
  const [text, detail] = {
    succumb: [`Does ${who} succumb?`, `They come through on ${target}+.`],
    'old-wound': [`${who}’s Old Battle Wound`, 'They come through on 2+.'],
    injury: [`${who}’s Lasting Injury`, 'Roll a D66, the tens first.'],
    'further-injury': [`${who}’s further injury`, 'Roll a D66. Results of 15–26 and 54–66 are rolled again.'],
    lesson: [`What has ${who} learned?`, 'Roll a D3 for XP.'],
    multiple: [`How many injuries has ${who}?`, 'Roll a D3.'],
    escape: [`Does ${who} escape?`, target === 6 ? 'They get away on a 6.' : `They get away on ${target}+.`],
    capture: [`Does ${who} take a captive?`, `It does on ${target}+ with 2D6.`],
    captive: [`Whom does ${who} take?`, 'Pick one at random.'],
    captor: [`Who holds ${who}?`, 'Their card says Captured, but not by whom.'],
    successor: [`Who leads ${who} now?`, 'Choose below.'],
    escort: [`Who takes ${who} to the Doc?`, 'It uses their action.'],
    fee: [`The Doc’s fee for ${who}`, 'Roll 2D6, worth 10 credits a pip.'],
    pay: [`Pay ${amount} credits for ${who}?`, 'Unpaid, they die.'],
    doc: [`Does the Doc save ${who}?`, 'They live on 2+, and on a 6 with no injury.'],
    'doc-injury': [
      `${who}’s injury from the Doc`,
      sides.length > 1 ? 'Roll a D66. A capture or worse is rolled again.' : 'Roll a D6 for results 51–56.',
    ],
    salvage: [`Which of ${who}’s items are armour?`, 'Armour is lost with them.'],
    rarity: [`What can ${who} find?`, 'Roll 2D6. The bonuses are added for you.'],
    sale: [`What does ${item} fetch?`, `Roll a D6: each pip takes 10 off its ${amount} credits.`],
    ganger: [`${who}’s Advancement`, 'Roll 2D6, for 6 XP.'],
    pick: [`What does ${who} improve?`, 'It takes 6 XP.'],
    skill: [`Which skill does ${who} gain?`, skillWords(latest)],
  }[kind] as [string, string];
  return { text, detail };
}
