import { readyOffline } from './support/app';
import { DIST, expect, test } from './support/fixtures';
import { openSite } from './support/site';

// Other tests lean on these fixtures, and would pass in silence if one stopped working.

test('an uncaught error and a request to another origin are noticed', async ({ page, problems }) => {
  await page.goto('#/');
  await page.evaluate(() => void Promise.reject(new Error('on purpose')));
  await expect.poll(() => problems.join()).toContain('on purpose');

  const other = await openSite(DIST);
  await page.goto(`${other.url}icon-192.png`).finally(other.stop);
  expect(problems.splice(0)).toContain(`Request to another host: ${other.url}icon-192.png`);
});

test('a stopped site refuses connections, and restarts at the same address', async ({ site }) => {
  await site.stop();
  await expect(fetch(site.url)).rejects.toThrow();
  await site.start();
  expect((await fetch(site.url)).status).toBe(200);
});

test('a killed browser reopens on the same profile', async ({ openPhone }) => {
  const first = await openPhone();
  await readyOffline(first.page);
  await first.page.evaluate(() => new Promise((resolve) => (indexedDB.open('marker').onsuccess = resolve)));
  await first.kill();
  expect(first.page.isClosed()).toBe(true);

  const { page } = await openPhone();
  await page.goto('#/');
  expect(await page.evaluate(() => indexedDB.databases())).toContainEqual({ name: 'marker', version: 1 });
});
