import { tap } from './support/app';
import { declare, drawTournament } from './support/evening';
import { expect, test } from './support/fixtures';
import { APPLY_ALONE, importGangs, openGang, preview, stealEverything } from './support/the-raid';

test('in a campaign’s round robin, each keeps their own gang, and its rewards come before its next battle', async ({
  page,
}) => {
  await importGangs(page);
  await drawTournament(page, ['Ann', 'Bo', 'Cy'], 'Round robin', 'The Raid');
  const evening = page.url();
  await tap(page, /^Start /);
  await page.getByRole('radio', { name: 'Campaign battle' }).check();
  await tap(page, /^Bilge Kings/);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Zinc Rats/ })
    .click();
  await stealEverything(page);

  // The newcomer isn't handed the gang of the player who sits out.
  await page.goto(evening);
  await tap(page, /^Start /);
  await expect(page.getByRole('link', { name: /^Rewards to settle/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /^(Zinc Rats|Bilge Kings)/ })).toHaveCount(1);
  await tap(page, 'Choose a saved gang');
  await expect(page.getByRole('dialog').getByRole('button', { name: /^(Zinc Rats|Bilge Kings)/ })).toHaveCount(2);
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: /^Rewards to settle/ }).click();
  await tap(page, ...APPLY_ALONE);

  await tap(page, /^Start /, /^Import the \w+ gang/);
  await preview(page, JSON.stringify({ gang: { gang_name: 'Ash Dogs', gangers: [{ name: 'Rook', type: 'Ganger' }] } }));
  await tap(page, 'Save gang', 'Set up step by step');
  await expect(page.getByRole('button', { name: 'Ash Dogs defends' })).toBeVisible();
  await declare(page, 'Abandon, with no result');

  // Everyone has a gang now, so one tap is enough.
  await tap(page, /^Start /);
  await expect(page.getByRole('button', { name: 'Ash Dogs defends' })).toBeVisible();
  await openGang(page, 'Zinc Rats');
  await expect(page.getByText('Plasma gun').first()).toBeVisible();
});
