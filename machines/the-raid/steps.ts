import * as v from 'valibot';
import { innermost } from '../kit/chart';
import type { State } from './machine';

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
const END_PHASE = ['bottle', 'fleeing', 'recovery', 'rally', 'reinforcements', 'check'] as const;
export const BATTLE = ['priority', 'action', ...END_PHASE] as const;

/** The chart's innermost states. */
const Step = v.picklist(['setup', ...BEFORE, ...BATTLE, 'reveal', 'sealed', 'rewards', 'applied', 'abandoned']);
export type Step = v.InferOutput<typeof Step>;

export function stepOf(state: State): Step {
  return v.parse(Step, innermost(state.value));
}
