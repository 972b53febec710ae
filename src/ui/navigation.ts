import { signal } from '@preact/signals';

/** The route: the address's hash, or '' when the app was launched without one. */
export const route = signal('');

/** The open sheets' close functions, topmost last. */
export const sheets = signal<readonly (() => void)[]>([]);

// So that Back closes a sheet instead of leaving the page, the first sheet that opens gives the page a second entry in
// the browser's history. These are the states of the two entries.
const LOWER = 'under-sheet';
const UPPER = 'sheet';

function addSheetEntry(): void {
  if (history.state === UPPER) return;
  history.replaceState(LOWER, '');
  history.pushState(UPPER, '');
}

/**
 * Registers an open sheet, and returns the function that unregisters it. That leaves the history alone, because
 * `history.back()` takes effect later and would undo any move that was made meanwhile.
 */
export function trackSheet(close: () => void): () => void {
  sheets.value = [...sheets.value, close];
  addSheetEntry();
  return () => void (sheets.value = sheets.value.filter((other) => other !== close));
}

export const ALL_GAMES = '#/games';

export const CLUB = '#/club';

export const EVENINGS = '#/evenings';
export const NEW_TOURNAMENT = `${EVENINGS}/new`;

export function matchRoute(id: string): string {
  return `#/match/${encodeURIComponent(id)}`;
}

export function recordRoute(id: string): string {
  return `#/history/${encodeURIComponent(id)}`;
}

/** Logs a past play. With a play's id after it, it corrects that one. */
export const LOG_PLAY = '#/log';

export function navigate(hash: string, how: 'push' | 'replace' = 'push'): void {
  if (how === 'replace') location.replace(hash);
  else location.assign(hash);
}

let previousRoute: string | undefined;

/** Leaves a finished form for a page. If the form was opened from that page, Back doesn't then show it twice. */
export function leaveFor(hash: string): void {
  if (hash === previousRoute) history.back();
  else navigate(hash, 'replace');
}

/** Back has reached a page's lower entry. With no sheet to close, the player wants the page before, so this goes on. */
function arriveAtLowerEntry(): void {
  // The upper entry may have been replaced by another route since. Its old route must not show again.
  history.replaceState(null, '', route.value);
  if (sheets.value.length === 0) history.back();
  else if (sheets.value.length > 1) addSheetEntry();
}

/** Keeps the route and the sheets in step with the browser's history. */
export function followAddress(): void {
  route.value = location.hash;
  addEventListener('hashchange', () => {
    previousRoute = route.peek();
    route.value = location.hash;
  });
  addEventListener('popstate', () => {
    if (history.state === LOWER) arriveAtLowerEntry();
    sheets.value.at(-1)?.();
  });
}
