import { computed, type ReadonlySignal, signal } from '@preact/signals';

declare global {
  /** The DOM types leave out this event of Chromium's. */
  interface WindowEventMap {
    beforeinstallprompt: Event & { prompt: () => Promise<unknown> };
  }
}

const offer = signal<WindowEventMap['beforeinstallprompt']>();
const installed = signal(
  matchMedia('(display-mode: standalone)').matches || ('standalone' in navigator && navigator.standalone === true),
);

// An iPad calls itself a Mac, but no Mac has a touch screen.
const ios = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/** How this device installs the app: by `install()`, through iOS's Share menu, or through the browser's own menu. */
export const installState: ReadonlySignal<'installed' | 'prompt' | 'ios' | 'manual'> = computed(() => {
  if (installed.value) return 'installed';
  if (offer.value) return 'prompt';
  return ios ? 'ios' : 'manual';
});

/** Shows the browser's install prompt, if it has offered one. */
export async function install(): Promise<void> {
  const current = offer.value;
  // An offer can be shown only once.
  offer.value = undefined;
  await current?.prompt();
}

// The offer comes once, soon after loading, so this module listens from the moment it is imported.
addEventListener('beforeinstallprompt', (event) => {
  // The browser's own banner could cover the phase bar in a match.
  event.preventDefault();
  offer.value = event;
});
addEventListener('appinstalled', () => (installed.value = true));
