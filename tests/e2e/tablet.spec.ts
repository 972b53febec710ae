import type { Locator, Page } from '@playwright/test';
import { summaryOf } from '../../src/match/summary';
import { sampleOf } from '../bench/matches';
import { advance, openSample, saved, tap } from './support/app';
import { fileOf, importText } from './support/files';
import { expect, test } from './support/fixtures';
import { expectToFit, resize, TABLETS } from './support/layout';
import { button, dice } from './support/tag-raid';
import { half } from './support/tag-team';
import { importGangs, putInBox } from './support/the-raid';

test.use({ viewport: { width: 1180, height: 820 } });

const pane = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const turn = (box: Locator) => box.evaluate((element) => getComputedStyle(element).rotate);

/** What each sample's panes say before anything is tapped. */
const PANES: Record<string, Record<string, string | RegExp>> = {
  'tag-team': {
    'Amy’s Fighters': 'Next card: The Mighty Battleaxe',
    'Zara’s Fighters': 'Your Scales counter',
    'Match log': 'Round 3, Turn 2',
  },
  'tag-raid': { 'Dice and odds': 'Mid: 28% to wound, 20% to be hurt', 'Match log': 'Bo wounds Stoorworm for 2' },
  'the-raid': { 'Vesna’s card': 'Scrap rifle', 'Match log': 'Pike: Broken' },
  own: { 'Score sheet': 'Largest fleet', 'Match log': 'Bo: Coins +3' },
};

for (const [game, panes] of Object.entries(PANES)) {
  test(`${game} has its panes beside the table, either way up`, async ({ page }) => {
    await openSample(page, game);
    for (const size of [...TABLETS, '1024×660', '841×701']) {
      await resize(page, size);
      for (const [name, words] of Object.entries(panes)) {
        await expect(pane(page, name)).toContainText(words);
        await expect(pane(page, name)).toBeInViewport({ ratio: 0.99 });
      }
      await expectToFit(page, game, [size]);
    }
  });
}

test('a roll goes on in its pane through a turn, a phone’s size and a reload, and is one entry', async ({ page }) => {
  await openSample(page, 'tag-raid');
  await tap(page, 'Roll against Amy');
  await dice(page, 5);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectToFit(page, 'a roll', TABLETS);
  await dice(page, 20);
  await resize(page, '390×844');
  await tap(page, 'Resume the roll');
  await dice(page, 20);
  await resize(page, '820×1180');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await saved(page);
  await page.reload();
  await dice(page, 1);
  await expect(button(page, 'Deal 1 Wound to Amy')).toBeInViewport({ ratio: 1 });
  await tap(page, 'Deal 1 Wound to Amy');
  await expect(pane(page, 'Match log').getByRole('listitem').first()).toContainText('Bo wounds Amy for 1');
  await expect(button(page, 'Against Amy')).toBeVisible();

  // The dice that the app rolled stay up to be read, until the table moves on.
  for (const next of ['Next roll', 'Roll against Zara', /^Undo/]) {
    await tap(page, 'Roll against Carlos', 'Roll and deal');
    await expect(button(page, 'Next roll')).toBeVisible();
    await tap(page, next);
    await expect(button(page, 'Next roll')).toHaveCount(0);
  }
});

test('Tag Team faces the far player on its side too, and keeps a face-down card out of the panes', async ({ page }) => {
  await openSample(page, 'tag-team');
  const [near, far] = [half(page, 0), half(page, 1)];
  await expect(pane(page, 'Zara’s Fighters')).toContainText('Hide of Iron');
  const sides = [far, pane(page, 'Zara’s Fighters'), near, pane(page, 'Amy’s Fighters')];
  expect(await Promise.all(sides.map(turn))).toEqual(['180deg', '180deg', 'none', 'none']);
  const { y, height } = (await far.boundingBox())!;
  expect(y + height).toBeLessThan((await near.boundingBox())!.y);

  await tap(page, 'Menu', 'Keep known cards face down');
  await expect(page.getByTestId('card')).toHaveText(['Face down', 'Face down']);
  await expect(page.getByText(/^Next card: /)).toHaveCount(0);
  await tap(page, 'Amy: enter by hand');
  await expectToFit(page, 'by hand', TABLETS);
});

