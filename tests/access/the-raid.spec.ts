import { expectAccessible, press, tabTo } from './support/access';
import { expect, test } from '../e2e/support/fixtures';

const LONG = 'Abcdefghijklmnopqrstuvwxyzabcd';

test.use({ viewport: { width: 320, height: 568 } });

test('a campaign battle is played from home to its gang’s page by keyboard alone', async ({ page }) => {
  test.slow();
  const next = page.getByTestId('advance');
  const check = (screen: string) => expectAccessible(page, screen);

  async function type(label: string | RegExp, text: string) {
    await tabTo(page, page.getByLabel(label));
    await page.keyboard.insertText(text);
  }

  /** Presses the large button, which must still have the focus from the step before. */
  async function onTo(phase: string) {
    await expect(next).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page.getByTestId('phase')).toHaveText(phase);
  }

  /** Presses buttons, the last of which goes away. */
  async function finish(...names: (string | RegExp)[]) {
    await press(page, ...names);
    await expect(page.locator('body :focus')).toHaveCount(1);
  }

  await page.goto('#/');
  await press(page, 'New match: The Raid');
  await tabTo(page, page.getByRole('radio', { name: 'One-off battle' }));
  await page.keyboard.press('ArrowRight');
  await press(page, 'Import the first gang');
  await type(/^Paste/, `${LONG}, Leader\nMarn`);
  await check('import');
  await press(page, 'Preview');
  await check('preview');
  await press(page, 'Save gang', 'Import the second gang');
  await type(/^Paste/, 'Odo\nPip, in recovery\nQuill');
  await press(page, 'Preview');
  await type('Gang name', LONG);
  await finish('Save gang');
  await check('setup');

  await press(page, 'Set up step by step', 'Confirm the roles');
  await finish('The D3: 1');
  await check('curtain');
  await press(page, 'Only I can see it');
  for (const box of ['Box 1', 'Box 2']) {
    // The Stash is bare, so nothing else is on offer.
    await tabTo(page, page.getByRole('group', { name: box }).getByRole('radio'));
    await page.keyboard.press('Space');
  }
  await check('manifest');
  await finish('Seal the manifest');
  await press(page, 'Roll for it');
  await onTo('Setup · Attacker’s crew');
  await onTo('Setup · Defender’s crew');
  await press(page, 'Odo rolls: 6', 'Pip rolls: 6', 'Quill rolls: 1');
  await check('crew');
  await press(page, 'Shuffle the deck');
  await onTo('Setup · Tactics cards');
  await onTo('Setup · Deployment');
  await check('deployment');
  await finish('Start round 1');
  await check('Priority');
  await finish('Attacker’s Priority roll: 4', 'Defender’s Priority roll: 2');

  await press(page, 'Manifest');
  await tabTo(page, page.getByRole('button', { name: 'Hold to look' }));
  for (const key of ['Space', 'Enter']) {
    await page.keyboard.down(key);
    await expect(page.getByText('Empty')).toHaveCount(2);
    await page.keyboard.up(key);
    await expect(page.getByText('Empty')).toHaveCount(0);
  }
  await check('peek');
  await page.keyboard.press('Escape');

  await press(page, /^Attacker, /, 'Name or look at the cards', 'Only I can see it');
  await check('Tactics cards');
  await press(page, 'Close', `${LONG}: card`, 'Blaze');
  await check('card');
  await press(page, 'Edit or correct');
  await expect(page.getByRole('dialog', { name: LONG })).toBeVisible();
  await check('fighter');
  await press(page, 'Close', 'Menu', 'Corrections', 'Round: more', 'Round: more', 'Round: more');
  await check('corrections');
  await finish('Close', /^Odo: Active/, 'Odo: set Out of Action');
  await press(page, 'Credit: Marn', 'Marn: set Seriously Injured');
  await check('Action phase');
  await finish(/^Box 1:/, `Carrier: ${LONG}`, 'Carry off the battlefield');
  await finish('Go to End phase', 'Attacker’s Bottle die: 6');
  await check('Bottle tests');
  await finish('Skip Bottle tests', 'Marn: Flees');
  await check('fleeing');
  await finish('Continue', 'Draw a fighter');
  await press(page, 'Continue', 'End the battle', 'Reveal the boxes');
  await check('reveal');
  await press(page, 'Yes, reveal them');
  await check('rewards');
  await press(page, 'Apply to both gangs');
  await check('unclaimed Diversity Incentive');
  await finish('Go on without it');

  await finish('Die: 1');
  await press(page, 'Continue');
  await press(page, 'Die 1: 5', 'Die 2: 5', 'Die 1: 6');
  await check('Lasting Injuries');
  await finish('Die 2: 1');
  await press(page, 'Continue', 'Die: 1');
  await check('captives');
  await press(page, 'Continue', 'Income die: 6');
  await check('income');
  await finish('Collect as other income');
  await finish('Skip this step');
  await check('Medical Escort');
  await press(page, 'Skip this question', 'Continue');
  await type('Name', 'Nix');
  await type('Cost', '5');
  await finish('Hire Nix');
  await check('hiring');
  await press(page, 'Skip this step');
  await type('Item', LONG);
  await type('Price', '10');
  await finish('Buy');
  await check('trading');
  await press(page, 'Skip this step', 'XP is spent');
  await tabTo(page, page.getByRole('radio', { checked: true }).last());
  await page.keyboard.press('ArrowDown');
  await check('borrowed rules');
  await press(page, 'Close', new RegExp(`^${LONG} \\d+ XP`));
  await check('Advancements');
  await finish(/^Cool/);
  await press(page, 'Skip this step');
  await check('Rating and Wealth');
  await finish('Finish');
  await expect(page.getByText(/^Applied to/)).toContainText(LONG);

  await press(page, 'See the gangs');
  await check('league');
  await press(page, new RegExp(`^${LONG}`));
  await expect(page.getByRole('button', { name: /^Odo In Recovery/ })).toBeVisible();
  await check('gang');
  await press(page, 'Fighter cards');
  await check('printable cards');

  await press(page, 'Back', 'Back', 'Campaigns', 'New campaign');
  await type('Campaign name', LONG);
  await press(page, 'Choose the gangs');
  for (const gang of await page.getByRole('dialog').getByRole('switch').all()) await gang.press('Space');
  await check('a campaign’s gangs');
  await press(page, 'Close');
  await type('New Turf', LONG);
  await press(page, 'Add Turf');
  await check('campaign');
  await press(page, /^Rename /);
  await check('a Turf’s name');
  await press(page, 'Done', 'Rulings');
  await check('a campaign’s rulings');
  await press(page, 'Close', / against /);
  await expect(page.getByLabel('Turf at stake')).toBeVisible();
  await check('a campaign’s battle');
});

test('a free battle’s own screens are accessible', async ({ page }) => {
  await page.goto('#/new/the-raid');
  await page.getByRole('radio', { name: 'Another scenario' }).check();
  await page.getByLabel('Name of the scenario').fill(LONG);
  await press(page, 'Choose the crews');
  await expect(page.getByTestId('phase')).toHaveText('Setup · Crews');
  await expectAccessible(page, 'crews');
  await press(page, 'Start round 1', 'Add VP: Rust Gang');
  await page.getByLabel('What the Victory Points are for').fill(LONG);
  await expectAccessible(page, 'Victory Points');
  await press(page, '+2 VP');
  await expectAccessible(page, 'table');
  await press(page, 'End the battle');
  await expectAccessible(page, 'count');
  await press(page, 'Count the points');
  await expectAccessible(page, 'rewards');
});
