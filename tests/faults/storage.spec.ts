import type { Page } from '@playwright/test';
import { advance, GAMES, openSample, saved } from '../e2e/support/app';
import { expect, test } from '../e2e/support/fixtures';
import {
  expectPosition,
  exported,
  idOf,
  importFile,
  notSaved,
  position,
  storedLog,
  undo,
  visit,
} from './support/evidence';
import { dropConnections, outage, rig } from './support/outage';

const game = GAMES[0]!;

async function expectWritten(page: Page, match: string, last: string) {
  await expect(notSaved(page)).toBeHidden();
  await saved(page);
  await page.goto('about:blank');
  await page.goto(match);
  await expectPosition(page, last);
}

test('storage full: play goes on, a backup has every tap, and they are written once there is room', async ({
  openPhone,
  site,
}) => {
  const earlier = await openPhone();
  const match = await openSample(earlier.page, game);
  const before = await storedLog(earlier.page, match);
  await earlier.context.close();

  // Chromium remembers how much room there was, so the quota is set before a new browser opens the database.
  const { page, context } = await openPhone();
  const { origin } = new URL(site.url);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await page.goto(match);
  await expect(notSaved(page)).toContainText('Not saved Storage is full');
  await advance(page);
  await advance(page);
  const last = await position(page);
  expect(await storedLog(page, match)).toEqual(before);

  await visit(page, '#/settings');
  expect((await exported(page, 'Export a backup')).logs.get(idOf(match))).toHaveLength(before.length + 2);

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(page.getByRole('status', { name: 'Notices' })).toContainText('Saving works again');
  await expectWritten(page, match, last);
});

test('a connection that dies is reopened, and taps made while it cannot be are written later', async ({ page }) => {
  await rig(page);
  const match = await openSample(page, game);
  const { length } = await storedLog(page, match);
  await dropConnections(page);
  await advance(page);
  await saved(page);
  expect(await storedLog(page, match)).toHaveLength(length + 1);

  await outage(page, 'refuses');
  await dropConnections(page);
  await advance(page);
  await expect(notSaved(page)).toContainText('Not saved Storage isn’t answering');
  await undo(page);
  const last = await undo(page);

  await outage(page, 'none');
  await expectWritten(page, match, last);
  expect(await storedLog(page, match)).toHaveLength(length + 4);
});

test('a backup is made over a connection that has died', async ({ page }) => {
  await rig(page);
  const match = await openSample(page, game);
  await visit(page, '#/settings');
  await exported(page, 'Export a backup');
  await page.getByRole('button', { name: 'Yes, it is saved' }).click();
  await expect(page.getByText('Last backup: Today')).toBeVisible();
  await saved(page);
  await dropConnections(page);
  expect([...(await exported(page, 'Export a backup')).logs.keys()]).toEqual([idOf(match)]);
});

test('when the browser clears the database in a match, the next tap writes the whole log again', async ({
  page,
  site,
}) => {
  const match = await openSample(page, game);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', { origin: new URL(site.url).origin, storageTypes: 'indexeddb' });
  await advance(page);
  await expectWritten(page, match, await position(page));
});

test('with no database from the start, every game plays, exports to another phone and is written later', async ({
  page,
  openPhone,
}) => {
  await rig(page, 'refuses');
  await page.goto('#/');
  await expect(page.getByText('stored matches aren’t listed')).toBeVisible();
  const positions = new Map<string, string>();
  for (const each of GAMES) {
    await page.locator(`a[href="#/sample/${each}"]`).click();
    await expect(notSaved(page)).toContainText('Not saved');
    await advance(page);
    positions.set(new URL(page.url()).hash, await position(page));
    await visit(page, '#/');
  }
  await expect(page.getByRole('link', { name: /Resume/ })).toHaveCount(Math.min(GAMES.length, 3));

  const other = (await openPhone()).page;
  await importFile(other, (await exported(page, 'Export')).path);
  for (const [match, last] of positions) {
    await other.goto(match);
    await expectPosition(other, last);
  }

  await outage(page, 'none');
  for (const [match, last] of positions) await expectWritten(page, match, last);
});

test('a database that never answers holds up no screen for long, and is written once it does', async ({ page }) => {
  await rig(page);
  await page.clock.install();
  const match = await openSample(page, game);
  await outage(page, 'hangs');
  await dropConnections(page);
  await advance(page);
  const last = await position(page);
  await expect(notSaved(page)).toContainText('Not saved');

  // The page's clock is stopped, so that this counts the app's waits and not the machine's speed.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await visit(page, '#/');
  await expect(page.getByRole('heading', { name: 'Roundkeeper' })).toBeVisible();
  const resume = page.getByRole('link', { name: /Resume/ });
  for (let waited = 0; waited < 4000; waited += 250) await page.clock.runFor(250);
  await expect(resume).toBeVisible();
  await page.clock.resume();
  await resume.click();
  await expectPosition(page, last);

  await outage(page, 'none');
  await expectWritten(page, match, last);
});
