import type { Page } from '@playwright/test';
import { advance, GAMES, openSample, readyOffline, tap } from '../e2e/support/app';
import { expect, test } from '../e2e/support/fixtures';
import { nextBuild, returnToApp } from '../e2e/support/next-build';
import { expectPosition, exported, idOf, notSaved, position, storedLog, visit } from './support/evidence';
import { dropConnections, outage, rig } from './support/outage';

const game = GAMES[0]!;
const html = (page: Page) => page.locator('html');

/** Accepts the deployed build in a new tab, which takes the old build's files away from `page`. */
async function updateElsewhere(page: Page) {
  const other = await page.context().newPage();
  await readyOffline(other);
  await expect(async () => {
    await returnToApp(other);
    await expect(other.getByRole('button', { name: 'Update' })).toBeVisible({ timeout: 2000 });
  }).toPass();
  await tap(other, 'Update');
  await expect(html(other)).toHaveAttribute('data-build', 'second');
}

test.describe('a build is accepted in another tab', () => {
  let match: string;

  test.beforeEach(async ({ page, site, scratch }) => {
    await rig(page);
    await readyOffline(page);
    match = await openSample(page, game);
    site.serve(nextBuild(scratch, 'second'));
    await updateElsewhere(page);
  });

  test('the match plays on, and follows on leaving', async ({ page }) => {
    await advance(page);
    const last = await position(page);
    await expect(html(page)).not.toHaveAttribute('data-build');
    await visit(page, '#/');
    await expect(html(page)).toHaveAttribute('data-build', 'second');
    await page.goto(match);
    await expectPosition(page, last);
  });

  test('a match that needs a file of the old build reloads in place, but not before its taps are saved', async ({
    page,
  }) => {
    const { length } = await storedLog(page, match);
    await outage(page, 'refuses');
    await dropConnections(page);
    await advance(page);
    const last = await position(page);
    await expect(notSaved(page)).toBeVisible();
    await tap(page, 'Menu');
    await expect(page.getByRole('heading', { name: 'This screen failed' })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Reload the app' })).toBeHidden();
    expect((await exported(page, 'Export')).logs.get(idOf(match))).toHaveLength(length + 1);
    await expect(html(page)).not.toHaveAttribute('data-build');

    await outage(page, 'none');
    await expect(html(page)).toHaveAttribute('data-build', 'second');
    await expectPosition(page, last);
    await tap(page, 'Menu', 'Match log');
  });
});

test('with no service worker, as over plain HTTP, a match whose files have gone offers a reload', async ({
  page,
  site,
  scratch,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'));
  await openSample(page, game);
  site.serve(nextBuild(scratch, 'second'));
  await advance(page);
  const last = await position(page);
  await tap(page, 'Menu', 'Reload the app');
  await expect(html(page)).toHaveAttribute('data-build', 'second');
  await expectPosition(page, last);
  await tap(page, 'Menu', 'Match log');
});
