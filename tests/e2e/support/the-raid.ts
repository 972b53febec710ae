import type { Page } from '@playwright/test';
import { saved } from './app';

export async function reload(page: Page) {
  await saved(page);
  await page.reload();
}

export async function putInBox(page: Page, box: number, contents: string) {
  await page
    .getByRole('group', { name: `Box ${box}` })
    .getByRole('radio', { name: contents })
    .check();
}
