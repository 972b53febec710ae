import { strToU8, zipSync } from 'fflate';
import { bgStats } from '../support/bg-stats';
import { saved, tap } from './support/app';
import { accept, choose, downloaded, fileOf, importText } from './support/files';
import { expect, test } from './support/fixtures';
import { won } from './support/results';

test('a zipped export comes in, a quick match joins its game, and the whole history goes out again', async ({
  page,
}) => {
  await page.goto('#/settings');
  await tap(page, 'Export for BG Stats');
  await expect(page.getByText('There is nothing to export.').first()).toBeVisible();

  const zip = zipSync({ 'BGStatsExport.json': strToU8(JSON.stringify(bgStats([{ playImages: '["a.jpg"]' }, {}]))) });
  await expect(await choose(page, Buffer.from(zip))).toContainText('1 photograph');
  await accept(page);
  await importText(page, fileOf([won('Cy', 'Dee')]));

  await page.goto('#/new/own');
  await page.getByLabel('Name of the game').fill('night ferry');
  await tap(page, 'Start the match');
  await expect(page.getByTestId('phase')).toBeVisible();
  await saved(page);
  await page.goto('#/new/own/saved:bgg-900001');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('night ferry');

  await page.goto('#/settings');
  const file = await downloaded(page, 'Export for BG Stats');
  await expect(page.getByText('Exported 3 matches, without 1 unfinished one.').first()).toBeVisible();
  expect(JSON.parse(file).plays).toHaveLength(3);
  const sheet = await choose(page, file);
  await expect(sheet).toContainText(/3 \w+ .*already/);
  await expect(sheet.getByRole('button', { name: 'Import', exact: true })).toBeHidden();
});
