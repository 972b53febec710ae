import { expectAccessible, press, tabTo } from './support/access';
import { expect, test } from '../e2e/support/fixtures';

/** Each setup and editor: its route, its heading, and the keys that lead into it. */
const SCREENS: [route: string, heading: string, ...keys: string[]][] = [
  ['new/tag-team', 'Tag Team'],
  ['new/tag-raid', 'TAG Raid', 'Event cards: more'],
  ['new/the-raid', 'The Raid', 'Rust Gang: Fighters: more'],
  ['new/own', 'Quick match'],
  ['tools/tag-team/fighters/golem', 'Golem', 'Edit the board', 'Base Power: more'],
  ['tools/tag-team/fighters/joan', 'Joan', 'New card', 'Add Heal'],
  ['tools/tag-raid/cards', 'TAG Raid cards', 'New Tool', 'Damage: more'],
  ['tools/tag-raid/cards/tag/rocaworks', 'Rockeater', 'Wounds: more'],
  ['tools/the-raid/gangs', 'Gangs', 'New gang', 'Reputation: more', 'Add a fighter', 'XP: more'],
  ['tools/own/games/new', 'New game', 'Add a track', 'Add a score line'],
  ['history', 'History'],
  ['statistics', 'Statistics'],
  ['settings', 'Settings'],
];

const DEVICES = [
  ['a small phone with text twice as large', { width: 320, height: 568 }, 'light', '200%'],
  ['a tablet', { width: 1180, height: 820 }, 'dark', '100%'],
] as const;

for (const [device, viewport, colorScheme, textSize] of DEVICES) {
  test.describe(device, () => {
    test.use({ viewport, colorScheme });

    test('setups, editors and lists are worked by keyboard alone, and pass axe', async ({ page }) => {
      for (const [route, heading, ...keys] of SCREENS) {
        await page.goto(`#/${route}`);
        await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
        await page.evaluate((size) => (document.documentElement.style.fontSize = size), textSize);
        await press(page, ...keys);
        await expect(page.locator(':focus'), `focus on ${route}`).toHaveCount(1);
        await expectAccessible(page, route);
      }
    });
  });
}

test('a chip is switched by the space bar', async ({ page }) => {
  await page.goto('#/new/tag-raid');
  const chip = page.getByRole('switch', { name: 'Play with an Event Deck' });
  await tabTo(page, chip);
  await page.keyboard.press('Space');
  await expect(chip).not.toBeChecked();
  await expect(page.getByRole('textbox', { name: 'Event cards' })).toBeHidden();
});
