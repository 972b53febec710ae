import * as v from 'valibot';
import { Seat } from './position';
import { Corporation, Count } from './profiles';

const Figure = v.nullable(Count);

function isFourDifferent<T>(items: T[]): boolean {
  return items.length === 4 && new Set(items).size === 4;
}

/** The setup screen as it was last left, blanks included: the record of kind `setup` and id `last`. */
export const SetupDraft = v.object({
  players: v.picklist([2, 3, 4]),
  /** This and the Timeline cover all four seats, so a player who sits out one match loses nothing. */
  corporations: v.pipe(v.array(Corporation), v.check(isFourDifferent)),
  timeline: v.pipe(v.array(Seat), v.check(isFourDifferent)),
  shuffle: v.boolean(),
  hasBeast: v.boolean(),
  beast: v.object({
    name: v.string(),
    wounds: Figure,
    fury: v.array(Count),
    threat: v.object({ front: Figure, side: Figure, rear: Figure }),
  }),
  hasEvents: v.boolean(),
  events: Count,
  target: Count,
  accessPoints: v.array(v.object({ low: Figure, high: Figure })),
});
export type SetupDraft = v.InferOutput<typeof SetupDraft>;
