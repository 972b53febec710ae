import type { Page } from '@playwright/test';
import { openSample } from '../e2e/support/app';
import { expect, test } from '../e2e/support/fixtures';
import { resize } from '../e2e/support/layout';
import { expectAccessible, press } from './support/access';

test.use({ viewport: { width: 1024, height: 768 } });

const pane = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

/** The log shows what the keyboard did. Then axe runs on its side in the light theme, and upright in the dark. */
async function check(page: Page, logged: string) {
  await expect(pane(page, 'Match log').getByRole('listitem').first()).toContainText(logged);
  await expect(page.locator(':focus'), `focus after ${logged}`).toHaveCount(1);
  await expectAccessible(page, `${logged}, on its side`);
  await resize(page, '768×1024');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page, `${logged}, upright`);
}

test('TAG Raid’s Roll key leads to the dice, and the roll is finished there', async ({ page }) => {
  await openSample(page, 'tag-raid');
  await press(page, 'Roll against Amy');
  await expect(pane(page, 'Dice and odds')).toBeFocused();
  await press(page, 'Bo’s roll: 5', 'Bo’s roll: 20', 'Amy’s roll: 20', 'Amy’s roll: 1');
  await expectAccessible(page, 'a roll');
  await press(page, 'Deal 1 Wound to Amy');
  await check(page, 'Bo wounds Amy for 1');
});

test('Tag Team’s panes, and the whole log from its pane', async ({ page }) => {
  await openSample(page, 'tag-team');
  await press(page, 'Resolve Turn', 'Every step');
  await expect(page.getByRole('dialog', { name: 'Match log' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Every step' })).toBeFocused();
  await check(page, 'Round 3, Turn 3');
});

test('The Raid’s fighter card in its pane', async ({ page }) => {
  await openSample(page, 'the-raid');
  await press(page, 'Blaze');
  await check(page, 'Blaze');
});

test('The Raid’s steps before the battle, and its crews', async ({ page }) => {
  await page.goto('#/new/the-raid');
  await press(page, 'Set up step by step');
  await expect(pane(page, 'Before the battle').locator('[aria-current=step]')).toContainText('Roles');
  await expectAccessible(page, 'the first step');
  await press(page, 'Roll the rest for me');
  await expect(pane(page, 'The crews')).toBeVisible();
  await expectAccessible(page, 'Priority');
});

test('an own game’s score sheet in its pane', async ({ page }) => {
  await openSample(page, 'own');
  await press(page, 'Amy: Coins +1');
  await expect(pane(page, 'Score sheet').getByRole('row', { name: 'Coins 4 2 4 2' })).toBeVisible();
  await check(page, 'Amy: Coins +1');
});
