import { expect, test } from '../e2e/support/fixtures';
import { follow } from '../e2e/support/markers';
import { expectAccessible } from './support/access';

test.use({ viewport: { width: 320, height: 568 } });

test('the search and a setup with every option pass axe, and fit with text at 200%', async ({ page }) => {
  await page.goto('#/');
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await page.getByRole('searchbox').fill('wonders');
  await expect(page.getByRole('link', { name: /^7 Wonders Duel/ })).toBeVisible();
  await expectAccessible(page, 'the search');
  await follow(page, 'Start a quick match of', '4', 'Teams', 'Roles');
  await page.getByLabel('Name of the game').fill('Hearts');
  await expect(page.getByRole('link', { name: /^Use the score sheet/ })).toBeVisible();
  await expectAccessible(page, 'a quick match');
  await page.goto('#/games');
  await expect(page.getByRole('link', { name: /^Azul/ })).toBeVisible();
  await expectAccessible(page, 'all games');
});
