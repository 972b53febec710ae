import { afterEach, expect, test, vi } from 'vitest';
import { keepAwake, screenSleeps } from '../../src/pwa/wake-lock';

afterEach(() => vi.unstubAllGlobals());

const settle = () => new Promise((resolve) => setTimeout(resolve));

function phone() {
  const locks: { released: boolean }[] = [];
  const request = vi.fn(async () => {
    const lock = { released: false, release: async () => void (lock.released = true) };
    locks.push(lock);
    return lock;
  });
  const page = Object.assign(new EventTarget(), { visibilityState: 'visible' });
  vi.stubGlobal('navigator', { wakeLock: { request } });
  vi.stubGlobal('document', page);
  return {
    locks,
    request,
    held: () => locks.filter((lock) => !lock.released).length,
    fire: (type: string) => (page.dispatchEvent(new Event(type)), settle()),
  };
}

test.each(['visibilitychange', 'click'])('a lost lock is taken again on %s, and only once', async (type) => {
  const { locks, held, fire } = phone();
  keepAwake();
  await settle();
  locks[0]!.released = true;
  await Promise.all([fire(type), fire(type)]);
  await fire(type);
  expect(held()).toBe(1);
});

test('a refusal is retried on the next tap', async () => {
  const { request, held, fire } = phone();
  request.mockRejectedValueOnce(new Error('Low battery'));
  keepAwake();
  await settle();
  expect(held()).toBe(0);
  await fire('click');
  expect(held()).toBe(1);
});

test('only a refusal after a tap means that the screen will sleep', async () => {
  const { request, fire } = phone();
  request.mockRejectedValueOnce(new Error('No tap yet')).mockRejectedValueOnce(new Error('Low battery'));
  keepAwake();
  const states = [];
  for (const type of ['nothing', 'click', 'click']) states.push(await fire(type).then(() => screenSleeps.value));
  expect(states).toEqual([false, true, false]);
});

test('releasing before the lock arrives still lets the screen sleep', async () => {
  const { locks, fire } = phone();
  keepAwake()();
  await settle();
  await fire('click');
  expect(locks).toMatchObject([{ released: true }]);
});

test('a phone without Wake Lock says so', () => {
  vi.stubGlobal('navigator', {});
  keepAwake()();
  expect(screenSleeps.value).toBe(true);
});
