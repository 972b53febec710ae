import { advance, GAMES, openSample, saved, tap } from './support/app';
import { expect, test } from './support/fixtures';
import { expectToFit } from './support/layout';

const PHONES = ['320×568', '360×640', '390×844', '640×360', '844×390'];

for (const game of GAMES) {
  test.describe(game, () => {
    test('the sample takes its next step, undoes it, and is reopened by a launch with no hash', async ({ page }) => {
      await openSample(page, game);
      const phase = page.getByTestId('phase');
      const before = await phase.textContent();
      const after = await advance(page);
      await page.getByTestId('undo').click();
      await expect(phase).toHaveText(before!);
      await tap(page, /^Redo: /);
      await saved(page);
      await page.goto('./');
      await expect(phase).toHaveText(after);
    });

    test('the table fits the screen, with targets of at least 44 px', async ({ page }) => {
      await openSample(page, game);
      await expectToFit(page, game, PHONES);
      await expect(page.locator('[data-pane]')).toHaveCount(0);
    });
  });
}

for (const hash of ['#/nowhere', '#/new/chess', '#/match/none', '#/match/%']) {
  test(`${hash} explains itself`, async ({ page }) => {
    await page.goto(hash);
    await expect(page.getByRole('heading')).toHaveText(/No such (page|match)/);
  });
}
