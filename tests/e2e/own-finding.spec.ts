import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { SHELF } from '../../machines/own/shelf';
import { saved, tap } from './support/app';
import { DIST, expect, test } from './support/fixtures';
import { follow } from './support/markers';

test.use({ viewport: { width: 360, height: 640 } });

const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const search = (page: Page) => page.getByRole('searchbox', { name: 'Search games' });
const found = (page: Page) => page.getByRole('region', { name: 'Games found' }).getByRole('link');

async function start(page: Page) {
  await follow(page, 'Start the match');
  await expect(page.getByTestId('phase')).toBeVisible();
}

/** The `start` events of the stored matches, oldest first. */
async function starts(page: Page): Promise<any[]> {
  await saved(page);
  return page.evaluate(async () => {
    const done = (request: IDBRequest) =>
      new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db: IDBDatabase = await done(indexedDB.open('roundkeeper'));
    const entries: any[] = await done(db.transaction('entries').objectStore('entries').getAll());
    db.close();
    return entries
      .filter(({ seq }) => seq === 0)
      .toSorted((a, b) => a.at - b.at)
      .map(({ event }) => event);
  });
}

test('with the last players, a shelf game runs within three taps of home, and a recent one within two', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Reflect.set(window, 'taps', 0);
    addEventListener('pointerup', () => Reflect.set(window, 'taps', Reflect.get(window, 'taps') + 1), true);
  });
  const names = ['Amy', 'Bo', 'Cy', 'Di'];
  await page.goto('#/new/own/hearts');
  for (const [seat, name] of names.entries()) await field(page, `Player ${seat + 1}’s name`).fill(name);
  await start(page);

  for (const [taps, ...way] of [
    [3, 'All games', 'Wizard'],
    [2, 'Wizard$'],
  ] as const) {
    await saved(page);
    await page.goto('#/');
    await page.reload();
    await expect(page.getByRole('link', { name: 'All games' })).toBeInViewport({ ratio: 1 });
    await follow(page, ...way);
    await expect(page.getByText('It ends after 15 rounds')).toBeVisible();
    await expect(page.getByText('unofficial')).toBeInViewport();
    await start(page);
    expect(await page.evaluate('taps')).toBe(taps);
    const { definitionId, players } = (await starts(page)).at(-1);
    expect([definitionId, players.map(({ name }: any) => name)]).toEqual(['shelf:wizard', names]);
  }
});

