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
