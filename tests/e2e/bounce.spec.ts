import { advance, bounce, GAMES, openSample, saved } from './support/app';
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

test('a bounce deletes, restores or erases one match, and never answers its own question', async ({ page }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true }).first();
  const rows = page.getByRole('list', { name: 'Matches' }).getByRole('listitem');
  for (const game of GAMES.slice(0, 3)) {
    await page.goto((await openSample(page, game)).replace('match', 'history'));
    await bounce(button('Delete'));
    await expect(page).toHaveURL(/#\/history$/);
  }
  await page.goto('#/deleted');
  await expect(rows).toHaveCount(3);
  await bounce(button('Restore'));
  await saved(page);
  await expect(rows).toHaveCount(2);
  await bounce(rows.last().getByRole('button', { name: 'Erase for good' }));
  await expect(page.getByRole('dialog', { name: 'Erase for good?' })).toBeVisible();
  await bounce(button('Erase this match'));
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(rows).toHaveCount(1);
});
