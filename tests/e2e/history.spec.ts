import type { Page } from '@playwright/test';
import { profiles } from '../../src/players/profiles';
import { History } from '../../src/records/history';
import { APP, changeRow } from '../../src/storage/rows';
import { playOf } from '../support/stored-plays';
import { GAMES, openSample, saved, tap } from './support/app';
import { fileOf, importText } from './support/files';
import { expect, test } from './support/fixtures';
import { matchOf } from './support/results';

const rows = (page: Page) => page.getByRole('list', { name: 'Matches' }).getByRole('link');
const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();

/** Stores summaries without logs, so each opens as damaged. Ann, since renamed Anna, plays in every other one. */
async function store(page: Page, amount: number) {
  const renaming = new History().edit(profiles.kind, 'Ann', { name: 'Anna', into: null }, { id: 'edit', at: 1 })!;
  await page.evaluate(
    async ({ total, player }) => {
      const opening = indexedDB.open('roundkeeper');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const tx = opening.result.transaction(['summaries', 'records'], 'readwrite');
      tx.objectStore('records').put(player);
      const common = { game: 'tag-team', status: 'finished', sample: false, head: 1, settled: false };
      for (let index = 0; index < total; index++) {
        const names = [index % 2 ? 'Ann' : 'Bo', `Guest ${index}`];
        const seats = names.map((name, seat) => ({ playerId: name, name, score: 1, rank: seat + 1, tags: [] }));
        tx.objectStore('summaries').put({ ...common, id: `m${index}`, startedAt: index, updatedAt: index, seats });
      }
      await new Promise((resolve) => tx.addEventListener('complete', resolve));
      opening.result.close();
    },
    { total: amount, player: changeRow(APP, profiles.name, renaming) },
  );
  await page.reload();
}

test('stepping through each game’s record writes nothing', async ({ page }) => {
  for (const game of GAMES) {
    await openSample(page, game);
    const phase = (await page.getByTestId('phase').textContent())!;
    await tap(page, 'Menu', 'Show in History');
    await expect(page.getByRole('img', { name: /^Scores over time\. .+ goes from \d+ to \d+/ })).toBeVisible();
    await saved(page);
    await page.evaluate(() => {
      const original = Reflect.get(IDBDatabase.prototype, 'transaction');
      Reflect.set(window, 'writes', 0);
      IDBDatabase.prototype.transaction = function (...args) {
        if (args[1] === 'readwrite') Reflect.set(window, 'writes', 1);
        return original.apply(this, args);
      };
    });
    await tap(page, 'Previous step');
    await page.getByRole('slider').fill('0');
    await expect(page.getByRole('group', { name: 'This step' })).toContainText('Match started');
    await tap(page, 'Next step');
    await expect(page.getByRole('heading', { name: /Step 2 of/ })).toBeVisible();
    expect(await page.evaluate('writes')).toBe(0);
    await follow(page, 'Resume');
    await expect(page.getByTestId('phase')).toHaveText(phase);
  }
});

test('History shows its first rows before it reads every match', async ({ page }) => {
  await page.addInitScript(() => {
    const getAll = Reflect.get(IDBObjectStore.prototype, 'getAll');
    IDBObjectStore.prototype.getAll = function (...args) {
      if (this.name === 'summaries') Reflect.set(window, 'rows', document.querySelectorAll('li > a').length);
      return getAll.apply(this, args);
    };
  });
  await page.goto('#/history');
  await expect(page.getByText('Matches appear here')).toBeVisible();
  await store(page, 200);
  await expect(page.getByText('200 matches')).toBeVisible();
  expect(await page.evaluate('rows')).toBe(20);
});

test('filters and the place in the list survive a visit, and a damaged match is deleted and erased', async ({
  page,
}) => {
  await page.goto('#/history');
  await expect(page.getByText('Matches appear here')).toBeVisible();
  await store(page, 60);
  await page.getByLabel('Filter by status').selectOption('Abandoned');
  await tap(page, 'Show all matches');
  await page.getByLabel('Filter by player').selectOption('Anna');
  await tap(page, 'Older matches');
  await expect(rows(page)).toHaveCount(30);
  const match = rows(page).filter({ hasText: 'Anna v Guest 15' });
  await match.click();
  await expect(page.getByRole('heading', { name: 'This match won’t replay' })).toBeVisible();
  await follow(page, 'Back');
  await expect(match).toBeInViewport();

  await match.click();
  await tap(page, 'Delete');
  await expect(rows(page)).toHaveCount(29);
  await tap(page, 'Undo');
  await match.click();
  await tap(page, 'Delete');
  await follow(page, 'Deleted');
  await page.reload();
  await tap(page, 'Restore');
  await expect(page.getByText('No deleted matches.')).toBeVisible();

  await page.goto('#/history/m15');
  await tap(page, 'Delete');
  await follow(page, 'Deleted');
  await tap(page, 'Erase for good', 'Keep it', 'Erase for good', 'Erase this match');
  await expect(page.getByText('No deleted matches.')).toBeVisible();
  await page.goto('#/history/m15');
  await expect(page.getByRole('heading', { name: 'No such match' })).toBeVisible();
});

