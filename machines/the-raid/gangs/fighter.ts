import * as v from 'valibot';
import { Name, Whole } from '../../kit/events';

/** Null when the players haven't entered it. */
const Figure = v.nullable(Whole);

/** What a fighter's card says. */
export const Profile = v.object({
  name: Name,
  type: v.string(),
  cost: Figure,
  wounds: Figure,
  strength: Figure,
  toughness: Figure,
  leader: v.boolean(),
  champion: v.boolean(),
  hangerOn: v.boolean(),
});
export type Profile = v.InferOutput<typeof Profile>;

export const Mark = v.picklist(['recovery', 'captured', 'dead']);
export type Mark = v.InferOutput<typeof Mark>;

export const Fighter = v.object({
  /** Unique within the gang. */
  id: Name,
  ...Profile.entries,
  xp: Whole,
  recovery: v.boolean(),
  captured: v.boolean(),
  dead: v.boolean(),
  note: v.string(),
});
export type Fighter = v.InferOutput<typeof Fighter>;

export function blankFighter(id: string, name: string): Fighter {
  const figures = { cost: null, wounds: null, strength: null, toughness: null, xp: 0 };
  const ranks = { leader: false, champion: false, hangerOn: false };
  return { id, name, type: '', ...figures, ...ranks, recovery: false, captured: false, dead: false, note: '' };
}

export const PROFILE_FIELDS = v.keyof(Profile).options;

/** The fields in which a card now differs from what it was. */
export function editsTo(was: Profile, now: Profile): Partial<Profile> {
  return Object.fromEntries(
    PROFILE_FIELDS.filter((field) => was[field] !== now[field]).map((field) => [field, now[field]]),
  );
}