test('The Raid’s pane follows the selection, and no pane shows the manifest or a hand', async ({ page }) => {
  await page.goto('#/new/the-raid');
  await tap(page, 'Roll the setup and go to round 1');
  await expect(pane(page, 'The crews').getByRole('row', { name: /^Out of Action/ })).toHaveText(/00$/);
  await expectToFit(page, 'Priority', TABLETS);

  await tap(page, 'Manifest to fill in', 'Only I can see it');
  const boxes = await page
    .getByRole('dialog')
    .getByRole('group', { name: /^Box \d$/ })
    .count();
  for (let box = 2; box <= boxes; box++) await putInBox(page, box, 'Empty');
  await putInBox(page, 1, 'An item');
  await page.getByLabel('Item in box 1').fill('Xenarch relic');
  await tap(page, 'Seal the manifest', /^Attacker, /, 'Name or look at the cards', 'Only I can see it');
  await page.getByRole('textbox', { name: 'Card 1' }).fill('Xenarch gambit');
  await tap(page, 'Close');
  await advance(page);
  await expect(pane(page, 'Match log')).toContainText('Action phase');
  await expect(pane(page, 'Match log')).toContainText(/manifest/i);
  expect(await page.content()).not.toContain('Xenarch');

  await openSample(page, 'the-raid');
  await tap(page, /^Juno: Engaged/);
  await pane(page, 'Juno’s card').getByRole('button', { name: 'Blaze' }).click();
  await expect(button(page, /^Juno: Engaged, Blaze/)).toBeVisible();
});

test('the Post-Battle Sequence has its steps and the log beside it, and its sheets stay on the screen', async ({
  page,
}) => {
  await importGangs(page);
  await page.getByRole('radio', { name: 'Another scenario' }).check();
  await tap(page, 'Go to round 1 with whole crews', 'Priority: Zinc Rats', /^Vex: Active/, 'Vex: set Out of Action');
  await tap(page, 'Credit: Odo', 'End the battle', 'Count the points', 'Apply to both gangs');
  const step = pane(page, 'After the battle').locator('[aria-current=step]');
  await expect(step).toContainText('Lasting Injuries');

  await resize(page, '320×568');
  const tops = ['Die 1: 1', 'Die 1: roll for me'].map(async (name) => (await button(page, name).boundingBox())!.y);
  expect(new Set(await Promise.all(tops)).size, 'rows of the die’s keys on a small phone').toBe(1);

  await resize(page, '1180×820');
  await tap(page, 'Die 1: 4', 'Die 2: 4');
  await expect(pane(page, 'Match log')).toContainText('Vex: Eye Injury');
  await tap(page, 'Continue', 'Skip this step', 'Skip this step', 'Skip this step');
  await expect(step).toContainText('Advancements');
  await tap(page, 'XP is spent');
  await page.getByRole('radio', { name: /only recorded/i }).check();
  await tap(page, 'Close', /^Marn/);
  for (const size of TABLETS) {
    await resize(page, size);
    await expect(page.getByRole('dialog'), size).toBeInViewport({ ratio: 1 });
  }
});

test('a list of twelve players fills a tablet, with every name whole', async ({ page }) => {
  await page.goto('#/new/own');
  for (const name of ['Life counter', '12']) await page.getByRole('radio', { name, exact: true }).check();
  await tap(page, 'Start the match');
  const name = page.locator('[aria-label=Players]').getByText('Player 12');
  for (const size of TABLETS) {
    await resize(page, size);
    expect(await name.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth), size).toBe(0);
    expect((await name.boundingBox())!.y, size).toBeGreaterThan(page.viewportSize()!.height * 0.6);
  }
});

test('the dice without a match fill an upright tablet', async ({ page }) => {
  await page.goto('#/tools/tag-raid/dice');
  await tap(page, 'Against Rockeater');
  await expectToFit(page, 'the dice', [...TABLETS, '744×1133', '704×928']);
  await resize(page, '820×1180');
  const { y, height } = (await button(page, 'Roll for me').boundingBox())!;
  expect(y + height).toBeGreaterThan(1150);
});

test('the log’s pane words only the latest steps of a long match, and follows Undo', async ({ page }) => {
  const match = await sampleOf('own');
  for (let n = 0; n < 100; n++) match.submit({ type: 'move', seat: n % 2, track: 0, by: 1 });
  await importText(page, fileOf([{ summary: summaryOf(match, 'long', false), entries: match.entries }]));
  await page.goto('#/match/long');
  const lines = pane(page, 'Match log').getByRole('listitem');
  await expect(lines).toHaveCount(16);
  await tap(page, 'Zara: Coins +1');
  await expect(lines.first()).toContainText('Zara: Coins +1');
  await expect(lines).toHaveCount(16);
  await tap(page, /^Undo/);
  await expect(lines.first()).not.toContainText('Zara');
  await tap(page, 'Every step');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(60);
});

test('with enlarged text the panes leave the table its room', async ({ page }) => {
  await resize(page, '1024×768');
  for (const game of Object.keys(PANES)) {
    await openSample(page, game);
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    await expect(pane(page, 'Match log')).toBeAttached();
    expect((await page.locator('[data-figures]').first().boundingBox())!.width, game).toBeGreaterThan(160);
  }
});
