import { openSample } from '../e2e/support/app';
import { test } from '../e2e/support/fixtures';
import { press } from './support/access';
import { tour } from './support/tour';

test.use({ viewport: { width: 320, height: 568 } });

test('every page of a player’s sheet, a Behavior, and Loot between Turns', async ({ page }) => {
  const { sheet, screen, choose, audit, close } = tour(page);
  await openSample(page, 'tag-raid');
  await sheet('Amy', /^Amy: \d/);
  for (const name of ['Wounds', 'Orders', 'Correct']) {
    await choose(name);
    await audit(name);
  }
  await close();
  await sheet('This Round’s cards', /^Pinned: /);
  await sheet('New Attack', 'New Attack');
  await press(page, 'Discard', 'Done', 'End Turn', 'End Turn', 'End Turn');
  await screen('Who picks up Bo’s Loot?', /^Pick up Bo’s Loot/);
  await screen('Amy picks up Bo’s Loot', 'Amy');
});

test('a step that is changed from the log', async ({ page }) => {
  const { sheet, choose, audit } = tour(page);
  await openSample(page, 'tag-raid');
  await press(page, 'Menu', /^Match log/);
  await sheet('Change a step', 'Change: Bo wounds Zara for 2');
  await choose('An Event');
  await audit('a correction');
});

test('a TAG’s Initial Equipment', async ({ page }) => {
  const { sheet, screen, type } = tour(page);
  await page.goto('#/tools/tag-raid/cards');
  await press(page, 'New Tool');
  await type('Tool’s name', 'Rifle');
  await sheet('Add a Tool', 'Save Tool', /^StoneBreaker/, 'Add a Tool');
  await screen('Rifle', 'Rifle', 'Rifle is Secured');
});
