import { at } from '../../../../machines/kit/lists';
import {
  isTest,
  type BottleTest,
  type Dating,
  type Deed,
  type Verdict,
  type View,
} from '../../../../machines/the-raid';
import { listed } from '../../../ui/words';
import { fighterName, gangName, roleName } from './names';

export function reminder(view: View): string {
  if (view.step !== 'priority' && view.step !== 'action') return 'End phase';
  if (view.extraRound) return 'Extra round: the last';
  return view.priority === null ? '' : `Priority: ${gangName(view, view.priority)}`;
}

export function nextStep({ step, round, due }: View): string {
  if (step === 'priority') return 'Skip Priority';
  if (step === 'action') return 'Go to End phase';
  if (step === 'bottle' && due.bottleTests.length > 0) return 'Skip Bottle tests';
  if (isTest(step) && due[step].length > 0) return 'Skip these tests';
  if (step !== 'check') return 'Continue';
  return { end: 'End the battle', 'extra-round': 'Start extra round', 'next-round': `Start round ${round + 1}` }[
    due.verdict.next
  ];
}

export const PRIORITY_QUESTION = 'Who has Priority?';

export function creditQuestion(name: string): string {
  return `Who took ${name} Out of Action?`;
}

export function datingQuestion(view: View, { fighters, decides }: Dating): string {
  const names = listed(fighters.map((index) => fighterName(view, index)));
  const isBroken = fighters.some((index) => at(view.fighters, index).broken);
  const state = decides === 'extra-round' ? 'out of the fight' : isBroken ? 'down or Broken' : 'down';
  return `${fighters.length > 1 ? 'Were' : 'Was'} ${names} already ${state} when round ${view.round - 1} ended?`;
}

export function deedQuestion(view: View, { kind, index, round }: Deed): string {
  const name = fighterName(view, index);
  return {
    injuring: `Who Seriously Injured ${name} in round ${round}?`,
    rallying: `Did ${name} rally in round ${round}?`,
    assisting: `Who assisted ${name}’s recovery in round ${round}?`,
  }[kind];
}

export function bottleQuestion(view: View, { seat, passesOn }: BottleTest): string {
  const needs = passesOn < 1 ? 'can’t pass' : passesOn >= 6 ? 'can’t fail' : `${passesOn} or less passes`;
  return `${roleName(view, seat)}: ${needs}`;
}

/** What the pad asks of these seats in this step, if anything. */
export function stepQuestion(view: View, seats: readonly number[]): string | undefined {
  const test = view.due.bottleTests.find(({ seat }) => seats.includes(seat));
  if (view.step === 'priority') return PRIORITY_QUESTION;
  return view.step === 'bottle' && test ? bottleQuestion(view, test) : undefined;
}

export const WHY: Record<Verdict['why'], string> = {
  'both-standing': 'Both gangs have fighters standing.',
  'deck-remains': 'No defender is standing, but the Reinforcements deck still has cards.',
  'defender-wiped-out': 'The attacker gets one more round.',
  'extra-round-over': 'The extra round is over.',
  'nobody-left': 'Nobody is left to play an extra round.',
  'one-gang-gone': 'A gang has nobody left standing.',
  'no-attacker-standing': 'No attacker is left standing.',
  'no-defender-standing': 'No defender is left standing.',
};
