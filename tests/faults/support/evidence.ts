import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { tap } from '../../e2e/support/app';

export const notSaved = (page: Page) => page.getByRole('complementary', { name: 'Saving' });

export const idOf = (match: string) => decodeURIComponent(match.split('#/match/')[1]!);

/** Where the match on screen stands: its phase and its last step. */
export async function position(page: Page) {
  const phase = await page.getByTestId('phase').textContent();
  return `${phase} | ${await page.getByTestId('undo').getAttribute('aria-label')}`;
}

export async function expectPosition(page: Page, expected: string) {
  await expect.poll(() => position(page)).toBe(expected);
}

/** Taps Undo, and returns the new position. */
export async function undo(page: Page) {
  const before = await position(page);
  await page.getByTestId('undo').click();
  await expect.poll(() => position(page)).not.toBe(before);
  return position(page);
}

/** Moves within the app, keeping what it has in memory. */
export async function visit(page: Page, hash: string) {
  await page.evaluate((to) => void (location.hash = to), hash);
}

/** A match's log as it is in the database, read without the app's help. */
export function storedLog(page: Page, match: string) {
  return page.evaluate(
    (id) =>
      new Promise<{ id: string; kind: string }[]>((resolve, reject) => {
        const opening = indexedDB.open('roundkeeper');
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const db = opening.result;
          const rows = db
            .transaction('entries')
            .objectStore('entries')
            .getAll(IDBKeyRange.bound([id], [id, []]));
          rows.onsuccess = () => resolve(rows.result);
          rows.onerror = () => reject(rows.error);
          db.close();
        };
      }),
    idOf(match),
  );
}

/** Taps a button that saves a Roundkeeper file. Returns its path, and its logs by match id. */
export async function exported(page: Page, button: string) {
  const download = page.waitForEvent('download');
  await tap(page, button);
  const path = await (await download).path();
  const { matches } = JSON.parse(readFileSync(path, 'utf8')) as {
    matches: { summary: { id: string }; entries: unknown[] }[];
  };
  return { path, logs: new Map(matches.map(({ summary, entries }) => [summary.id, entries])) };
}

export async function importFile(page: Page, path: string) {
  await page.goto('#/settings');
  await page.getByLabel('File to import').setInputFiles(path);
  await tap(page, 'Import', 'Done');
  await expect(page.getByRole('dialog')).toBeHidden();
}
