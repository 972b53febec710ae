import { readFileSync } from 'node:fs';
import { rules } from '../../machines/tag-team';
import { summaryOf } from '../../src/match/summary';
import { driver } from '../games/tag-team/driver';
import { begin } from '../support/play';
import { tap } from './support/app';
import { expect, test } from './support/fixtures';

function won(winner: string, loser: string) {
  const players = [winner, loser].map((name) => ({ id: name, name }));
  const match = begin(rules, [
    { ...driver.start()[0], players },
    { type: 'declare', winners: [0] },
  ]);
  return { summary: summaryOf(match, winner, false), entries: match.entries };
}

test('imported players are counted, merged and shared under their present names', async ({ page }) => {
  await page.goto('#/statistics');
  await expect(page.getByText('Finish a match')).toBeVisible();
  const file = {
    format: 'roundkeeper',
    version: 1,
    exportedAt: 0,
    matches: [won('Ann', '=Bo'), won('Annie', '=Bo')],
    records: [],
  };
  await page.goto('#/settings');
  await page
    .getByLabel('Roundkeeper file')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(file)) });
  await tap(page, 'Import', 'Done');
  await expect(page.getByRole('dialog')).toBeHidden();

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
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('Tag Team: A&B wins');
  await page.goto('#/history');
  const download = page.waitForEvent('download');
  await tap(page, 'Export as CSV');
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/,A&B,Win,.*\r\n.*,'=Bo,Loss,/);
});
