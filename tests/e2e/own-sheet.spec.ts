import type { Locator, Page } from '@playwright/test';
import { range } from '../../machines/kit/lists';
import { saved, tap } from './support/app';
import { expect, test } from './support/fixtures';
import { expectToFit } from './support/layout';
import { cell, keypad, openOwn, padKey, totals } from './support/own';

test.use({ viewport: { width: 360, height: 640 } });

const POINTS = {
  name: 'Points',
  players: [1, 12],
  wins: 'highest',
  target: 100,
  fields: [{ id: 'points', name: 'Points', when: 'round' }],
  scores: [{ name: 'Points', points: 'points' }],
};
const next = { type: 'next' };
const row = (field: number, round: number, values: number[]) =>
  values.map((value, seat) => ({ type: 'enter', seat, field, round, value }));

const advance = (page: Page) => page.getByTestId('advance');
const warnings = (page: Page) => page.getByRole('group', { name: 'Warnings' });
const headline = (page: Page) => page.getByRole('heading', { level: 1 });

/** Counts the taps that the page itself sees. A control must be in view, as a scroll would be a move of its own. */
async function finger(page: Page) {
  await page.evaluate(() => {
    const { dataset } = document.body;
    dataset['taps'] = '0';
    addEventListener('touchstart', () => (dataset['taps'] = String(Number(dataset['taps']) + 1)));
  });
  async function touch(control: Locator) {
    await expect(control).toBeInViewport({ ratio: 0.95 });
    await control.tap();
  }
  return {
    touch,
    keys: async (...names: (string | number)[]) => {
      for (const name of names) await touch(padKey(page, String(name)));
    },
    /** The taps since it was last asked. */
    count: () =>
      page.evaluate(() => {
        const { taps } = document.body.dataset;
        document.body.dataset['taps'] = '0';
        return Number(taps);
      }),
  };
}

test('a Wizard round takes two taps a player and two more, even with 20 cards', async ({ page }) => {
  // In each round everyone bids nothing, and Amy takes every trick.
  const earlier = range(1, 18).flatMap((round) => [...row(0, round, [0, 0, 0]), next, ...row(1, round, [round]), next]);
  await openOwn(page, 'wizard', 3, earlier);
  const { touch, keys, count } = await finger(page);
  await expect(totals(page)).toHaveText(['−1710', '360', '360']);
  await keys(19, 0, 1);
  await touch(advance(page));
  await keys(19, 0, 0);
  await touch(advance(page));
  expect(await count()).toBe(8);

  await expect(page.getByText('Amy deals')).toBeVisible();
  await keys(12, 3, 4);
  await touch(advance(page));
  for (const [name, bid] of Object.entries({ Amy: '4', Bo: '12', Carlos: '3' })) {
    await expect(cell(page, `${name}, Bid, round 20`)).toHaveText(bid);
    await expect(cell(page, `${name}, Bid, round 20`)).toBeInViewport({ ratio: 1 });
  }
  await expectToFit(page, 'tricks', ['320×568', '640×360', '360×640']);
  await keys(4, 12, 4);
  await expect(totals(page)).toHaveText(['−1440', '520', '340']);
  await touch(advance(page));
  expect(await count()).toBe(8);
  await expect(headline(page)).toHaveText('Bo wins');
});

test('a Yahtzee box takes two taps and shows its points, and a 0 is not an empty box', async ({ page }) => {
  await openOwn(page, 'yahtzee', 1);
  const { touch, keys, count } = await finger(page);
  const boxes = [
    ...['Ones', 'Twos', 'Threes', 'Fours', 'Fives', 'Sixes'].map((name, face) => [name, 3, 3 * (face + 1)] as const),
    ['Three of a kind', 27, 27],
    ['Four of a kind', 0, 0],
    ['Full house', 'Yes', 25],
    ['Small straight', 'Yes', 30],
    ['Large straight', 'No', 0],
    ['Yahtzee', 'Yes', 50],
    ['Chance', 22, 22],
  ] as const;
  await touch(advance(page));
  await expect(warnings(page)).toHaveText('Amy has boxes to fill.');
  await count();
  for (const [name, key, points] of boxes) {
    const box = cell(page, `Amy, ${name}`);
    await expect(box).toHaveText('');
    await box.tap();
    if (name === 'Three of a kind') await expectToFit(page, name, ['640×360', '360×640']);
    await keys(key);
    await expect(box.locator('b')).toHaveText(String(points));
    expect(await count(), name).toBe(2);
  }
  await expect(totals(page)).toHaveText(['252']);
  await expect(warnings(page)).toBeHidden();
});

