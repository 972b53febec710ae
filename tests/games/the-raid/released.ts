/** A fighter's list of injuries is newer than the reward sheet's results, which go by the same name. */
const withoutInjuries = ({ injuries: _, ...fighter }: any) => fighter;

/** The chart's context, under the names that release b0ed893 used. */
export const asReleased = (context: any) =>
  JSON.parse(JSON.stringify(context, (_, value) => (Array.isArray(value?.injuries) ? withoutInjuries(value) : value)));