test('the filter by game searches hundreds, and tells two of one name apart', async ({ page }) => {
  const plays = Array.from({ length: 200 }, (_, n) => playOf(`Game ${n}`, '2020-01-02', { Ann: n }));
  const game = { title: 'Game 150', id: 'own', variant: 'another', best: null };
  await importText(page, fileOf([...plays, playOf('Twin', '2018-03-04', { Bo: 1 }, { game })]));
  await page.goto('#/history');
  await expect(page.getByText('201 matches')).toBeVisible();
  await tap(page, 'Filter by game: All games');
  const options = page.getByRole('list', { name: 'Filter by game' }).getByRole('button');
  await expect(options).toHaveCount(30);
  await page.getByLabel('Search your games').fill('150');
  await expect(options).toHaveText(['Game 150 1 play · Jan 2, 2020', 'Game 150 1 play · Mar 4, 2018']);
  await options.last().click();
  await expect(rows(page)).toHaveText([/Bo/]);
  await tap(page, 'Filter by game: Game 150', 'All games');
  await expect(rows(page)).toHaveCount(20);
});

test('History says when storage can’t be read', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await page.goto('#/history');
  await expect(page.getByText('stored matches aren’t listed')).toBeVisible();
  await expect(page.getByText('Matches appear here')).toBeHidden();
});

test('erasing goes ahead of writes that a full store refuses', async ({ page }) => {
  const match = await openSample(page, GAMES[0]!);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await tap(page, 'Menu', 'Show in History', 'Delete');
  await expect(page.getByRole('complementary')).toContainText('Storage is full');
  await follow(page, 'Deleted');
  await tap(page, 'Erase for good', 'Erase this match');
  await expect(page.getByText('No deleted matches.')).toBeVisible();
  await page.goto(match);
  await expect(page.getByRole('heading', { name: 'No such match' })).toBeVisible();
});

test('home leads to every unfinished match, and two copies of one say how they differ', async ({ page }) => {
  const power = (value: number) => ({ type: 'correct', correction: { field: 'power', target: value % 2, value } });
  const matches = ['A', 'B', 'C'].map((name) => matchOf(name, 'Z'));
  const { summary, entries } = matchOf('D', 'Z', ...[5, 6].map(power));
  const shorter = [entries[0], { ...entries[1], id: 'another' }];
  await importText(
    page,
    fileOf([...matches, { summary, entries }, { summary: { ...summary, head: 2 }, entries: shorter }]),
  );
  await page.goto('#/');
  const resumable = page.getByRole('link', { name: /Resume/ });
  await expect(resumable).toHaveCount(3);
  await tap(page, 'More matches in play');
  await expect(resumable).toHaveCount(5);
  await page.goto('#/history');
  await expect(rows(page).filter({ hasText: /Copy \d of 2: 2 steps, ending with “.+”/ })).toHaveCount(1);
  await expect(rows(page).filter({ hasText: /Copy \d of 2: 3 steps/ })).toHaveCount(1);
});

test('a row’s time stays on one line', async ({ page }) => {
  await openSample(page, 'tag-team');
  await page.goto('#/history');
  const time = page.getByText(/^Today \d/);
  const lineHeight = await time.evaluate((element) => parseFloat(getComputedStyle(element).lineHeight));
  expect((await time.boundingBox())!.height).toBeCloseTo(lineHeight, 0);
});

test('Back after Delete doesn’t return to the match', async ({ page }) => {
  await page.goto('#/');
  await openSample(page, GAMES[0]!);
  await tap(page, 'Menu', 'Show in History', 'Delete');
  await expect(page).toHaveURL(/#\/history$/);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Roundkeeper' })).toBeVisible();
  await expect(page).toHaveURL(/#\/$/);
});

test('the chart gives each of twelve players the table’s colour, and a line of their own', async ({ page }) => {
  await page.goto('#/new/own');
  for (const name of ['Life counter', '12']) await page.getByRole('radio', { name, exact: true }).check();
  await tap(page, 'Start the match');
  const hueOf = (element: Element) => getComputedStyle(element).getPropertyValue('--hue');
  const atTable: string[] = [];
  for (let seat = 1; seat <= 12; seat++)
    atTable.push(await page.getByRole('button', { name: `Player ${seat}: Life +1` }).evaluate(hueOf));
  await saved(page);
  await page.goto('#/history');
  await rows(page).click();
  const lines = page.getByRole('img', { name: /^Scores over time/ }).locator('path[vector-effect]');
  await expect(lines).toHaveCount(12);
  const hues = await Promise.all((await lines.all()).map((line) => line.evaluate(hueOf)));
  expect(hues).toEqual(atTable);
  const dashes = await lines.evaluateAll((all) => all.map((line) => line.getAttribute('stroke-dasharray')));
  expect(new Set(hues.map((hue, seat) => `${hue} ${dashes[seat]}`)).size).toBe(12);
});
