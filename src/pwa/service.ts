import { type ReadonlySignal, signal } from '@preact/signals';
import { afterPaint } from '../ui/loading';
import { type Host, reloader } from './reloader';

type Offline = 'preparing' | 'ready' | 'unavailable';

const offlineState = signal<Offline>('preparing');
const waiting = signal(false);
let acceptUpdate: (() => void) | undefined;

/** Whether the whole app is cached on this device. */
export const offline: ReadonlySignal<Offline> = offlineState;

/** A newer build is downloaded and needs only the player's agreement. */
export const updateWaiting: ReadonlySignal<boolean> = waiting;

/** Switches to the waiting build. Call it only when the player agrees, outside a match. */
export function applyUpdate(): void {
  acceptUpdate?.();
}

/** Caches the app for offline use and watches for newer builds. */
export function startService(host: Host): void {
  // The dev server builds no worker, and plain HTTP on a LAN allows none.
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) {
    offlineState.value = 'unavailable';
    return;
  }
  const outdated = reloader(host);
  onReplaced(() => {
    waiting.value = false;
    outdated();
  });
  // Precaching competes with the first screen, so it waits. Once cached, this only looks for an update, which is no hurry.
  const start = (): void => void register().catch(giveUp);
  afterPaint(() => setTimeout(start, navigator.serviceWorker.controller ? 1000 : 0));
}

/** Calls back when a newer worker takes over. The very first worker claiming the page is not an update. */
function onReplaced(callback: () => void): void {
  const workers = navigator.serviceWorker;
  let current = workers.controller;
  void workers.ready.then(({ active }) => {
    current ??= active;
    offlineState.value = 'ready';
  });
  workers.addEventListener('controllerchange', () => {
    if (current && current !== workers.controller) callback();
    current = workers.controller;
  });
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  acceptUpdate = (): void => registration.waiting?.postMessage({ type: 'SKIP_WAITING' });

  const follow = (): void => {
    const worker = registration.installing;
    const report = (): void => {
      waiting.value = registration.waiting !== null && registration.active !== null;
      if (worker?.state === 'redundant') giveUp();
    };
    worker?.addEventListener('statechange', report);
    report();
  };
  registration.addEventListener('updatefound', follow);
  follow();

  // An open page never notices a deploy by itself.
  document.addEventListener('visibilitychange', () => {
    if (document.visibilityState !== 'visible' || !registration.active) return;
    registration.update().catch(() => {
      // No signal is the normal case; the next return to the page asks again.
    });
  });
}

function giveUp(): void {
  if (offlineState.value !== 'ready') offlineState.value = 'unavailable';
}
