import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { SHELF } from '../../machines/own/shelf';
import { readFile } from '../../src/games/own/library/sharing';
import { bounce, saved, tap } from './support/app';
import { choose, downloaded } from './support/files';
import { expect, test } from './support/fixtures';

test.use({ viewport: { width: 360, height: 640 } });

const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const pick = (within: Page | Locator, name: string) => within.getByRole('radio', { name, exact: true }).click();
const turn = (within: Page | Locator, name: string) => within.getByRole('switch', { name }).click();
const unfold = (within: Page | Locator, title: string) => within.locator('summary', { hasText: title }).first().click();

async function add(page: Page, noun: string, place: number, name: string) {
  await tap(page, `Add a ${noun}`);
  const item = group(page, `${noun} ${place}`);
  await item.getByRole('textbox', { name: 'Name', exact: true }).pressSequentially(name);
  return item;
}

async function exported(page: Page) {
  await tap(page, 'Save');
  const read = readFile(await downloaded(page, 'File'));
  if (!read.ok) throw new Error(read.error);
  return read.value.definition;
}

test('a game of teams, bids and counters is made without a formula', async ({ page }) => {
  await page.goto('#/tools/own/games/new');
  await page.getByLabel('Name of the game').fill('Harbour Whist');
  await turn(page, 'It ends after a number of rounds');
  await pick(page, 'So many for each player');

  const tricks = await add(page, 'score line', 1, 'Tricks');
  await pick(tricks, 'An exact bid');
  await unfold(tricks, 'Range, check and hint');
  await turn(tricks, 'It has a maximum');
  await pick(tricks, 'The round’s number');
  await turn(tricks, 'add up to something');
  await pick(tricks.getByRole('group', { name: 'What they add up to' }), 'The round’s number');

  const ship = await add(page, 'score line', 2, 'Ship');
  await pick(ship, 'A choice');
  await ship.getByRole('textbox', { name: 'Option 1', exact: true }).fill('Sloop');
  await ship.getByRole('textbox', { name: 'Option 2', exact: true }).fill('Brig');
  await tap(page, 'Points for Brig: more');

  const hull = await add(page, 'track', 1, 'Hull');
  await turn(hull, 'It counts towards the total');
  const hits = await add(page, 'track', 2, 'Hits');
  await unfold(hits, 'More about this track');
  await turn(hits, 'It has a counter for each opponent');
  await turn(hits, 'It also moves another track');

  await saved(page);
  await page.reload();
  await unfold(page, 'Teams, ties, dealer and role');
  await turn(page, 'It is played in teams');
  await pick(page, 'The dealer');
  await page.getByLabel('A role that players can record').fill('Port');
  await unfold(page, 'Winning at once');
  await add(page, 'way to win', 1, 'Admiral');
  await page.getByRole('textbox', { name: 'On reaching' }).fill('200');

  await tap(page, 'Remove track 1');
  await expect(page.getByRole('status', { name: 'Notices' })).toContainText(
    'Removed the track “Hull”, the score line “Hull” and what “Hits” moves.',
  );
  await tap(page, 'Undo');
  await tap(page, 'Save');
  const text = await downloaded(page, 'File');
  const file = readFileSync('tests/saved/games/Harbour-Whist.game.json', 'utf8');
  expect(readFile(text)).toMatchObject({ value: { definition: (readFile(file) as any).value.definition } });
});

test('a shelf game is copied, renamed and saved, and a file that replaces it says what differs', async ({ page }) => {
  await page.goto('#/tools/own/games/copy/spades');
  await expect(page.getByLabel('Name of the game')).toHaveValue('My Spades');
  await unfold(page, 'Nil bids');
  await pick(group(page, 'score line 2'), 'Squared');
  await expect(page.getByRole('status', { name: 'Notices' })).toContainText('Removed the formula “bid > 0 ?');
  await tap(page, 'Undo');
  await group(page, 'score line 2').getByRole('textbox', { name: 'Name', exact: true }).fill('Nils');
  await group(page, 'score line 2')
    .getByRole('textbox', { name: 'Formula' })
    .fill('bid > 0 ? 0 : tricks == 0 ? 100 : −100');
  const spades = SHELF.get('spades')!;
  const scores = spades.scores.with(1, { ...spades.scores[1]!, name: 'Nils' });
  expect(await exported(page)).toEqual({ ...spades, name: 'My Spades', scores });

  await choose(page, (await downloaded(page, 'File')).replace('? 100 : -100', '? 50 : -50'));
  await expect(page.getByRole('list', { name: 'Only in this one' })).toHaveText(
    'Score line “Nils”: if Bid is over 0 then 0, otherwise if Tricks is 0 then 50, otherwise −50, paid each round.',
  );
  await tap(page, 'Replace My Spades');
  await expect(page.getByRole('heading', { name: 'My Spades' })).toHaveCount(1);
});

test.describe('a bouncing finger', () => {
  test.use({ realTaps: true });

  test('removes one line of a list', async ({ page }) => {
    await page.goto('#/tools/own/games/copy/7-wonders');
    await bounce(page.getByRole('button', { name: 'Remove score line 1' }));
    await expect(page.getByRole('group', { name: /^score line \d/ })).toHaveCount(6);
  });
});
