import type { Page } from '@playwright/test';
import { openSample, saved, tap } from '../e2e/support/app';
import { putInBox } from '../e2e/support/the-raid';
import { expect, test } from './support/fixtures';
import {
  agreed,
  codeOn,
  cutOff,
  expectSameResult,
  lose,
  openPhones,
  pair,
  paste,
  phase,
  sit,
  takeOver,
  toTable,
} from './support/party';

test.use({ relay: false });

const SECRET = 'Xenarch relic';

test('The Raid on phones that scan each other, with its secrets, a guest cut off and the host lost', async ({
  phone,
  camera,
}) => {
  const all = [await phone(), await phone(), await phone()];
  const [attacker, defender, watcher] = all as [Page, Page, Page];
  await attacker.goto('#/new/the-raid');
  // With every die on 1 there are two boxes, and the second gang attacks.
  await attacker.evaluate(() => (Math.random = () => 0));
  await tap(attacker, 'Roll the setup and go to round 1');
  await pair(attacker, defender, camera);
  await sit(defender, 'Rust Gang');
  await pair(attacker, watcher);
  await sit(watcher);
  await agreed(...all);

  await tap(defender, 'Manifest to fill in');
  await putInBox(defender, 1, 'An item');
  await defender.getByLabel('Item in box 1').fill(SECRET);
  await putInBox(defender, 2, 'Empty');
  await tap(defender, 'Seal the manifest');
  await agreed(...all);
  for (const page of all) {
    await tap(page, 'Manifest');
    await expect(page.getByRole('dialog')).toContainText(page === defender ? SECRET : 'It stays on');
    expect((await page.content()).includes(SECRET)).toBe(page === defender);
    await tap(page, 'Close');
    await tap(page, /^Defender, Rust Gang/);
    await expect(page.getByRole('dialog').getByRole('textbox')).toHaveCount(page === defender ? 3 : 0);
    await tap(page, 'Close');
  }

  // A reload ends a direct connection. The tap that is made meanwhile waits for the next pairing.
  await defender.reload();
  await expect(cutOff(defender)).toBeVisible();
  await tap(defender, 'Priority: Rust Gang');
  await expect(cutOff(defender)).toContainText('1 tap is waiting');
  await pair(attacker, defender);
  await agreed(...all);
  await expect(phase(watcher)).toHaveText('Round 1 · Action phase');

  const revive = await lose(attacker);
  await takeOver(defender);
  await toTable(defender);
  await tap(defender, 'Menu', 'Corrections', 'Round: more', 'Round: more', 'Close');
  await pair(defender, watcher);
  await revive();
  await pair(defender, attacker);
  await agreed(...all);
  await tap(attacker, /^Box 1:/, 'Carrier: Sump 1', 'Carry off the battlefield');
  await tap(attacker, 'Menu', 'End the battle');
  await agreed(...all);
  await tap(defender, 'Reveal the boxes', 'Yes, reveal them');
  await expect(watcher.getByText(`Gains ${SECRET}`)).toBeVisible();
  await expectSameResult(all, 'Sump Gang wins');
});

test('an own game on phones that paste their codes, with a guest cut off and the host lost', async ({ phone }) => {
  const all = [await phone(), await phone(), await phone()];
  const [first, second, third] = all as [Page, Page, Page];
  await first.goto('#/new/own');
  for (const name of ['Life counter', '3']) await first.getByRole('radio', { name, exact: true }).click();
  await tap(first, 'Start the match');
  for (const [guest, name] of [
    [second, 'Player 2'],
    [third, 'Player 3'],
  ] as const) {
    await pair(first, guest);
    await sit(guest, name);
  }
  await agreed(...all);
  for (const [seat, page] of all.entries()) {
    const tiles = await page.getByRole('group', { name: /^Player \d: Life/ }).all();
    const tops = await Promise.all(tiles.map(async (tile) => (await tile.boundingBox())!.y));
    expect(tops.indexOf(Math.max(...tops))).toBe(seat);
  }

  await Promise.all(all.map((page) => tap(page, 'Player 1: Life −1')));
  await agreed(...all);
  await expect(third.getByRole('group', { name: 'Player 1: Life 17' })).toBeVisible();

  await third.reload();
  await expect(cutOff(third)).toBeVisible();
  await tap(third, 'Player 3: Life +1');
  await tap(second, 'Player 2: Life −1');
  await agreed(first, second);

  const revive = await lose(first);
  await takeOver(second);
  await toTable(second);
  await pair(second, third);
  await revive();
  await pair(second, first);
  await agreed(...all);
  for (const name of ['Player 1: Life 17', 'Player 2: Life 19', 'Player 3: Life 21'])
    await expect(first.getByRole('group', { name })).toBeVisible();
  // All three are still standing, and totals decide nothing.
  await tap(third, 'Finish');
  await expectSameResult(all, 'Draw');
});

test('pairing says what is wrong with a code, a refused camera and a phone that has gone', async ({ phone }) => {
  const [host, guest] = [await phone(), await phone({ permissions: [] })];
  await openSample(host, 'own');
  await openPhones(host);
  await tap(host, 'Pair a phone');
  const code = await codeOn(host);
  await guest.goto('#/join');
  await tap(guest, 'Scan their code');
  await expect(guest.getByRole('alert')).toContainText(/camera.*paste the code/i);
  await paste(guest, 'hello');
  await expect(guest.getByRole('alert')).toContainText('That isn’t a Roundkeeper code');
  await paste(guest, code.slice(0, -9));
  await expect(guest.getByRole('alert')).toContainText('cut short');
  await paste(host, code);
  await expect(host.getByRole('alert')).toContainText('That is a host’s code');

  await guest.context().grantPermissions(['camera']);
  await paste(guest, code);
  const reply = await codeOn(guest);
  await saved(guest);
  await guest.close();
  await paste(host, reply);
  await expect(host.getByRole('alert')).toContainText('The phones can’t reach each other');
  await tap(host, 'Try again');
  await paste(host, reply);
  await expect(host.getByRole('alert')).toContainText('That is the reply to an earlier code');
});
