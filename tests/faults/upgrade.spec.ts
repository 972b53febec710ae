// The first launch after an update converts the records of a real database from the release before.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../../src/cli/project.js';
import { saved } from '../e2e/support/app';
import { backupOf } from '../e2e/support/files';
import { expect, test } from '../e2e/support/fixtures';
import { notSaved } from './support/evidence';

const GANGS = '#/tools/the-raid/gangs';
/** A page of the app's origin that doesn't run the app. */
const ASIDE = 'sw.js';
const read = (name: string) => JSON.parse(readFileSync(join(ROOT, 'tests/saved/two-phones', name), 'utf8'));

async function install(page: Page, name: string) {
  await page.goto(ASIDE);
  await page.evaluate(async (rows) => {
    const opening = indexedDB.open('roundkeeper', 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore('entries', { keyPath: ['matchId', 'seq'] });
      opening.result.createObjectStore('records', { keyPath: ['game', 'kind', 'id'] });
      const summaries = opening.result.createObjectStore('summaries', { keyPath: 'id' });
      summaries.createIndex('updatedAt', 'updatedAt');
      for (const key of ['game', 'status']) summaries.createIndex(key, [key, 'updatedAt']);
      for (const store of ['entries', 'summaries', 'records']) {
        for (const row of rows[store]) opening.transaction!.objectStore(store).put(row);
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, read(name));
}

/** Every row, read without the app's help. */
function storedRows(page: Page) {
  return page.evaluate(async () => {
    const answer = (request: IDBRequest) =>
      new Promise<any>((done) => (request.onsuccess = () => done(request.result)));
    const db: IDBDatabase = await answer(indexedDB.open('roundkeeper'));
    const all = (store: string): Promise<any[]> => answer(db.transaction(store).objectStore(store).getAll());
    const rows = { entries: await all('entries'), summaries: await all('summaries'), records: await all('records') };
    db.close();
    return rows;
  });
}

const figuresOf = ({ id, name, credits, reputation, stash, fighters }: any) => ({
  id,
  name,
  credits,
  reputation,
  stash: stash.toSorted(),
  fighters: fighters.map((each: any) => [each.name, each.xp, each.cost, each.equipment.toSorted()]),
});

/** The list of gangs and a backup both have the figures that the release showed, and the backup has every entry. */
async function expectFigures(page: Page, name: string) {
  const { gangs, players } = read('figures.json')[name];
  await page.goto(GANGS);
  for (const gang of gangs) {
    await expect(page.getByRole('link', { name: gang.name }).first()).toBeVisible();
    await expect(page.getByRole('row', { name: gang.name })).toContainText(
      gang.rating.toLocaleString('en').replace(',', ''),
    );
  }
  const { matches, records } = JSON.parse(await backupOf(page));
  const values = (kind: string) => records.flatMap((record: any) => (record.kind === kind && record.value) || []);
  expect(new Set(values('gang').map(figuresOf))).toEqual(new Set(gangs.map(figuresOf)));
  for (const player of players) expect(values('player')).toContainEqual({ name: player.name, into: null });
  expect(matches.flatMap(({ entries }: any) => entries)).toHaveLength(read(name).entries.length);
}

async function expectUpgraded(page: Page, name: string) {
  await page.goto('about:blank');
  await expectFigures(page, name);
  await saved(page);
  const { records } = await storedRows(page);
  expect(records.filter(({ game }) => game === 'the-raid')).toEqual([]);
}

/** Keeps the upgrade's transaction open once it has stored this many changes. */
function holdAfter(changes: number) {
  const put = Reflect.get(IDBObjectStore.prototype, 'put');
  let left = changes;
  IDBObjectStore.prototype.put = function (...args) {
    const hold = () => {
      Reflect.set(window, 'isHeld', true);
      this.count('none').onsuccess = hold;
    };
    const request = put.apply(this, args);
    if (args[0].game === '~change' && --left === 0) request.addEventListener('success', hold);
    return request;
  };
}

for (const name of ['db1-campaign-phone-a.json', 'db1-campaign-phone-b.json']) {
  test(`an upgrade of ${name} that is killed partway loses nothing`, async ({ openPhone }) => {
    let phone = await openPhone();
    await install(phone.page, name);
    const before = await storedRows(phone.page);
    for (const changes of [1, 150]) {
      await phone.page.addInitScript(holdAfter, changes);
      await phone.page.goto(GANGS);
      await phone.page.waitForFunction(() => 'isHeld' in window);
      await phone.kill();
      phone = await openPhone();
      await phone.page.goto(ASIDE);
      expect(await storedRows(phone.page)).toEqual(before);
    }
    await expectUpgraded(phone.page, name);
  });

  test(`an upgrade of ${name} with storage full shows everything, and is stored once there is room`, async ({
    openPhone,
    site,
  }) => {
    const earlier = await openPhone();
    await install(earlier.page, name);
    const before = await storedRows(earlier.page);
    await earlier.context.close();

    const { page, context } = await openPhone();
    const { origin } = new URL(site.url);
    const devtools = await context.newCDPSession(page);
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await expectFigures(page, name);
    await expect(notSaved(page)).toContainText('Not saved Storage is full');
    expect(await storedRows(page)).toEqual(before);

    await devtools.send('Storage.overrideQuotaForOrigin', { origin });
    await expect(notSaved(page)).toBeHidden();
    await saved(page);
    await expectUpgraded(page, name);
  });
}
