import { advance, openSample, tap } from './support/app';
import { expect, test } from './support/fixtures';

test('the table takes statuses, a credit and a box, then raises only what the End phase has due', async ({ page }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const pad = page.getByRole('region', { name: 'Pad' });
  await openSample(page, 'the-raid');

  await tap(page, /^Dredge: Active/, 'Dredge: set Out of Action', 'Credit: Brick');
  await expect(button('Dredge: Taken out by Brick')).toBeVisible();
  await tap(page, /^Undo: Dredge: Out of Action, credited to Brick/, /^Dredge: Active/, 'Dredge: +1 Flesh Wound');
  await expect(button('Dredge: Active, 1 Wound left, 1 Flesh Wound')).toBeVisible();

  await tap(page, /^Box 1/, 'Carrier: Vesna', 'Carrier: Brick');
  await expect(pad).toContainText('Vesna and Brick can carry it 7″');
  await tap(page, 'Carry off the battlefield', /^Box 3/, 'Destroyed by attacker');
  await expect(page.getByRole('group', { name: 'Attacker’s Victory Points' })).toContainText('4VP');
  await expect(page.getByRole('group', { name: 'Defender’s Victory Points' })).toContainText('1VP');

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
