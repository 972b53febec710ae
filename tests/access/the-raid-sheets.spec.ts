import { openSample, tap } from '../e2e/support/app';
import { expect, test } from '../e2e/support/fixtures';
import { importGangs, preview, SETUP } from '../e2e/support/the-raid';
import { press } from './support/access';
import { tour } from './support/tour';

test.use({ viewport: { width: 320, height: 568 } });

test('every step before a battle, and the sheets that they open', async ({ page }) => {
  const { sheet, screen, audit, close } = tour(page);
  await importGangs(page);
  await sheet('Choose the first gang', /^Zinc Rats/);
  await close();
  await screen('Who defends?', 'Set up step by step');
  await screen('How many boxes?', 'Zinc Rats defends');
  await screen('Which battlefield?', 'The D3: 1', 'Leave it for later');
  await screen('Build the battlefield', 'Roll for it');
  await screen('The attacker’s crew', 'Choose crews');
  await sheet('Add a fighter', 'Menu', 'Add a fighter');
  await sheet('Edit a fighter', 'Add to the battle', 'Menu', 'Edit a fighter');
  await close();
  await screen('Crew Ratings', 'Confirm the crew', 'Vex rolls: 6', 'Marn rolls: 1', 'Shuffle the deck');
  await screen('Cards or fighters', 'Go to Tactics');
  await sheet('Whose card was drawn?', 'We drew our own card');
  await press(page, 'Marn');
  await expect(page.getByText('Joining: Marn')).toBeVisible();
  await audit('a trade');
});

test('a box’s keys, the rest of the End phase, and editing the rewards', async ({ page }) => {
  const { screen } = tour(page);
  await openSample(page, 'the-raid');
  await screen('Seal the manifest', 'Manifest', 'Change the manifest', 'Only I can see it');
  await screen('Tap one or two carriers.', 'Keep it as it was', /^Box 1:/);
  await screen('Put it back', /^Box 2:/);
  await screen('Does Moth recover?', 'Go to End phase');
  await press(page, /^Moth: Flesh Wound/);
  await screen('Does Pike rally?', 'Continue');
  await screen('picks the edge', 'Pike: Rallies', 'Continue');
  await screen('The battle is over', 'Menu', 'End the battle');
  await screen('Adjust Reputation', 'Reveal the boxes', 'Yes, reveal them', 'Edit Cinder Jackals’s rewards');
});

test('a Leader succumbs, dies and is succeeded', async ({ page }) => {
  const { screen } = tour(page);
  await page.goto(SETUP);
  await page.getByRole('radio', { name: 'Campaign battle' }).check();
  await page.getByRole('radio', { name: 'Another scenario' }).check();
  for (const [seat, roster] of [
    ['first', 'Vex, Leader\nMarn'],
    ['second', 'Odo'],
  ] as const) {
    await tap(page, `Import the ${seat} gang`);
    await preview(page, roster);
    await page.getByLabel('Gang name').fill(seat);
    await tap(page, 'Save gang');
  }
  await tap(page, 'Go to round 1 with whole crews', 'Skip Priority', /^Vex: Active/, 'Vex: set Seriously Injured');
  await screen('Step 1 of 10', 'End the battle', 'Count the points', 'Apply to both gangs', 'Go on without it');
  await press(page, 'Die: 1', 'Continue', 'Die 1: 6', 'Die 2: 6', 'Continue');
  await screen('Next in line', 'Skip this step', 'Skip this step', 'Skip this step', 'Skip this step');
  await screen('Step 10 of 10', /^Marn/, 'Continue');
});

test('a gang is typed in', async ({ page }) => {
  const { sheet, screen, type } = tour(page);
  await page.goto('#/tools/the-raid/gangs');
  await sheet('Fighter 1', 'New gang', 'Add a fighter');
  await type('Name', 'Vex');
  await type('New skill', 'Sprint');
  await screen('Sprint', 'Add skill');
  await press(page, 'Done');
  await type('New Stash item', 'Lasgun');
  await screen('Lasgun', 'Add Stash item');
});

test('a gang in debt, with two copies of an item at different prices', async ({ page }) => {
  const { screen, type, audit } = tour(page);
  await page.goto('#/tools/the-raid/gangs');
  await tap(page, 'Import');
  await preview(
    page,
    'Gang,Name,Stash credits,Stash items,Item prices\nRats,Vex,-20,Autogun x2,Autogun: 15; Autogun: 5',
  );
  await screen('20 credits in debt', 'Save gang');
  await type('Price of Autogun 2', '7');
  await audit('two prices');
});
