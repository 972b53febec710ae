import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { tap } from './app';

/** Taps buttons, the last of which saves a file, and returns its text. */
export async function downloaded(page: Page, ...buttons: string[]) {
  const download = page.waitForEvent('download');
  await tap(page, ...buttons);
  return readFileSync(await (await download).path(), 'utf8');
}

export async function backupOf(page: Page) {
  await page.goto('#/settings');
  return downloaded(page, 'Export a backup');
}

/** Picks a file in Settings, and returns the import's sheet. */
export async function choose(page: Page, file: string | Buffer) {
  await page.goto('#/settings');
  const buffer = Buffer.from(file);
  await page.getByLabel('File to import').setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  return page.getByRole('dialog');
}

/** Agrees to the import on screen, and closes its sheet. */
export async function accept(page: Page) {
  await tap(page, 'Import', 'Done');
  await expect(page.getByRole('dialog')).toBeHidden();
}

export async function importText(page: Page, file: string | Buffer) {
  await choose(page, file);
  await accept(page);
}

export const fileOf = (matches: object[], records: object[] = []) =>
  JSON.stringify({ format: 'roundkeeper', version: 3, exportedAt: 0, matches, records });