test('Spades has a total for each team, and a check warns without blocking', async ({ page }) => {
  await openOwn(page, 'spades', 4);
  const { touch, keys } = await finger(page);
  await expect(totals(page)).toHaveText(['–', '–']);
  await keys(4, 3, 0, 5);
  await touch(advance(page));
  await keys(5, 0, 3);
  await expect(warnings(page)).toBeHidden();
  await keys(4);
  await expect(warnings(page)).toHaveText('The tricks don’t add up to 13.');
  await touch(advance(page));
  await expect(page.getByTestId('phase')).toHaveText('Round 2 · Bidding');
  await expect(totals(page)).toHaveText(['141', '−80']);

  const mark = page.getByRole('img', { name: 'has a warning' });
  await expect(mark).toBeVisible();
  await touch(cell(page, 'Bo, round 1'));
  await touch(cell(page, 'Zara, Tricks, round 1'));
  await keys(5);
  await expect(mark).toBeHidden();
  await expect(totals(page)).toHaveText(['141', '80']);

  await touch(cell(page, 'Bo, Bid, round 2'));
  await keys('Other figure', 1, 4, 'Next figure');
  await expect(cell(page, 'Bo, Bid, round 2')).toHaveAccessibleName(/: 14, outside its range$/);
  await touch(advance(page));
  await expect(warnings(page)).toContainText('Bid for Bo should be from 0 to 13.');
  await tap(page, 'Go on anyway');
  await expect(page.getByTestId('phase')).toHaveText('Round 2 · Scoring');
});

test('a figure that only breaks ties is asked of those who are level, and the result shows it', async ({ page }) => {
  await openOwn(
    page,
    'everdell',
    3,
    [0, 1, 2, 3].flatMap((field) => row(field, 0, [5, 5, 5])),
  );
  await keypad(page, '3 2 1 ');
  await expect(page.getByRole('region', { name: 'Pad' })).toBeHidden();
  await cell(page, 'Carlos, Event points').click();
  await keypad(page, '3 ');
  await padKey(page, '1').click();
  await padKey(page, '2').click();
  await expect(cell(page, 'Carlos, Events')).toHaveText('2');
  await expect(page.getByRole('region', { name: 'Pad' })).toBeHidden();
  await advance(page).click();
  await expect(page.getByText('Events broke the tie on 23: Carlos has 2 and Amy has 1.')).toBeInViewport();
});

test('a typed figure is one entry, which every way out keeps or takes along', async ({ page }) => {
  await openOwn(page, POINTS, 2);
  const amy = cell(page, 'Amy, Points, round 1');
  await keypad(page, '12');
  await cell(page, 'Bo, Points, round 1').click();
  await amy.click();
  await keypad(page, '15 ');
  await expect(amy).toHaveText('15');
  await page.getByTestId('undo').click();
  await expect(amy).toHaveText('12');

  await keypad(page, '3+');
  await saved(page);
  await page.reload();
  await keypad(page, '4');
  await page.goBack();
  await page.goForward();
  await expect(totals(page)).toHaveText(['12', '7']);
  await page.getByTestId('undo').click();
  await expect(totals(page)).toHaveText(['12', '–']);
  await keypad(page, '130');
  await tap(page, 'See the result');
  await expect(headline(page)).toHaveText('Bo wins');

  await amy.click();
  await keypad(page, '-5');
  await saved(page);
  await page.reload();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(totals(page)).toHaveText(['−5', '130']);

  await cell(page, 'Bo, Points, round 1').click();
  await keypad(page, '13');
  await tap(page, 'Close');
  await expect(page.getByRole('group', { name: 'Play on?' })).toBeInViewport({ ratio: 1 });
  await tap(page, 'Start round 2');
  await amy.click();
  await padKey(page, 'Blank').click();
  await expect(amy).toHaveAccessibleName('Amy, Points, round 1: blank');
});

