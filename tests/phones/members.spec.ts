import { advance, GAMES, openSample, tap } from '../e2e/support/app';
import { expect, test } from './support/fixtures';
import { agreed, cutOff, invitation, join, logOf, openPhones, owner, toTable } from './support/party';

test('a phone that plays alone requests no sharing code, and opens no socket', async ({ phone }) => {
  const page = await phone();
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  page.on('websocket', (socket) => requested.push(socket.url()));
  const ofSharing = () => requested.filter((url) => /sharing|relay|^ws/.test(url));
  await page.goto('#/');
  for (const game of GAMES) {
    await openSample(page, game);
    await advance(page);
    await tap(page, 'Menu', 'Match log', 'Close');
  }
  expect(ofSharing()).toEqual([]);
  await invitation(page);
  expect(ofSharing()).toContainEqual(expect.stringMatching(/sharing.*\.js$/));
});

test('a removed guest gets nothing more, and only the new link lets it back in', async ({ phone }) => {
  const [host, guest, stranger] = [await phone(), await phone(), await phone()];
  await openSample(host, 'own');
  const old = await invitation(host);
  await join(guest, old, 'Bo');
  const before = await agreed(host, guest);
  await openPhones(host);
  await tap(host, 'Remove: Bo’s phone');
  await toTable(host);
  await expect(cutOff(guest)).toContainText('The host has removed this phone');
  await advance(host);
  await guest.getByTestId('advance').click();
  await expect(guest.getByText('This phone no longer plays with the host').first()).toBeVisible();
  expect(await logOf(guest)).toEqual(before);

  await stranger.goto(old);
  await expect(stranger.getByRole('alert')).toContainText('This invitation is wrong, or the host has withdrawn it');
  await stranger.goto(old.slice(0, -4));
  await expect(stranger.getByText('This invitation is cut short')).toBeVisible();

  await join(guest, await invitation(host), 'Bo');
  expect(await agreed(host, guest)).toHaveLength(before.length + 1);
});

test('a second tab takes the first one’s place, and keeps its seat', async ({ phone }) => {
  const [host, guest] = [await phone(), await phone()];
  await openSample(host, 'own');
  const link = await invitation(host);
  await join(guest, link, 'Bo');
  const before = await agreed(host, guest);
  const tab = await guest.context().newPage();
  await tab.goto(link);
  await expect(owner(tab)).toHaveText('Bo’s phone');
  await expect(guest.getByRole('heading', { name: 'Open in another tab' })).toBeVisible();
  await advance(tab);
  expect(await agreed(host, tab)).toHaveLength(before.length + 1);
});
