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

test('an app that stays in the foreground notices an update', async ({ page, site, scratch }) => {
  await page.clock.install();
  await readyOffline(page);
  site.serve(nextBuild(scratch, 'second'));
  await page.clock.fastForward(15 * 60_000);
  await expect(updateButton(page)).toBeVisible();
});
