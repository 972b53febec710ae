// The page reads this before any of the app has loaded, which IndexedDB is too slow for. Losing it costs only time.
export const HINT = 'roundkeeper-resumes';

/** Notes the game whose table the next launch will probably show, or with '' that it will show home. */
export function hintAtLaunch(game: string): void {
  try {
    localStorage.setItem(HINT, game);
  } catch {
    // Storage is blocked.
  }
}

export function launchHint(): string {
  try {
    return localStorage.getItem(HINT) ?? '';
  } catch {
    return '';
  }
}
