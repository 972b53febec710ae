import { advance, openSample, tap } from './support/app';
import { expect, test } from './support/fixtures';
import { importGangs, openGang, reload, stealEverything } from './support/the-raid';

test('a fighter who is entered again in the extra round gives no second one, and the sheet offers the other XP', async ({
  page,
}) => {
  const pad = page.getByRole('region', { name: 'Pad' });
  await openSample(page, 'the-raid');
  await tap(page, /^Box 3/, 'Destroyed by attacker', /^Box 3/, 'Put it back');
  await expect(page.getByRole('button', { name: 'Box 3: 1 Wound', exact: false })).toBeVisible();
  for (const name of ['Sorrel', 'Nails']) {
    await tap(page, 'Menu', 'Corrections', new RegExp(`^${name}`));
    await page.getByRole('radio', { name: 'Not in this battle' }).check();
    await tap(page, 'Close');
  }
  for (const name of ['Old Orsk', 'Juno', 'Dredge'])
    await tap(page, new RegExp(`^${name}: (Active|Engaged)`), `${name}: set Out of Action`, 'Credit: Brick');
  await advance(page);
  await tap(
    page,
    'Moth: Flesh Wound',
    'Continue',
    'Pike: Stays Broken',
    'Continue',
    'Start extra round',
    'Skip Priority',
  );
  await tap(page, /^Juno: Taken/, 'Juno: set Active', 'Juno: set Out of Action');
  await reload(page);
  await expect(pad).toContainText('Was Juno already out of the fight when round 3 ended?');
  await tap(page, 'Yes, already then', 'Credit: Vesna', 'Go to End phase', 'Skip Bottle tests');
  await expect(pad).toContainText('The extra round is over.');

  await tap(page, 'End the battle', 'Reveal the boxes', 'Yes, reveal them');
  await page.getByLabel('Who Seriously Injured Moth in round 3?').selectOption('Juno');
  await expect(page.getByText('+1 took part, +1 for Seriously Injuring enemies')).toBeVisible();
});

test('enlarged text doesn’t break Withdraw in two', async ({ page }) => {
  await openSample(page, 'the-raid');
  await page.evaluate(() => (document.documentElement.style.fontSize = '130%'));
  const height = async (caption: string) =>
    (await page.getByRole('region', { name: 'Pad' }).getByText(caption, { exact: true }).boundingBox())!.height;
  expect(await height('Withdraw')).toBe(await height('Pinned'));
});

test('a Diversity die can be tapped again, and Rematch asks about a sheet that isn’t applied', async ({ page }) => {
  await importGangs(page);
  await stealEverything(page);
  await tap(page, 'Zinc Rats’s Diversity roll: 1');
  await expect(page.getByText('+4 for Victory Points, +1 Diversity Incentive')).toBeVisible();
  await tap(page, 'Rematch');
  await expect(page.getByRole('dialog')).toContainText('rewards haven’t been applied');
  await tap(page, 'Go back and finish it');

  const sheet = page.url();
  await openGang(page, 'Bilge Kings');
  await page.getByLabel('Stash credits').fill('5');
  await page.goto(sheet);
  await tap(page, 'Apply to both gangs');
  await expect(page.getByRole('dialog')).toContainText('leaves it 20 credits in debt');
});

test('a free battle drops neither a reason without points nor an item without Add', async ({ page }) => {
  await importGangs(page);
  await page.getByRole('radio', { name: 'Another scenario' }).check();
  await tap(page, 'Go to round 1 with whole crews', 'End the battle');
  await page.getByLabel('What the Victory Points are for').first().fill('Held the bridge');
  await tap(page, 'Count the points');
  await expect(page.getByRole('dialog')).toContainText('Zinc Rats has no points yet for “Held the bridge”.');
  await tap(page, 'Yes, count them');
  await page.getByLabel('New item').first().fill('Grapnel');
  await tap(page, 'Apply to both gangs');
  await expect(page.getByTestId('phase')).toContainText('Post-Battle');
  await openGang(page, 'Zinc Rats');
  await expect(page.getByRole('button', { name: 'Remove one Grapnel' })).toBeVisible();
});
