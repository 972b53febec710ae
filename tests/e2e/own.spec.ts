import type { Page } from '@playwright/test';
import { advance, saved, tap } from './support/app';
import { expect, test } from './support/fixtures';
import { cell, keypad, totals } from './support/own';

test.use({ viewport: { width: 360, height: 640 } });

const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).click();

async function newGame(page: Page, name: string) {
  await page.goto('#/tools/own/games');
  await page.getByRole('link', { name: 'New game' }).click();
  await page.getByLabel('Name of the game').fill(name);
}

/** Adds an item to one of the editor's lists and names it. */
async function add(page: Page, noun: string, place: number, name: string) {
  await tap(page, `Add a ${noun}`);
  const item = group(page, `${noun} ${place}`);
  await item.getByRole('textbox', { name: 'Name' }).fill(name);
  return item;
}

async function reload(page: Page) {
  await saved(page);
  await page.reload();
}

test('a life counter for four runs within four taps, and takes held keys and two fingers at once', async ({ page }) => {
  await page.clock.install();
  await page.goto('#/');
  await page.getByRole('link', { name: 'New match: Any game' }).click();
  await choose(page, 'Life counter');
  await choose(page, '4');
  await tap(page, 'Start the match');
  await expect(page.getByRole('group', { name: /^Player \d: Life 20$/ })).toHaveCount(4);
  await tap(page, 'Help');
  await expect(page.getByRole('dialog')).toContainText('Tap the right half');
  await expect(page.getByRole('dialog')).not.toContainText('Rulebook');
  await tap(page, 'Close');

  await page.getByRole('button', { name: 'Player 2: Life +1' }).hover();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.mouse.down();
  await page.clock.runFor(1200);
  await page.mouse.up();
  await page.clock.resume();
  await expect(group(page, 'Player 2: Life 40')).toContainText('+20');
  await tap(page, 'Player 2: Life +1');
  await expect(group(page, 'Player 2: Life 41')).toContainText('+21');
  await tap(page, /^Undo/);
  await expect(group(page, 'Player 2: Life 20')).toBeVisible();

  // Two players tap at the same moment.
  const touchPoints = [];
  for (const id of [1, 3]) {
    const { x, y } = (await page.getByRole('button', { name: `Player ${id}: Life −1` }).boundingBox())!;
    touchPoints.push({ id, x: x + 30, y: y + 30 });
  }
  const session = await page.context().newCDPSession(page);
  await page.clock.pauseAt(Date.now() + 120_000);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.clock.resume();
  await expect(page.getByRole('group', { name: /^Player [13]: Life 19$/ })).toHaveCount(2);
});

test('a game with phases and tracks is defined by choices and played to a tiebreak', async ({ page }) => {
  await newGame(page, 'Orchard');
  await page.getByRole('switch', { name: 'It ends after a number of rounds' }).click();
  await tap(page, 'Rounds: less', 'Rounds: less');
  await add(page, 'phase', 1, 'Grow');
  await (await add(page, 'phase', 2, 'Pick')).getByRole('switch').click();
  await add(page, 'track', 1, 'Coins');
  await reload(page);
  const line = await add(page, 'score line', 1, 'Purse');
  await line.getByRole('radio', { name: 'Coins' }).check();
  await line.getByRole('radio', { name: 'One point for every N' }).check();
  await line.getByRole('textbox', { name: 'How many make a point' }).fill('2');
  await tap(page, 'Add a tiebreak', 'Remove track 1');
  await expect(page.getByRole('group', { name: /^(track|score line|tiebreak) 1$/ })).toHaveCount(0);
  await tap(page, 'Undo');
  await expect(page.getByRole('list', { name: 'A round' })).toHaveText(/Grow.*Pick, each player in turn/);
  await tap(page, 'Save', 'Play', 'Start the match');

  await expect(page.getByTestId('phase')).toContainText('Round 1 of 1 · Grow');
  expect(await advance(page)).toContain('Player 1 · Pick');
  await tap(page, 'Player 1: Coins +1', 'Player 1: Coins +1');
  expect(await advance(page)).toContain('Player 2 · Pick');
  await tap(page, 'Player 2: Coins +1', 'Player 2: Coins +1', 'Player 2: Coins +1', 'See the result');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Player 2 wins');
  await expect(totals(page)).toHaveText(['1', '1']);
  await expect(page.getByText('Coins broke the tie on 1: Player 2 has 3 and Player 1 has 2.')).toBeVisible();
});

test('a six-line score sheet is counted with hidden totals, and sent by its link', async ({ page, openPhone }) => {
  test.slow();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await newGame(page, 'Meadow');
  const lines = [
    ['Birds', 'Points each'],
    ['Eggs', 'Points each'],
    ['Seeds', 'One point for every N', 'How many make a point', '3'],
    ['Nests', 'Bonus for the most', 'Bonus', '5'],
    ['Ponds', 'Squared'],
    ['Weeds', 'A penalty for each'],
  ] as const;
  for (const [place, [name, label, number, value]] of lines.entries()) {
    const line = await add(page, 'score line', place + 1, name);
    await line.getByRole('radio', { name: label }).check();
    if (number) await line.getByRole('textbox', { name: number }).fill(value);
  }
  await tap(page, 'Save', 'Link');
  await expect(page.getByRole('status', { name: 'Notices' })).toContainText('Copied.');
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await tap(page, 'Play', 'Start the match', 'Hide totals');
  await keypad(page, '3+5+');
  await reload(page);
  await keypad(page, '12 9 -2 4 7 3 1 2 3 ');
  await expect(cell(page, 'Player 1, Ponds')).toHaveText('3');
  await expect(totals(page)).toHaveText(['?', '?']);
  await keypad(page, '1 4');
  await tap(page, 'See the result');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Player 1 wins');
  // 20 − 2 + 2 + 0 + 9 − 4, and 9 + 4 + 1 + 5 + 1 − 0.
  await expect(totals(page)).toHaveText(['25', '20']);

  const { page: friend } = await openPhone();
  await friend.goto(link);
  await expect(friend.getByText('5 points for the most Nests')).toBeVisible();
  await friend.goto('#/tools/own/games');
  await expect(friend.getByText('No games yet')).toBeVisible();
  await friend.goto(link.slice(0, -20));
  await expect(friend.getByRole('alert').filter({ hasText: 'cut short' })).toBeVisible();
  await friend.goto(link);
  await tap(friend, 'Add to my games');
  await expect(group(friend, 'Meadow')).toBeVisible();
});

test('a mistyped figure that ended a game is corrected, and play goes on', async ({ page }) => {
  await newGame(page, 'Hearts');
  await page.getByRole('switch', { name: /^It ends when a total/ }).click();
  await add(page, 'score line', 1, 'Points');
  await choose(page, 'Every round');
  await tap(page, 'Save');
  await tap(page, 'Play');
  await tap(page, 'Start the match');
  await keypad(page, '130 13');
  await tap(page, 'See the result', 'Correct a figure');
  await cell(page, 'Player 1, Points, round 1').click();
  await keypad(page, '13');
  await tap(page, 'Close');
  await reload(page);
  await expect(group(page, 'Play on?')).toContainText('nobody has reached 100');
  await tap(page, 'Start round 2');
  await expect(page.getByTestId('phase')).toHaveText('Round 2 · Scoring');
});
