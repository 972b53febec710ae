import { bgStatsExport } from '../bench/plays';
import { importText } from '../e2e/support/files';
import { expect, test } from '../e2e/support/fixtures';
import { expectAccessible, press } from './support/access';

/** A made-up history whose most played game is Tag Team, with its roles for Fighters. */
function history() {
  const file = bgStatsExport(200);
  file.games[0]!.name = 'Tag Team';
  return JSON.stringify(file);
}

for (const [device, viewport, colorScheme, textSize] of [
  ['a small phone with text twice as large', { width: 320, height: 568 }, 'light', '200%'],
  ['a tablet', { width: 1180, height: 820 }, 'dark', '100%'],
] as const) {
  test.describe(device, () => {
    test.use({ viewport, colorScheme });

    test('Statistics is worked by keyboard alone, and passes axe', async ({ page }) => {
      await importText(page, history());
      await page.goto('#/statistics?period=range');
      await page.evaluate((size) => (document.documentElement.style.fontSize = size), textSize);
      await expect(page.getByRole('region', { name: 'Overview' })).toBeVisible();
      await expectAccessible(page, 'all games');
      await press(page, /^Tag Team/);
      await expect(page.getByRole('table')).toBeVisible();
      await expectAccessible(page, 'the grid');
      await press(page, 'All games', /^Skyjo/, 'Player');
      await expectAccessible(page, 'the list of players');
      await press(page, /^Ann \d/);
      await expect(page.getByText('Best score:')).toBeVisible();
      await expectAccessible(page, 'one player’s scores');
    });
  });
}
