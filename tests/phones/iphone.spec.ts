// What pairing does differently on an iPhone. Chromium stands in for it, under its name.
import { devices, type Locator } from '@playwright/test';
import { openSample, saved, tap } from '../e2e/support/app';
import { expect, test } from './support/fixtures';
import { codeOn, openPhones, paste } from './support/party';

test.use({ relay: false });

const IPHONE = { userAgent: devices['iPhone 15'].userAgent, hasTouch: true };

/** Whether the page cancels a finger that moves this far from the element. */
function cancels(from: Locator, across: number, down: number) {
  return from.evaluate(
    (target, [x, y]) => {
      const send = (type: string, clientX = 0, clientY = 0) => {
        const touches = [new Touch({ identifier: 1, target, clientX, clientY })];
        return target.dispatchEvent(new TouchEvent(type, { touches, bubbles: true, cancelable: true }));
      };
      send('touchstart');
      return !send('touchmove', x, y);
    },
    [across, down],
  );
}

test('iPhones that don’t meet advise turning mobile data off, and a pull can’t reload one that is pairing', async ({
  phone,
}) => {
  const [host, guest] = [await phone(IPHONE), await phone(IPHONE)];
  await openSample(host, 'own');
  await openPhones(host);
  await tap(host, 'Pair a phone');
  await guest.clock.install();
  await guest.goto('#/join');
  const title = guest.getByRole('heading', { level: 1 });
  expect(await cancels(title, 0, 20)).toBe(false);
  await paste(guest, await codeOn(host));
  const reply = await codeOn(guest);
  await expect(async () => {
    await guest.clock.fastForward(15_000);
    expect(await guest.getByRole('alert').allInnerTexts()).toContainEqual(
      expect.stringContaining('Turn mobile data off on this phone'),
    );
  }).toPass();

  await title.scrollIntoViewIfNeeded();
  expect(await cancels(title, 0, 20)).toBe(true);
  expect(await cancels(title, 0, -20)).toBe(false);
  expect(await cancels(title, 20, 5)).toBe(false);
  const last = guest.getByRole('button', { name: 'Read a new code' });
  await last.scrollIntoViewIfNeeded();
  expect(await cancels(last, 0, 20), 'a page that has been scrolled can be scrolled back').toBe(false);
  await guest.getByRole('main').evaluate((main) => (main.style.rotate = '180deg'));
  await title.scrollIntoViewIfNeeded();
  expect(await cancels(title, 0, 20), 'what is upside down scrolls the other way').toBe(false);

  await saved(guest);
  await guest.close();
  await paste(host, reply);
  await expect(host.getByRole('alert')).toContainText('Turn mobile data off on this phone', { timeout: 15_000 });
  await expect.poll(() => cancels(host.getByRole('alert'), 0, 20)).toBe(false);
});
