import { bounce, tap } from './support/app';
import { expect, test } from './support/fixtures';
import {
  APPLY_ALONE,
  fillBoxes,
  importGangs,
  openGang,
  preview,
  reload,
  ROSTERS,
  SETUP,
  stealEverything,
} from './support/the-raid';

const GANGS = '#/tools/the-raid/gangs';

test('setup, its steps and the manifest outlast reloads, and the gang gains its player and a recruit', async ({
  page,
}) => {
  const player = (which: string) => page.getByLabel(`Player of the ${which} gang`, { exact: true });
  await importGangs(page);
  await player('first').fill('Amy');
  await player('second').fill('Zara');
  await reload(page);
  await expect(player('first')).toHaveValue('Amy');
  await fillBoxes(page);
  await reload(page);
  await expect(page.getByText('Hand the phone to Zara')).toBeVisible();
  expect(await page.content()).not.toContain('Plasma gun');
  await tap(page, 'Only I can see it', 'Seal the manifest', /^Hybrid/);
  await page.getByRole('switch', { name: /^Build the rest/ }).click();
  await reload(page);
  await expect(page.getByRole('switch', { checked: true })).toHaveText(/^Build the rest/);

  await tap(page, 'Choose crews', 'Menu', 'Add a fighter');
  await page.getByLabel('Name', { exact: true }).fill('Nix');
  await tap(page, 'Add to the battle', 'Menu', 'Edit a fighter', /^Marn/);
  await page.getByLabel('Cost').fill('85');
  await tap(page, 'Close', 'Confirm the crew', 'Odo rolls: 6', 'Shuffle the deck');
  await page.getByRole('radio', { name: 'Bilge Kings' }).check();
  await reload(page);
  await tap(page, 'Go to Tactics');
  await expect(page.getByTestId('undo')).toHaveAccessibleName('Undo: Underdog: Bilge Kings');
  await tap(
    page,
    'Roll the rest for me',
    'Skip Priority',
    'Menu',
    'End the battle',
    'Reveal the boxes',
    'Yes, reveal them',
  );
  await tap(page, ...APPLY_ALONE);
  await page.getByRole('link', { name: 'See the gangs' }).click();
  await page.getByRole('link', { name: /^Zinc Rats/ }).click();
  await expect(page.getByRole('button', { name: /^Marn .*85 cr · 1 XP/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Nix 1 XP/ })).toBeVisible();

  await page.goto(SETUP);
  await reload(page);
  await tap(page, /^Zinc Rats/);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Bilge Kings/ })
    .click();
  await expect(player('first')).toHaveValue('Zara');
  await expect(player('second')).toHaveValue('Amy');
});

test('a forgotten sheet is found from setup and the gang, and leaves a debt but no second item', async ({ page }) => {
  const forgotten = page.getByRole('link', { name: /^Rewards to settle Zinc Rats and Bilge Kings/ });
  await importGangs(page);
  await stealEverything(page);
  await page.goto(SETUP);
  await expect(forgotten).toHaveCount(1);
  await stealEverything(page);
  await tap(page, ...APPLY_ALONE);
  await page.getByRole('link', { name: 'See the gangs' }).click();
  await page.getByRole('link', { name: /^Bilge Kings/ }).click();
  await forgotten.click();
  await expect(page.getByText('Plasma gun was no longer there to be taken')).toHaveCount(2);
  await expect(page.getByText('Another battle against Bilge Kings has paid the Diversity Incentive')).toBeVisible();
  await tap(page, ...APPLY_ALONE);
  await expect(page.getByText('Plasma gun was no longer there to be taken')).toHaveCount(2);
  await page.getByRole('link', { name: 'See the gangs' }).click();
  await expect(page.getByRole('link', { name: /^Bilge Kings .* 20 credits in debt/ })).toBeVisible();
  await page.getByRole('link', { name: /^Zinc Rats .* 50 credits · Reputation 12$/ }).click();
  await expect(page.getByRole('button', { name: 'Add one Plasma gun' }).locator('..')).toHaveText('Plasma gunPrice1');
  await expect(forgotten).toHaveCount(0);
});

test('a bare Stash needs no choices, and the bar names a half-done Diversity Incentive', async ({ page }) => {
  const bar = (text: string) => expect(page.getByText(text, { exact: true })).toBeVisible();
  await importGangs(page);
  await tap(page, 'Set up step by step', 'Zinc Rats defends', 'The D3: 1', 'Only I can see it', 'Seal the manifest');
  await tap(page, 'Roll the rest for me', 'Menu', 'End the battle', 'Reveal the boxes', 'Yes, reveal them');
  await page.getByRole('radio', { name: 'D3+1 XP' }).last().check();
  await bar('Not entered: a Diversity roll, and 1 more');
  await page.getByRole('radio', { name: 'D3 Reputation' }).first().check();
  await tap(page, 'Zinc Rats’s Diversity roll: 1', 'Bilge Kings’s Diversity roll: 1');
  await bar('Not entered: who gets the Diversity XP');
  await tap(page, 'Diversity XP: Odo: more', 'Diversity XP: Odo: more');
  await bar('The sheet is complete');
});

test('an import preview and typing stay with their own gang, through reloads', async ({ page }) => {
  await importGangs(page);
  await openGang(page, 'Zinc Rats');
  await page.getByLabel('New Turf').fill('Slag pit');
  await reload(page);
  await expect(page.getByLabel('New Turf')).toHaveValue('Slag pit');
  await tap(page, 'Import');
  await preview(page, 'Nix, Ganger, 80');
  await tap(page, 'Nix: Champion');
  await reload(page);
  await expect(page.getByRole('button', { name: 'Nix: Champion', pressed: true })).toBeVisible();
  await tap(page, 'Close');
  await expect(page.getByRole('button', { name: 'Add one Slag pit' })).toBeVisible();
  await openGang(page, 'Bilge Kings');
  await tap(page, 'Import');
  await expect(page.getByLabel('Paste one fighter')).toHaveValue('');
  await tap(page, 'Close');
  await openGang(page, 'Zinc Rats');
  await tap(page, 'Import', 'Update gang', /^Nix Champion/);
  await page.getByLabel('Note').fill('Hobbled\nScarred');
  await reload(page);
  await expect(page.getByLabel('Note')).toHaveValue('Hobbled\nScarred');
});

test.describe('a bouncing finger', () => {
  test.use({ realTaps: true });

  test('saves one gang, deletes one gang and starts one match', async ({ page }) => {
    const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
    await page.goto(GANGS);
    for (const gang of Object.values(ROSTERS)) {
      await bounce(button('Import'));
      await page.getByLabel('Paste one fighter').fill(JSON.stringify({ gang }));
      await bounce(button('Preview'));
      await bounce(button('Save gang'));
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(gang.gang_name);
      await expect(page.getByRole('dialog')).toBeHidden();
      await page.goto(GANGS);
    }
    await bounce(button('Delete Bilge Kings'));
    await expect(page.getByRole('link', { name: /fighter/ })).toHaveText([/^Zinc Rats/]);

    await page.goto(SETUP);
    await bounce(button('Set up step by step'));
    await expect(page.getByTestId('phase')).toHaveText('Setup · Roles');
    await bounce(button('Sump Gang defends'));
    await expect(page.getByTestId('phase')).toHaveText('Setup · Stash boxes');
    await page.goto('#/');
    await expect(page.getByRole('link', { name: /Rust Gang v Sump Gang/ })).toHaveCount(1);
  });
});
