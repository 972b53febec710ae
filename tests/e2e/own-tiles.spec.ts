import type { Page } from '@playwright/test';
import { advance, saved, tap } from './support/app';
import { expect, test } from './support/fixtures';
import { expectToFit } from './support/layout';
import { FLOOD, NAMES, openOwn } from './support/own';

test.use({ viewport: { width: 360, height: 640 } });

const GAME = { version: 2, name: 'Test', players: [1, 12], wins: 'highest' };

const tile = (page: Page, name: string) => page.locator(`[data-figures^="${name}:"]`);
const expectTile = (page: Page, name: string, figures: string | RegExp) =>
  expect(tile(page, name)).toHaveAccessibleName(typeof figures === 'string' ? `${name}: ${figures}` : figures);
const flip = (page: Page, name: string) => page.getByRole('switch', { name, exact: true }).click();
const headline = (page: Page) => page.getByRole('heading', { level: 1 });
const places = (page: Page) => page.locator('section.tile').getByRole('listitem');
const move = (seat: number, track: number, by: number, from?: number) => ({ type: 'move', seat, track, by, from });
const times = (count: number, name: string) => Array.from({ length: count }, () => name);

async function reload(page: Page) {
  await saved(page);
  await page.reload();
  await expect(page.getByTestId('phase')).toBeVisible();
}

/** Fails if any text on the screen is as large as the smallest of the tiles' large figures. */
async function expectLargest(page: Page) {
  await expect(page.locator('[data-large]').last()).toBeVisible();
  const [large, other] = await page.evaluate(() => {
    const texts = [...document.querySelectorAll('main *')].filter((each) =>
      [...each.childNodes].some((node) => node instanceof Text && node.data.trim()),
    );
    const sizes = (isLarge: boolean) =>
      texts
        .filter((each) => each.matches('[data-large]') === isLarge)
        .map((each) => parseFloat(getComputedStyle(each).fontSize));
    return [sizes(true).toSorted((a, b) => a - b)[0]!, Math.max(...sizes(false))];
  });
  expect(large).toBeGreaterThan(2 * other);
}

test('seven commander damage takes at most 9 taps, life included, for 2 to 6 players', async ({ page }) => {
  for (const count of [2, 3, 4, 5, 6]) {
    await page.setViewportSize({ width: 360, height: 640 });
    await openOwn(page, 'commander', count);
    await expectLargest(page);
    await page.evaluate(() => {
      sessionStorage.taps = 0;
      ontouchend = () => sessionStorage.taps++;
    });
    const surface = page.locator('dialog, main:not(:has(dialog))');
    const key = (name: string) => surface.getByRole('button', { name, exact: true });
    const name = NAMES[count - 1]!;
    const damage = key(`${name}: Commander damage from Amy +1`);
    const isOnTile = await damage.isVisible();
    if (!isOnTile) await key(`${name}: all counters`).tap();
    for (let point = 0; point < 7; point++) await damage.tap();
    if (!isOnTile) await key('Close').tap();

    await expectTile(page, name, 'Life 33, Poison 0, Commander damage from Amy 7');
    await expect(tile(page, name)).toContainText('−7');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect(await page.evaluate(() => Number(sessionStorage.taps)), `${count} players`).toBe(count <= 4 ? 7 : 9);
    await expectToFit(page, `${count} players`, ['320×568', '360×640', '640×360', '820×1180']);
  }
});

test('the badge of the last move covers no name or figure', async ({ page }) => {
  for (const count of [2, 4, 6]) {
    await openOwn(page, 'commander', count, [move(0, 2, 7, 1), move(1, 0, -1), move(0, 2, 10, 1)]);
    await expect(tile(page, 'Amy').locator('.tile-change').first()).toBeVisible();
    const covered = await tile(page, 'Amy').evaluate((root) => {
      const badges = [...root.querySelectorAll('.tile-change')].map((badge) => badge.getBoundingClientRect());
      const texts = [...root.querySelectorAll('.tile-cell span, .tile-edge > span')].filter(
        (each) => each.childElementCount === 0 && each.textContent && !each.matches('.tile-change'),
      );
      const isCovered = (text: Element) => {
        const { left, right, top, bottom } = text.getBoundingClientRect();
        return badges.some(
          (at) => at.left < right - 1 && at.right > left + 1 && at.top < bottom - 1 && at.bottom > top + 1,
        );
      };
      return texts.filter(isCovered).map((each) => each.textContent);
    });
    expect(covered, `${count} players`).toEqual([]);
  }
});

