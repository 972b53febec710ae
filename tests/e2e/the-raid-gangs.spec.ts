import { join } from 'node:path';
import { ROOT } from '../../src/cli/project.js';
import { readyOffline, tap } from './support/app';
import { expect, test } from './support/fixtures';

test('a gang is imported, edited, added to, deleted and brought back, offline', async ({ page, site }) => {
  await readyOffline(page);
  await site.stop();
  await page.goto('#/tools/the-raid/gangs');
  await tap(page, 'Import');
  const file = page.getByLabel('File to import');
  await file.setInputFiles({ name: 'big.csv', mimeType: 'text/csv', buffer: Buffer.alloc(1_100_000, 'a') });
  await expect(page.getByRole('alert')).toContainText('over 1 MB');
  await file.setInputFiles(join(ROOT, 'tests/cases/sump-rats.yaktribe.json'));
  await tap(page, 'Pip: Champion', 'Save gang');
  await expect(page.getByRole('heading', { name: 'Sump Rats & Co' })).toBeVisible();

  await tap(page, /^Pip Champion/);
  await page.getByLabel('Cost').selectText();
  await page.keyboard.type('9.5');
  await expect(page.getByRole('alert')).toContainText('Cost stays 35');
  await page.getByLabel('XP', { exact: true }).fill('14');
  await page.goBack();
  await expect(page.getByRole('button', { name: /^Pip .* 35 cr .* 14 XP/ })).toBeVisible();

  await tap(page, 'Import');
  await page.getByLabel('Paste one fighter').fill('Doc Sallow, 65 cr\nNix (Ganger) 80');
  await tap(page, 'Preview', 'Close', 'Import', 'Update gang');
  await expect(page.getByRole('button', { name: /^Doc Sallow .* 65 cr .* 1 XP/ })).toBeVisible();
  await page.getByLabel('New Stash item').fill('Grapnel');
  await page.getByRole('link', { name: 'Back' }).click();

  await tap(page, 'Delete Sump Rats & Co');
  await expect(page.getByText('No gangs yet')).toBeVisible();
  await tap(page, 'Undo');
  await page.getByRole('link', { name: /4 fighters · 1 in Recovery · 80 credits · Reputation 4/ }).click();
  await expect(page.getByRole('button', { name: 'Remove one Grapnel' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('button', { name: /^Nix Ganger · 80 cr/ })).toBeVisible();
});

test('a gang is typed in one fighter after another, with no stand-in name to delete', async ({ page }) => {
  async function type(label: string, text: string) {
    await page.getByLabel(label, { exact: true }).click();
    await page.keyboard.type(text);
  }

  await page.goto('#/tools/the-raid/gangs');
  await tap(page, 'New gang');
  await type('Gang name', 'Ash Rats');
  await tap(page, 'Add a fighter');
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
