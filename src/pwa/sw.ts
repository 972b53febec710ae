import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

// The worker's own type library clashes with the DOM's, so the little that is used here is declared.
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  skipWaiting: () => Promise<void>;
  addEventListener: (type: 'message', listener: (event: MessageEvent<{ type?: string } | null>) => void) => void;
};

// Routes live in the hash, so a query string is only ever something that a shared link picked up on its way.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();

// The first visit must survive losing the signal too, lazy chunks included.
clientsClaim();

// A newer build waits until a player agrees to it.
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
