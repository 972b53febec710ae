import type { Page } from '@playwright/test';
import { advance, GAMES, openSample, saved } from '../e2e/support/app';
import { expect, test } from '../e2e/support/fixtures';
import { expectPosition, position, storedLog, undo } from './support/evidence';

async function twoTabs(page: Page) {
  const match = await openSample(page, GAMES[0]!);
  const other = await page.context().newPage();
  await other.goto(match);
  await expectPosition(other, await position(page));
  await saved(other);
  return { match, other, before: await storedLog(page, match) };
}

/** Keeps every write waiting, in all tabs, until the returned function is called. */
async function holdWrites(page: Page) {
  const hold = await page.evaluateHandle(
    () =>
      new Promise<{ on: boolean }>((resolve) => {
        const state = { on: true };
        const opening = indexedDB.open('roundkeeper');
        opening.onsuccess = () => {
          const store = opening.result.transaction('entries', 'readwrite').objectStore('entries');
          store.get(0).onsuccess = function again() {
            resolve(state);
            if (state.on) store.get(0).onsuccess = again;
          };
        };
      }),
  );
  return () => hold.evaluate((state) => void (state.on = false));
}

test('two tabs on one match follow each other, in one log', async ({ page }) => {
  const { match, other, before } = await twoTabs(page);
  await advance(page);
  await expectPosition(other, await position(page));
  await advance(other);
  await expectPosition(page, await position(other));
  await expectPosition(other, await undo(page));

  expect((await storedLog(page, match)).slice(before.length).map(({ kind }) => kind)).toEqual(['do', 'do', 'undo']);
  for (const tab of [page, other]) expect(new URL(tab.url()).hash).toBe(match);
});

test('when two tabs write at once, one carries on in a copy and neither loses a tap', async ({ page }) => {
  const { match, other, before } = await twoTabs(page);
  const release = await holdWrites(page);
  await advance(page);
  const sides = [
    { tab: page, kind: 'do', last: await position(page) },
    { tab: other, kind: 'undo', last: await undo(other) },
  ];
  await release();

  const moved = () => [page, other].filter((tab) => !tab.url().endsWith(match));
  await expect.poll(() => moved().length).toBe(1);
  await expect(moved()[0]!.getByText('Your taps are kept here, in a copy').first()).toBeVisible();
  for (const { tab, kind, last } of sides) {
    await saved(tab);
    await tab.reload();
    await expectPosition(tab, last);
    const log = await storedLog(tab, tab.url());
    expect(log.slice(0, -1).map(({ id }) => id)).toEqual(before.map(({ id }) => id));
    expect(log.at(-1)!.kind).toBe(kind);
  }
  await page.goto('#/');
  await expect(page.getByRole('link', { name: /Resume/ })).toHaveCount(2);
});