test('Commander is played with a second commander and a concession, and asks who went out first', async ({ page }) => {
  await openOwn(page, 'commander', 4, [move(1, 2, 20, 0), move(2, 1, 9)]);
  await tap(page, 'Bo: all counters');
  await flip(page, 'A second counter for each opponent');
  await page.getByRole('dialog').getByRole('button', { name: 'from Amy, second counter +1' }).click({ clickCount: 2 });
  await tap(page, 'Close');
  await expectTile(page, 'Bo', /Life 18, .*from Amy 20, .*second counter 2$/);

  await tap(page, 'Players', 'Zara: Concede', 'Zara: Bring back', 'Zara: Concede');
  await page.getByLabel('Amy: Commander', { exact: true }).fill('Dragons');
  await page.keyboard.press('Escape');
  await expect(tile(page, 'Amy')).toContainText('Dragons');
  await tap(page, 'Carlos: all counters', 'Carlos: Poison +1', 'Close', 'Bo: Commander damage from Amy +1');
  await expectTile(page, 'Bo', /Out$/);

  expect(await advance(page)).toBe('Who went out first?');
  await tap(page, 'Bo: earlier');
  await flip(page, 'Bo and Carlos went out together');
  await reload(page);
  await expectToFit(page, 'the order', ['320×568', '360×640']);
  await tap(page, 'That’s the order');
  await expect(places(page)).toHaveText([/^1 Amy.*Dragons/, /^2 Bo/, /^2 Carlos/, /^4 Zara/]);

  await tap(page, 'Change the order');
  await flip(page, 'Bo and Carlos went out together');
  await tap(page, 'Done');
  await expect(places(page)).toHaveText([/^1 Amy/, /^2 Carlos/, /^3 Bo/, /^4 Zara/]);

  await tap(page, 'Rematch', 'Players');
  await expect(page.getByLabel('Bo: Commander', { exact: true }).locator('+ datalist option')).toHaveCount(1);
  await page.getByLabel('Amy: Commander', { exact: true }).clear();
  await page.keyboard.press('Enter');
  await tap(page, 'Amy: Dragons', 'Close');
  await expect(tile(page, 'Amy')).toContainText('Dragons');
});

test('a win at once is asked about without moving or blocking the tiles', async ({ page }) => {
  await openOwn(page, 'king-of-tokyo', 4, [move(0, 1, 19)]);
  await tap(page, 'Amy: Health +1', 'Amy: all counters', 'Amy: Health limit +1', 'Close', 'Amy: Health +1');
  const before = await tile(page, 'Amy').boundingBox();
  await tap(page, 'Amy: Points +1', 'Amy: Points +1', 'Amy: Energy +1');
  await expect(page.getByRole('group', { name: 'Has Amy won?' })).toContainText('survived the turn?');
  await expectTile(page, 'Amy', 'Health 11 of 11, Points 21, Energy 1, Turn');
  expect(await tile(page, 'Amy').boundingBox()).toEqual(before);
  await expect(page.getByTestId('advance')).toBeDisabled();
  await expectToFit(page, 'the question', ['320×568', '640×360', '360×640']);

  await tap(page, 'Not yet', 'End turn');
  await reload(page);
  await tap(page, 'Yes');
  await expect(headline(page)).toHaveText('Amy wins');
});

test('in Catan the totals are largest, a card changes hands in one tap, and a city replaces a settlement', async ({
  page,
}) => {
  await openOwn(page, 'catan', 4);
  await expectTile(page, 'Amy', 'Total 2, Settlements 2, Cities 0, Turn');
  await flip(page, 'Amy: Longest road');
  await expectTile(page, 'Amy', /Total 4, .*Longest road, Leading/);
  await flip(page, 'Bo: Longest road');
  await expect(tile(page, 'Amy')).toContainText('−2');
  await tap(page, 'Bo: Cities +1');
  await expectTile(page, 'Bo', 'Total 5, Settlements 1, Cities 1, Longest road, Leading');
  await expectLargest(page);
  await expectToFit(page, 'Catan', ['320×568', '640×360', '360×640']);

  await tap(page, 'Help');
  await expect(page.getByRole('dialog')).toContainText(/Point cards stay secret.*unofficial/);
  await tap(page, 'Close', ...times(3, 'Bo: Settlements +1'));
  await flip(page, 'Bo: Largest army');
  await tap(page, 'Yes');
  await page.keyboard.type('0\n0\n1\n0\n');
  await tap(page, 'See the result');
  await expect(headline(page)).toHaveText('Bo wins');
});

