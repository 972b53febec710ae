import { expect, test } from '../e2e/support/fixtures';
import { FLOOD, openOwn } from '../e2e/support/own';
import { press, tabTo } from './support/access';
import { tour } from './support/tour';

test.use({ viewport: { width: 360, height: 640 } });

test('a tile’s counters, the players and the order of going out work by keyboard', async ({ page }) => {
  const { screen, sheet, type, close } = tour(page);
  await openOwn(page, 'commander', 4);
  await screen('39', 'Bo: Commander damage from Amy +1');
  await sheet('Bo', 'Bo: all counters');
  await close();
  await sheet('Players', 'Players', 'Bo: Concede', 'Carlos: Concede', 'Zara: Concede', 'Add a player');
  await type('Amy: Commander', 'Dragons');
  await close();
  await screen('Is this the order?', 'See the result', 'Zara: earlier');
  await screen('Dragons', 'That’s the order');
  await sheet('Who went out first?', 'Change the order');
});

test('a held card, a win at once and a co-operative result work by keyboard', async ({ page }) => {
  const { screen } = tour(page);
  await openOwn(page, 'catan', 3, [
    { type: 'move', seat: 0, track: 0, by: 3 },
    { type: 'move', seat: 0, track: 1, by: 3 },
  ]);
  await tabTo(page, page.getByRole('switch', { name: 'Amy: Longest road' }));
  await page.keyboard.press('Space');
  await screen('Has Amy won?');
  await press(page, 'Not yet');
  await expect(page.getByTestId('advance')).toBeEnabled();

  await openOwn(page, FLOOD, 2);
  await screen('Did you win?', 'Everyone: Water +1', 'Finish');
});
