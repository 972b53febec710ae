import * as v from 'valibot';
import { innermost } from '../kit/chart';
import type { State } from './machine';
import { POST_BATTLE } from './post-battle/asks';

export const BEFORE = [
  'roles',
  'boxes',
  'manifest',
  'battlefield',
  'terrain',
  'attackers',
  'defenders',
  'underdog',
  'tactics',
  'deployment',
] as const;
export const END_PHASE = ['bottle', 'fleeing', 'recovery', 'rally', 'reinforcements', 'check'] as const;
export const BATTLE = ['priority', 'action', ...END_PHASE] as const;

/** The chart's innermost states. */
const StepName = v.picklist([
  'setup',
  ...BEFORE,
  'crews',
  ...BATTLE,
  'reveal',
  'sealed',
  'rewards',
  ...POST_BATTLE,
  'applied',
  'abandoned',
]);
export type StepName = v.InferOutput<typeof StepName>;

export function stepOf(state: State): StepName {
  return v.parse(StepName, innermost(state.value));
}
