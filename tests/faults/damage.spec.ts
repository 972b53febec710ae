import type { Page } from '@playwright/test';
import { advance, GAMES, openSample, saved, tap } from '../e2e/support/app';
import { expect, test } from '../e2e/support/fixtures';
import { expectPosition, exported, idOf, importFile, position, storedLog } from './support/evidence';

const DAMAGE = ['a missing entry', 'an unknown event', 'a broken summary'] as const;

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const row = (page: Page, match: string) => page.locator(`a[href$="/${idOf(match)}"]`).first();

/** Stores a damaged copy of a match, and returns its address. */
function damagedCopy(page: Page, match: string, how: (typeof DAMAGE)[number]) {
  return page.evaluate(
    ([from, damage]) =>
      new Promise<string>((resolve, reject) => {
        const id = damage.replaceAll(' ', '-');
        const opening = indexedDB.open('roundkeeper');
        opening.onsuccess = () => {
          const tx = opening.result.transaction(['entries', 'summaries'], 'readwrite');
          const [entries, summaries] = [tx.objectStore('entries'), tx.objectStore('summaries')];
          const log = entries.getAll(IDBKeyRange.bound([from], [from, []]));
          const summary = summaries.get(from);
          summary.onsuccess = () => {
            if (damage === 'a missing entry') log.result.splice(2, 1);
            if (damage === 'an unknown event') log.result[2].event = { type: 'nonsense' };
            if (damage === 'a broken summary') Object.assign(summary.result, { seats: null, head: 'many' });
            // A first entry of its own makes it another match, not a copy that an import would merge.
            log.result[0].id = id;
            for (const entry of log.result) entries.add({ ...entry, matchId: id });
            summaries.add({ ...summary.result, id, sample: false, updatedAt: Date.now() });
          };
          tx.oncomplete = () => resolve(`#/match/${id}`);
          tx.onabort = () => reject(tx.error);
        };
      }),
    [idOf(match), how] as const,
  );
}

/** Makes drawing throw wherever a label starts with this text, until the text is set to null. */
function throwAt(page: Page, label: string | null) {
  return page.evaluate((text) => {
    const { prototype } = HTMLElement;
    if (text === null) return void Reflect.deleteProperty(prototype, 'setAttribute');
    prototype.setAttribute = function (name, value) {
      if (name === 'aria-label' && value.startsWith(text)) throw new Error('Thrown on purpose');
      Element.prototype.setAttribute.call(this, name, value);
    };
  }, label);
}

test('damaged matches explain themselves, and home, history, backup and the good match still work', async ({
  page,
  openPhone,
}) => {
  const good = await openSample(page, GAMES[0]!);
  const damaged: string[] = [];
  for (const how of DAMAGE) damaged.push(await damagedCopy(page, good, how));
  const logs = await Promise.all(damaged.map((match) => storedLog(page, match)));

  await page.goto('#/');
  for (const match of damaged) await expect(row(page, match)).toBeVisible();
  for (const [index, match] of damaged.entries()) {
    await row(page, match).click();
    await expect(heading(page, 'This match won’t replay')).toBeVisible();
    expect((await exported(page, 'Export match')).logs.get(idOf(match))).toHaveLength(logs[index]!.length);
    await page.goto('#/');
    await expect(row(page, match)).toContainText('Damaged');
  }
  await page.goto('#/history');
  for (const match of damaged) await expect(row(page, match)).toContainText('Damaged');

  await page.goto(good);
  await advance(page);
  const last = await position(page);
  await page.goto('#/settings');
  const backup = await exported(page, 'Export a backup');
  expect(await Promise.all(damaged.map((match) => storedLog(page, match)))).toEqual(logs);

  const other = (await openPhone()).page;
  await importFile(other, backup.path);
  for (const [index, match] of damaged.entries())
    expect(await storedLog(other, match)).toHaveLength(logs[index]!.length);
  await other.goto(good);
  await expectPosition(other, last);
});

test('a table that throws keeps the tap, and offers an export and a way back', async ({ page }) => {
  const match = await openSample(page, GAMES[0]!);
  const { length } = await storedLog(page, match);
  const before = await position(page);
  await throwAt(page, 'Undo: ');
  await page.getByTestId('advance').click();
  await expect(page.getByText('Thrown on purpose')).toBeVisible();
  await saved(page);
  expect(await storedLog(page, match)).toHaveLength(length + 1);
  expect((await exported(page, 'Export match')).logs.get(idOf(match))).toHaveLength(length + 1);

  await tap(page, 'Try again');
  await expect(heading(page, 'This screen failed')).toBeVisible();
  await throwAt(page, null);
  await tap(page, 'Undo the last step');
  await expectPosition(page, before);
  await advance(page);
});

test('a home screen that throws says so, and can be tried again', async ({ page }) => {
  const match = await openSample(page, GAMES[0]!);
  await throwAt(page, 'New match');
  await page.goto('#/');
  await expect(heading(page, 'This screen failed')).toBeVisible();
  await throwAt(page, null);
  await tap(page, 'Try again');
  await expect(row(page, match)).toBeVisible();
  await expect(heading(page, 'Roundkeeper')).toHaveCount(1);
});
