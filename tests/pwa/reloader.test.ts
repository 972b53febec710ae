import { afterEach, expect, test, vi } from 'vitest';
import { reloader } from '../../src/pwa/reloader';

afterEach(() => vi.unstubAllGlobals());

function openTab({ inMatch }: { inMatch: boolean }) {
  const events = new EventTarget();
  const reload = vi.fn();
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  vi.stubGlobal('location', { reload });
  const settle = () => new Promise((resolve) => setTimeout(resolve));
  let stored: () => void;
  const saved = new Promise<void>((resolve) => (stored = resolve));
  const tab = {
    inMatch,
    reload,
    outdated: reloader({ inMatch: (): boolean => tab.inMatch, saved: () => saved }),
    save: () => (stored(), settle()),
    fire: (type: string) => (events.dispatchEvent(new Event(type)), settle()),
  };
  return tab;
}

test('an outdated page reloads only once every tap is stored', async () => {
  const tab = openTab({ inMatch: false });
  tab.outdated();
  await tab.fire('hashchange');
  expect(tab.reload).not.toHaveBeenCalled();
  await tab.save();
  expect(tab.reload).toHaveBeenCalled();
});

test('a match opened while saving puts the reload off until it is left', async () => {
  const tab = openTab({ inMatch: false });
  tab.outdated();
  tab.inMatch = true;
  await tab.save();
  expect(tab.reload).not.toHaveBeenCalled();
  tab.inMatch = false;
  await tab.fire('hashchange');
  expect(tab.reload).toHaveBeenCalledOnce();
});

test('a match that needs a chunk of the old build reloads after saving', async () => {
  const tab = openTab({ inMatch: true });
  tab.outdated();
  await tab.fire('vite:preloadError');
  expect(tab.reload).not.toHaveBeenCalled();
  await tab.save();
  expect(tab.reload).toHaveBeenCalledOnce();
});

test('a current page never reloads, so a missing chunk cannot loop', async () => {
  const tab = openTab({ inMatch: false });
  await tab.save();
  await tab.fire('vite:preloadError');
  await tab.fire('hashchange');
  expect(tab.reload).not.toHaveBeenCalled();
});
