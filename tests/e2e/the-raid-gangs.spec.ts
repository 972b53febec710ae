import { tap } from './support/app';
import { expect, test } from './support/fixtures';

test('a gang is typed in one fighter after another, with no stand-in name to delete', async ({ page }) => {
  async function type(label: string, text: string) {
    await page.getByLabel(label, { exact: true }).click();
    await page.keyboard.type(text);
  }

  await page.goto('#/tools/the-raid/gangs');
  await tap(page, 'New gang');
  await type('Gang name', 'Ash Rats');
  await tap(page, 'Add fighter');
  await type('Name', 'Vex');
  await type('Cost', '245');
  await tap(page, 'Add another');
  await expect(page.getByRole('dialog', { name: 'Fighter 2' })).toBeVisible();
  await type('Name', 'Marn');
  await tap(page, 'Done');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ash Rats');
  await expect(page.getByRole('button', { name: /^Vex/ })).toHaveText('Vex245 cr · 0 XP');
  await expect(page.getByRole('button', { name: /^Marn/ })).toHaveText('Marn0 XP');
});
