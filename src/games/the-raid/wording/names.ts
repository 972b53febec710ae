import type { Status, TestResult, View } from '../../../../machines/the-raid';

export const STATUS: Record<Status, string> = {
  active: 'Active',
  pinned: 'Pinned',
  engaged: 'Engaged',
  'seriously-injured': 'Seriously Injured',
  'out-of-action': 'Out of Action',
  withdrawn: 'Withdrawn',
  'ran-off': 'Ran off',
  fled: 'Fled',
  removed: 'Wiped Out',
  deck: 'In the deck',
  absent: 'Not in this battle',
};

export const TEST_RESULTS: Record<TestResult, string> = {
  stays: 'Stays',
  flees: 'Flees',
  'flesh-wound': 'Flesh Wound',
  'stays-down': 'Stays down',
  'out-of-action': 'Out of Action',
  rallies: 'Rallies',
  'stays-broken': 'Stays Broken',
};

export function gangName(view: View, seat: number): string {
  return view.gangs[seat]?.name ?? 'That gang';
}

export function fighterName(view: View, index: number): string {
  return view.fighters[index]?.name ?? 'That fighter';
}

/** A free battle has no roles, so there a gang goes by its name. */
export function roleName(view: View, seat: number): string {
  if (view.scenario) return gangName(view, seat);
  return seat === view.defender ? 'Defender' : 'Attacker';
}
