import type { Locator, Page } from '@playwright/test';
import { advance, openSample, saved, tap } from './support/app';
import { expect, test } from './support/fixtures';

const half = (page: Page, player: string) => page.getByRole('region', { name: `${player}’s team` });
const button = (scope: Page | Locator, name: string | RegExp) => scope.getByRole('button', { name, exact: true });
const played = (page: Page, player: string) => half(page, player).getByTestId('played-card').first();

test.use({ viewport: { width: 360, height: 640 } });

test('the Build step names only the last Turn’s cards, and its log names none', async ({ page }) => {
  await openSample(page, 'tag-team');
  await advance(page);
  await advance(page);
  await expect(page.getByTestId('phase')).toHaveText('Round 3 · Build step');
  await expect(played(page, 'Amy')).toContainText('The Greenwood Sap');
  await tap(page, 'Menu', 'Match log');
  await expect(page.getByRole('dialog')).toContainText('revealed a card');
  await expect(page.getByRole('dialog')).not.toContainText(/Greenwood Sap|Dragonfire/);
  expect(await page.content()).not.toMatch(/Sword of Destiny|Steel on Steel|Battleaxe|Hide of Iron|Tail Slash/);
});

test('a card Turn is explained and adjusted, entry by hand is a tap away, and the order can be shown', async ({
  page,
}) => {
  await openSample(page, 'tag-team');
  const amy = half(page, 'Amy');
  await expect(played(page, 'Zara')).toHaveText(/Tail Slash.*Blocked/);
  await played(page, 'Zara').click();
  await expect(page.getByRole('dialog')).toContainText('The Dragon played Tail Slash (The Dragon’s Attack blocked).');
  await tap(page, 'Close');
  await tap(page, 'Zara: other card', 'Zara: Already played', 'The Questing Knight');
  await expect(half(page, 'Zara').getByTestId('card')).toHaveText('The Questing Knight');
  await page.getByTestId('undo').click();
  await tap(page, 'Amy: enter by hand', 'Excalibur: use cards', 'Amy: adjust this Turn', 'Excalibur: lose 2 HP');
  await advance(page);
  await expect(played(page, 'Amy')).toHaveAccessibleName(/The Mighty Battleaxe.*Excalibur.*2 Direct Damage/);
  await advance(page);
  await tap(page, 'Menu', 'Show deck order in the Build step');
  await expect(amy.getByRole('listitem')).toHaveText([/Sword of/, /Steel on/, /Battleaxe/, /Greenwood Sap/]);
});

test('Merlin’s Trees act, and a card built for a first-box Fighter is there in the next Fight', async ({ page }) => {
  async function start() {
    await page.goto('#/new/tag-team');
    for (const [out, incoming] of [
      [/^Excalibur/, /^Merlin/],
      [/^Perceval/, /^Joan/],
    ] as const) {
      await tap(page, out);
      await button(page.getByRole('dialog'), incoming).click();
    }
    await tap(page, 'Start the Fight', 'Master of Order and Chaos');
  }
  await start();
  await expect(button(page, 'Tail Slash')).toBeHidden();
  await tap(page, 'Player 2: Other card', 'Player 2: New card', 'Player 2: New card for Joan', 'Save card');
  await expect(page.getByRole('dialog')).toContainText('Add an Action');
  await page.getByLabel('Name', { exact: true }).fill('Charge');
  await tap(page, 'Add Attack');
  await saved(page);
  await page.reload();
  await tap(page, 'Save card');
  await expect(half(page, 'Player 2').getByTestId('card')).toHaveText('Charge');
  await advance(page);
  await tap(page, 'Add 3 Direct Damage (Opponent)');
  await page.getByRole('switch', { name: '+1 Power' }).click();
  await saved(page);
  await page.reload();
  await tap(page, 'Close', 'Finish your list', 'Done');
  await expect(button(page, /^Merlin: HP 13, Power 3, Trees: 3 Direct Damage/)).toBeVisible();
  await expect(half(page, 'Player 2').getByTestId('card')).toHaveText('Hide of Iron');
  await advance(page);
  await advance(page);
  await advance(page);
  await tap(page, 'Done');
  await expect(button(page, /^Joan: HP 15/)).toBeVisible();
  await saved(page);

  await page.goto('#/');
  await page.reload();
  await start();
  await tap(page, 'Charge', 'Edit Charge', 'Delete this card');
  await expect(button(page, 'Hide of Iron')).toBeVisible();
  await expect(button(page, 'Charge')).toBeHidden();
});

