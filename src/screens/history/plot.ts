import type { Rules } from '../../../machines/kit/rules';
import type { Step } from '../../match/timeline';

/** One seat's score through a match. */
export interface Series {
  /** After each step. */
  readonly scores: readonly number[];
  readonly low: number;
  readonly high: number;
  /** A stepped SVG path whose x is the step and whose y is minus the score. It bends only where the score changes. */
  readonly path: string;
}

export interface Plot {
  readonly series: readonly Series[];
  /** The score axis. It takes in 0, and its middle is a whole number. */
  readonly bottom: number;
  readonly top: number;
}

function seriesOf(scores: readonly number[]): Series {
  const bends = scores.map((score, step) =>
    step === 0 ? `M0 ${-score}` : score === scores[step - 1] ? '' : `H${step}V${-score}`,
  );
  const distinct = new Set(scores);
  const path = `${bends.join('')}H${Math.max(1, scores.length - 1)}`;
  return { scores, low: Math.min(...distinct), high: Math.max(...distinct), path };
}

/** Reads standings alone, which hold no secret. */
export function plotOf(rules: Rules, steps: readonly Step[]): Plot {
  const bySeat: number[][] = [];
  for (const { state } of steps) {
    rules.standing(state).seats.forEach(({ score }, seat) => (bySeat[seat] ??= []).push(score));
  }
  const series = bySeat.map(seriesOf);
  const bottom = Math.min(0, ...series.map(({ low }) => low));
  const highest = Math.max(1, ...series.map(({ high }) => high));
  return { series, bottom, top: highest + ((highest - bottom) % 2) };
}
