import { expect, type Page } from '@playwright/test';
import { tap } from './app';

export const standings = (page: Page) => page.getByRole('table', { name: 'Standings' }).locator('tbody tr');

export async function drawTournament(page: Page, names: readonly string[], format = 'Round robin', game = 'Tag Team') {
  await page.goto('#/');
  await page.getByRole('link', { name: 'Start a round robin or knockout' }).click();
  await page.getByRole('combobox', { name: 'Game' }).selectOption(game);
  await page.getByRole('radio', { name: format }).check();
  for (const name of names) {
    await page.getByLabel('A player’s name').fill(name);
    await page.keyboard.press('Enter');
  }
  await tap(page, 'Make the draw');
  await expect(standings(page)).toHaveCount(names.length);
}

export async function declare(page: Page, result: string) {
  await tap(page, 'Menu', 'Declare the result', result);
}

/** Starts the next match with one tap, and gives it to the name that comes first in the alphabet. */
export async function playNext(page: Page) {
  const start = page.getByRole('button', { name: /^Start \w+ v / }).first();
  const names = /Start (\w+) v (\w+)/
    .exec((await start.textContent())!)!
    .slice(1)
    .toSorted();
  await start.click();
  await expect(start).toBeHidden();
  await declare(page, `${names[0]} wins`);
  return names;
}
