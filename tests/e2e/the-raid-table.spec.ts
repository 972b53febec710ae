import { advance, bounce, openSample, tap } from './support/app';
import { expect, test } from './support/fixtures';
import { playWithReloads } from './support/reloads';
import { reload } from './support/the-raid';

test('the table takes statuses, a credit and a box, then raises only what the End phase has due', async ({ page }) => {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const pad = page.getByRole('region', { name: 'Pad' });
  await openSample(page, 'the-raid');

  await tap(page, /^Dredge: Active/, 'Dredge: set Out of Action', 'Credit: Brick');
  await expect(button('Dredge: Taken out by Brick')).toBeVisible();
  await tap(page, 'Undo: Dredge: credited to Brick');
  await expect(pad).toContainText('Who took Dredge Out of Action?');
  await tap(page, 'Undo: Dredge: Out of Action', /^Dredge: Active/, 'Dredge: +1 Flesh Wound');
  await expect(button('Dredge: Active, 1 Wound left, 1 Flesh Wound')).toBeVisible();

  await tap(page, /^Box 1/, 'Carrier: Vesna', 'Carrier: Brick');
  await expect(pad).toContainText('Vesna and Brick can carry it 7″');
  await tap(page, 'Carry off the battlefield', /^Box 3/, 'Destroyed by attacker');
  await expect(button(/^Attacker, Cinder Jackals: 4 Victory Points,/)).toBeVisible();
  await expect(button(/^Defender, Sump Wardens: 1 Victory Point,/)).toBeVisible();

  expect(await advance(page)).toBe('Round 3 · Recovery tests');
  await tap(page, 'Moth: Flesh Wound');
  expect(await advance(page)).toBe('Round 3 · Rallying');
  await tap(page, 'Pike: Rallies');
  expect(await advance(page)).toBe('Round 3 · Reinforcements');
  await expect(pad).toContainText('Attacker picks the edge');
  await tap(page, 'We drew our own card', 'Sorrel', 'Draw a fighter');
  await expect(pad).toContainText('Set up Sorrel and Nails');

  expect(await advance(page)).toBe('Round 4 · Priority phase');
  await tap(page, 'Attacker’s Priority roll: 3', 'Defender’s Priority roll: 3');
  await expect(page.locator('main')).toContainText('Priority: Sump Wardens');
  expect(await advance(page)).toBe('Round 4 · Bottle tests');
  await expect(pad).toContainText('Attacker: 2 or less passes');
  await tap(page, 'Attacker’s Bottle die: 3', 'Defender’s Bottle die 1: 6', 'Defender’s Bottle die 2: 1');
  expect(await advance(page)).toBe('Round 4 · Fleeing');
  await tap(page, 'Tallow: Flees', 'Moth: Flees');
  expect(await advance(page)).toBe('Round 4 · End of round');
  await expect(pad).toContainText('The battle ends');
  expect(await advance(page)).toBe('The reveal');
});

test('an unanswered credit hides no step, and “Do it anyway” goes with its selection', async ({ page }) => {
  const pad = page.getByRole('region', { name: 'Pad' });
  const offer = page.getByRole('button', { name: 'Do it anyway' });
  await openSample(page, 'the-raid');
  await tap(page, /^Moth: Seriously Injured/, 'Moth: set Withdrawn');
  await expect(offer).toBeVisible();
  await tap(page, /^Dredge: Active/);
  expect(await offer.count()).toBe(0);

  await tap(page, 'Dredge: set Out of Action');
  await advance(page);
  await advance(page);
  expect(await advance(page)).toBe('Round 3 · Reinforcements');
  await tap(page, 'Draw a fighter');
  await advance(page);
  await tap(page, 'Priority: Sump Wardens');
  expect(await advance(page)).toBe('Round 4 · Bottle tests');
  await expect(pad).toContainText(/Who took Dredge Out of Action\?.*passes/);
  await tap(page, 'Credit nobody');
  await expect(pad).not.toContainText('Who took');
});

