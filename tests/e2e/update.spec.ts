import type { Page } from '@playwright/test';
import { advance, GAMES, openSample, readyOffline } from './support/app';
import { expect, test } from './support/fixtures';
import { nextBuild, returnToApp } from './support/next-build';

const game = GAMES[0]!;
const updateButton = (page: Page) => page.getByRole('button', { name: 'Update' });
const html = (page: Page) => page.locator('html');
const downloaded = (page: Page) =>
  page.evaluate(async () => Boolean((await navigator.serviceWorker.getRegistration())?.waiting));

test('an update is offered only outside a match, and applied on agreement', async ({ page, site, scratch }) => {
  await readyOffline(page);
  await expect(updateButton(page)).toBeHidden();
  const match = await openSample(page, game);

  site.serve(nextBuild(scratch, 'second'));
  await returnToApp(page);
  await expect.poll(() => downloaded(page)).toBe(true);
  const phase = await advance(page);
  await expect(updateButton(page)).toBeHidden();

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
});

test('a tab in a match plays on when another tab updates, and follows later', async ({ page, site, scratch }) => {
  await readyOffline(page);
  const match = await openSample(page, game);

  const other = await page.context().newPage();
  await readyOffline(other);
  site.serve(nextBuild(scratch, 'second'));
  await expect(async () => {
    await returnToApp(other);
    await expect(updateButton(other)).toBeVisible({ timeout: 2000 });
  }).toPass();
  await updateButton(other).click();
  await expect(html(other)).toHaveAttribute('data-build', 'second');

  const phase = await advance(page);
  await expect(html(page)).not.toHaveAttribute('data-build');

  await page.evaluate(() => void (location.hash = '#/'));
  await expect(html(page)).toHaveAttribute('data-build', 'second');
  await page.goto(match);
  await expect(page.getByTestId('phase')).toHaveText(phase);
});
