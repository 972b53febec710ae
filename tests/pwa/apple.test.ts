import { afterEach, expect, test, vi } from 'vitest';
import { erasesStorage } from '../../src/pwa/apple';
import { canKeepAwake } from '../../src/pwa/wake-lock';

afterEach(() => vi.unstubAllGlobals());

const iphone = (version: string) => `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) Mobile/15E148`;
const mac = (browser: string) => `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 ${browser}`;
const ANDROID = 'Mozilla/5.0 (Linux; Android 10; K) Version/4.0 Chrome/140.0.0.0 Mobile Safari/537.36';

test.each([
  ['a tab on iOS 17', iphone('17_5_1'), 5, false, { erases: true, awake: true }],
  ['an app on iOS 17', iphone('17_5_1'), 5, true, { erases: false, awake: false }],
  ['an app on iOS 18.3', iphone('18_3_2'), 5, true, { erases: false, awake: false }],
  ['an app on iOS 18.4', iphone('18_4'), 5, true, { erases: false, awake: true }],
  ['an app on iOS 26', iphone('26_0'), 5, true, { erases: false, awake: true }],
  ['an app on iPadOS 17', mac('Version/17.6 Safari/605.1.15'), 5, true, { erases: false, awake: false }],
  ['Safari on a Mac', mac('Version/17.6 Safari/605.1.15'), 0, false, { erases: true, awake: true }],
  ['Chrome on a Mac', mac('Chrome/140.0.0.0 Safari/537.36'), 0, undefined, { erases: false, awake: true }],
  ['Android', ANDROID, 5, undefined, { erases: false, awake: true }],
])('%s', (_, userAgent, maxTouchPoints, standalone, expected) => {
  vi.stubGlobal('navigator', { userAgent, maxTouchPoints, standalone, wakeLock: {} });
  expect({ erases: erasesStorage(), awake: canKeepAwake() }).toEqual(expected);
});
