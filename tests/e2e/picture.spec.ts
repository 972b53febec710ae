import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { pastMatch } from '../../src/plays/past-match';
import { readyOffline, tap } from './support/app';
import { declare, drawTournament, playNext } from './support/evening';
import { fileOf, importText } from './support/files';
import { expect, test } from './support/fixtures';
import { won } from './support/results';

const sheet = (page: Page) => page.getByRole('dialog', { name: 'Share a picture' });
const preview = (page: Page) => sheet(page).locator('img');

test('a result’s picture is drawn offline, and the file that is saved is the one that was shown', async ({
  page,
  site,
}) => {
  await readyOffline(page);
  await importText(page, fileOf([won('Amy', 'Bo')]));
  await site.stop();
  await page.goto('#/match/Amy');
  await tap(page, 'Share a picture');
  await expect(preview(page)).toHaveAccessibleName('Tag Team: Amy wins');
  await expect(preview(page)).toHaveJSProperty('naturalWidth', 1080);

  const download = page.waitForEvent('download');
  await tap(page, 'Save');
  expect((await download).suggestedFilename()).toBe('roundkeeper-tag-team.png');
  const bytes = readFileSync(await (await download).path(), 'base64');
  expect(`data:image/png;base64,${bytes}` === (await preview(page).getAttribute('src'))).toBe(true);

  await page.goBack();
  await expect(sheet(page)).toBeHidden();
  await expect(page).toHaveURL(/#\/match\/Amy$/);
});

test('a past play’s picture goes to the share sheet as a file', async ({ page }) => {
  await page.addInitScript(() => {
    const share = async ({ files = [] }: ShareData) => {
      document.title = files.map(({ name, type }) => `${name} ${type}`).join();
    };
    Object.assign(navigator, { share, canShare: () => true });
  });
  const seats = (['山田 🎲', '<b>Bo</b>'] as const).map((name, seat) => ({
    player: { id: `p${seat}`, name },
    score: 40 - seat * 10,
    outcome: seat === 0 ? ('win' as const) : ('loss' as const),
  }));
  const lines = [
    { label: 'Birds', scores: [25, 30] },
    { label: 'Eggs', scores: [15, null] },
  ];
  const game = { title: 'Aviary', id: 'own', variant: 'aviary', best: 'highest' } as const;
  const match = pastMatch({
    source: { app: 'logged', ids: ['uuid:1'] },
    play: { game, date: '2020-03-04', seats, lines },
  });
  await importText(page, fileOf(match.ok ? [match.value] : []));
  await page.goto('#/history');
  await page.getByRole('link', { name: /Aviary/ }).click();
  await tap(page, 'Share a picture');
  await sheet(page).getByText('What the picture says').click();
  await expect(sheet(page).locator('details p')).toHaveText([
    'Aviary: 山田 🎲 wins',
    '1. 山田 🎲: 40 points. Birds 25, Eggs 15',
    '2. <b>Bo</b>: 30 points. Birds 30',
    /2020/,
  ]);
  await tap(page, 'Share');
  await expect(page).toHaveTitle('roundkeeper-aviary.png image/png');
});

test('a tournament’s standings are shared as they are now', async ({ page }) => {
  await drawTournament(page, ['Ann', 'Bo', 'Cy']);
  const address = page.url();
  await tap(page, 'Share a picture');
  await expect(preview(page)).toHaveAccessibleName('Tag Team: No results yet');
  await page.keyboard.press('Escape');
  const [winner] = await playNext(page);
  await page.goto(address);
  await tap(page, 'Share a picture');
  await expect(preview(page)).toHaveAccessibleName(`Tag Team: ${winner} leads`);
});

test('a result’s picture has the score of its series', async ({ page }) => {
  await importText(page, fileOf([won('Amy', 'Bo')]));
  await page.goto('#/match/Amy');
  await tap(page, 'Best of 3', /^Start match 2/);
  await declare(page, 'Bo wins');
  await tap(page, 'Share a picture');
  await expect(sheet(page)).toContainText('Best of 3: Level at 1–1');
});