test('after any tap, a reload shows the same figures and the same open questions', async ({ page }) => {
  await openSample(page, 'the-raid');
  await tap(page, 'Menu', 'Corrections', 'Round: more', 'Close', /^Dredge: Active/, 'Dredge: set Out of Action');
  await tap(page, /^Juno: Engaged/, 'Juno: set Out of Action');
  const seen = await playWithReloads(page, 2, 30);
  const questions = seen.flatMap((each) => each.questions).join();
  for (const asked of [/Who took/, /passes/, /recover\?/, /rally\?/, /Priority/]) expect(questions).toMatch(asked);
  expect(seen.at(-1)!.phase[0]).toMatch(/^Round [5-9]/);
});

test('answers that change nothing, and half a roll, outlast a reload', async ({ page }) => {
  const pressed = (name: string) => page.getByRole('button', { name, exact: true, pressed: true });
  const open = () => page.locator('[data-question]');
  await openSample(page, 'the-raid');
  await tap(page, 'Go to End phase', 'Moth: Stays down');
  await reload(page);
  await expect(page.getByText('No more tests in this step.')).toBeVisible();
  await tap(page, 'Continue', 'Pike: Stays Broken');
  await reload(page);
  await expect(page.getByTestId('undo')).toHaveAccessibleName('Undo: Pike: Stays Broken');
  await expect(open()).toHaveCount(0);

  await tap(page, 'Continue', 'Continue', 'Attacker’s Priority roll: 2');
  await reload(page);
  await expect(pressed('Attacker’s Priority roll: 2')).toBeVisible();
  await tap(
    page,
    'Defender’s Priority roll: 5',
    'Go to End phase',
    'Attacker’s Bottle die: 1',
    'Defender’s Bottle die 1: 6',
  );
  await reload(page);
  await expect(pressed('Defender’s Bottle die 1: 6')).toBeVisible();

  await tap(page, 'Menu', 'Add a fighter');
  await page.getByLabel('Name', { exact: true }).fill('Stray');
  await reload(page);
  await tap(page, 'Add to the battle');
  await expect(page.getByRole('button', { name: /^Stray: Active/ })).toBeVisible();
});

test.describe('a bouncing finger', () => {
  test.use({ realTaps: true });

  test('answers one test, draws one card and reveals nothing, while a counter takes both taps', async ({ page }) => {
    const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
    const undo = page.getByTestId('undo');
    await openSample(page, 'the-raid');
    await bounce(button('Vesna: +1 Flesh Wound'));
    await expect(button(/^Vesna: Active.*2 Flesh Wounds/)).toBeVisible();
    // The third puts a question where the key was.
    await bounce(button('Vesna: +1 Flesh Wound'));
    await expect(page.getByRole('group', { name: 'Who took Vesna Out of Action?' })).toBeVisible();
    await bounce(button('Credit nobody'));
    await expect(undo).toHaveAccessibleName('Undo: Vesna: credited to nobody');

    await button(/^Tallow: Pinned/).click();
    await bounce(button('Tallow: set Seriously Injured'));
    await bounce(button('Go to End phase'));
    await bounce(button('Tallow: Stays down'));
    await expect(page.getByRole('group', { name: 'Does Moth recover?' })).toBeVisible();
    for (const _ of ['recovery', 'rally']) await bounce(button('Skip these tests'));
    await bounce(button('Draw a fighter'));
    await expect(page.getByText('1 in the deck')).toBeVisible();

    await bounce(button('Manifest'));
    await bounce(button('Change the manifest'));
    await expect(page.getByText('Hand the phone to Zara')).toBeVisible();
    await tap(page, 'Close', 'Menu');
    await bounce(button('End the battle'));
    await bounce(button('Reveal the boxes'));
    await expect(button('Yes, reveal them')).toBeVisible();
    expect(await page.content()).not.toContain('Brass rebreather');
    await bounce(button('Yes, reveal them'));
    await expect(undo).toHaveAccessibleName('Undo: Boxes revealed');
  });
});
