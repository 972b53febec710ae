import type { Page } from '@playwright/test';
import { advance, GAMES, openSample, readyOffline, tap } from './support/app';
import { DIST, expect, test } from './support/fixtures';
import { codeFiles, nextBuild, returnToApp } from './support/next-build';

const game = GAMES[0]!;
const updateButton = (page: Page) => page.getByRole('button', { name: 'Update' });
const html = (page: Page) => page.locator('html');
const downloaded = (page: Page) =>
  page.evaluate(async () => Boolean((await navigator.serviceWorker.getRegistration())?.waiting));

/** The code files in the browser's caches, by their paths within the build. */
async function cachedCode(page: Page, base: string) {
  const urls = await page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
  });
  const paths = urls.map((url) => url.slice(base.length).split('?')[0]!);
  return paths.filter((path) => /\.(m?js|css)$/.test(path)).toSorted();
}

test('an update is offered only outside a match, and applied on agreement', async ({ page, site, scratch }) => {
  await readyOffline(page);
  await expect(updateButton(page)).toBeHidden();
  const match = await openSample(page, game);

  const [first, second] = [codeFiles(DIST), nextBuild(scratch, 'second')];
  expect(await cachedCode(page, site.url)).toEqual(first.toSorted());
  site.serve(second);
  for (const file of first) expect((await fetch(site.url + file)).status, file).toBe(404);
  await returnToApp(page);
  await expect.poll(() => downloaded(page)).toBe(true);
  const phase = await advance(page);
  await expect(updateButton(page)).toBeHidden();
  // These sheets load late, so they need a file of the old build that the server no longer has.
  await tap(page, 'Menu', 'Match log', 'Close');

  await page.goto('#/');
  await expect(updateButton(page)).toBeVisible();
  await page.reload();
  await expect(updateButton(page)).toBeVisible();
  await expect(html(page)).not.toHaveAttribute('data-build');

  await site.stop();
  await updateButton(page).click();
  await expect(html(page)).toHaveAttribute('data-build', 'second');
  await expect(page.getByText('Ready offline')).toBeVisible();
  await expect(updateButton(page)).toBeHidden();
  await page.goto(match);
  await expect(page.getByTestId('phase')).toHaveText(phase);
  await tap(page, 'Menu', 'Match log', 'Close');
  expect(await cachedCode(page, site.url)).toEqual(codeFiles(second).toSorted());
  for (const other of GAMES) await openSample(page, other);
});

test('an app that stays in the foreground notices an update', async ({ page, site, scratch }) => {
  await page.clock.install();
  await readyOffline(page);
  site.serve(nextBuild(scratch, 'second'));
  await page.clock.fastForward(15 * 60_000);
  await expect(updateButton(page)).toBeVisible();
});
