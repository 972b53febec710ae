import type { Page } from '@playwright/test';
import { advance, openSample, saved, tap } from '../e2e/support/app';
import { joinClub, startClub } from './support/club';
import { expect, LAPTOP, test } from './support/fixtures';
import { agreed, codeOn, invitation, join, pair, paste, phase, stored } from './support/party';

async function formClub(first: Page, ...others: Page[]) {
  const link = await startClub(first);
  for (const page of others) await joinClub(page, link);
}

async function beginMatch(page: Page, name: string) {
  await page.goto('#/new/tag-team');
  await page.getByLabel('Player 1’s name').fill(name);
  await page.getByLabel('Player 2’s name').fill(`${name}’s rival`);
  await tap(page, 'Start the Fight');
  await expect(phase(page)).toBeVisible();
  await saved(page);
}

/** The first player of each real match that a phone has stored. */
async function matchesOn(page: Page) {
  const summaries = await stored(page, 'summaries');
  return summaries.flatMap(({ sample, seats }) => (sample ? [] : String(seats[0].name))).toSorted();
}

const expectMatches = (page: Page, ...names: string[]) =>
  expect.poll(() => matchesOn(page), { timeout: 20_000 }).toEqual(names);

const databasesOn = (page: Page) => page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name!));
const clubDatabaseOn = async (page: Page) => (await databasesOn(page)).find((name) => name !== 'roundkeeper')!;

/** How many encrypted items a phone has taken or written. */
async function itemsOn(page: Page) {
  const count = (club: string) =>
    new Promise<number>((resolve) => {
      const opening = indexedDB.open(club);
      opening.addEventListener('success', () => {
        const counting = opening.result.transaction('items').objectStore('items').count();
        counting.addEventListener('success', () => resolve(counting.result));
        opening.result.close();
      });
    });
  return page.evaluate(count, await clubDatabaseOn(page));
}

function filesOf(page: Page) {
  const files: string[] = [];
  page.on('request', (request) => files.push(request.url()));
  return (pattern: RegExp) => files.filter((file) => pattern.test(file));
}

test('news that arrives during a match changes nothing until the player leaves it', async ({ phone }) => {
  const [amy, bo] = [await phone(), await phone()];
  await formClub(amy, bo);
  await beginMatch(bo, 'Bo');
  await amy.goto('#/');
  await expectMatches(amy, 'Bo');
  const before = await Promise.all([stored(bo, 'entries'), bo.locator('#app').innerText(), itemsOn(bo)]);

  await beginMatch(amy, 'Amy');
  await expect.poll(() => itemsOn(bo), { timeout: 20_000 }).toBeGreaterThan(before[2]);
  // Several times as long as a phone waits before it reads.
  await bo.waitForTimeout(1500);
  expect([await stored(bo, 'entries'), await bo.locator('#app').innerText()]).toEqual(before.slice(0, 2));
  await bo.goto('#/new/tag-team');
  await expectMatches(bo, 'Amy', 'Bo');

  // Nor does news cost any typing, and the club carries on after its database has been closed under it.
  const name = bo.getByLabel('Player 1’s name');
  await name.fill('Half a na');
  await bo.evaluate((club) => void indexedDB.deleteDatabase(club), await clubDatabaseOn(bo));
  await beginMatch(amy, 'Cal');
  await expectMatches(bo, 'Amy', 'Bo', 'Cal');
  await expect(name).toHaveValue('Half a na');
  await expect(name).toBeFocused();
});

test('a phone with no club loads none of it, alone or as the guest of a member', async ({ phone }) => {
  const [amy, zed] = [await phone(), await phone()];
  const fetched = filesOf(zed);
  await beginMatch(zed, 'Zed');
  await openSample(zed, 'tag-raid');
  await advance(zed);
  for (const screen of ['#/history', '#/settings', '#/']) {
    await zed.goto(screen);
    await zed.waitForLoadState('networkidle');
  }
  expect(fetched(/club|sharing|relay/)).toEqual([]);

  const fetchedByMember = filesOf(amy);
  await formClub(amy);
  await beginMatch(amy, 'Amy');
  await join(zed, await invitation(amy));
  await agreed(amy, zed);
  expect(fetchedByMember(/club-more/)).not.toEqual([]);
  expect([fetched(/club/), await databasesOn(zed)]).toEqual([[], ['roundkeeper']]);
});

test('over plain HTTP, a tab learns of a club, and runs it when the other has closed', async ({ phone, server }) => {
  const baseURL = server.url.replace('127.0.0.1', LAPTOP);
  const [first, bo] = [await phone({ baseURL }), await phone({ baseURL })];
  await first.goto('#/club');
  // Every tab of a test's browser counts as visible.
  await first.evaluate(() => void Object.defineProperty(document, 'hidden', { value: true }));
  const second = await first.context().newPage();
  await formClub(second, bo);
  await expect(first.getByRole('button', { name: 'Use this tab' })).toBeVisible();
  await second.close();
  await beginMatch(first, 'Amy');
  await expectMatches(bo, 'Amy');
});

test.describe('with no relay', () => {
  test.use({ relay: false });

  test('phones that pair for a match exchange their club’s news too', async ({ phone }) => {
    const [amy, bo] = [await phone(), await phone()];
    await formClub(amy, bo);
    await beginMatch(bo, 'Bo');
    await openSample(amy, 'tag-raid');
    await pair(amy, bo);
    await amy.goto('#/');
    await expectMatches(amy, 'Bo');
  });

  test('members pair just to exchange, from the club’s page or from home', async ({ phone }) => {
    const [amy, bo, cal, zed] = [await phone(), await phone(), await phone(), await phone()];
    await formClub(amy, bo, cal);
    await formClub(zed);
    await beginMatch(bo, 'Bo');
    await bo.goto('#/club');
    await tap(bo, 'Pair with a member');
    await cal.goto('#/join');
    await amy.goto('#/club');
    for (const other of [bo, cal]) {
      await tap(amy, 'Pair with a member');
      const code = await codeOn(amy);
      await zed.goto('#/join');
      await paste(zed, code);
      await expect(zed.getByRole('alert')).toContainText('this phone isn’t in that club');
      await paste(other, code);
      await paste(amy, await other.getByRole('textbox', { name: 'This phone’s reply' }).inputValue());
      for (const page of [amy, other]) await expect(page.getByRole('dialog')).toBeHidden();
    }
    await expect(cal).toHaveURL(/#\/club$/);
    await expectMatches(cal, 'Bo');
  });
});
