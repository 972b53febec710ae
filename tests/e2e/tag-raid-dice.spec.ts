import { openSample, saved, tap } from './support/app';
import { expect, test } from './support/fixtures';

test('the dice: odds, cancelling, saves, a split Burst, what is remembered, and Wounds in a match', async ({
  page,
}) => {
  const field = (name: string) => page.getByRole('textbox', { name, exact: true });
  const pick = (name: string) => page.getByRole('radio', { name, exact: true }).last().check();
  const enter = async (owner: string, figures: Record<string, number>) => {
    for (const [label, value] of Object.entries(figures)) {
      await field(owner ? `${owner}: ${label}` : label).fill(String(value));
      await page.keyboard.press('Tab');
    }
  };
  const duel = page.getByRole('region', { name: 'Against Rockeater' });

  await page.goto('#/tools/tag-raid/dice');
  await tap(page, 'Rockeater', 'Enter StoneBreaker’s Ranged Attack');
  await enter('StoneBreaker', { 'Ranged Attack': 12, Damage: 14, Burst: 21 });
  await expect(page.getByRole('alert')).toContainText('“21” isn’t a whole number from 1 to 9');
  await enter('StoneBreaker', { Burst: 1, 'Wounds left': 3, Evade: 10 });
  await enter('', { 'Mid Range MOD': 3 });
  await pick('DA');
  await page.getByLabel('Weapon’s name').fill('Rattler');
  await tap(page, 'Save', 'Enter Rockeater’s Ranged Attack');
  await pick('Rattler');
  await enter('Rockeater', { 'Ranged Attack': 9, Armor: 3, 'Wounds left': 3 });
  await page.getByRole('switch', { name: 'Rockeater has Cover' }).click();
  await expect(duel).toContainText(/SV 12 1 die12 \+3\srange −3\sCover/);
  // One die each on SV 12: of the 400 rolls, 12 × 8 meet a failure and 66 beat a lower success.
  await expect(page.getByRole('row', { name: /^Shooting 41%/ })).toBeVisible();

  await pick('StoneBreaker');
  await tap(page, /^Rattler:/, 'StoneBreaker: Burst: more', 'Roll the dice');
  await tap(page, 'StoneBreaker’s roll: 12', 'StoneBreaker’s roll: 5', 'Rockeater’s roll: 9');
  for (const name of ['die 1: 12, Critical', 'die 2: 5, Cancelled: lower', 'die 1: 9, Cancelled by Critical'])
    await expect(page.getByRole('button', { name })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Rockeater: 3 Saving Rolls, 9 or more is safe');
  await tap(page, 'Make the Saving Rolls', 'Rockeater’s roll: 8', 'Rockeater’s roll: 9', 'Rockeater’s roll: 1');
  await expect(page.getByRole('main')).toContainText('Rockeater takes 2 Wounds');
  await tap(page, 'Next roll');

  await saved(page);
  await page.reload();
  await tap(page, 'Rockeater');
  await expect(duel).toContainText('SV 12 2 dice');
  await tap(page, 'MegaBeast');
  await expect(duel).not.toContainText('2 dice');
  await enter('', { 'Threat Level': 8 });
  await pick('No Attack');
  await enter('StoneBreaker', { 'Other Attack MODs': 7 });
  await expect(page.getByText('borrowed from Infinity N4')).toBeVisible();
  await tap(page, 'Roll the dice', 'StoneBreaker’s roll: 20', 'Rockeater’s roll: 20', 'StoneBreaker’s roll: 7');
  await expect(page.getByRole('main')).toContainText('MegaBeast takes 2 Wounds, with no Saving Roll');

  // In the sample Bo's TAG, the Rockeater, is active. Its one Evade die beats Amy but not the Threat Level of 8.
  await openSample(page, 'tag-raid');
  const sheet = page.getByRole('dialog', { name: 'Dice' });
  await tap(page, 'Dice and odds', 'Start the next Order');
  for (const name of ['Amy', 'Stoorworm']) await sheet.getByRole('button', { name, exact: true }).click();
  await sheet.getByRole('radio', { name: 'Evades' }).first().check();
  await pick('Attacks');
  await tap(page, 'Enter Stoorworm’s Damage');
  await enter('Stoorworm', { Damage: 15 });
  await tap(page, 'Roll the dice', 'Bo’s roll: 8', 'Amy’s roll: 7');
  await expect(sheet).toContainText('Bo Evades Amy');
  await expect(sheet).toContainText('Bo: 1 Saving Roll, 11 or more is safe');
  await tap(page, 'Make the Saving Rolls', 'Bo’s roll: 10');
  await tap(page, 'Deal 1 Wound to Bo');
  await expect(sheet).toBeHidden();
  await expect(page.getByTestId('undo')).toHaveAccessibleName(/Stoorworm/);

  await saved(page);
  await page.goto('#/tools/tag-raid/dice');
  await pick('Rockeater');
  await tap(page, 'MegaBeast');
  await expect(field('Rockeater: Ranged Attack')).toHaveValue('9');
});
