import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import fc from 'fast-check';
import { advance, GAMES, openSample, readyOffline, tap } from './support/app';
import { DIST, expect, test } from './support/fixtures';
import { codeFiles, nextBuild, returnToApp } from './support/next-build';

const ready = (page: Page) => page.getByText('Ready offline');
const notReady = (page: Page) => page.getByText('Connect once to work offline');
const updateButton = (page: Page) => page.getByRole('button', { name: 'Update' });

/** Every cached file, as the name of its cache and its address. */
const cached = (page: Page) =>
  page.evaluate(async () => {
    const files = (await caches.keys()).map(async (name) =>
      (await (await caches.open(name)).keys()).map(({ url }) => [name, url] as const),
    );
    return (await Promise.all(files)).flat().toSorted((a, b) => a.join().localeCompare(b.join()));
  });

const lose = (page: Page, files: readonly (readonly [string, string])[]) =>
  page.evaluate((lost) => Promise.all(lost.map(async ([name, url]) => (await caches.open(name)).delete(url))), files);

const loseAll = (page: Page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

/** Runs in the page, and makes every match's last entry a week old. */
function backdateMatches() {
  return new Promise((done) => {
    const opening = indexedDB.open('roundkeeper');
    opening.addEventListener('success', () => {
      const tx = opening.result.transaction('summaries', 'readwrite');
      const store = tx.objectStore('summaries');
      const all = store.getAll();
      const updatedAt = Date.now() - 7 * 86_400_000;
      all.addEventListener('success', () => all.result.forEach((each) => store.put({ ...each, updatedAt })));
      tx.addEventListener('complete', () => done(opening.result.close()));
    });
  });
}

async function expectToStart(page: Page) {
  await page.goto('about:blank');
  await page.goto('#/');
  await expect(ready(page)).toBeVisible();
  await openSample(page, GAMES[0]!);
  await advance(page);
  await tap(page, 'Menu', 'Match log');
}

for (const vary of ['Origin', 'Accept-Encoding,User-Agent', '*']) {
  test(`the app starts offline from a host that sends Vary: ${vary}`, async ({ page, site }) => {
    site.headers.set('Vary', vary);
    await readyOffline(page);
    await site.stop();
    await expectToStart(page);
  });
}

test.describe('a copy whose files were cached with Vary: Origin', () => {
  test.beforeEach(({ page }) => readyOffline(page));

  const addVary = async (page: Page) =>
    page.evaluate(
      async (files) => {
        for (const [name, url] of files) {
          const cache = await caches.open(name);
          const { body, headers } = (await cache.match(url))!;
          await cache.put(url, new Response(body, { headers: [...headers, ['Vary', 'Origin']] }));
        }
      },
      await cached(page),
    );

  test('is replaced when it opens blank after a deploy', async ({ page, site, scratch }) => {
    await addVary(page);
    await page.goto('about:blank');
    site.serve(nextBuild(scratch, 'second'));
    await page.goto('#/');
    await expect(page.locator('html')).toHaveAttribute('data-build', 'second', { timeout: 30_000 });
    await site.stop();
    await expectToStart(page);
  });

  test('is mended in place during a match, however long ago its last entry was', async ({ page, site, scratch }) => {
    await openSample(page, GAMES[0]!);
    await page.evaluate(backdateMatches);
    await addVary(page);
    site.serve(nextBuild(scratch, 'second'));
    await returnToApp(page);
    await page.goto('#/');
    await expect(updateButton(page)).toBeVisible();
    await site.stop();
    await page.reload();
    await expect(ready(page)).toBeVisible();
    await openSample(page, GAMES[0]!);
    await advance(page);
    await expect(page.locator('html')).not.toHaveAttribute('data-build');
  });
});

test('whichever files are lost, the app is not ready until a signal has brought them back', async ({ page, site }) => {
  await readyOffline(page);
  const all = await cached(page);
  const downloads = all.filter(([name]) => name.includes('precache'));
  const losses = fc.sample(fc.subarray(downloads, { minLength: 1 }), { seed: 1, numRuns: 3 });
  for (const lost of [...losses, downloads.slice(-1), 'every cache' as const]) {
    await site.stop();
    await (lost === 'every cache' ? loseAll(page) : lose(page, lost));
    await returnToApp(page);
    await expect(notReady(page)).toBeVisible();
    await site.start();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(ready(page)).toBeVisible();
    expect(await cached(page)).toEqual(all);
  }
  await site.stop();
  await expectToStart(page);
});

test('a launch refills deleted caches, and so does coming back to home', async ({ page }) => {
  await readyOffline(page);
  const all = await cached(page);
  await loseAll(page);
  await page.reload();
  await expect(ready(page)).toBeVisible();
  expect(await cached(page)).toEqual(all);

  await openSample(page, GAMES[0]!);
  await lose(page, all.slice(0, 1));
  await page.goto('#/');
  await expect.poll(() => cached(page)).toEqual(all);
});

test('lost files are not replaced by another build’s, and the update takes over', async ({ page, site, scratch }) => {
  await readyOffline(page);
  site.serve(nextBuild(scratch, 'second'));
  await loseAll(page);
  await returnToApp(page);
  await expect(page.getByText('Update to work offline')).toBeVisible();
  await site.stop();
  await tap(page, 'Update');
  await expect(page.locator('html')).toHaveAttribute('data-build', 'second');
  await expectToStart(page);
});

test('an update whose files are lost doesn’t replace a build that works', async ({ page, site, scratch }) => {
  await readyOffline(page);
  site.serve(nextBuild(scratch, 'second'));
  await returnToApp(page);
  await expect(updateButton(page)).toBeVisible();
  await site.stop();
  const files = await cached(page);
  await lose(page, [files.find(([, url]) => url.endsWith('-second.js'))!]);
  await tap(page, 'Update');
  await expect(page.getByRole('status')).toContainText('The update needs a signal');
  await expect(updateButton(page)).toBeHidden();
  await site.start();
  await returnToApp(page);
  await expect(updateButton(page)).toBeVisible();
});

test('a page that a host sends in place of a file is not cached as that file', async ({ page, site }) => {
  const script = codeFiles(DIST).find((file) => file.includes('sharing'))!;
  await page.context().route(`**/${script}`, (route) => route.fulfill({ contentType: 'text/html', body: 'Not found' }));
  await page.goto(site.url);
  await expect(notReady(page)).toBeVisible();
});

test('the worker of another app on the same host doesn’t make this one ready', async ({ page, site, scratch }) => {
  cpSync(DIST, scratch, { recursive: true });
  cpSync(DIST, join(scratch, 'inner'), { recursive: true, filter: (file) => !file.endsWith('licences.txt') });
  site.serve(scratch);
  await readyOffline(page);
  await page.goto('inner/#/');
  await expect(notReady(page)).toBeVisible();
});
