import { signal } from '@preact/signals';
import { afterPaint } from '../ui/loading';
import { type Host, reloader } from './reloader';
import type { Message } from './sw';

/** `incomplete`: files are missing, and couldn't be downloaded. `insecure` and `unsupported`: the page can have no worker. */
type Offline = 'preparing' | 'ready' | 'incomplete' | 'insecure' | 'unsupported';

/** In milliseconds, how long to wait before trying a download again, and before looking for a newer build. */
const RETRY = 15_000;
const UPDATE_CHECK = 15 * 60_000;
/** In milliseconds, how long a worker has to answer. One that the browser stops never does. */
const TIMEOUTS = { CHECK: 5000, FILL: 120_000 };

let followed: ServiceWorkerRegistration | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
/** Counts the checks of the cache, so that a slow one can't overrule a later one. */
let checks = 0;

/** Whether the whole app is cached on this device. The dev server builds no worker, and plain HTTP allows none. */
export const offline = signal<Offline>(
  'serviceWorker' in navigator && !import.meta.env.DEV ? 'preparing' : isSecureContext ? 'unsupported' : 'insecure',
);

/** A newer build is downloaded and needs only the player's agreement. */
export const updateWaiting = signal(false);

const canHaveWorker = (): boolean => !['insecure', 'unsupported'].includes(offline.peek());

/** Caches the app for offline use and watches for newer builds. */
export function startService(host: Host): void {
  if (!canHaveWorker()) return;
  const outdated = reloader(host);
  onReplaced(() => {
    updateWaiting.value = false;
    outdated();
  });
  // Precaching competes with the first screen, so it waits. Once cached, this only looks for an update, which is no hurry.
  afterPaint(() => setTimeout(refresh, navigator.serviceWorker.controller ? 1000 : 0));
  // An open page doesn't notice a new release, a restored connection or a deleted cache unless it checks.
  addEventListener('online', refresh);
  document.addEventListener('visibilitychange', refresh);
}

/** Switches to the waiting build, or gives false if it has lost files. Call it only when the player agrees, outside a match. */
export async function applyUpdate(): Promise<boolean> {
  const waiting = (await ownRegistration())?.waiting;
  // Another tab, or a second tap, has already applied it.
  if (!waiting) return true;
  updateWaiting.value = await fill(waiting);
  if (updateWaiting.peek()) waiting.postMessage({ type: 'SKIP_WAITING' } satisfies Message);
  return updateWaiting.peek();
}

/** Finds out whether every file is cached, and has any that is missing downloaded again. */
export async function checkCache(): Promise<void> {
  if (!canHaveWorker()) return;
  const check = ++checks;
  const { active, waiting } = (await ownRegistration()) ?? {};
  // Another app on the same host can unregister the worker too.
  if (!active) return offline.peek() === 'ready' ? refresh() : undefined;
  void fill(waiting).then((isCached) => check === checks && (updateWaiting.value = isCached));
  const isCached = await fill(
    active,
    () => check === checks && offline.peek() === 'ready' && (offline.value = 'preparing'),
  );
  if (check !== checks) return;
  if (isCached) offline.value = 'ready';
  else stopped();
}

/** The browser gives that of an app in a parent folder where this one has none. */
async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration().catch(() => undefined);
  return found?.scope === new URL('./', location.href).href ? found : undefined;
}

/** Resolves to whether every file of the worker's build is cached. */
function ask(worker: ServiceWorker, type: keyof typeof TIMEOUTS): Promise<boolean> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', ({ data }) => resolve(data === true));
    port1.start();
    setTimeout(resolve, TIMEOUTS[type], false);
    worker.postMessage({ type } satisfies Message, [port2]);
  });
}

async function fill(worker: ServiceWorker | null | undefined, onMissing?: () => void): Promise<boolean> {
  if (!worker) return false;
  if (await ask(worker, 'CHECK')) return true;
  onMissing?.();
  return ask(worker, 'FILL');
}

/** Downloads what isn't cached yet, and looks for a newer build. */
function refresh(): void {
  if (!canHaveWorker()) return;
  if (document.hidden && offline.peek() !== 'preparing') return;
  later(UPDATE_CHECK);
  void register();
}

function later(delay: number): void {
  clearTimeout(timer);
  timer = setTimeout(refresh, delay);
}

/** Calls back when a newer worker takes over. The very first worker claiming the page is not an update. */
function onReplaced(callback: () => void): void {
  const workers = navigator.serviceWorker;
  let current = workers.controller;
  void workers.ready.then(({ active }) => (current ??= active));
  workers.addEventListener('controllerchange', () => {
    if (current && current !== workers.controller) callback();
    current = workers.controller;
  });
}

/** Checks the cache at each step of a worker's installation. */
function follow(registration: ServiceWorkerRegistration): void {
  const worker = registration.installing;
  worker?.addEventListener('statechange', () => {
    if (registration.active) void checkCache();
    else if (worker.state === 'redundant') stopped();
  });
}

async function register(): Promise<void> {
  const known = await ownRegistration();
  // On a weak signal the search for an update can hang, so the check doesn't wait for it.
  if (known?.active) void checkCache();
  else offline.value = 'preparing';
  try {
    const current = await (known?.active ? known.update() : navigator.serviceWorker.register('./sw.js'));
    if (current !== followed) current.addEventListener('updatefound', () => follow(current));
    followed = current;
    follow(current);
    if (!known?.active) void checkCache();
  } catch (error) {
    // With a worker in place, this only means that there is no signal.
    if (!known?.active) stopped(error);
  }
}

/** Handles a failed download. */
function stopped(error?: unknown): void {
  const refused = error instanceof DOMException && ['SecurityError', 'NotSupportedError'].includes(error.name);
  offline.value = refused ? 'unsupported' : 'incomplete';
  if (!refused) later(RETRY);
}
