/** The chart's context, under the names that release b0ed893 used. It showed both decks' order, or neither. */
export const asReleased = (context: any) =>
  context.showsOrder ? { ...context, showsOrder: context.showsOrder.every(Boolean) } : context;
