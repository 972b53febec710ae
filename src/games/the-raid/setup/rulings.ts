import type { Ruling } from '../../game';

export const POST_BATTLE_RULINGS = [
  {
    id: 'injuryTable',
    question: 'Which Lasting Injury table do you use?',
    options: [
      { value: '2023', label: 'The 2023 table' },
      { value: '2018', label: 'The table from before 2023, which is nearest to The Raid' },
      { value: '2026', label: 'The 2026 table' },
    ],
  },
  {
    id: 'xpUse',
    question: 'What is XP for?',
    options: [
      { value: 'spent', label: 'It is spent on Advancements' },
      { value: 'recorded', label: 'It is only recorded, and we say who advances' },
    ],
  },
] satisfies Ruling[];

export const RULINGS: Ruling[] = [
  {
    id: 'underdog',
    question: 'Who is the Underdog?',
    options: [
      { value: 'per-100', label: 'The cheaper crew, with a Tactics card for each full 100 credits of the gap' },
      { value: 'players', label: 'We say who, and how many cards' },
      { value: 'none', label: 'We play without an Underdog' },
    ],
  },
  {
    id: 'outOfActionXp',
    question: 'How much XP is taking an enemy Out of Action worth?',
    options: [
      { value: '2', label: '2 XP, as in the 2023 rules' },
      { value: '1', label: '1 XP, as before 2023' },
    ],
  },
  {
    id: 'emptyTable',
    question: 'What if no defender is standing, but the Reinforcements deck has cards?',
    options: [
      { value: 'goes-on', label: 'The battle goes on while an attacker is standing' },
      { value: 'ends', label: 'The battle ends, as written' },
    ],
  },
  {
    id: 'leavers',
    question: 'What if the last defenders withdraw, or flee after a failed Bottle test?',
    options: [
      { value: 'wiped-out', label: 'They are Wiped Out, and the attacker gets the extra round' },
      { value: 'not-wiped-out', label: 'They aren’t Wiped Out, as written' },
    ],
  },
  ...POST_BATTLE_RULINGS,
];
