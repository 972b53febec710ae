// The app's words are English whatever the phone's language. `Intl` could put these together, but making a list format
// alone takes a seventh of a table's start.

/** "1 Turn", "3 Turns". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${Math.abs(amount) === 1 ? one : many}`;
}

/** "2", "−1", with a real minus sign. */
export function numeral(value: number): string {
  return String(value).replace('-', '−');
}

/** "7–15". A dash would run into a minus sign, so negative scores read "−4, −2". */
export function scoreline(scores: readonly number[]): string {
  return scores.map(numeral).join(scores.some((score) => score < 0) ? ', ' : '–');
}

/** "+2", "−1", with a real minus sign. */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** "Ann, Bo and Cy". */
export function listed(items: readonly string[]): string {
  return items.length > 2 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join(' and ');
}
