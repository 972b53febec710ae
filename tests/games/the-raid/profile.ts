import { Characteristic, CHARACTERISTICS, type Fighter } from '../../../machines/the-raid/gangs/fighter';

/** The characteristics by the short names that case files use. */
export const BY_SHORT = Object.fromEntries(
  Characteristic.options.map((each) => [CHARACTERISTICS[each].short.toLowerCase(), each]),
);

/** A fighter's known characteristics, by their short names. */
export const profileOf = (fighter: Fighter) =>
  Object.fromEntries(
    Object.entries(BY_SHORT).flatMap(([short, each]) => (fighter[each] === null ? [] : [[short, fighter[each]]])),
  );

export const fromProfile = (profile: Record<string, number | undefined>): Partial<Fighter> =>
  Object.fromEntries(Object.entries(profile).map(([short, value]) => [BY_SHORT[short], value]));
