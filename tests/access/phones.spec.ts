import type { Page } from '@playwright/test';
import { openSample } from '../e2e/support/app';
import { expect, test } from '../phones/support/fixtures';
import { codeOn, cutOff, news, owner } from '../phones/support/party';
import { expectAccessible, press, tabTo } from './support/access';

async function check(page: Page, screen: string) {
  await expect(page.locator(':focus'), `focus on ${screen}`).toHaveCount(1);
  await expectAccessible(page, screen);
}

async function enter(page: Page, text: string) {
  await tabTo(page, page.getByRole('textbox', { name: /^Their / }));
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.insertText(text);
  await page.keyboard.press('Enter');
}

test('several phones by keyboard alone, with no axe violation and no lost focus', async ({ phone }) => {
  const [host, guest] = [await phone(), await phone({ colorScheme: 'dark' })];
  await openSample(host, 'tag-raid');
  await press(host, 'Menu', 'Add a phone');
  await expect(host.getByTestId('invite-link')).toBeVisible();
  await check(host, 'the invitation');
  await press(host, 'Pair a phone');
  const code = await codeOn(host);
  await check(host, 'pairing');

  await guest.goto('#/');
  await press(guest, /^Join a match/);
  await enter(guest, 'RK');
  await expect(guest.getByRole('alert')).toBeVisible();
  await check(guest, 'joining');
  await enter(guest, code);
  const reply = await codeOn(guest);
  await check(guest, 'the reply');
  await enter(host, reply);
  await expect(guest.getByTestId('seat')).toHaveCount(4);
  await check(guest, 'the seats');
  await press(guest, /^Bo/);
  await expect(owner(guest)).toHaveText('Bo’s phone');
  await check(guest, 'a guest’s table');
  await expect(host.getByRole('button', { name: 'Remove: Bo’s phone' })).toBeVisible();
  await check(host, 'the phones');

  await press(host, 'Back to the table');
  // The guest would otherwise find the host again through the relay.
  await guest.route('**/relay', (route) => route.abort());
  await guest.reload();
  await expect(cutOff(guest)).toBeVisible();
  await expectAccessible(guest, 'a table that is cut off');
  await press(guest, 'End Turn', 'What to do');
  await press(host, 'End Turn');
  await expect(guest.getByRole('button', { name: 'Take over as host' })).toBeVisible();
  await check(guest, 'what to do');

  await guest.unroute('**/relay');
  await press(host, 'Menu', 'Phones');
  await guest.goto((await host.getByTestId('invite-link').getAttribute('href'))!);
  await expect(news(guest)).toContainText('didn’t count');
  await expectAccessible(guest, 'a refused tap');
  await press(guest, 'OK');
  await expect(news(guest)).toBeHidden();
  await check(guest, 'the table again');
});

test('the lobby by keyboard alone, with no axe violation and no lost focus', async ({ phone }) => {
  const [host, guest] = [await phone(), await phone({ colorScheme: 'dark' })];
  await host.goto('#/');
  await press(host, 'Play on several phones');
  await guest.goto((await host.getByTestId('invite-link').getAttribute('href'))!);
  for (const [page, name] of [
    [host, 'Ann'],
    [guest, 'Bo'],
  ] as const) {
    await tabTo(page, page.getByLabel('Your name'));
    await check(page, 'a lobby without a seat');
    await page.keyboard.insertText(name);
    await page.keyboard.press('Enter');
    await expect(page.getByText(`You play as ${name}.`)).toBeVisible();
    await check(page, 'the lobby');
  }
  await press(host, 'Choose a game');
  await check(host, 'the games');
  await press(host, /^The Raid/);
  await expect(guest.getByRole('button', { name: 'Bring this gang' })).toBeVisible();
  for (const page of [host, guest]) await check(page, 'a setup on two phones');
});
