import type { Page } from '@playwright/test';
import { bounce, saved, tap } from './support/app';
import { declare, drawTournament, playNext, standings } from './support/evening';
import { expect, test } from './support/fixtures';

const SIX = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
const scoreOn = (page: Page) => page.getByRole('link', { name: /^Best of/ });

test('six players play a Tag Team round robin, and each Fight starts in one tap', async ({ page }) => {
  await drawTournament(page, SIX);
  const met = new Set<string>();
  for (let fight = 0; fight < 15; fight++) met.add((await playNext(page)).join());
  expect(met.size).toBe(15);
  await page.getByRole('link', { name: 'Final standings' }).click();
  await expect(page.getByRole('heading', { name: 'Ann wins' })).toBeVisible();
  await expect(standings(page)).toHaveText(SIX.map((name, at) => `${at + 1}${name}${5 - at}${at}${10 - 2 * at}`));

  // Deleting a match opens its pairing again, and brings the evening back to home.
  await tap(page, /^(Ann v Bo|Bo v Ann) Ann wins/);
  await page.getByRole('dialog').getByRole('link').click();
  await tap(page, 'Delete');
  await page.goto('#/');
  await page.getByRole('link', { name: /Tag Team: round robin Ann and Bo share the lead 14 of 15/ }).click();
  await tap(page, 'Finish early');
  await saved(page);
  await page.goto('#/history');
  await page.getByRole('link', { name: 'Evenings' }).click();
  await page.getByRole('link', { name: /Ann and Bo share first place.*Finished early/ }).click();
  await tap(page, 'Delete the tournament', 'Delete it');
  await expect(page.getByText('Series, round robins and knockouts appear here.')).toBeVisible();
});

test('a best of 3 replays a draw, offers a new draft, and follows an Undo', async ({ page }) => {
  await page.goto('#/new/tag-team');
  await page.getByLabel('Player 1’s name').fill('Ann');
  await page.getByLabel('Player 2’s name').fill('Bo');
  await page.getByRole('radio', { name: 'Best of 3' }).check();
  await tap(page, 'Start the Fight');
  await declare(page, 'Ann wins');
  await expect(scoreOn(page)).toContainText('Ann leads 1–0');

  await tap(page, 'New draft');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await tap(page, 'Start the Fight');
  await declare(page, 'Draw');
  await expect(scoreOn(page)).toContainText(/Ann leads 1–0.*played again/);

  await tap(page, /^Start match 3/);
  await declare(page, 'Ann wins');
  await expect(scoreOn(page)).toContainText('Ann wins 2–0');
  await expect(page.getByRole('button', { name: 'New best of 3' })).toBeVisible();
  await page.getByTestId('undo').click();
  await declare(page, 'Bo wins');
  await saved(page);
  await page.reload();
  await expect(scoreOn(page)).toContainText('Level at 1–1');
});

test.describe('with a real finger', () => {
  test.use({ realTaps: true });

  test('a double tap starts one match', async ({ page }) => {
    await drawTournament(page, SIX.slice(0, 3), 'Knockout');
    await bounce(page.getByRole('button', { name: /^Start / }));
    await expect(page.getByTestId('phase')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('button', { name: /^Resume / })).toBeVisible();
    await page.goto('#/');
    await expect(page.getByRole('link', { name: /Resume/ })).toHaveCount(1);
  });
});
