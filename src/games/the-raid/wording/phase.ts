import type { Step } from '../../../../machines/the-raid/steps';
import type { View } from '../../../../machines/the-raid/view';

const STEPS: Record<Step, string> = {
  setup: 'Setting up',
  roles: 'Roles',
  boxes: 'Stash boxes',
  manifest: 'Manifest',
  battlefield: 'Battlefield',
  terrain: 'Terrain',
  attackers: 'Attacker’s crew',
  defenders: 'Defender’s crew',
  underdog: 'Underdog',
  tactics: 'Tactics cards',
  deployment: 'Deployment',
  priority: 'Priority phase',
  action: 'Action phase',
  bottle: 'Bottle tests',
  fleeing: 'Fleeing',
  recovery: 'Recovery tests',
  rally: 'Rallying',
  reinforcements: 'Reinforcements',
  check: 'End of round',
  reveal: 'The reveal',
  sealed: 'Result declared',
  rewards: 'Rewards',
  applied: 'Rewards applied',
  abandoned: 'Abandoned',
};

export function phase({ stage, step, round }: View): string {
  if (stage === 'battle') return `Round ${round} · ${STEPS[step]}`;
  return stage === 'before' ? `Setup · ${STEPS[step]}` : STEPS[step];
}
