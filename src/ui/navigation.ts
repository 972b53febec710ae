import { signal } from '@preact/signals';

/** The route: the address's hash, or '' when the app was launched without one. */
export const route = signal('');

/** The open sheets' close functions, topmost last. */
export const sheets = signal<readonly (() => void)[]>([]);

// While any sheet is open, one extra history entry stands for them all, so that Back closes a sheet first.
const onSheetEntry = (): boolean => history.state === 'sheet';
let leavingSheetEntry = false;
let deferred: (() => void) | undefined;

function alignHistory(): void {
  const wanted = sheets.value.length > 0;
  if (leavingSheetEntry || wanted === onSheetEntry()) return;
  if (wanted) return history.pushState('sheet', '');
  leavingSheetEntry = true;
  history.back();
}

/** Registers an open sheet, and returns the function that unregisters it. */
export function trackSheet(close: () => void): () => void {
  sheets.value = [...sheets.value, close];
  alignHistory();
  return () => {
    sheets.value = sheets.value.filter((other) => other !== close);
    // Waits a moment, as another sheet or a new route often takes this one's place.
    setTimeout(alignHistory);
  };
}

export function matchRoute(id: string): string {
  return `#/match/${encodeURIComponent(id)}`;
}

export function navigate(hash: string, how: 'push' | 'replace' = 'push'): void {
  if (leavingSheetEntry) deferred = () => navigate(hash, how);
  else if (how === 'replace' || onSheetEntry()) location.replace(hash);
  else location.assign(hash);
}

/** Keeps the route and the sheets in step with the browser's history. */
export function followAddress(): void {
  route.value = location.hash;
  if (onSheetEntry()) history.replaceState(null, '');
  addEventListener('hashchange', () => (route.value = location.hash));
  addEventListener('popstate', () => {
    if (!leavingSheetEntry) return sheets.value.at(-1)?.();
    leavingSheetEntry = false;
    const next = deferred ?? alignHistory;
    deferred = undefined;
    next();
  });
}
