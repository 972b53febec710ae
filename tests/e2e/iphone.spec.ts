import type { Page } from '@playwright/test';
import { advance, GAMES, openSample, saved, tap } from './support/app';
import { downloaded, fileOf, importText } from './support/files';
import { expect, test } from './support/fixtures';
import { LAUNCH } from './support/phone';
import { won } from './support/results';

// A browser trusts 127.0.0.1 as it does HTTPS, but not another name for it.
const PLAIN_HOST = 'roundkeeper.test';

test.use({
  viewport: { width: 360, height: 640 },
  userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile/15E148 Safari/604.1',
  launchOptions: { ...LAUNCH, args: [...LAUNCH.args, `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`] },
});

const overHttp = test.extend({
  site: ({ site }, use) => use({ ...site, url: site.url.replace('127.0.0.1', PLAIN_HOST) }),
});

const reminder = (page: Page) => page.getByRole('complementary', { name: 'Reminder' });
const notices = (page: Page) => page.getByRole('status', { name: 'Notices' });
const addToHomeScreen = (page: Page) =>
  page.addInitScript(() => Object.defineProperty(navigator, 'standalone', { value: true }));

test('the advice says to open the installed app with a signal, and that its screen will sleep', async ({ page }) => {
  await page.goto('#/');
  await expect(reminder(page)).toContainText('open it once with a signal');
  await page.getByRole('link', { name: 'How' }).click();
  await expect(page.getByText('Open the installed app once with a signal')).toBeVisible();
  await expect(page.getByText('Before iOS 18.4')).toBeVisible();

  await addToHomeScreen(page);
  await page.reload();
  await expect(page.getByText('Roundkeeper is installed')).toBeVisible();
  await expect(page.getByText('Before iOS 18.4')).toBeVisible();
  await openSample(page, GAMES[0]!);
  await expect(notices(page)).toContainText('can’t be kept awake');
});

test('an empty home restores a backup, and a download counts only once the player says so', async ({ page }) => {
  await page.goto('#/');
  const choosing = page.waitForEvent('filechooser');
  await tap(page, 'Import a file');
  const buffer = Buffer.from(fileOf([won('Ann', 'Bo')]));
  await (await choosing).setFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await tap(page, 'Import', 'Done');
  await expect(page.getByRole('button', { name: 'Import a file' })).toBeHidden();

  await page.getByRole('link', { name: 'Back up' }).click();
  await downloaded(page, 'Export a backup');
  await expect(page.getByRole('button', { name: 'Yes, it is saved' })).toBeInViewport();
  await tap(page, 'No');
  await downloaded(page, 'Export a backup');
  await page.goto('#/');
  await expect(reminder(page)).toContainText('A backup keeps it safe');
  await saved(page);
  await page.reload();
  await page.getByRole('link', { name: 'Back up' }).click();
  await expect(page.getByText('Last backup: never')).toBeVisible();
  await tap(page, 'Yes, it is saved');
  await expect(page.getByText('Last backup: Today')).toBeVisible();
  await page.goto('#/');
  await expect(reminder(page)).toContainText('Install Roundkeeper');
});

test('a resumed match and its result both remind of a backup', async ({ page, context }) => {
  await context.grantPermissions(['screen-wake-lock']);
  await page.goto('#/new/own');
  await tap(page, 'Start the match');
  await expect(notices(page)).toContainText('Safari erases this match');
  await saved(page);
  await page.goto('');
  await expect(notices(page)).toContainText('Safari erases this match');
  await tap(page, 'Menu', 'Declare the result', 'Draw');
  await expect(reminder(page)).toContainText('A backup keeps it safe');
  await tap(page, 'Later');
  await expect(reminder(page)).toBeHidden();
});

overHttp('over plain HTTP there is no advice to install, and playing, copying and exporting work', async ({ page }) => {
  await page.goto('#/');
  await expect(page.getByText('Offline use needs HTTPS')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Import a file' })).toBeVisible();
  await expect(reminder(page)).toBeHidden();
  await importText(page, fileOf([won('Ann', 'Bo')]));
  await expect(page.getByRole('main')).not.toContainText(/install/i);

  await addToHomeScreen(page);
  await page.reload();
  expect(JSON.parse(await downloaded(page, 'Export a backup')).matches).toHaveLength(1);
  await expect(page.getByText('Is the backup in your downloads?')).toBeVisible();
  await openSample(page, GAMES[0]!);
  await advance(page);
  expect(JSON.parse(await downloaded(page, 'Menu', 'Export match')).matches).toHaveLength(1);

  await page.goto('#/history');
  await page.getByRole('link', { name: /Ann v Bo/ }).click();
  await tap(page, 'Share result');
  await expect(notices(page)).toContainText('Copied.');
  await page.goto('#/join');
  await page.getByLabel('Their code').press('ControlOrMeta+V');
  await saved(page);
  await page.reload();
  await expect(page.getByLabel('Their code')).toHaveValue(/Ann.* wins/);
});
