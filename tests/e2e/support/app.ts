import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import { ROOT } from '../../../src/cli/project.js';

/** The id of every game, read from its folder so that a new one is tested unasked. */
export const GAMES = readdirSync(join(ROOT, 'src/games'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name)
  // Tests that need only one game take the first, which should be one with a rulebook.
  .toSorted((a, b) => Number(a === 'own') - Number(b === 'own'));

/** Opens home and waits until the server is no longer needed. */
export async function readyOffline(page: Page) {
  await page.goto('#/');
  await expect(page.getByText('Ready offline')).toBeVisible({ timeout: 30_000 });
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

/** Waits until every tap so far is on disk. */
export async function saved(page: Page) {
  await expect(page.locator('html')).not.toHaveAttribute('data-saving');
}

/** Opens a game's sample match and returns its `#/match/<id>`. */
export async function openSample(page: Page, game: string) {
  await page.goto(`#/sample/${game}`);
  await expect(page).toHaveURL(/#\/match\/.+/);
  await expect(page.getByTestId('phase')).toBeVisible();
  await saved(page);
  return new URL(page.url()).hash;
}

/** Takes the next step and returns the new phase text. */
export async function advance(page: Page) {
  const phase = page.getByTestId('phase');
  const before = (await phase.textContent())!;
  await page.getByTestId('advance').click();
  await expect(phase).not.toHaveText(before);
  return (await phase.textContent())!;
}

/** Taps buttons in turn, each found by its accessible name: the whole of a string, or a match of a pattern. */
export async function tap(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await page.getByRole('button', { name, exact: true }).click();
}

/** A bouncing finger: two touches 120 ms apart on the middle of a control. The test needs `realTaps`. */
export async function bounce(control: Locator) {
  const page = control.page();
  await control.scrollIntoViewIfNeeded();
  // Long enough for the tap before this one, and for a sheet to finish rising.
  await page.waitForTimeout(350);
  const { x, y, width, height } = (await control.boundingBox())!;
  const session = await page.context().newCDPSession(page);
  // The times are given, so that a busy machine can't stretch the gap.
  const first = Date.now() / 1000;
  for (const timestamp of [first, first + 0.12]) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    await page.waitForTimeout(120);
  }
  await page.waitForTimeout(250);
}