test('No change drops a half-listed answer, and an unnamed card’s name follows its edit', async ({ page }) => {
  await page.goto('#/new/tag-team');
  await tap(page, /^Excalibur/);
  await button(page.getByRole('dialog'), /^Merlin/).click();
  await tap(page, 'Start the Fight', 'Master of Order and Chaos', 'Hide of Iron');
  await advance(page);
  await page.getByRole('switch', { name: '+1 Power' }).click();
  await tap(page, 'Add Attack', 'Close', 'Drop it: no change');
  for (let step = 0; step < 3; step++) await advance(page);
  await expect(page.getByRole('dialog')).toContainText('The Trees give nothing yet.');
  await tap(page, 'Done');
  await expect(button(page, 'Merlin: HP 14, Power 2, Stop at 7')).toBeVisible();

  await tap(page, 'Player 2: other card', 'Player 2: New card', 'Player 2: New card for Perceval', 'Add Damage');
  await tap(page, 'Save card', 'Edit 1 Direct Damage', '1 Direct Damage: Amount: more', 'Save card');
  await expect(half(page, 'Player 2').getByTestId('card')).toHaveText('2 Direct Damage');
});

test('Coup de Grâce on equal HP asks which opponent, through a reload, and the large button chooses the Active one', async ({
  page,
}) => {
  await page.goto('#/new/tag-team');
  await tap(page, /^Excalibur/);
  await button(page.getByRole('dialog'), /^Merlin/).click();
  await tap(page, 'Start the Fight', 'The Greenwood Sap', 'The Questing Knight');
  await advance(page);
  await advance(page);
  await tap(page, 'Done');
  await advance(page);
  await tap(page, 'Player 1: other card', 'Dark Ritual', 'Player 2: other card', 'Hide of Iron');
  await advance(page);
  await tap(page, 'Player 1: other card', 'Word in the Forgotten Tongue', 'Player 2: other card', 'Soul of the Wyrm');
  await advance(page);
  await tap(page, 'Player 1: other card', 'The Greenwood Sap', 'Coup de Grâce');
  await page.getByTestId('advance').click();
  await saved(page);
  await page.reload();
  const question = half(page, 'Player 2').getByRole('group', { name: 'Which opponent?' });
  await expect(half(page, 'Player 2')).toContainText('This Turn: Coup de Grâce against The Greenwood Sap.');
  await button(question, 'Merlin Partner').click();
  await expect(played(page, 'Player 1')).toHaveAccessibleName(/Merlin 13 → 12: hit 1/);
  await page.getByTestId('undo').click();
  await page.getByTestId('advance').click();
  await tap(page, 'Aim at Green Knight');
  await expect(played(page, 'Player 1')).toHaveAccessibleName(/Green Knight 13 → 12: hit 1, immune/);
});

test('both copies of an own card follow its edit, and a deleted one is no longer proposed', async ({ page }) => {
  await openSample(page, 'tag-team');
  const card = half(page, 'Amy').getByTestId('card');
  await tap(page, 'Amy: other card', 'Amy: New card', 'Amy: New card for Excalibur', 'Add Damage');
  await page.getByLabel('Name', { exact: true }).fill('Jab');
  await tap(page, 'Save card');
  await expect(card).toHaveText('Jab');
  await advance(page);
  await tap(page, 'Amy: other card', 'Jab');
  for (let step = 0; step < 4; step++) await advance(page);

  await tap(page, 'Edit Jab', '1 Direct Damage: Amount: more', 'Save card');
  await expect(page.getByRole('dialog')).toBeHidden();
  await advance(page);
  await expect(card).toHaveText('Jab');
  await tap(page, 'Zara: other card', 'Soul of the Wyrm');
  await advance(page);
  await expect(played(page, 'Zara')).toHaveAccessibleName(/2 Direct Damage/);

  await page.getByTestId('undo').click();
  await tap(page, 'Edit Jab');
  await expect(page.getByLabel('2 Direct Damage: Amount', { exact: true })).toHaveValue('2');
  await tap(page, 'Delete this card');
  await expect(card).toBeHidden();
  await tap(page, 'Restore');
  await expect(card).toHaveText('Jab');
});
