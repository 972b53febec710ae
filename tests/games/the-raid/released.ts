/** A fighter's list of injuries is newer than the reward sheet's results, which go by the same name. */
const withoutInjuries = ({ injuries: _, ...fighter }: any) => fighter;

const ROLES: Record<string, string> = { defender: 'Defender', attacker: 'Attacker' };

/** Anything that holds seats, with their roles in words, as the saved files have them. */
export const withRoleWords = (data: any) =>
  JSON.parse(JSON.stringify(data), (key, value) =>
    key === 'seats' && Array.isArray(value)
      ? value.map((seat) => (seat?.tags ? { ...seat, tags: seat.tags.map((tag: string) => ROLES[tag] ?? tag) } : seat))
      : value,
  );

/** The chart's context or its standing, under the names that release b0ed893 used. */
export const asReleased = (data: any) =>
  JSON.parse(
    JSON.stringify(withRoleWords(data), (_, value) =>
      Array.isArray(value?.injuries) ? withoutInjuries(value) : value,
    ),
  );
