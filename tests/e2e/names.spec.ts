import type { Locator } from '@playwright/test';
import { tap } from './support/app';
import { choose, fileOf, importText } from './support/files';
import { expect, test } from './support/fixtures';
import { won } from './support/results';

/** These pieces of an element's one line of text, in the order that they are drawn from left to right. */
function drawnOrder(element: Locator, pieces: string[]) {
  return element.evaluate((root, wanted) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const lefts = new Map<string, number>();
    while (walker.nextNode()) {
      for (const piece of wanted) {
        const start = walker.currentNode.textContent!.indexOf(piece);
        if (start < 0) continue;
        const range = new Range();
        range.setStart(walker.currentNode, start);
        range.setEnd(walker.currentNode, start + piece.length);
        lefts.set(piece, range.getBoundingClientRect().left);
      }
    }
    return [...lefts].toSorted(([, a], [, b]) => a - b).map(([piece]) => piece);
  }, pieces);
}

test('a right-to-left name or a direction mark moves nothing beside it', async ({ page }) => {
  await importText(page, fileOf([won('\u202eAnn', 'שרה')]));
  await page.goto('#/history');
  expect(await drawnOrder(page.getByText(/Ann v /), ['Ann', ' v '])).toEqual(['Ann', ' v ']);
  const sheet = await choose(page, fileOf([won('דנה', 'רות'), won('דנה', 'תמר')]));
  expect(await drawnOrder(sheet.getByText(/new \(/), ['דנה', 'רות'])).toEqual(['דנה', 'רות']);
});

test('a right-to-left name that is too long keeps its beginning', async ({ page }) => {
  const long = 'محمد عبد الرحمن بن خالد بن سليمان بن عبد العزيز الطويل';
  await importText(page, fileOf([won(long, 'שרה')]));
  await page.goto(`#/history/${encodeURIComponent(long)}`);
  const names = page.getByRole('list', { name: 'Scores at this step' }).locator('.truncate');
  await expect(names).toHaveCount(2);
  const [cut, short] = await names.evaluateAll((boxes) =>
    boxes.map((box) => {
      const range = new Range();
      range.selectNodeContents(box);
      const [text, room] = [range.getBoundingClientRect(), box.getBoundingClientRect()];
      return { left: Math.round(text.left - room.left), right: Math.round(room.right - text.right) };
    }),
  );
  expect(cut!.left).toBeLessThan(0);
  expect(cut!.right).toBeCloseTo(0);
  expect(short!.left).toBeCloseTo(0);
});

test('a name that wouldn’t show is refused, and an input method’s keys trigger nothing', async ({ page }) => {
  await importText(page, fileOf([won('Ann', 'Bo')]));
  await page.goto('#/history/Ann');
  await tap(page, 'Ann: change player');
  const field = page.getByLabel('Someone new');
  await field.fill('\u200b\u2060');
  await expect(field).toHaveValue('');
  await field.fill('שרה!');
  await expect(field).toHaveCSS('direction', 'rtl');
  await field.clear();

  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.imeSetComposition', { text: 'ゆき', selectionStart: 2, selectionEnd: 2 });
  for (const key of ['Enter', 'Escape']) await page.keyboard.press(key);
  await keyboard.send('Input.insertText', { text: '雪' });
  await expect(field).toHaveValue('雪');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: '雪 wins' })).toBeVisible();
});
