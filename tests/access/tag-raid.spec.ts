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
  await press(page, 'Start Round 1', 'Deploy the MegaBeast');
  await sheet('Pin a card', 'This Round’s cards');
  await tabTo(page, page.getByRole('textbox', { name: 'What the Event does' }));
  await keyboard.type('Dust');
  await press(page, 'Pin');
  await check('a pinned Event');
  await press(page, 'Done', 'Event done', 'On to the Turns');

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

  await sheet('Player 1’s Tools', 'Player 1’s Tools');
  await press(page, 'Container 1');
  await check('a draw');
  await sheet('New Tool', 'New Tool');
  await tabTo(page, page.getByRole('textbox', { name: 'Tool’s name' }));
  await keyboard.type('Rifle');
  await press(page, 'Save Tool', 'Rifle is Secured');
  await check('a held Tool');
  await keyboard.press('Escape');

  await sheet('Roll against Player 2', 'Dice and odds');
  for (const key of ['It Evades', '1', '12', '0', '13', '4', '10']) {
    await press(page, key);
    await expect(page.locator('dialog :focus'), `focus after ${key}`).toHaveCount(1);
  }
  await check('the odds');
  await glance(/^Player 1: SV/, 'Player 1');
  await press(page, 'Player 1’s roll: 12', 'Player 2’s roll: 20');
  await check('the Saving Rolls');
  await press(page, 'Player 2’s roll: 20', 'Player 2’s roll: 20');
  await check('a finished roll');
  await press(page, 'Done: no Wounds');

  await press(page, 'End Turn', 'End Turn', 'See the result');
  await expect(page.getByText('The MegaBeast was killed.', { exact: true })).toBeVisible();
  await check('the outcome');

  await press(page, 'Home', /^Cards/);
  await check('the cards');
  for (const card of [/^StoneBreaker/, /^Rifle/, /^MegaBeast/]) {
    await press(page, card);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(card);
    await check(String(card));
    await press(page, 'Back');
  }
  await press(page, 'Back', /^Dice/, 'Against Rockeater');
  await check('the dice at home');
});
