import { expect, test } from '../e2e/support/fixtures';
import { expectAccessible, press, tabTo } from './support/access';
import { tour } from './support/tour';

test.use({ viewport: { width: 320, height: 568 } });

const linkTo = (definition: object) => `#/tools/own/games/add/${encodeURIComponent(JSON.stringify(definition))}`;

test('a game arrives by a link, and twelve play it with a timer and a correction', async ({ page }) => {
  const { screen, sheet, choose, close, audit } = tour(page);
  await page.goto(linkTo({ name: 'Broken' }));
  await expect(page.getByText('Nothing was added.')).toBeVisible();
  await expectAccessible(page, 'a bad link');

  await page.goto(
    linkTo({
      name: 'Crowd',
      players: [12, 12],
      wins: 'highest',
      tracks: [{ id: 'coins', name: 'Coins' }],
      fields: [{ id: 'wool', name: 'Wool', when: 'round' }],
      scores: [{ name: 'Wool', points: 'wool + coins' }],
    }),
  );
  await tabTo(page, page.getByRole('button', { name: 'Add to my games' }));
  await audit('a game that has arrived');
  await screen('Edit a game', 'Add to my games', 'Edit');
  await screen('Round 1', 'Back', 'Play', 'Start the match', 'Player 12: Coins +1');

  await press(page, 'Tools', 'D6');
  await choose('30 s');
  await audit('dice and a timer');
  await close();
  await screen('Hide totals', 'Score the round', '7');
  await sheet('Score sheet', 'Start round 2', 'Scores');
  await tabTo(page, page.getByRole('button', { name: 'Player 1, Wool, round 2: blank' }));
  for (const key of ['Enter', 'ArrowUp']) await page.keyboard.press(key);
  await expect(page.locator(':focus')).toHaveAccessibleName('Player 1, Wool, round 1: 7');
  await audit('a correction');
});

test('a game with only a result asks who won', async ({ page }) => {
  const { screen, choose } = tour(page);
  await page.goto('#/new/own');
  await choose(/^Just the result/);
  await screen('Tap several for a shared win or a draw.', 'Start the match', 'Player 2');
  await screen('Player 2 wins', 'Record the result');
});
