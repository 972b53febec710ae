import type { StepName, View } from '../../../../machines/the-raid';

export const STEP_NAMES: Record<StepName, string> = {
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
  crews: 'Crews',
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
  succumbing: 'Succumbing',
  injuries: 'Lasting Injuries',
  captives: 'Captives',
  income: 'Income',
  escort: 'Medical Escort',
  hiring: 'Hiring',
  trading: 'Trading',
  advancements: 'Advancements',
  successor: 'A new Leader',
  rating: 'Rating and Wealth',
  applied: 'Rewards applied',
  abandoned: 'Abandoned',
};

export function phase({ stage, step, round, scenario }: View): string {
  if (step === 'reveal' && scenario) return 'The battle is over';
  if (stage === 'post-battle') return `Post-Battle · ${STEP_NAMES[step]}`;
  if (stage === 'battle') return `Round ${round} · ${STEP_NAMES[step]}`;
  return stage === 'before' ? `Setup · ${STEP_NAMES[step]}` : STEP_NAMES[step];
}
