import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { advance, GAMES, openSample, tap } from './support/app';
import { expect, test } from './support/fixtures';

async function downloaded(page: Page, file: string, ...buttons: string[]) {
  const download = page.waitForEvent('download');
  await tap(page, ...buttons);
  await (await download).saveAs(file);
  return file;
}

async function choose(page: Page, file: string) {
  await page.goto('#/settings');
  await page.getByLabel('Roundkeeper file').setInputFiles(file);
  return page.getByRole('dialog');
}

test('a backup moves every game to another phone, and a match goes back longer', async ({
  page,
  openPhone,
  scratch,
}) => {
  const phases = new Map<string, string>();
  for (const game of GAMES) phases.set(await openSample(page, game), await advance(page));
  await page.goto('#/settings');
  const backup = await downloaded(page, join(scratch, 'backup.json'), 'Export a backup');
  await expect(page.getByText('Last backup: Today')).toBeVisible();

  const { page: other } = await openPhone();
  await expect(await choose(other, backup)).toContainText(`${GAMES.length} matches new`);
  await tap(other, 'Import', 'Done');
  await expect(other.getByRole('dialog')).toBeHidden();
  await expect(await choose(other, backup)).toContainText('nothing new');
  for (const [match, phase] of phases) {
    await other.goto(match);
    await expect(other.getByTestId('phase')).toHaveText(phase);
  }

  await other.getByTestId('undo').click();
  const phase = (await other.getByTestId('phase').textContent())!;
  const match = await downloaded(other, join(scratch, 'match.json'), 'Menu', 'Export match');
  await expect(await choose(page, match)).toContainText('1 match longer');
  await tap(page, 'Import');
  await page.getByRole('link', { name: /Resume/ }).click();
  await expect(page.getByTestId('phase')).toHaveText(phase);
});

test('a truncated file and an oversized one are refused with the cause', async ({ page, scratch }) => {
  await openSample(page, GAMES[0]!);
  const file = await downloaded(page, join(scratch, 'match.json'), 'Menu', 'Export match');
  writeFileSync(file, readFileSync(file).subarray(0, -40));
  await expect(await choose(page, file)).toContainText('cut short');
  await tap(page, 'Done');
  truncateSync(file, 50_000_001);
  await expect(await choose(page, file)).toContainText('over 50 MB, which is the limit. Nothing was changed.');
});
