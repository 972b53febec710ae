import { rules } from '../../machines/the-raid';
import { sample } from '../../src/games/the-raid/sample';
import { summaryOf } from '../../src/match/summary';
import { begin } from '../support/play';
import { tap } from './support/app';
import { downloaded, fileOf, importText } from './support/files';
import { expect, test } from './support/fixtures';
import { won } from './support/results';

test('imported players are counted, merged and shared under their present names', async ({ page }) => {
  await page.goto('#/statistics');
  await expect(page.getByText('Finish a match')).toBeVisible();
  await importText(page, fileOf([won('Ann', '=Bo'), won('Annie', '=Bo')]));

  await page.goto('#/statistics');
  const players = page.getByRole('region', { name: 'Players' }).getByRole('button');
  await tap(page, /^Annie/, 'Rename, merge or separate');
  await page.getByLabel('New name').fill('=bo');
  await expect(page.getByRole('alert')).toContainText('sat in the same match');
  await page.getByLabel('New name').fill('ann');
  await tap(page, 'Merge');
  await expect(players).toHaveText([/^Ann 100% 2 won/, /^=Bo 0% .* 2 lost/]);
  await tap(page, 'Undo');
  await expect(players).toHaveCount(3);
  await tap(page, /^Annie/, 'Rename, merge or separate');
  await page.getByLabel('New name').fill('A&B');
  await tap(page, 'Rename');
  await expect(players.first()).toContainText('A&B');

  // The link is only read, never followed.
  await page.goto('#/match/Annie');
  await expect(page.getByRole('link', { name: 'Send to BG Stats' })).toHaveAttribute('href', /%22A%26B%22/);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => Object.defineProperty(navigator, 'share', { value: undefined }));
  await tap(page, 'Share result');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain('Tag Team: The players ended the Fight in Round 1. A&B wins');
  await page.goto('#/history');
  expect(await downloaded(page, 'Export as CSV')).toMatch(/,A&B,Win,.*\r\n.*,'=Bo,Loss,/);
});

test('The Raid’s roles are shown in words', async ({ page }) => {
  const match = begin(rules, [...sample(), { type: 'declare', winners: [0] }]);
  await importText(page, fileOf([{ summary: summaryOf(match, 'raid', false), entries: match.entries }]));
  for (const route of ['#/statistics', '#/match/raid', '#/history/raid']) {
    await page.goto(route);
    for (const role of ['Attacker', 'Defender'])
      await expect(page.getByText(role, { exact: true }).first()).toBeVisible();
  }
  await tap(page, 'Amy: change player');
  await expect(page.getByRole('dialog')).toContainText('Who played Attacker?');
});

test('setup offers the known players, and any seat of a match can be given to another', async ({ page }) => {
  await importText(page, fileOf([won('Ann', ''), won('Bo', 'Cy')]));
  await page.goto('#/new/tag-team');
  await tap(page, 'Pick Player 1', 'Ann', 'Pick Player 2', 'Bo', 'Pick Player 2', 'Ann');
  await expect(page.getByLabel('Player 1’s name')).toHaveValue('Bo');
  await expect(page.getByLabel('Player 2’s name')).toHaveValue('Ann');

  await page.goto('#/statistics');
  const players = page.getByRole('region', { name: 'Players' }).getByRole('button');
  await expect(players).toHaveText([/^Ann/, /^Bo/, /^Cy .* 1 lost/]);
  await page.goto('#/history/Ann');
  await tap(page, 'Player 2: change player', 'Cy');
  await expect(page.getByText('(Player 2 in the log)')).toBeVisible();
  await tap(page, 'Ann: change player', 'Cy');
  await expect(page.getByRole('status')).toContainText('Cy and Ann have changed seats.');
  await tap(page, 'Undo');
  await page.goto('#/statistics');
  await expect(players).toHaveText([/^Ann/, /^Bo/, /^Cy .* 2 lost/]);
});
