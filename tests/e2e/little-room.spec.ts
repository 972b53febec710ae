import type { Page } from '@playwright/test';
import { advance, openSample, tap } from './support/app';
import { expect, test } from './support/fixtures';
import { expectToFit } from './support/layout';
import { dice } from './support/tag-raid';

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

const SMALLEST = ['320×568'];

test('Tag Team fits by cards, with both decks open, by hand and in the Build step', async ({ page }) => {
  await openSample(page, 'tag-team');
  for (const key of ['Amy: other card', 'Zara: other card', 'Amy: By hand']) {
    await tap(page, key);
    await expectToFit(page, key, SMALLEST);
  }
  await expect(page.getByRole('region', { name: /^Actions for/ })).toHaveCount(2);
  await tap(page, 'Next Turn');
  await page.getByTestId('advance').click();
  await expect(page.getByTestId('phase')).toContainText('Build step');
  await expectToFit(page, 'the Build step', SMALLEST);
});

test('The Raid fits with a box selected, and in every step of a round', async ({ page }) => {
  await openSample(page, 'the-raid');
  await tap(page, /^Box 1:/);
  await expectToFit(page, 'a box', SMALLEST);
  for (let phase = ''; phase !== 'Round 4 · Action phase';) {
    phase = await advance(page);
    await expectToFit(page, phase, SMALLEST);
  }
});

test('TAG Raid’s question and dice fit, and show range, Cover and the odds on a phone’s side', async ({ page }) => {
  await openSample(page, 'tag-raid');
  await tap(page, 'Hit: Bo wounds Zara');
  await expectToFit(page, 'the question', SMALLEST);
  await tap(page, 'Cancel', 'Dice and odds');
  await expectToFit(page, 'the opponents', [...SMALLEST, '640×360']);

  async function expectInView(roll: string, covers: number) {
    for (const size of ['640×360', '844×390']) {
      await expectToFit(page, roll, [size]);
      await expect(page.getByRole('table', { name: 'Odds' })).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole('radio', { name: 'Beyond' })).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole('button', { name: /has Cover$/ })).toHaveCount(covers);
    }
  }
  await tap(page, 'Against Amy');
  await expectInView('a duel', 2);
  await dice(page, 5, 20, 20);
  await expectInView('a Saving Roll', 2);
  await expectToFit(page, 'a Saving Roll', SMALLEST);
  await tap(page, 'Clear this roll', 'Against Stoorworm');
  await expectToFit(page, 'the MegaBeast', SMALLEST);
  await expectInView('the MegaBeast', 0);
  await tap(page, 'Amy');
  await expectInView('two opponents', 2);
  await tap(page, 'Stoorworm');
  await expectInView('the MegaBeast and another', 0);
});

test('an own game fits with eight players, and with its keypad', async ({ page }) => {
  for (const game of ['Life counter', 'Score sheet']) {
    await page.goto('#/new/own');
    for (const name of [game, '8']) await page.getByRole('radio', { name, exact: true }).check();
    await tap(page, 'Start the match');
    await expect(page.getByTestId('phase')).toBeVisible();
    await expectToFit(page, game, SMALLEST);
  }
});