test('a co-operative table shares its tracks, and loses together', async ({ page }) => {
  await openOwn(page, FLOOD, 3);
  await expect(page.getByText('The tide comes in')).toBeVisible();
  await tap(page, 'Everyone: Water +1', 'Everyone: Rescued +1', 'Bo: Strength −1');
  await expectTile(page, 'Everyone', 'Water 1, Rescued 1');
  await expectTile(page, 'Bo', 'Strength 3');
  await expectToFit(page, 'the table', ['320×568', '640×360', '360×640']);
  await tap(page, 'Finish');
  await tap(page, 'We lost');
  await expect(headline(page)).toHaveText('The game wins');
});

test('who won is asked by side, and one player alone can just keep a score', async ({ page }) => {
  await openOwn(page, { ...GAME, teams: 3 }, 6);
  await tap(page, 'Amy and Zara', 'Bo and Eve');
  await page.getByRole('radio', { name: 'Draw' }).check();
  await reload(page);
  await tap(page, 'Record the result');
  await expect(headline(page)).toHaveText('Amy & Zara and Bo & Eve draw');
  await tap(page, /^Undo/, 'Bo and Eve', 'Nobody won', 'Record the result');
  await expect(headline(page)).toHaveText('Nobody wins');

  const solo = { ...GAME, tracks: [{ id: 'stars', name: 'Stars' }], scores: [{ name: 'Stars', points: 'stars' }] };
  await openOwn(page, solo, 1);
  await tap(page, 'Amy: Stars +1', 'Finish');
  await tap(page, 'Just a score');
  await expect(headline(page)).toHaveText('Amy played for a score');
});

test('a player joins late on an agreed total, and one who leaves can’t win', async ({ page }) => {
  const game = { ...GAME, tracks: [{ id: 'coins', name: 'Coins' }], scores: [{ name: 'Coins', points: 'coins' }] };
  await openOwn(page, game, 2, [move(0, 0, 9), move(1, 0, 4), { type: 'next' }]);
  await tap(page, 'Players', 'Add a player');
  await expect(page.getByLabel('The new player’s name')).toBeFocused();
  await page.getByLabel('The new player’s name').fill('bo');
  await tap(page, 'Join the match');
  await expect(page.getByRole('alert').filter({ hasText: 'in this match already' })).toBeVisible();
  await page.getByLabel('The new player’s name').fill('Cy');
  await page.getByRole('textbox', { name: 'Starts on' }).fill('5');
  await tap(page, 'Join the match', 'Amy: Leave', 'Close');
  await expectTile(page, 'Cy', 'Coins 5, Leading');
  await tap(page, 'Finish');
  await expect(headline(page)).toHaveText('Cy wins');
  await tap(page, 'Players and roles', 'Amy: Bring back');
  await page.getByLabel('Cy: Role').fill('Banker');
  await tap(page, 'Close');
  await expect(places(page)).toHaveText([/^1 Amy/, /^2 Cy.*Banker/, /^3 Bo/]);
});

test('where the lowest total wins, a latecomer starts level with the last player', async ({ page }) => {
  const hand = [7, 31].map((value, seat) => ({ type: 'enter', seat, field: 0, round: 1, value }));
  await openOwn(page, 'skyjo', 2, [...hand, { type: 'next' }]);
  await tap(page, 'Menu', 'Players', 'Add a player');
  await expect(page.getByRole('textbox', { name: 'Starts on' })).toHaveValue('31');
  await page.getByLabel('The new player’s name').fill('Cy');
  await tap(page, 'Join the match', 'Close', 'Menu', 'Finish now and count');
  await expect(headline(page)).toHaveText('Amy wins');
});
