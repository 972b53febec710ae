import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../../src/cli/project.js';
import { expectAccessible, press, tabTo } from './support/access';
import { GAMES } from '../e2e/support/app';
import { fileOf, importText } from '../e2e/support/files';
import { expect, test } from '../e2e/support/fixtures';
import { won } from '../e2e/support/results';

const BACKUP = join(ROOT, 'tests/saved/v1-backup.json');

test.use({ viewport: { width: 320, height: 568 } });

/** Waits for the screen or sheet with this heading, then audits it. */
async function audit(page: Page, name: string | RegExp) {
  await expect(page.getByRole('heading', { name, exact: true }).last()).toBeVisible();
  await expectAccessible(page, String(name));
}

async function expectFocusKept(page: Page) {
  await expect(page.locator('main:focus-within')).toHaveCount(1);
  await expect(page.locator(':disabled:focus')).toHaveCount(0);
}

test('the shared screens pass axe and work by keyboard alone', async ({ page }) => {
  await page.goto('#/');
  await expect(page.getByText('Lay the phone between you')).toBeInViewport();
  await audit(page, 'Roundkeeper');
  await tabTo(page, page.locator(`a[href="#/sample/${GAMES[0]}"]`));
  await page.keyboard.press('Enter');

  await press(page, 'Help');
  await expect(page.getByRole('dialog')).toContainText('Rulebook: ');
  await audit(page, 'Help');
  await press(page, 'Close', 'Menu');
  await audit(page, / sample$/);
  await press(page, 'Match log');
  await audit(page, 'Match log');
  await press(page, 'Close', 'Menu', 'Declare the result');
  await audit(page, 'Declare the result');
  await press(page, 'Draw');
  await expect(page.getByRole('button', { name: 'Play your own' })).toBeEnabled();
  await audit(page, 'Draw');
  // The table replaces the result screen, and its Undo with it.
  await press(page, /^Undo: /);
  await expect(page.getByTestId('advance')).toBeVisible();
  await expectFocusKept(page);

  await press(page, 'Menu', 'Home', 'Settings');
  await audit(page, 'Settings');
  // The browser must be told to hand over the chooser before the key is pressed.
  const chooser = page.waitForEvent('filechooser');
  await tabTo(page, page.getByRole('button', { name: 'Import a file' }));
  await page.keyboard.press('Enter');
  await (await chooser).setFiles(BACKUP);
  await press(page, 'Import');
  // The backup sets the dark theme, so the rest is audited in that.
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await audit(page, 'Imported');
  await press(page, 'Done', 'Back', 'History', 'Statistics');
  await audit(page, 'Players');
  await press(page, /^Zara/, 'Rename, merge or separate');
  await audit(page, 'Zara');
  await press(page, 'Close', 'Back');
  await tabTo(page, page.getByRole('link', { name: /wins$/ }).first());
  await audit(page, 'History');
  await page.keyboard.press('Enter');
  await audit(page, / wins$/);
  await press(page, 'Delete', 'Deleted');
  await tabTo(page, page.getByRole('button', { name: 'Erase for good' }).first());
  await audit(page, 'Deleted');
  await page.keyboard.press('Enter');
  await press(page, 'Erase this match');
  await expect(page.getByRole('status')).toContainText('Match erased.');
  await expect(page.getByRole('button', { name: 'Erase for good' })).toHaveCount(1);
  await expectFocusKept(page);
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1' });

  test('the advice to install', async ({ page }) => {
    await page.goto('#/');
    await expect(page.getByText('or Safari erases its matches')).toBeVisible();
    await audit(page, 'Roundkeeper');
    await press(page, 'How');
    await expect(page.getByText('Tap Share, then Add to Home Screen')).toBeVisible();
    await audit(page, 'Settings');
  });

  test('a backup that waits to be saved, as a sheet and as a strip', async ({ page }) => {
    await page.addInitScript(() => {
      const share = () => Promise.reject(new DOMException('', 'NotAllowedError'));
      Object.defineProperties(navigator, { standalone: { value: true }, share: { value: share } });
    });
    await importText(page, fileOf([won('Ann', 'Bo')]));
    await press(page, 'Export a backup');
    await audit(page, 'The backup isn’t saved yet');
    await press(page, 'Close');
    await expect(page.getByRole('complementary', { name: 'Backup and import' })).toBeVisible();
    await audit(page, 'Settings');
    await press(page, 'Show', 'Discard it');
    await expect(page.getByText('The backup isn’t saved yet')).toBeHidden();
  });
});

test('a late offer to install moves nothing on home, and fetches no script', async ({ page }) => {
  await page.goto('#/');
  const games = page.getByRole('list');
  const before = await games.boundingBox();
  await page.evaluate(() => dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt() {} })));
  await expect(page.getByRole('button', { name: 'Install' })).toBeVisible();
  await expect(page.getByText('Ready offline')).toBeVisible({ timeout: 30_000 });
  expect(await games.boundingBox()).toEqual(before);
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.filter((name) => name.endsWith('.js') && !/\/(index-|rolldown-runtime-|sw\.js)/.test(name))).toEqual(
    [],
  );
});