test('a real keyboard is understood or refused', async ({ page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await openOwn(page, POINTS, 4);
  const { keyboard } = page;
  const press = async (...keys: string[]) => {
    for (const key of keys) await keyboard.press(key);
  };
  for (const text of ['1.5', '1,5', '1e1', '1 5', '2*3', '5--3', '99999999999']) {
    await keyboard.type(text);
    await press('Enter');
    await advance(page).click();
    await expect(page.getByRole('region', { name: 'Pad' })).toContainText(/Type a whole number|more than 9 digits/);
    await expect(totals(page), text).toHaveText(['–', '–', '–', '–']);
    await press('Escape');
  }
  await padKey(page, '1').click();
  await press('Enter');
  await keyboard.type('10 + 5');
  await press('Tab', 'NumpadSubtract', '4', 'ArrowRight');
  await page.evaluate(() => navigator.clipboard.writeText('−12\n'));
  await press('ControlOrMeta+V', 'NumpadEnter');
  await expect(totals(page)).toHaveText(['1', '15', '−4', '−12']);
  await press('ArrowLeft', 'ArrowLeft', 'Delete', 'ArrowLeft', 'Backspace', 'Enter');
  await expect(totals(page)).toHaveText(['1', '1', '–', '−12']);
});

test('twelve players and forty fields fit, and a long total is whole', async ({ page }) => {
  const fields = range(1, 40).map((place) => ({ id: `f${place}`, name: `Figure ${place}`, when: 'end' }));
  const scores = fields.map(({ id, name }) => ({ name, points: id }));
  await openOwn(page, { ...POINTS, fields, scores }, 12, row(0, 0, [999_999_999]));
  await expectToFit(page, 'a large sheet', ['320×568', '640×360', '820×1180', '360×640']);
  await cell(page, 'Lena, Figure 39').click();
  await keypad(page, '7 ');
  await expect(cell(page, 'Amy, Figure 40')).toBeInViewport({ ratio: 1 });
  await expect(totals(page).first()).toBeInViewport({ ratio: 1 });
  expect(await totals(page).evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth))).toEqual(
    [],
  );
  await expect(page.getByRole('img', { name: 'leading' })).toHaveCount(1);
  await tap(page, 'Hide totals');
  await expect(page.getByRole('img', { name: 'leading' })).toHaveCount(0);
  await expect(page.getByText(/leads on/)).toBeHidden();
});

test('a long sheet draws its last 20 rounds, and an earlier one can still be opened', async ({ page }) => {
  const rounds = Array.from({ length: 25 }, (_, place) => [
    { type: 'enter', seat: 0, field: 0, round: place + 1, value: 1 },
    { type: 'next' },
  ]);
  await openOwn(page, 'skyjo', 2, rounds.flat());
  const cell = (round: number) => page.getByRole('button', { name: new RegExp(`^Amy, round ${round}:`) });
  await expect(cell(7)).toHaveCount(1);
  await expect(cell(6)).toHaveCount(0);
  await tap(page, 'Show the earlier rounds');
  await cell(1).click();
  await expect(page.getByRole('button', { name: /^Amy, Sum of cards, round 1\b/ })).toBeVisible();
});

test('a figure that was missed before a player left can be written afterwards, and then counts', async ({ page }) => {
  const fields = [{ id: 'points', name: 'Points', when: 'round' }];
  const scores = [{ name: 'Points', points: 'points', when: 'round' }];
  const game = { version: 2, name: 'Test', players: [1, 12], wins: 'highest', fields, scores };
  const written = [0, 1].map((seat) => ({ type: 'enter', seat, field: 0, round: 1, value: 5 }));
  await openOwn(page, game, 3, [...written, { type: 'leave', seat: 2, left: true }, { type: 'next' }]);
  await expect(totals(page).last()).not.toContainText(/\d/);
  await cell(page, 'Carlos, Points, round 1').click();
  await keypad(page, '12 ');
  await expect(totals(page).last()).toContainText('12');
  await expect(cell(page, 'Carlos, Points, round 2')).toHaveCount(0);
});
