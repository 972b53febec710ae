import { advance, bounce, GAMES, openSample } from './support/app';
import { expect, test } from './support/fixtures';

test.use({ realTaps: true });

for (const game of GAMES) {
  test(`${game}: a bounce on the large button takes one step, and Undo and Redo take every tap`, async ({ page }) => {
    await openSample(page, game);
    const [phase, undo] = [page.getByTestId('phase'), page.getByTestId('undo')];
    const before = (await phase.textContent())!;
    const lastStep = (await undo.getAttribute('aria-label'))!;
    const after = await advance(page);
    await undo.click();
    await expect(phase).toHaveText(before);

    await bounce(page.getByTestId('advance'));
    await expect(phase).toHaveText(after);
    await bounce(undo);
    const redo = page.getByRole('button', { name: /^Redo/ });
    await expect(redo).toHaveAttribute('aria-label', lastStep.replace('Undo', 'Redo'));
    await bounce(redo);
    await expect(phase).toHaveText(after);
    await bounce(page.getByRole('button', { name: 'Help' }));
    await expect(page.getByRole('dialog', { name: 'Help' })).toBeVisible();
  });
}
