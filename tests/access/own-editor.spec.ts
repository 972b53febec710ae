import { expect, test } from '../e2e/support/fixtures';
import { expectAccessible, press, tabTo } from './support/access';

test.use({ viewport: { width: 320, height: 568 }, colorScheme: 'dark' });

test('the editor’s folded parts open by keyboard, and fit a small phone with text twice as large', async ({ page }) => {
  for (const game of ['commander', 'kill-team']) {
    await page.goto(`#/tools/own/games/copy/${game}`);
    await expect(page.getByLabel('Name of the game')).toHaveValue(
      game === 'commander' ? 'My Commander' : 'My Kill Team',
    );
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    await tabTo(page, page.locator('summary', { hasText: 'Winning at once' }));
    await page.keyboard.press('Enter');
    await press(page, 'Add a way to win', 'Remove way to win 1', 'Add a way to win');
    await expect(page.locator(':focus')).toHaveCount(1);
    const unfold = () =>
      page.locator('details').evaluateAll((all) => all.forEach((each) => each.setAttribute('open', '')));
    await unfold();
    // An item's own folded parts come with its controls.
    await expect(page.locator('details > div:empty')).toHaveCount(0);
    await unfold();
    await expectAccessible(page, game);
  }
});
