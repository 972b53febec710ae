import type { Page } from '@playwright/test';
import { openSample, tap } from './support/app';
import { expect, test } from './support/fixtures';

const LONG = 'Abcdefghijklmnopqrstuvwxyzabcd';

const enlargeText = (page: Page) => page.evaluate(() => (document.documentElement.style.fontSize = '200%'));

test.use({ viewport: { width: 320, height: 568 } });

test('Rematch is in view under four players, and a long reminder stops short of Undo', async ({ page }) => {
  await page.goto('#/new/tag-raid');
  await page.getByRole('radio', { name: /^4/ }).first().check();
  // Nobody has played yet, so the field has no names to suggest.
  await page.getByRole('textbox', { name: 'Player 1’s name' }).fill(LONG);
  for (const wounds of await page.getByLabel('Wounds', { exact: true }).all()) await wounds.fill('2');
  await tap(page, 'Start the match', 'Menu', 'Declare the result', `${LONG} wins`);
  await expect(page.getByRole('button', { name: 'Rematch' })).toBeInViewport({ ratio: 1 });

  await page.setViewportSize({ width: 640, height: 360 });
  await enlargeText(page);
  await page.getByTestId('undo').click();
  const reminder = (await page
    .getByRole('main')
    .getByText(/^Undid: /)
    .boundingBox())!;
  expect(reminder.x + reminder.width).toBeLessThanOrEqual((await page.getByTestId('undo').boundingBox())!.x);
});

test('with enlarged text a sheet scrolls whole, and a stepper stays in its box', async ({ page }) => {
  await page.goto('#/new/tag-team');
  await tap(page, /^Excalibur/, 'Edit Excalibur’s board', 'Add track icon');
  const save = page.getByRole('button', { name: 'Save board' });
  await expect(save).toBeInViewport({ ratio: 1 });
  await enlargeText(page);
  const item = page.getByRole('group', { name: 'track icon 1' });
  const less = (await item.getByRole('button', { name: 'On space: less' }).boundingBox())!;
  expect(less.x).toBeGreaterThan((await item.boundingBox())!.x);
  await save.scrollIntoViewIfNeeded();
  await expect(save).toBeInViewport();
  await expect(page.getByRole('heading', { name: 'Excalibur’s board' })).not.toBeInViewport();
});

test('The Raid’s Priority die keeps to one row, and its rewards have help', async ({ page }) => {
  await openSample(page, 'the-raid');
  const next = page.getByTestId('advance');
  while ((await next.textContent()) !== 'Skip Priority') await next.click();
  const die = page.getByRole('group', { name: 'Attacker’s Priority roll' });
  expect((await die.boundingBox())!.height).toBe(44);
  expect((await die.getByRole('button').last().boundingBox())!.width).toBeGreaterThanOrEqual(44);

  await tap(page, 'Menu', 'End the battle', 'Reveal the boxes', 'Yes, reveal them');
  await expect(page.getByTestId('phase')).toHaveText('Rewards');
  await tap(page, 'Help');
  await expect(page.getByRole('dialog')).toContainText('Rulebook: Rewards (Campaign Only)');
});
