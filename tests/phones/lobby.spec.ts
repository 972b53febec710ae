import type { Page } from '@playwright/test';
import { advance, openSample, tap } from '../e2e/support/app';
import { declare } from '../e2e/support/evening';
import { expectToFit } from '../e2e/support/layout';
import { expect, test } from './support/fixtures';
import {
  agreed,
  chooseGame,
  codeOn,
  cutOff,
  invitation,
  join,
  openPhones,
  owner,
  paste,
  phase,
  stored,
  takeSeat,
  toTable,
} from './support/party';

const players = (page: Page) => page.getByRole('list', { name: 'Players' }).getByRole('listitem');
const notices = (page: Page) => page.getByRole('status', { name: 'Notices' });

test.describe('with no relay', () => {
  test.use({ relay: false });

  test('phones pair once, and stay together for a match, its rematch and another game', async ({ phone }) => {
    const [ann, bo] = [await phone(), await phone()];
    await ann.goto('#/');
    await ann.getByRole('link', { name: 'Play on several phones' }).click();
    await takeSeat(ann, 'Ann');
    await tap(ann, 'Pair a phone');
    await bo.goto('#/join');
    await paste(bo, await codeOn(ann));
    await paste(ann, await codeOn(bo));
    await expect(players(bo)).toHaveText(['Ann']);
    await bo.getByLabel('Your name').fill('ann');
    await tap(bo, 'Take a seat');
    await expect(bo.getByRole('alert')).toHaveText('“ann” has a seat already.');
    await takeSeat(bo, 'Bo');
    await expect(players(ann)).toHaveText(['Ann', 'Bo']);

    await chooseGame(ann, [bo], 'Life counter');
    await expect(bo.getByText('The host is setting up a match for Ann and Bo.')).toBeVisible();
    await tap(ann, 'Start the match');
    await expect(owner(bo)).toHaveText('Bo’s phone');
    await tap(bo, 'Ann: Life −1');
    await agreed(ann, bo);
    await declare(ann, 'Bo wins');
    await tap(bo, 'Ask for a rematch');
    await expect(ann.getByText('Bo would like a rematch.')).toBeVisible();
    await tap(ann, 'Rematch');
    await expect(bo.getByRole('group', { name: 'Ann: Life 20' })).toBeVisible();
    await agreed(ann, bo);
    await declare(bo, 'Ann wins');

    await tap(ann, 'Another game on these phones');
    await expect(bo.getByText('You play as Bo.')).toBeVisible();
    await tap(ann, 'Add a player with no phone');
    await ann.getByLabel('Their name').fill('Cy');
    await tap(ann, 'Add “Cy”');
    await expect(players(bo)).toHaveText(['Ann', 'Bo', 'CyNo phone']);
    await tap(ann, /^Choose a game/, /^Tag Team/);
    await expect(ann.getByRole('alert')).toContainText('Tag Team is for 2 players, and the lobby has 3.');
    await tap(bo, 'Leave the lobby');
    await expect(notices(ann)).toContainText('Bo’s phone has left.');
    for (const page of [ann, bo]) {
      expect(await stored(page, 'summaries')).toMatchObject(Array(2).fill({ status: 'finished' }));
      await page.goto('#/history');
      await expect(page.getByLabel('Filter by player').getByRole('option', { name: /^(Ann|Bo)$/ })).toHaveCount(2);
    }
  });
});

test('a watcher gets a taken seat only when its player agrees', async ({ phone }) => {
  const [amy, zara, watcher] = [await phone(), await phone(), await phone()];
  await openSample(amy, 'tag-team');
  const link = await invitation(amy);
  await join(zara, link, 'Zara');
  await join(watcher, link);
  await openPhones(watcher);
  await expect(watcher.getByTestId('seat')).toHaveCount(0);
  await tap(watcher, /^Amy/);
  await expect(amy.getByRole('complementary', { name: 'A request for a seat' })).toContainText('asks for your seat');
  await expectToFit(amy, 'a request for a seat', ['360×640']);
  await tap(amy, 'No');
  await expect(notices(watcher)).toContainText('That seat stays with the phone that has it.');
  await tap(watcher, /^Zara/);
  await tap(zara, 'Allow');
  await expect(zara.getByRole('heading', { name: 'Who are you?' })).toBeVisible();
  await toTable(watcher);
  await expect(owner(watcher)).toHaveText('Zara’s phone');
});

test('a guest is told when sharing stops, and its waiting tap counts under the next invitation', async ({ phone }) => {
  const [host, guest] = [await phone(), await phone()];
  await openSample(host, 'own');
  await join(guest, await invitation(host), 'Bo');
  const before = await agreed(host, guest);
  await openPhones(host);
  await tap(host, 'Stop sharing this match');
  await expect(cutOff(guest)).toContainText('The host has stopped sharing.');
  await advance(guest);
  const moved = await phase(guest).textContent();
  await join(guest, await invitation(host), 'Bo');
  expect(await agreed(host, guest)).toHaveLength(before.length + 1);
  await expect(phase(host)).toHaveText(moved!);
});
