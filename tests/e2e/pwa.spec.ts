import { cpSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CLUB_SERVER } from '../../src/cli/project.js';
import { advance, GAMES, openSample, readyOffline } from './support/app';
import { DIST, expect, test } from './support/fixtures';

test('Chromium finds the app installable', async ({ openPhone }) => {
  // An ordinary test context is incognito, where nothing can be installed.
  const { page, context } = await openPhone();
  await readyOffline(page);
  const session = await context.newCDPSession(page);
  expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
  expect((await session.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
});

test('the manifest stays in the sub-path, and every icon is the size it claims', async ({ page, site, request }) => {
  await page.goto('#/');
  const link = async (rel: string) => (await page.locator(`link[rel="${rel}"]`).getAttribute('href'))!;
  const manifest = await (await request.get(await link('manifest'))).json();

  expect(new URL(manifest.start_url, site.url).href).toBe(site.url);
  expect(new URL(manifest.scope, site.url).href).toBe(site.url);
  expect(manifest.icons).toContainEqual(expect.objectContaining({ purpose: 'maskable' }));
  expect((await request.get(await link('icon'))).headers()['content-type']).toBe('image/svg+xml');
  for (const { src, sizes } of [...manifest.icons, { src: await link('apple-touch-icon'), sizes: '180x180' }]) {
    const png = await (await request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
  }
});

test('the whole build is precached, in under 4 MB', async ({ page, site }) => {
  await readyOffline(page);
  const cached = await page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name!)).keys()).map(({ url }) => url.split('?')[0]);
  });
  const files = readdirSync(DIST, { recursive: true, encoding: 'utf8' }).filter(
    (file) => statSync(join(DIST, file)).isFile() && file !== 'sw.js' && file !== join(CLUB_SERVER),
  );
  expect(new Set(cached)).toEqual(new Set(files.map((file) => new URL(file, site.url).href)));
  expect(files.reduce((bytes, file) => bytes + statSync(join(DIST, file)).size, 0)).toBeLessThan(4_000_000);
});

test('home reloads with the server stopped, even from a link with a query', async ({ page, site }) => {
  await readyOffline(page);
  await site.stop();
  await page.reload();
  await expect(page.getByText('Ready offline')).toBeVisible();
  await page.goto('?from=chat#/');
  await expect(page.getByText('Ready offline')).toBeVisible();
});

for (const game of GAMES) {
  test(`${game} opens for the first time with the server stopped`, async ({ page, site }) => {
    await readyOffline(page);
    await site.stop();
    await openSample(page, game);
    expect(await advance(page)).not.toBe('');
  });
}

test('the security policy blocks an inline script', async ({ page, problems }) => {
  await page.goto('#/');
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
  });
  await expect.poll(() => problems).toEqual(['CSP violation: script-src-elem blocked inline']);
  await expect(page).not.toHaveTitle('ran');
  problems.splice(0);
});

test('a first download that is interrupted says so, and is tried again', async ({ page, site, scratch }) => {
  cpSync(DIST, scratch, { recursive: true });
  rmSync(join(scratch, 'licences.txt'));
  site.serve(scratch);
  await page.clock.install();
  await page.goto('#/');
  await expect(page.getByText('Connect once to work offline')).toBeVisible();
  site.serve(DIST);
  await page.clock.fastForward(15_000);
  await expect(page.getByText('Ready offline')).toBeVisible();
});

test('a browser that is too old is told the versions that it needs', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(CSS, 'registerProperty'));
  await page.goto('#/');
  await expect(page.locator('body')).toContainText(/too old.*iOS 16\.4.*Chrome 111.*Firefox 128/);
  await expect(page.getByRole('link')).toHaveCount(0);
});

test('a pull doesn’t reload the page, and a screen that can’t stay awake says so', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'wakeLock'));
  await openSample(page, GAMES[0]!);
  await expect(page.getByRole('status', { name: 'Notices' })).toContainText('can’t be kept awake');
  await expect(page.locator('html')).toHaveCSS('overscroll-behavior-y', 'none');
});
