import * as v from 'valibot';

/** Where the scenario is silent or, read literally, odd. The first option of each is the default. */
export const Rulings = v.object({
  /** `per-100`: the cheaper crew, given a gap of 100 credits, with a Tactics card for each full 100. */
  underdog: v.optional(v.picklist(['per-100', 'players', 'none']), 'per-100'),
  outOfActionXp: v.optional(v.picklist(['2', '1']), '2'),
  /** No defender is standing, but the Reinforcements deck has cards. */
  emptyTable: v.optional(v.picklist(['goes-on', 'ends']), 'goes-on'),
  /** The last defenders withdraw, or flee after a failed Bottle test. */
  leavers: v.optional(v.picklist(['wiped-out', 'not-wiped-out']), 'wiped-out'),
});
export type Rulings = v.InferOutput<typeof Rulings>;
