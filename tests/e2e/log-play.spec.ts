import type { Page } from '@playwright/test';
import { bounce, saved, tap } from './support/app';
import { backupOf, downloaded, fileOf, importText } from './support/files';
import { expect, test } from './support/fixtures';
import { playOf } from '../support/stored-plays';
import { matchOf } from './support/results';

const rows = (page: Page) => page.getByRole('list', { name: 'Matches' }).getByRole('link');
const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();
const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();
const flip = (page: Page, name: string) => page.getByRole('switch', { name, exact: true }).click();
const headline = (page: Page, name: string) => expect(page.getByRole('heading', { name, exact: true })).toBeVisible();

async function pickGame(page: Page, typed: string, button: string | RegExp) {
  await tap(page, 'Another game');
  await field(page, 'Search or name a game').fill(typed);
  await page.getByRole('dialog').getByRole('button', { name: button }).click();
}

const PLAYS = [
  playOf('Lanterns', '2020-03-01', { Ann: 30, Bo: 20, Cy: 10, Di: 5 }, { place: 'The Attic', note: 'Très serré' }),
  playOf('Canals', '2019-05-02', { Ann: 1, Eve: 2 }),
];

test('a play with the usual players takes no more than eight taps and the scores', async ({ page }) => {
  await importText(page, fileOf(PLAYS));
  await page.goto('#/');
  await page.evaluate(() => {
    Reflect.set(window, 'taps', 0);
    addEventListener('pointerdown', () => Reflect.set(window, 'taps', Reflect.get(window, 'taps') + 1), true);
  });
  await follow(page, 'Log a past play');
  // The long way: the game has no button, and must be searched for.
  await tap(page, 'Another game');
  await page.keyboard.type('skyj');
  await tap(page, /^Skyjo/);
  await choose(page, 'Yesterday');
  await tap(page, 'Ann, Bo, Cy and Di');
  await field(page, 'Ann: score').click();
  await page.keyboard.type('61\n-4\n102\n30+7\n');
  await tap(page, 'Save the play');
  await headline(page, 'Bo wins');
  expect(await page.evaluate('taps')).toBe(7);
  await expect(page.getByRole('listitem').filter({ hasText: 'Di' })).toContainText('37');
  await follow(page, 'Back');
  await expect(rows(page)).toHaveText([/Skyjo/, /Lanterns/, /Canals/]);
});

test.describe(() => {
  test.use({ realTaps: true });

  test('a new game and a new player last through a reload and Back, and a double tap saves once', async ({ page }) => {
    await page.goto('#/history');
    await follow(page, 'Log a past play');
    await bounce(page.getByRole('button', { name: 'Another game' }));
    await field(page, 'Search or name a game').fill('Moth <b>Ball');
    await bounce(page.getByRole('button', { name: 'Add “Moth <b>Ball”' }));
    await expect(page.getByRole('button', { name: 'Moth <b>Ball', pressed: true })).toBeVisible();
    await bounce(page.getByRole('button', { name: 'Add a player' }));
    await field(page, 'Search or name a player').fill('Zoë');
    await saved(page);
    await page.reload();
    await field(page, 'Search or name a player').press('Enter');
    await field(page, 'Zoë: score').fill('12 pts');
    await field(page, 'Date').fill('2021-06-05');
    await field(page, 'Note').fill('First try');
    await page.goBack();
    await expect(page.getByText('Matches appear here')).toBeVisible();
    await page.goto('#/log');
    await saved(page);
    await page.reload();
    await expect(field(page, 'Note')).toHaveValue('First try');
    const save = page.getByRole('button', { name: 'Save the play' });
    await bounce(save);
    await expect(page.getByRole('alert')).toHaveText('The score of Zoë must be a number.');
    await field(page, 'Zoë: score').fill('12');
    await bounce(save);
    await expect(page.getByRole('alert')).toContainText('won or lost');
    await choose(page, 'Lost');
    await bounce(save);
    await headline(page, 'Zoë loses');
    await page.goto('#/history');
    await expect(rows(page)).toHaveText([/Moth <b>Ball.*Zoë.*Jun 5, 2021/]);
    await page.goto('#/log');
    await expect(field(page, 'Note')).toHaveValue('');
  });
});