test('home shows known games without loading the shelf, and every shelf game has a setup', async ({ page, site }) => {
  const scripts: string[] = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url().slice(site.url.length)));
  const hasShelf = () => scripts.some((file) => readFileSync(join(DIST, file), 'utf8').includes('Terraforming Mars'));
  await page.goto('#/');
  for (const name of ['Catan', 'New match: Tag Team']) await expect(page.getByRole('link', { name })).toBeInViewport();
  expect(hasShelf()).toBe(false);

  await search(page).fill('DUEL wónders');
  await expect(found(page)).toHaveText([/^7 Wonders Duel/]);
  expect(hasShelf()).toBe(true);
  await search(page).press('Enter');
  await expect(page).toHaveURL(/#\/new\/own\/7-wonders-duel$/);

  for (const [id, { name }] of SHELF) {
    await page.goto(`#/new/own/${id}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await expect(page.getByRole('link', { name: 'Copy and edit' })).toHaveAttribute('href', new RegExp(`copy/${id}$`));
  }
  await page.goto('#/new/own/ready-life');
  await expect(page.getByRole('radio', { name: 'Life counter' })).toBeChecked();
  await page.goto('#/new/own/nothing');
  await expect(page.getByRole('heading', { name: 'No such game' })).toBeVisible();
});

test('a setup shows tiles only if the game’s table has them, and otherwise its score sheet', async ({ page }) => {
  const [tiles, sheet] = [page.locator('[inert] [data-large]'), page.locator('[inert] .score-sheet')];
  await page.goto('#/new/own/spades');
  await expect(sheet).toContainText('Bid');
  await expect(tiles).toHaveCount(0);
  await page.goto('#/new/own/catan');
  await expect(tiles.first()).toBeVisible();
  await expect(sheet).toHaveCount(0);
});

test('a named quick match comes back with its settings, teams and roles, and has its own history', async ({ page }) => {
  await page.goto('#/');
  await search(page).fill('Canasta');
  await follow(page, 'Start a quick match of');
  await field(page, 'Target').fill('5000');
  await follow(page, '4', 'The lowest', 'Teams', 'Roles');
  await page.getByRole('group', { name: 'Team of Player 2' }).getByRole('radio', { name: 'A' }).check();
  await field(page, 'Role of Player 1').fill('Red deck');
  await start(page);

  await page.goto('#/new/own');
  await expect(field(page, 'Name of the game')).toHaveValue('');
  await expect(field(page, 'Target')).toHaveValue('');
  await follow(page, 'Co-operative');
  await start(page);

  await page.goto('#/');
  await search(page).fill('ca');
  await expect(found(page).first()).toContainText('Canasta');
  await found(page).first().click();
  await expect(field(page, 'Target')).toHaveValue('5000');
  await follow(page, 'Roles', 'Pick: Role of Player 2', 'Red deck');
  await start(page);

  await page.goto('#/new/own');
  await field(page, 'Name of the game').fill('canasta ');
  await expect(field(page, 'Target')).toHaveValue('5000');
  await start(page);

  const [first, unnamed, second, third] = await starts(page);
  const { definitionId, definition } = first;
  expect(definition).toMatchObject({ name: 'Canasta', target: 5000, wins: 'lowest' });
  expect(unnamed).toMatchObject({ definitionId: 'ready-points', definition: { wins: 'together' } });
  expect(second).toMatchObject({
    definitionId,
    definition,
    teams: [0, 0, 0, 1],
    roles: [null, 'Red deck', null, null],
  });
  expect(third).toMatchObject({ definitionId, definition });

  await page.goto('#/history');
  const rows = page.getByRole('list', { name: 'Matches' }).getByRole('link');
  await tap(page, /^Filter by game/, /^Canasta/);
  await expect(rows).toHaveCount(3);
  await tap(page, /^Filter by game/, /^Points by round/);
  await expect(rows).toHaveCount(1);
});

test('a double tap starts one match, and its rematch keeps the game, teams and roles', async ({ page }) => {
  await page.goto('#/new/own/commander');
  await follow(page, '4', 'Teams', 'Commander');
  await field(page, 'Commander of Player 3').fill('Dragons');
  await page.getByRole('button', { name: 'Start the match' }).dblclick();
  await expect(page.getByTestId('phase')).toBeVisible();
  await follow(page, 'Menu', 'Declare the result', 'Abandon');
  await follow(page, 'Rematch');
  await expect(page.getByTestId('advance')).toBeVisible();
  const kept = { definitionId: 'shelf:commander', teams: [0, 1, 0, 1], roles: [null, null, 'Dragons', null] };
  expect(await starts(page)).toMatchObject([kept, kept]);
});

test('a link that is pasted, on its page or into the search, opens the preview', async ({ page }) => {
  const game = JSON.stringify({ name: 'Hill Farm', players: [2, 5], wins: 'highest', id: 'farm' });
  const link = `https://elsewhere.example/app/#/tools/own/games/add/${encodeURIComponent(game)}`;
  const message = `Try this! ${link.slice(0, 70)}\n${link.slice(70)}. See you at 8`;
  await page.goto('#/tools/own/games');
  await follow(page, 'Paste a link');
  await page.getByRole('textbox').fill(link.slice(0, -9));
  await follow(page, 'Preview the game');
  await expect(page.getByRole('alert').filter({ hasText: 'cut short' })).toBeVisible();
  await page.getByRole('textbox').fill(message);
  await follow(page, 'Preview the game', 'Add to my games');

  await page.goto('#/');
  await search(page).focus();
  await page.keyboard.insertText(message);
  await expect(page.getByRole('button', { name: 'Replace Hill Farm' })).toBeVisible();
  await page.goBack();
  await expect(search(page)).toHaveValue('');
});
