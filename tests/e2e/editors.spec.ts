import type { Locator, Page } from '@playwright/test';
import { readyOffline, saved, tap } from './support/app';
import { expect, test } from './support/fixtures';
import { importGangs, stealEverything } from './support/the-raid';

const choose = (within: Page | Locator, name: string) => within.getByRole('radio', { name, exact: true }).check();
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const box = async (locator: Locator) => (await locator.boundingBox())!;

test('every emblem is drawn with no server, and a player’s own Fighter has their initial', async ({ page, site }) => {
  await readyOffline(page);
  await site.stop();
  await page.goto('#/tools/tag-team/fighters');
  await tap(page, 'Make a Fighter');
  await field(page, 'Name').fill('Robin');
  await tap(page, 'Maximum HP: more');
  await expect(page.getByRole('dialog').locator('.board-tile')).toContainText(/Robin.*11 HP/);
  await tap(page, 'Save board');
  await expect(page.getByRole('button', { name: /^Robin/ }).locator('text')).toHaveText('R');
  const drawn = () =>
    page.locator('use').evaluateAll((uses: SVGUseElement[]) => uses.filter((use) => use.getBBox().width > 30).length);
  await expect.poll(drawn).toBe(19);
});

test('a card’s target is one tap, and its keys stay put as Actions are added', async ({ page }) => {
  await page.goto('#/tools/tag-team/fighters/golem');
  await tap(page, 'New card');
  const key = page.getByRole('button', { name: 'Add Attack' });
  await key.click({ trial: true });
  const before = await box(key);
  await tap(page, 'Add Heal', 'Add Block', 'Add Cancel');
  expect(await box(key)).toEqual(before);
  const heal = page.getByRole('group', { name: 'Heal 1' });
  await choose(heal, 'Partner');
  await expect(heal).toContainText('Your Partner heals 1 HP');
  await heal.getByText('Other targets').click();
  await heal.getByLabel('Any target').selectOption('everyone');
  await expect(heal.getByRole('radio', { name: 'all four' })).toBeChecked();
});

test('a Weapon is made by tapping, and a tap mends a figure that was refused', async ({ page }) => {
  await page.goto('#/tools/tag-raid/cards');
  await tap(page, 'New Tool');
  await field(page, 'Tool’s name').fill('Rivet gun');
  await field(page, 'Damage').fill('12');
  await field(page, 'Damage').blur();
  await field(page, 'Damage').fill('x');
  await expect(field(page, 'Damage')).toHaveAttribute('aria-invalid', 'true');
  await tap(page, 'Damage: more', 'Burst: more', 'Burst: more');
  await expect(field(page, 'Damage')).toHaveValue('13');
  await choose(page, '+3');
  await tap(page, 'MOD at Short Range: more');
  await choose(page, 'Long –');
  await choose(page, 'Can’t');
  await page.getByRole('switch', { name: /^Slowed/ }).click();
  await expect(page.getByText('Ranged · Damage 13 · Burst 2 · N · Slows')).toBeVisible();
  await tap(page, 'Save Tool');
  await saved(page);
  await page.reload();
  await page.getByRole('link', { name: /^Rivet gun/ }).click();
  for (const name of ['Short +4', 'Mid –', 'Long Can’t'])
    await expect(page.getByRole('radio', { name })).toBeAttached();
});

test('the large button keeps its place from the battle to Rewards and the Post-Battle Sequence', async ({ page }) => {
  const next = page.getByTestId('advance');
  await page.goto('#/sample/the-raid');
  const place = await box(next);
  await importGangs(page);
  await stealEverything(page);
  await expect(next).toHaveText('Apply to both gangs');
  expect(await box(next)).toEqual(place);
  await tap(page, 'Apply to both gangs', 'Go on without it');
  await expect(page.getByTestId('phase')).toContainText('Post-Battle');
  expect(await box(next)).toEqual(place);
});

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 1180, height: 820 } });

  test('four taps make both teams', async ({ page }) => {
    await page.goto('#/new/tag-team');
    await tap(page, /^Golem/, /^Joan/, /^Merlin/, /^Shango/);
    const teams = page.getByRole('button', { name: 'Change or edit' });
    await expect(teams).toContainText(['Golem', 'Joan', 'Merlin', 'Shango']);
    await choose(page, 'Joan');
    await tap(page, /^Milady/);
    await expect(teams).toContainText(['Golem', 'Milady', 'Merlin', 'Shango']);
  });

  test('the table beside an own game’s setup follows its players', async ({ page }) => {
    await page.goto('#/new/own');
    await choose(page, 'Life counter');
    await choose(page, '3');
    await field(page, 'Player 3’s name').fill('Cy');
    await tap(page, 'Starting life: more');
    const seat = page.locator('[data-figures="Cy: Life 21"]');
    await expect(seat).toBeInViewport({ ratio: 1 });
    const name = await box(field(page, 'Player 3’s name'));
    expect((await box(seat)).x).toBeGreaterThan(name.x + name.width);
  });
});
