/** What the app tells the service, so that a reload never costs a tap. */
export interface Host {
  inMatch: () => boolean;
  /** Resolves once every tap is stored, which is never while storage is failing. */
  saved: () => Promise<void>;
}

/**
 * Moves a page on to the build that has replaced its own, at the first moment that disturbs nobody.
 * Returns the function to call once the page is outdated. A reloaded page is current, so this cannot loop.
 */
export function reloader(host: Host): () => void {
  let outdated = false;

  async function reloadOutsideMatch(): Promise<void> {
    if (!outdated) return;
    await host.saved();
    // Asked after the wait, as the player may have opened a match meanwhile.
    if (!host.inMatch()) location.reload();
  }

  // The timeout lets the router see the new address first, whichever listener was added first.
  addEventListener('hashchange', () => setTimeout(() => void reloadOutsideMatch()));

  // The old build's chunks leave the cache with it. A match that needs one can only go on in the new build.
  addEventListener('vite:preloadError', () => {
    if (outdated) void host.saved().then(() => location.reload());
  });

  return (): void => {
    outdated = true;
    void reloadOutsideMatch();
  };
}
