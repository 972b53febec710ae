import { advance, GAMES, openSample, saved, tap } from './support/app';
import { expect, test } from './support/fixtures';

const SIZES = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 820, height: 1180 },
];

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
      for (const size of SIZES) {
        await page.setViewportSize(size);
        await expect(page.getByTestId('advance')).toBeInViewport({ ratio: 1 });
        const faults = () =>
          page.evaluate(() => {
            // Only a list of fighters may scroll, and it is marked as one.
            const scrolling = [...document.querySelectorAll('html, body *:not([data-scrolls])')].filter(
              (box) =>
                (box === document.documentElement || /auto|scroll/.test(getComputedStyle(box).overflowY)) &&
                (box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1),
            );
            const small = [...document.querySelectorAll('button')].filter(
              (button) => button.checkVisibility() && Math.min(button.offsetWidth, button.offsetHeight) < 44,
            );
            return [...scrolling, ...small].map((element) => element.outerHTML.slice(0, 160));
          });
        await expect.poll(faults, { message: `${size.width}×${size.height}` }).toEqual([]);
      }
    });
  });
}

test('Back closes a sheet before it leaves the match', async ({ page }) => {
  await page.goto('#/');
  const match = await openSample(page, GAMES[0]!);
  await tap(page, 'Menu', 'Match log');
  await expect(page.getByRole('dialog')).toContainText('Match started');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(page.url()).toContain(match);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Roundkeeper' })).toBeVisible();
});

for (const hash of ['#/nowhere', '#/new/chess', '#/match/none', '#/match/%']) {
  test(`${hash} explains itself`, async ({ page }) => {
    await page.goto(hash);
    await expect(page.getByRole('heading')).toHaveText(/No such (page|match)/);
  });
}