test('a play is corrected into teams, into a co-operative one and into another game', async ({ page }) => {
  await importText(page, fileOf(PLAYS));
  await page.goto('#/history');
  await rows(page).first().click();
  await follow(page, 'Correct');
  await field(page, 'Bo: score').fill('31');
  await tap(page, 'Save the correction');
  await headline(page, 'Bo wins');
  await tap(page, 'Undo');
  await headline(page, 'Ann wins');

  await follow(page, 'Correct');
  await flip(page, 'In teams');
  await choose(page, 'Places');
  await tap(page, 'Bo and Di came first', 'Di: change player', 'Eve', 'Save the correction');
  await headline(page, 'Bo and Eve win');

  await follow(page, 'Correct');
  await choose(page, 'Co-op');
  await choose(page, 'Lost');
  await pickGame(page, 'canal', /^Canals/);
  await tap(page, 'Save the correction');
  await headline(page, 'The game wins');
  await saved(page);
  await page.reload();
  await headline(page, 'Canals');
  await expect(page.getByText('Très serré')).toBeVisible();
});

test('between two players a correction moves the trophy, and Back then leaves the record', async ({ page }) => {
  await importText(page, fileOf(PLAYS));
  await page.goto('#/history');
  await rows(page).last().click();
  await follow(page, 'Correct');
  await tap(page, 'Ann came first', 'Save the correction');
  await headline(page, 'Ann wins');
  await follow(page, 'Correct');
  await tap(page, 'Both came first');
  await choose(page, 'Shared win');
  await tap(page, 'Eve: change player', 'Close', 'Save the correction');
  await headline(page, 'Everyone wins');
  await page.goBack();
  await headline(page, 'History');
});

test('a match’s details reorder History, are found by its search, and go when it is erased', async ({ page }) => {
  await importText(page, fileOf([...PLAYS, matchOf('Fay', 'Gus', { type: 'declare', winners: [0] })]));
  await page.goto('#/history');
  await expect(rows(page)).toHaveText([/Fay/, /Lanterns/, /Canals/]);
  await rows(page).first().click();
  await tap(page, 'Edit date, place or note');
  await field(page, 'Date').fill('2019-12-31');
  await field(page, 'Minutes').fill('95');
  await field(page, 'Note').fill('A secret rematch');
  await saved(page);
  await page.reload();
  await tap(page, 'The Attic', 'Save details');
  await expect(page.getByText(/Dec 31, 2019 · 1 h 35 min/)).toBeVisible();
  expect(await page.getByRole('link', { name: 'Send to BG Stats' }).getAttribute('href')).not.toMatch(/secret|Attic/);
  await follow(page, 'Back');
  await expect(rows(page)).toHaveText([/Lanterns/, /Fay/, /Canals/]);

  await field(page, 'Search History').fill('attic');
  await expect(rows(page)).toHaveText([/Lanterns/, /Fay/]);
  await tap(page, 'Filter by game: All games', /^Tag Team 1 play/);
  await expect(rows(page)).toHaveText([/Fay/]);
  await field(page, 'Search History').fill('tres');
  await tap(page, 'Show all matches');
  await field(page, 'Search History').fill('secret');
  expect(await downloaded(page, 'Export as CSV')).not.toContain('Lanterns');

  await rows(page).click();
  await tap(page, 'Delete');
  await follow(page, 'Deleted');
  await tap(page, 'Erase for good', 'Erase this match');
  await expect(page.getByText('No deleted matches.')).toBeVisible();
  expect(await backupOf(page)).not.toContain('secret rematch');
});
