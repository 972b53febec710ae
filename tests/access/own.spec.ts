import { expectAccessible, press, tabTo } from './support/access';
import { expect, test } from '../e2e/support/fixtures';

test('an own game by keyboard alone, with no axe violation and no lost focus', async ({ page }) => {
  const { keyboard } = page;
  const check = async (screen: string) => {
    await expect(page.locator(':focus'), `focus on ${screen}`).toHaveCount(1);
    await expectAccessible(page, screen);
  };
  const glance = async (key: string, title: string) => {
    await press(page, key);
    await expect(page.getByRole('dialog', { name: title, exact: true })).toBeVisible();
    await check(title);
    await keyboard.press('Escape');
  };

  await page.goto('#/');
  await press(page, 'New match: Any game', 'All games', 'New game');
  await press(page, 'Add a phase', 'Add a track', 'Add a score line', 'Add a tiebreak');
  await check('the editor');
  await glance('Preview', 'How it will play');
  await press(page, 'Save');
  await expect(page.getByRole('heading', { name: 'My game' })).toBeVisible();
  await check('the games');
  await press(page, 'Play');
  await expect(page.getByRole('heading', { name: 'My game', level: 1 })).toBeVisible();
  await check('setup');

  await press(page, 'Start the match', 'Player 1: Track 1 +1');
  await check('the table');
  await glance('Tools', 'Table tools');
  await glance('Scores', 'Score sheet');
  await press(page, 'Finish');
  await tabTo(page, page.getByRole('button', { name: /^Player 1, Line 1/ }));
  await keyboard.type('3+4');
  await expect(page.locator(':focus')).toHaveAccessibleName('Player 1, Line 1: 7');
  await check('the count');
  await press(page, 'See the result', 'Go on anyway');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Player 1 wins');
  await check('the result');
});
