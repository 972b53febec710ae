// The app's words are English whatever the phone's language. These are slow to make, so each waits for its first use.
let plurals: Intl.PluralRules | undefined;
let lists: Intl.ListFormat | undefined;

/** "1 Turn", "3 Turns". */
export function count(amount: number, one: string, many = `${one}s`): string {
  plurals ??= new Intl.PluralRules('en-GB');
  return `${amount} ${plurals.select(amount) === 'one' ? one : many}`;
}

/** "+2", "−1", with a real minus sign. */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** "Ann, Bo and Cy". */
export function listed(items: readonly string[]): string {
  lists ??= new Intl.ListFormat('en-GB');
  return lists.format(items);
}
