import * as v from 'valibot';
import { Integer, Whole } from '../kit/events';

/** Neomaterial Units. */
export const Units = v.object({ teseum: Whole, bezoar: Whole });
export type Units = v.InferOutput<typeof Units>;

/** Far beyond any match, and small enough to list every split of a dead TAG's Units. */
const Change = v.pipe(Integer, v.minValue(-999), v.maxValue(999));
export const UnitsChange = v.object({ teseum: Change, bezoar: Change });

const Amount = v.pipe(Change, v.minValue(0));
export const EnteredUnits = v.object({ teseum: Amount, bezoar: Amount });

export const NONE: Units = { teseum: 0, bezoar: 0 };

export function size({ teseum, bezoar }: Units): number {
  return teseum + bezoar;
}

export function plus(a: Units, b: Units): Units {
  return { teseum: a.teseum + b.teseum, bezoar: a.bezoar + b.bezoar };
}

export function minus(a: Units, b: Units): Units {
  return { teseum: a.teseum - b.teseum, bezoar: a.bezoar - b.bezoar };
}

export function holds(held: Units, wanted: Units): boolean {
  return held.teseum >= wanted.teseum && held.bezoar >= wanted.bezoar;
}
