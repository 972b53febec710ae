import { computed, type ReadonlySignal, signal } from '@preact/signals';

/** Chromium's `beforeinstallprompt` event, which the DOM types leave out. */
interface InstallOffer extends Event {
  prompt: () => Promise<unknown>;
}

const offer = signal<InstallOffer | undefined>(undefined);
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

function isOffer(event: Event): event is InstallOffer {
  return 'prompt' in event;
}

// The offer comes once, soon after loading, so this module listens from the moment it is imported.
addEventListener('beforeinstallprompt', (event) => {
  // The browser's own banner could cover the phase bar in a match.
  event.preventDefault();
  if (isOffer(event)) offer.value = event;
});
addEventListener('appinstalled', () => (installed.value = true));
