/** The chart's context, under the names that release b0ed893 used. */
export const asReleased = (context: any) => context;
