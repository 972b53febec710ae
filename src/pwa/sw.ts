import { cacheNames, clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { connect, disconnect } from '../storage/database';

/** What a page can send to the worker. */
export interface Message {
  type: 'CHECK' | 'FILL' | 'SKIP_WAITING';
}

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
  clients: { matchAll(): Promise<{ navigate(url: string): Promise<unknown> }[]> };
  addEventListener(type: 'install' | 'activate', listener: (event: LifeEvent) => void): void;
  addEventListener(type: 'message', listener: (event: MessageEvent<Message | null> & LifeEvent) => void): void;
};

const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

const { scope } = self.registration;
const FILES = cacheNames.precache;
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

/** A static route misses a response that has `Vary`, and a browser won't show a page that was redirected. */
function cacheable(response: Response): Response {
  const headers = new Headers(response.headers);
  headers.delete('Vary');
  return response.redirected || response.headers.has('Vary') ? new Response(response.body, { headers }) : response;
}

/**
 * Builds share their files, so this also mends the build that is in use while this one waits. It gives the headers
 * that it dropped.
 */
async function dropVary(): Promise<string[]> {
  const dropped: string[] = [];
  for (const name of (await caches.keys()).filter((each) => each === FILES || each.startsWith(`${PAGES} `))) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const response = await cache.match(request, { ignoreVary: true });
      const vary = response?.headers.get('Vary');
      if (!response || !vary) continue;
      await cache.put(request, cacheable(response));
      dropped.push(vary);
    }
  }
  return dropped;
}

/** A host may have moved on to another build, and may answer for a missing file with a page. */
async function isOfThisBuild(url: string, response: Response): Promise<boolean> {
  if (!url.endsWith('.html')) return !response.headers.get('Content-Type')?.includes('text/html');
  const scripts = [...(await response.clone().text()).matchAll(/src="\.\/(assets\/[^"]+)"/g)];
  return scripts.every(([, script = '']) => precache.getCacheKeyForURL(script));
}

/** The files that aren't cached, each as its address and its key in the cache. */
async function missingFiles(): Promise<[url: string, key: string][]> {
  const cached = new Set((await (await caches.open(FILES)).keys()).map(({ url }) => url));
  return [...precache.getURLsToCacheKeys()].filter(([, key]) => !cached.has(key));
}

async function isCached(): Promise<boolean> {
  return (await missingFiles()).length === 0 && (await caches.match(scope, { cacheName: PAGE })) !== undefined;
}

/** Downloads whatever isn't cached. Workbox would do that only while installing, but a cache can be deleted at any time. */
async function fill(): Promise<void> {
  for (const [url, key] of await missingFiles()) {
    // A file whose key is its address has a hash in its name, so the browser's own copy can't be out of date.
    const response = await fetch(url, { cache: key === url ? 'default' : 'reload' });
    if (!response.ok || !(await isOfThisBuild(url, response))) throw new Error(`The host doesn't have ${url}`);
    await (await caches.open(FILES)).put(key, cacheable(response));
  }
  const page = await precache.matchPrecache('index.html');
  if (!page) throw new Error('The page was not cached');
  await (await caches.open(PAGE)).put(scope, page);
}

/**
 * Whether a page may be showing a match: one is unfinished, has a step left or has just had an entry. A table can be
 * still for any length of time before its next tap. If storage won't say, one may be.
 */
async function isPlaying(): Promise<boolean> {
  const recent = Date.now() - 10 * 60_000;
  return connect()
    .then((db) => db.getAll('summaries'))
    .then((all) =>
      all.some(({ status, pending, updatedAt }) => status === 'unfinished' || pending || updatedAt >= recent),
    )
    .catch(() => true)
    .finally(disconnect);
}

/** Whether the build in use can't start, and so can't offer this one. */
let replacesBlankPage = false;

async function install(event: LifeEvent): Promise<void> {
  // Where this fails or is missing, the worker answers as usual.
  event.addRoutes?.([staticRoute('', PAGE), staticRoute('assets/*', FILES)]).catch(() => undefined);
  const dropped = await dropVary();
  await fill();
  // With `Vary: Origin`, a cached page asks the host for its scripts, and the host no longer has them.
  replacesBlankPage = 'addRoutes' in event && dropped.some((vary) => /origin/i.test(vary)) && !(await isPlaying());
  if (replacesBlankPage) void self.skipWaiting();
}

async function activate(event: LifeEvent): Promise<void> {
  await precache.activate(event);
  const outdated = (await caches.keys()).filter((name) => name.startsWith(`${PAGES} `) && name !== PAGE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  // The browser can put this off for minutes, and a match may have begun meanwhile.
  if (!replacesBlankPage || (await isPlaying())) return;
  // A page's request waits for this function to end, so this can't wait for the page.
  for (const page of await self.clients.matchAll()) page.navigate(scope).catch(() => undefined);
}

self.addEventListener('install', (event) => event.waitUntil(install(event)));
self.addEventListener('activate', (event) => event.waitUntil(activate(event)));
// Routes live in the hash, so a query string is only ever something that a shared link picked up on its way.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
cleanupOutdatedCaches();

// Take control at once, so that even the first visit can load lazy chunks offline.
clientsClaim();

let filling: Promise<void> | undefined;

/** Tells the page whether every file is cached, after trying to download the missing ones if it asked for that. */
async function answer({ data, ports }: MessageEvent<Message | null>): Promise<void> {
  // A newer build waits until a player agrees to it.
  if (data?.type === 'SKIP_WAITING') return self.skipWaiting();
  if (data?.type === 'FILL') await (filling ??= fill().finally(() => (filling = undefined))).catch(() => undefined);
  ports[0]?.postMessage(await isCached().catch(() => false));
}

self.addEventListener('message', (event) => event.waitUntil(answer(event)));
