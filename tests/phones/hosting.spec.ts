// Where the app and its relay are: at a laptop's address, or apart, with the relay behind HTTPS.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { constants, inflateRawSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { advance, openSample, saved, tap } from '../e2e/support/app';
import { downloaded, importText } from '../e2e/support/files';
import { film } from './support/camera';
import { admit, inStep, openClub, recoveryCode, restoreClub, startClub } from './support/club';
import { expect, LAPTOP, test } from './support/fixtures';
import { agreed, cutOff, follow, openPhones, paste, sit, toTable } from './support/party';
import { caddy, openProxy } from './support/proxy';
import { openServer } from './support/relay';

/** The bytes as text, and whatever can be decompressed from any place in them. */
function readableIn(bytes: Buffer) {
  const unpacked = Array.from(bytes, (byte, at) => {
    try {
      return byte ? inflateRawSync(bytes.subarray(at), { finishFlush: constants.Z_SYNC_FLUSH }) : '';
    } catch {
      return '';
    }
  });
  return [bytes, ...unpacked].join('');
}

test('a page over plain HTTP says that matches stay there, and a result can be taken away', async ({
  phone,
  server,
}) => {
  const [page, installed] = [await phone({ baseURL: server.url.replace('127.0.0.1', LAPTOP) }), await phone()];
  await page.goto('#/');
  await expect(page.getByRole('note')).toContainText(`stay with this address, ${LAPTOP}:`);
  await page.goto('#/new/own');
  await tap(page, 'Start the match', 'Menu', 'Declare the result', 'Draw');
  const file = await downloaded(page, 'Take it to the installed app');

  await installed.goto('#/');
  await expect(installed.getByRole('heading', { name: 'Games' })).toBeAttached();
  await expect(installed.getByRole('note')).toBeHidden();
  await importText(installed, file);
  await installed.goto('#/history');
  await expect(installed.getByRole('list', { name: 'Matches' }).getByRole('link')).toHaveCount(1);
});

test('the host chooses the laptop’s address that guests are given, and it is remembered', async ({ phone, server }) => {
  const laptop = new URL(server.url.replace('127.0.0.1', LAPTOP));
  const [host, guest] = [await phone(), await phone({ baseURL: laptop.href })];
  // A relay on loopback has no addresses of its own.
  const origins = [server.url.slice(0, -1), laptop.origin];
  await host.route('**/relay', (route) => route.fulfill({ json: { relay: 'roundkeeper', origins } }));
  await openSample(host, 'own');
  await openPhones(host);
  const link = host.getByTestId('invite-link');
  await expect(link).toContainText(server.url);
  await host.getByRole('radio', { name: laptop.host }).check();
  await saved(host);
  await host.reload();
  await expect(link).toContainText(laptop.href);
  await guest.goto((await link.getAttribute('href'))!);
  await expect(guest.getByRole('status', { name: 'Notices' })).toContainText('stay with this address');
  await sit(guest, 'Bo');
});

test.describe('apps that no relay serves', () => {
  test.use({ relay: false });
  test.skip(!caddy, 'There is no Caddy');

  test('play through a relay that the host names, over TLS', async ({ phone, named, camera }) => {
    const [club, closed, elsewhere] = await Promise.all([
      openServer(true),
      openServer(true, '--allow-origin', 'https://club.invalid'),
      openServer(false),
    ]);
    const proxies = [await openProxy(club), await openProxy(closed), await openProxy(elsewhere)] as const;
    const [relay, unwilling, noRelay] = proxies;
    named.push(...proxies.map(({ host }) => host));
    try {
      const host = await phone({ ignoreHTTPSErrors: true });
      const guest = await phone({ ignoreHTTPSErrors: true, baseURL: elsewhere.url });
      const dialled: string[] = [];
      host.on('websocket', (socket) => dialled.push(new URL(socket.url()).host));
      await openSample(host, 'own');
      await openPhones(host);
      const field = host.getByLabel('The relay’s address');
      for (const [address, problem] of [
        [club.url, 'needs HTTPS'],
        ['my club', 'isn’t an address'],
        [noRelay.host, `No relay answers at ${noRelay.host}`],
        [unwilling.host, 'doesn’t let this app in'],
      ] as const) {
        await field.fill(address);
        await tap(host, 'Use this relay');
        await expect(host.getByRole('alert')).toContainText(problem);
      }
      await field.fill(relay.host);
      await saved(host);
      await host.reload();
      await expect(field).toHaveValue(relay.host);
      expect(dialled).toEqual([noRelay.host, unwilling.host]);
      await tap(host, 'Use this relay');
      const link = (await host.getByTestId('invite-link').getAttribute('href'))!;
      await expect(host.getByRole('img', { name: /QR code$/ })).toBeInViewport({ ratio: 1 });

      await guest.goto('#/');
      await follow(guest, 'Join a match on another phone');
      await paste(guest, link.replace(/rk\d+\.[\w-]+/, 'own'));
      await expect(guest.getByRole('alert')).toContainText('Update the other phone');
      await film(host, camera);
      await tap(guest, 'Scan their code');
      await sit(guest, 'Bo');
      await toTable(host);
      const before = await agreed(host, guest);

      await club.stop();
      await expect(cutOff(guest)).toBeVisible();
      await advance(host);
      await saved(host);
      await Promise.all([host.reload(), guest.reload(), club.start()]);
      expect(await agreed(host, guest)).toHaveLength(before.length + 1);
    } finally {
      for (const each of [...proxies, club, closed, elsewhere]) await each.stop();
    }
  });

  test('keep a club behind HTTPS, unreadably, and restore it on a new phone', async ({ phone, named }, info) => {
    const [folder, code] = [info.outputPath('clubs'), '7K3M-Q9TD-2XHB-VR5N'];
    const relay = await openServer(true, '--data', folder, '--admission-code', code);
    const proxy = await openProxy(relay);
    named.push(proxy.host);
    const matches = (page: Page) => page.getByRole('list', { name: 'Matches' }).getByRole('link');
    try {
      const lost = await phone({ ignoreHTTPSErrors: true });
      await startClub(lost, { name: 'Sump League', phoneName: 'Amy’s phone' });
      await lost.goto('#/new/own');
      await tap(lost, 'Start the match', 'Menu', 'Declare the result', 'Draw');
      await saved(lost);
      await openClub(lost);
      await tap(lost, /^Relay/);
      await lost.getByLabel('The relay’s address').fill(proxy.host);
      await tap(lost, 'Use this relay');
      await expect(lost.getByRole('dialog')).toContainText('once a member has entered its admission code');
      await tap(lost, 'Close');
      await admit(lost, code.toLowerCase().replaceAll('-', ' '));
      await inStep(lost);
      const recovery = await recoveryCode(lost);
      await lost.close();

      await relay.stop();
      const stored = Buffer.concat(readdirSync(folder).map((file) => readFileSync(join(folder, file))));
      expect(readableIn(stored)).not.toMatch(/Sump League|Amy’s|"version"|"entries"/);
      await relay.start();

      const fresh = await phone({ ignoreHTTPSErrors: true });
      await restoreClub(fresh, recovery);
      await inStep(fresh);
      await expect(fresh.getByRole('heading', { level: 1 })).toHaveText('Sump League');
      await fresh.goto('#/history');
      await expect(matches(fresh)).toHaveCount(1);
    } finally {
      for (const each of [proxy, relay]) await each.stop();
    }
  });
});
