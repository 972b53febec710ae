import type { Page } from '@playwright/test';
import { advance, bounce, openSample, saved, tap } from './support/app';
import { expect, test } from './support/fixtures';

const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true }).last();
const pick = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).last().check();
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

async function enter(page: Page, figures: Record<string, number>) {
  for (const [label, value] of Object.entries(figures)) {
    await field(page, label).fill(String(value));
    await page.keyboard.press('Tab');
  }
}

async function reload(page: Page) {
  await saved(page);
  await page.reload();
}

test('the dice at home: odds, cancelling, saves, a split Burst, and what outlives a roll', async ({ page }) => {
  const duel = page.getByRole('region', { name: 'Against Rockeater' });
  await page.goto('#/tools/tag-raid/dice');
  await tap(page, 'Rockeater', 'Choose StoneBreaker’s Weapon');
  await page.getByLabel('Weapon’s name').fill('Rattler');
  await enter(page, { Damage: 14, 'Mid Range MOD': 3 });
  await pick(page, 'DA');
  await reload(page);
  await enter(page, { Burst: 21 });
  await tap(page, 'Save the Weapon');
  await expect(page.getByRole('alert')).toContainText('“21” isn’t a whole number from 1 to 9');
  await enter(page, { Burst: 1 });
  await tap(page, 'Save the Weapon');
  await enter(page, { 'Ranged Attack': 12, Evade: 10, Armor: 5, 'StoneBreaker: Wounds left': 3 });
  await tap(page, 'Choose Rockeater’s Weapon');
  await pick(page, 'Rattler');
  await enter(page, { 'Ranged Attack': 9, Armor: 3 });
  await page.getByRole('switch', { name: 'Rockeater has Cover' }).click();
  await expect(duel).toContainText(/SV 12 1 die12 \+3\srange −3\sCover/);
  // One die each on SV 12: of the 400 rolls, 12 × 8 meet a failure and 66 beat a lower success.
  await expect(page.getByRole('row', { name: /^Shooting 41%/ })).toBeVisible();

  await tap(page, /^Edit Rattler/, 'Burst: more', 'Save the Weapon', 'Roll the dice');
  await tap(page, 'StoneBreaker’s roll: 12', 'StoneBreaker’s roll: 5');
  await reload(page);
  await tap(page, 'Rockeater’s roll: 9');
  for (const name of ['die 1: 12, Critical', 'die 2: 5, Cancelled: lower', 'die 1: 9, Cancelled by Critical'])
    await expect(page.getByRole('button', { name })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Rockeater: 3 Saving Rolls, 9 or more is safe');
  await tap(page, 'Make the Saving Rolls', 'Rockeater’s roll: 8', 'Rockeater’s roll: 9', 'Rockeater’s roll: 1');
  await expect(page.getByRole('main')).toContainText('Rockeater takes 2 Wounds');

  await tap(page, 'Next roll');
  await expect(duel).toContainText('SV 12 2 dice');
  await pick(page, 'StoneBreaker');
  await expect(field(page, 'StoneBreaker: Wounds left')).toHaveValue('0');
  await tap(page, 'MegaBeast');
  await expect(duel).not.toContainText('2 dice');
  await pick(page, 'No Attack');
  await enter(page, { 'StoneBreaker: Other Attack MODs': 7 });
  await tap(page, 'Enter MegaBeast’s Threat Level');
  await page.keyboard.type('8');
  await expect(page.getByText('borrowed from Infinity N4').first()).toBeVisible();
  await tap(page, 'Roll the dice', 'StoneBreaker’s roll: 20', 'Rockeater’s roll: 20', 'StoneBreaker’s roll: 7');
  await expect(page.getByRole('main')).toContainText('MegaBeast takes 2 Wounds, with no Saving Roll');
});

test('a match and the home screen read one card, and a roll outlives its sheet', async ({ page }) => {
  const sheet = page.getByRole('dialog', { name: /^Dice|^Saving/ });
  await page.goto('#/new/tag-raid');
  for (const wounds of [0, 1, 2]) await page.getByLabel('Wounds', { exact: true }).nth(wounds).fill('2');
  for (const [seat, name] of ['Bo', 'Amy'].entries()) await page.getByLabel(`Player ${seat + 1}’s name`).fill(name);
  for (const name of [/Event Deck/, /Shuffle/]) await page.getByRole('switch', { name }).click();
  await tap(page, 'Start the match', 'Start Round 1', 'Dice and odds');
  const match = page.url();
  await expect(sheet).toContainText('MegaBeast can be an opponent once it is deployed.');
  await tap(page, 'Choose Bo’s Weapon');
  await enter(page, { Damage: 15, Burst: 2 });
  await tap(page, 'Save the Weapon');
  await enter(page, { 'Ranged Attack': 12, Armor: 4 });
  await tap(page, 'Choose Amy’s Weapon');
  await pick(page, 'Bo’s Weapon');
  await enter(page, { 'Ranged Attack': 12, Armor: 5 });
  await page.getByRole('switch', { name: 'Bo has Cover' }).click();
  await tap(page, 'Roll the dice', 'Bo’s roll: 9');
  await page.goBack();
  await tap(page, 'Resume the roll', 'Bo’s roll: 10', 'Amy’s roll: 20', 'Make the Saving Rolls', 'Amy’s roll: 10');
  await reload(page);
  await tap(page, 'Amy’s roll: 1', 'Deal 2 Wounds to Amy', 'Dice and odds');
  await expect(sheet).toContainText('Amy died in the open Order and Respawned, so this is the next Order.');
  await expect(page.getByRole('switch', { name: 'Bo has Cover' })).toBeChecked();
  await tap(page, 'Roll the dice', 'Bo’s roll: 7', 'Close');

  // Amy's Armor was entered in Bo's roll, and counts in her own.
  await advance(page);
  await expect(page.getByText('A roll was left unfinished').last()).toBeVisible();
  await tap(page, 'Dice and odds', 'Roll the dice', 'Amy’s roll: 20', 'Amy’s roll: 20', 'Bo’s roll: 9');
  await tap(page, 'Make the Saving Rolls', 'Amy’s roll: 11');
  await expect(button(page, 'Done: no Wounds')).toBeVisible();
  await tap(page, 'Close');
  await expect(sheet).toBeHidden();

  // Bo's unfinished roll has outlived Amy's.
  await page.getByTestId('undo').click();
  await tap(page, 'Resume the roll');
  await expect(button(page, /^Bo’s die 1: 7/)).toBeVisible();
  await tap(page, 'Close', /^Redo/);
  await expect(sheet).toBeHidden();

  await page.goto('#/tools/tag-raid/dice');
  await pick(page, 'Rockeater');
  await tap(page, 'StoneBreaker');
  await expect(field(page, 'Armor')).toHaveValue('5');
  await enter(page, { Armor: 4 });
  await page.goto(match);
  await tap(page, 'Resume the roll');
  await expect(button(page, 'Deal 1 Wound to Amy')).toBeVisible();

  // A correction in the match stays in it, until the players save it.
  await tap(page, 'Close', /^Amy: \d/);
  await pick(page, 'Card');
  await enter(page, { Armor: 6, 'Full Wounds': 3 });
  await tap(page, 'Save the card for later matches', 'Close', 'Resume the roll', 'Done: no Wounds');
  await tap(page, 'Menu', 'End the match', 'Bo wins', 'Rematch', 'Start Round 1');
  await expect(button(page, /^Amy: 0 Units, .*Wounds 3 of 3/)).toBeVisible();
  await tap(page, 'Dice and odds');
  await expect(page.getByRole('switch', { name: 'Bo has Cover' })).not.toBeChecked();
});

test.describe('a bouncing finger', () => {
  test.use({ realTaps: true });

  test('takes one step of a roll, which Undo can’t take back', async ({ page }) => {
    await openSample(page, 'tag-raid');
    const press = (name: string) => button(page, name).press('Enter');
    // With the lowest roll every time, Bo's Evade succeeds and is still under the Threat Level.
    await page.evaluate(() => (Math.random = () => 0));
    await press('Dice and odds');
    await press('Stoorworm');
    await page.getByRole('radio', { name: 'Evades' }).press('Space');
    await press('Choose Stoorworm’s Weapon');
    await enter(page, { Damage: 15 });
    await bounce(button(page, 'Save the Weapon'));
    for (const name of ['Roll the dice', 'Roll for me', 'Make the Saving Rolls', 'Roll for me'])
      await bounce(button(page, name));
    await bounce(button(page, 'Deal 1 Wound to Bo'));
    await expect(page.getByTestId('undo')).toHaveAccessibleName('Undo: Stoorworm wounds Bo for 1');
  });
});
