import { expectAccessible, press, tabTo } from './support/access';
import { expect, test } from '../e2e/support/fixtures';

test('TAG Raid by keyboard alone, with no axe violation and no lost focus', async ({ page }) => {
  const { keyboard } = page;
  const check = async (screen: string) => {
    await expect(page.locator(':focus'), `focus on ${screen}`).toHaveCount(1);
    await expectAccessible(page, screen);
  };
  const sheet = async (key: string | RegExp, title: string) => {
    await press(page, key);
    await expect(page.getByRole('dialog', { name: title, exact: true })).toBeVisible();
    await check(title);
  };
  const glance = async (key: string | RegExp, title: string) => {
    await sheet(key, title);
    await keyboard.press('Escape');
  };

  await page.goto('#/');
  await press(page, 'New match: TAG Raid');
  for (const [place, wounds] of ['2', '2', '4'].entries()) {
    await tabTo(page, page.getByLabel('Wounds', { exact: true }).nth(place));
    await keyboard.type(wounds);
  }
  await check('setup');
  // With the lowest roll every time, the shuffle leaves Player 1 first.
  await page.evaluate(() => (Math.random = () => 0));
  await press(page, 'Start the match', 'Player 1’s deployment roll: 2');
  await check('deployment');
  await press(page, 'Start Round 1', 'Deploy the MegaBeast', 'Event done', 'On to the Turns');

  await glance('Timeline', 'Timeline, Round and target');
  await press(page, 'Hit: Player 1 wounds MegaBeast');
  await expect(page.locator(':focus').getByRole('group')).toHaveAccessibleName(/wounds MegaBeast: how many Wounds/);
  await check('the Wounds pad');
  await press(page, '4 Wounds', 'Hit: Player 1 wounds Player 2', '2 Wounds');
  await press(page, 'Hits back: Player 2 wounds Player 1', '2 Wounds');
  await check('the table after a death');
  await glance('Change the split', 'Keep half');
  await sheet('Respawn Player 1', 'Respawn');
  await press(page, 'The TAG is placed');
  await glance(/^MegaBeast: Wounds/, 'MegaBeast');
  await sheet(/^Player 1: \d/, 'Player 1');
  await tabTo(page, page.getByRole('radio', { name: 'Units' }));
  await keyboard.press('ArrowLeft');
  await expect(page.getByRole('textbox', { name: 'Armor' })).toBeVisible();
  await check('a card');
  await keyboard.press('Escape');
  await glance('Order guide', 'An Order, step by step');

  // The button that names a missing figure puts the cursor in it.
  await press(page, 'Dice and odds');
  await sheet('Choose Player 1’s Weapon', 'New Weapon for Player 1');
  await tabTo(page, page.getByRole('textbox', { name: 'Damage', exact: true }));
  await keyboard.type('12');
  await press(page, 'Save the Weapon', 'Choose Player 2’s Weapon');
  await expect(page.getByRole('radio', { name: 'Player 1’s Weapon' })).toBeFocused();
  await keyboard.press('Space');
  for (const [owner, name] of [
    [1, 'Ranged Attack'],
    [2, 'Armor'],
    [2, 'Ranged Attack'],
    [1, 'Armor'],
  ] as const) {
    await press(page, `Enter Player ${owner}’s ${name}`);
    await expect(page.getByRole('textbox', { name, exact: true })).toBeFocused();
    await keyboard.type('12');
  }
  await check('the odds');
  await sheet('Roll the dice', 'Dice');
  await press(page, 'Roll for me', 'Done: no Wounds');

  await press(page, 'End Turn', 'End Turn', 'See the result');
  await expect(page.getByText('The MegaBeast was killed.', { exact: true })).toBeVisible();
  await check('the outcome');
});
