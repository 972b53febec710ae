import { fileOf, importText } from '../e2e/support/files';
import { test } from '../e2e/support/fixtures';
import { playOf } from '../support/stored-plays';
import { press, tabTo } from './support/access';
import { tour } from './support/tour';

test.use({ viewport: { width: 320, height: 568 } });

test('logging a past play, its record and History’s filter', async ({ page }) => {
  const { sheet, screen, close, type } = tour(page);
  const lines = [{ label: 'Boats', scores: [3, 2, 1] }];
  await importText(page, fileOf([playOf('Lanterns', '2020-03-01', { Ann: 3, Bo: 2, Cy: 1 }, { lines })]));
  await page.goto('#/history');
  await sheet('Filter by game', 'Filter by game: All games');
  await close();
  await screen('Log a past play', 'Log a past play');
  await sheet('Which game?', 'Another game');
  await close();
  await press(page, 'Lanterns', 'Ann, Bo and Cy');
  await type('Ann: score', '12');
  await tabTo(page, page.getByRole('switch', { name: 'In teams' }));
  await page.keyboard.press('Space');
  await screen('Team-mates have the same number.');
  await screen('The play is saved.', 'Bo came first', 'Save the play');
  await sheet('Match details', 'Edit date, place or note');
});
