import type { Locator, Page } from '@playwright/test';
import { advance, openSample } from './support/app';
import { expect, test } from './support/fixtures';

async function pointOn(control: Locator, id: number) {
  const { x, y, width, height } = (await control.boundingBox())!;
  return { id, x: x + width / 2, y: y + height / 2 };
}

async function fingers(page: Page) {
  const session = await page.context().newCDPSession(page);
  return (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: { id: number; x: number; y: number }[]) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
}

test('a tap counts once when it rests on the button, or shares the screen, and not when it slides off', async ({
  page,
}) => {
  await openSample(page, 'tag-raid');
  const [phase, undo] = [page.getByTestId('phase'), page.getByTestId('undo')];
  const before = (await phase.textContent())!;
  const after = await advance(page);
  const touch = await fingers(page);
  const [back, next, aside] = [
    await pointOn(undo, 0),
    await pointOn(page.getByTestId('advance'), 0),
    await pointOn(phase, 1),
  ];

  await touch('touchStart', back);
  await page.waitForTimeout(1200);
  await touch('touchEnd');
  await expect(phase).toHaveText(before);

  await touch('touchStart', aside);
  await touch('touchStart', aside, next);
  await touch('touchEnd');
  await expect(phase).toHaveText(after);

  await touch('touchStart', next);
  await touch('touchMove', { ...next, y: next.y - 60 });
  await touch('touchEnd');
  await page.waitForTimeout(400);
  await undo.tap();
  await expect(phase).toHaveText(before);
});

test('a number that is being typed has counted before a tap on the large button acts', async ({ page }) => {
  await openSample(page, 'tag-raid');
  const order = await page.evaluateHandle(() => {
    const seen: string[] = [];
    const field = document.body.appendChild(document.createElement('input'));
    field.style.cssText = 'position:fixed;top:0';
    // As Preact redraws after a change.
    field.addEventListener('change', () => queueMicrotask(() => seen.push('drawn')));
    document.addEventListener('click', () => seen.push('clicked'), true);
    field.focus();
    return seen;
  });
  await page.keyboard.type('30');
  await page.getByTestId('advance').tap();
  await expect.poll(() => order.jsonValue()).toEqual(['drawn', 'clicked']);
});

test('a finger that lands on a moving list is left to the browser, which knows if it only stops it', async ({
  page,
}) => {
  await openSample(page, 'the-raid');
  const byBrowser = await page.evaluateHandle(() => {
    const seen: boolean[] = [];
    document.addEventListener('click', ({ isTrusted }) => seen.push(isTrusted), true);
    addEventListener('touchstart', () => seen.length > 0 && document.body.dispatchEvent(new Event('scroll')), true);
    return seen;
  });
  await page.waitForTimeout(300);
  await page.getByTestId('advance').tap();
  await page.getByTestId('undo').tap();
  await expect.poll(() => byBrowser.jsonValue()).toEqual([false, true]);
});
