import { longMatch } from '../bench/matches';
import { advance, GAMES, saved, tap } from './support/app';
import { backupOf, importText } from './support/files';
import { expect, test } from './support/fixtures';

/** Runs in the page. The replay starts after a frame, so this holds it back until `replay` is called. */
function holdReplay() {
  const frame = requestAnimationFrame;
  const waiting: FrameRequestCallback[] = [];
  window.requestAnimationFrame = (work) => waiting.push(work);
  Reflect.set(window, 'replay', () => {
    window.requestAnimationFrame = frame;
    for (const work of waiting) frame(work);
  });
}

for (const game of GAMES) {
  test(`${game}: a long match takes and saves a tap before its log has been replayed`, async ({ page }) => {
    const file = await longMatch(game, 210);
    await importText(page, file);
    await page.evaluate(holdReplay);
    await page.goto('#/match/long');
    const after = await advance(page);
    await saved(page);
    const undo = page.getByTestId('undo');
    let undone = 0;
    for (; await undo.isEnabled(); undone++) await undo.click();
    expect(undone).toBe(4);
    for (let step = 0; step < undone; step++) await tap(page, /^Redo/);
    await tap(page, 'Menu');
    await page.waitForTimeout(300);
    await expect(page.getByRole('dialog'), 'the menu waits for the whole log').toBeHidden();

    await page.evaluate('replay()');
    await tap(page, 'Close');
    await expect(page.getByTestId('phase')).toHaveText(after);
    await page.waitForFunction(() => history.state !== 'sheet');
    const { entries } = JSON.parse(await backupOf(page)).matches[0];
    expect(entries.slice(0, -1 - 2 * undone)).toEqual(JSON.parse(file).matches[0].entries);
  });
}
