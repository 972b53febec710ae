import { cacheNames, clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

/** A rule by which the browser answers a request from a cache, without waking this worker. */
interface StaticRoute {
  condition: { urlPattern: { pathname: string; search: '' }; requestMethod: 'GET' };
  source: { cacheName: string };
}

// The worker's own type library clashes with the DOM's, so the little that is used here is declared.
interface LifeEvent {
  waitUntil(work: Promise<unknown>): void;
  addRoutes?(routes: StaticRoute[]): Promise<void>;
}

declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: { scope: string };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: LifeEvent) => void): void;
  addEventListener(type: 'message', listener: (event: MessageEvent<{ type?: string } | null>) => void): void;
};

const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

const { scope } = self.registration;
/** A static route looks a request up by its own URL, but Workbox stores the page under another, so it gets its own cache. */
const PAGES = `page ${scope}`;
const PAGE = `${PAGES} ${precache.getCacheKeyForURL('index.html')}`;

function staticRoute(path: string, cacheName: string): StaticRoute {
  const folder = new URL(scope).pathname.replace(/[^\w/%]/g, '\\$&');
  return {
    condition: { urlPattern: { pathname: folder + path, search: '' }, requestMethod: 'GET' },
    source: { cacheName },
  };
}

async function install(event: LifeEvent): Promise<void> {
  // Where this fails or is missing, the worker answers as usual.
  event.addRoutes?.([staticRoute('', PAGE), staticRoute('assets/*', cacheNames.precache)]).catch(() => undefined);
  await precache.install(event);
  const page = await precache.matchPrecache('index.html');
  if (!page) throw new Error('The page was not cached');
  await (await caches.open(PAGE)).put(scope, page);
}

async function activate(event: LifeEvent): Promise<void> {
  await precache.activate(event);
  const outdated = (await caches.keys()).filter((name) => name.startsWith(`${PAGES} `) && name !== PAGE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
}

self.addEventListener('install', (event) => event.waitUntil(install(event)));
self.addEventListener('activate', (event) => event.waitUntil(activate(event)));
// Routes live in the hash, so a query string is only ever something that a shared link picked up on its way.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
cleanupOutdatedCaches();

// Take control at once, so that even the first visit can load lazy chunks offline.
clientsClaim();

// A newer build waits until a player agrees to it.
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
