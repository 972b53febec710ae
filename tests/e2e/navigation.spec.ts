import type { Page } from '@playwright/test';
import { openSample, saved, tap } from './support/app';
import { expect, test } from './support/fixtures';

const dialogs = (page: Page) => page.locator('dialog[open]');
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true, level: 1 });

async function expectBackGoesHome(page: Page) {
  await page.goBack();
  await expect(heading(page, 'Roundkeeper')).toBeVisible();
}

async function expectBackClosesSheet(page: Page, left = 0) {
  const address = page.url();
  await expect(dialogs(page)).toHaveCount(left + 1);
  await page.goBack();
  await expect(dialogs(page)).toHaveCount(left);
  expect(page.url()).toBe(address);
}

/** Closes the sheet and then, too quickly for a test to do it from outside, moves to Settings or opens the menu. */
function closeAndThen(page: Page, next: 'settings' | 'menu', when: 'the same tick' | 'the next tick') {
  return page.evaluate(
    async (plan) => {
      document.querySelector<HTMLElement>('dialog[open] [aria-label=Close]')!.click();
      // Preact removes the sheet in a microtask.
      await Promise.resolve();
      if (document.querySelector('dialog[open]')) throw new Error('The sheet is still open');
      if (plan.when === 'the next tick') await new Promise((resolve) => setTimeout(resolve));
      if (plan.next === 'settings') location.hash = '#/settings';
      else document.querySelector<HTMLElement>('[aria-label=Menu]')!.click();
    },
    { next, when },
  );
}

test.beforeEach(({ page }) => page.goto('#/'));

test.describe('in a match', () => {
  test.beforeEach(async ({ page }) => {
    await openSample(page, 'tag-raid');
    await tap(page, 'Menu');
    await expect(dialogs(page)).toHaveCount(1);
  });

  test('Back closes a sheet that took another’s place, and then leaves', async ({ page }) => {
    await tap(page, 'Match log');
    await expect(dialogs(page)).toContainText('Match started');
    await expectBackClosesSheet(page);
    await expectBackGoesHome(page);
  });

  test('one Back leaves after sheets were closed by their buttons', async ({ page }) => {
    await tap(page, 'Close', 'Help', 'Close', 'Menu', 'Close');
    await expectBackGoesHome(page);
  });

  for (const when of ['the same tick', 'the next tick'] as const) {
    test(`a move in ${when} after closing a sheet stands, and each Back undoes one move`, async ({ page }) => {
      await closeAndThen(page, 'settings', when);
      await expect(heading(page, 'Settings')).toBeVisible();
      await page.goBack();
      await expect(page.getByTestId('phase')).toBeVisible();
      await expectBackGoesHome(page);
    });

    test(`Back closes a sheet that was reopened in ${when}, and then leaves`, async ({ page }) => {
      await closeAndThen(page, 'menu', when);
      await expectBackClosesSheet(page);
      await expectBackGoesHome(page);
    });
  }

  test('one Back leaves after a reload has closed the sheet', async ({ page }) => {
    await page.reload();
    await expect(page.getByTestId('phase')).toBeVisible();
    await expectBackGoesHome(page);
  });

  test('Back returns from a page that the menu opened, and then leaves', async ({ page }) => {
    await tap(page, 'Show in History');
    await expect(page).toHaveURL(/#\/history\//);
    await page.goBack();
    await expect(page.getByTestId('phase')).toBeVisible();
    await expectBackGoesHome(page);
  });
});

test('Back from a new match skips its setup, even if a sheet was opened there', async ({ page }) => {
  await page.goto('#/new/tag-team');
  await tap(page, 'Draft or random', 'Close', 'Start the Fight');
  await expect(page.getByTestId('phase')).toBeVisible();
  await expectBackGoesHome(page);
});

test.describe('with one sheet over another', () => {
  test.beforeEach(async ({ page }) => {
    await openSample(page, 'tag-raid');
    await tap(page, /’s Tools$/, 'Take a Tool another way', 'New Tool');
    await expect(dialogs(page)).toHaveCount(2);
  });

  test('Back closes one at a time, and then leaves', async ({ page }) => {
    await expectBackClosesSheet(page, 1);
    await expectBackClosesSheet(page);
    await expectBackGoesHome(page);
  });

  test('Back closes the lower one after the upper was closed by its button', async ({ page }) => {
    await dialogs(page).last().getByRole('button', { name: 'Close' }).click();
    await expectBackClosesSheet(page);
    await expectBackGoesHome(page);
  });

  test('a reload brings both back, and costs no extra Back', async ({ page }) => {
    await saved(page);
    await page.reload();
    await expectBackClosesSheet(page, 1);
    await expectBackClosesSheet(page);
    await expectBackGoesHome(page);
  });
});

test('a page that the tab began with still works after a Back that had nowhere to go', async ({ context }) => {
  const page = await context.newPage();
  await page.evaluate((address) => location.replace(address), `${context.pages()[0]!.url()}new/tag-team`);
  await tap(page, 'Draft or random', 'Close', 'Start the Fight');
  await expect(page).toHaveURL(/#\/match\//);
  const match = page.url();
  await page.goBack();
  await expect(page).toHaveURL(match);
  await tap(page, 'Menu');
  await expectBackClosesSheet(page);
  await expect(page.getByTestId('phase')).toBeVisible();
});
