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

/** "7–15". A dash would run into a minus sign or a blank, so those read "−4, −2" and "7, –". */
export function scoreline(scores: readonly (number | null)[]): string {
  if (scores.every((score) => score === null)) return '';
  const separator = scores.some((score) => score === null || score < 0) ? ', ' : '–';
  return scores.map((score) => (score === null ? '–' : numeral(score))).join(separator);
}

/** "+2", "−1", with a real minus sign. */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** "Ann, Bo and Cy". */
export function listed(items: readonly string[]): string {
  return items.length > 2 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join(' and ');
}
