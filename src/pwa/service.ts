import { signal } from '@preact/signals';
import { afterPaint } from '../ui/loading';
import { type Host, reloader } from './reloader';

/** `interrupted`: the first download stopped part-way. `insecure` and `unsupported`: the page can have no worker. */
type Offline = 'preparing' | 'ready' | 'interrupted' | 'insecure' | 'unsupported';

/** In milliseconds, how long to wait before trying the first download again, and before looking for a newer build. */
const RETRY = 15_000;
const UPDATE_CHECK = 15 * 60_000;

let registration: ServiceWorkerRegistration | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Whether the whole app is cached on this device. */
export const offline = signal<Offline>('preparing');

/** A newer build is downloaded and needs only the player's agreement. */
export const updateWaiting = signal(false);

/** Switches to the waiting build. Call it only when the player agrees, outside a match. */
export function applyUpdate(): void {
  registration?.waiting?.postMessage({ type: 'SKIP_WAITING' });
}

/** Caches the app for offline use and watches for newer builds. */
export function startService(host: Host): void {
  // The dev server builds no worker, and plain HTTP on a LAN allows none.
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) {
    offline.value = isSecureContext ? 'unsupported' : 'insecure';
    return;
  }
  const outdated = reloader(host);
  onReplaced(() => {
    updateWaiting.value = false;
    outdated();
  });
  // Precaching competes with the first screen, so it waits. Once cached, this only looks for an update, which is no hurry.
  afterPaint(() => setTimeout(refresh, navigator.serviceWorker.controller ? 1000 : 0));
  // An open page doesn't notice a new release or a restored connection unless it checks.
  addEventListener('online', refresh);
  document.addEventListener('visibilitychange', refresh);
}

/** Downloads the app if it isn't cached yet, and otherwise looks for a newer build. */
function refresh(): void {
  if (document.hidden && offline.peek() !== 'preparing') return;
  later(UPDATE_CHECK);
  if (offline.peek() === 'interrupted') offline.value = 'preparing';
  register().catch(stopped);
}

function later(delay: number): void {
  clearTimeout(timer);
  timer = setTimeout(refresh, delay);
}

/** Calls back when a newer worker takes over. The very first worker claiming the page is not an update. */
function onReplaced(callback: () => void): void {
  const workers = navigator.serviceWorker;
  let current = workers.controller;
  void workers.ready.then(({ active }) => {
    current ??= active;
    offline.value = 'ready';
  });
  workers.addEventListener('controllerchange', () => {
    if (current && current !== workers.controller) callback();
    current = workers.controller;
  });
}

function follow(followed: ServiceWorkerRegistration): void {
  const worker = followed.installing;
  const report = (): void => {
    updateWaiting.value = followed.waiting !== null && followed.active !== null;
    if (worker?.state === 'redundant') stopped();
  };
  worker?.addEventListener('statechange', report);
  report();
}

async function register(): Promise<void> {
  const current = await (registration?.active ? registration.update() : navigator.serviceWorker.register('./sw.js'));
  if (current !== registration) current.addEventListener('updatefound', () => follow(current));
  registration = current;
  follow(current);
}

/** Handles a failed download. Once the app is cached, a failure only means that it is offline, so it is ignored. */
function stopped(error?: unknown): void {
  if (offline.peek() === 'ready') return;
  const refused = error instanceof DOMException && ['SecurityError', 'NotSupportedError'].includes(error.name);
  offline.value = refused ? 'unsupported' : 'interrupted';
  if (!refused) later(RETRY);
}
