import * as v from 'valibot';

/** The two questions that only the Fighters' Guide could settle. One that is missing is asked when it first matters. */
export const Rulings = v.object({
  scales: v.optional(v.picklist(['none', 'discard', 'reduce'])),
  brokenBlade: v.optional(v.picklist(['ignored', 'partner'])),
});
export type Rulings = v.InferOutput<typeof Rulings>;
export type RulingId = keyof Rulings;
