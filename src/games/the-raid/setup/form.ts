// The setup's saved form.
import * as v from 'valibot';
import { GAME_ID, SEATS } from '../../../../machines/the-raid';
import { formSlot } from '../../../storage/forms';

export const SETUP_FORM = 'setup';

/** What has been entered for one seat: a one-off gang's name and size, and a saved gang's id. */
const SeatFields = v.object({ name: v.string(), size: v.number(), gangId: v.optional(v.string()) });
export type SeatFields = v.InferOutput<typeof SeatFields>;

export const Fields = v.object({
  campaign: v.boolean(),
  /** Whether it is a free battle, and the name typed for one. */
  free: v.optional(v.boolean()),
  scenario: v.optional(v.string()),
  /** The id of the Turf that the battle is for. */
  stakeId: v.optional(v.string()),
  seats: v.pipe(v.array(SeatFields), v.length(2)),
  /** The names typed for saved gangs' players, by the gang's id, so that each goes wherever its gang is seated. */
  players: v.record(v.string(), v.string()),
});
export type Fields = v.InferOutput<typeof Fields>;

export const BLANK: Fields = {
  campaign: false,
  seats: SEATS.map(() => ({ name: '', size: 8 })),
  players: {},
};

/** Seats two saved gangs for a campaign battle, and returns the setup's route. */
export function presetBattle(gangIds: readonly string[]): string {
  const slot = formSlot(GAME_ID, SETUP_FORM);
  const fields = v.parse(v.fallback(Fields, BLANK), slot.value.peek());
  const seats = fields.seats.map((each, seat) => ({ ...each, gangId: gangIds[seat] }));
  slot.set({ ...fields, campaign: true, stakeId: undefined, seats });
  return `#/new/${GAME_ID}`;
}
