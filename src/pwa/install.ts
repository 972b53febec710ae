import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { isHomeScreenApp, isIos } from './apple';

declare global {
  /** The DOM types leave out this event of Chromium's. */
  interface WindowEventMap {
    beforeinstallprompt: Event & { prompt: () => Promise<unknown> };
  }
}

const offer = signal<WindowEventMap['beforeinstallprompt']>();
const installed = signal(isHomeScreenApp() || matchMedia('(display-mode: standalone)').matches);

/**
 * How this device installs the app: by `install()`, through iOS's Share menu, or through the browser's own menu. An
 * iPhone would add a page on plain HTTP too, but that app could never start offline.
 */
export const installState: ReadonlySignal<'installed' | 'insecure' | 'prompt' | 'ios' | 'manual'> = computed(() => {
  if (!isSecureContext) return 'insecure';
  if (installed.value) return 'installed';
  if (offer.value) return 'prompt';
  return isIos() ? 'ios' : 'manual';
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
