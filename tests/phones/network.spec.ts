// Direct links between phones in separate network namespaces, whose packets are really dropped.
import type { Page } from '@playwright/test';
import { advance, openSample, tap } from '../e2e/support/app';
import { expect, test, type Firefox } from './support/network';
import { agreed, codeOn, cutOff, openPhones, pair, paste, phase, sit, toTable } from './support/party';

/** In milliseconds. A browser gives a connection up after about 15 seconds without packets, and Firefox after 30. */
const FAILING = 60_000;
/** A guest that began the DTLS handshake would by now be leaving half a minute between its tries. */
const SLOW_SCAN = 35_000;

/** Has the page note when its connection fails. */
async function noteFailure(page: Page) {
  await page.addInitScript(() => {
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(configuration?: RTCConfiguration) {
        super(configuration);
        this.addEventListener('connectionstatechange', () => {
          if (this.connectionState === 'failed') Object.assign(window, { hasFailed: true });
        });
      }
    };
  });
}

const failure = (page: Page) =>
  expect.poll(() => page.evaluate(() => 'hasFailed' in window), { timeout: FAILING }).toBe(true);

const shows = (firefox: Firefox, text: string) => expect.poll(firefox.text).toContain(text);

test('a link that fails without Wi-Fi comes back with it, and a tap made meanwhile counts', async ({
  chromiumPhone,
}) => {
  const [host, guest] = await Promise.all([chromiumPhone(), chromiumPhone()]);
  for (const { page } of [host, guest]) await noteFailure(page);
  await openSample(host.page, 'tag-raid');
  await pair(host.page, guest.page);
  await guest.page.getByTestId('seat').first().click();
  await agreed(host.page, guest.page);

  guest.loseSignal();
  await expect(cutOff(guest.page)).toBeVisible({ timeout: FAILING });
  const next = await advance(guest.page);
  await Promise.all([failure(host.page), failure(guest.page)]);
  await expect(phase(host.page)).not.toHaveText(next);
  await expect(cutOff(guest.page)).not.toContainText(/pair again/i);

  guest.reconnect();
  await expect(phase(host.page)).toHaveText(next, { timeout: FAILING });
  await expect(cutOff(guest.page)).toBeHidden();
  await agreed(host.page, guest.page);
});

test('a Firefox host meets its guest after a slow scan', async ({ firefoxPhone: host, chromiumPhone }) => {
  const { page: guest } = await chromiumPhone();
  await host.goto('#/sample/tag-raid');
  await host.tap('Menu', 'Add a phone', 'Pair a phone');
  await guest.goto('#/join');
  await paste(guest, await host.read('This phone’s code'));
  const reply = await codeOn(guest);
  await guest.waitForTimeout(SLOW_SCAN);
  await host.fill('Their reply', reply);
  await host.tap('Use it');
  await sit(guest);
  await expect(phase(guest)).toBeVisible();
});

test('a Firefox guest follows the match, and both phones say to pair again once its link has failed', async ({
  firefoxPhone: guest,
  chromiumPhone,
}) => {
  const { page: host } = await chromiumPhone();

  async function pairGuest() {
    await tap(host, 'Pair a phone');
    await guest.goto('#/join');
    await guest.fill('Their code', await codeOn(host));
    await guest.tap('Use it');
    await paste(host, await guest.read('This phone’s reply'));
    await expect(host.getByRole('dialog')).toBeHidden();
    await toTable(host);
  }

  await openSample(host, 'tag-raid');
  await openPhones(host);
  await pairGuest();
  await guest.tap('Just watch');
  await shows(guest, await advance(host));

  guest.loseSignal();
  const next = await advance(host);
  await openPhones(host);
  await expect(host.getByRole('main')).toContainText(/pair (it )?again/i, { timeout: FAILING });
  await expect.poll(guest.text, { timeout: FAILING }).toMatch(/pair again/i);

  guest.reconnect();
  await pairGuest();
  await shows(guest, next);
});
