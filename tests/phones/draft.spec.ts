import type { Page } from '@playwright/test';
import { saved, tap } from '../e2e/support/app';
import { expect, test } from './support/fixtures';
import { agreed, meet, phase } from './support/party';
import { team } from './support/tag-team';

const choose = async (page: Page, from: string, to: string) => {
  await tap(page, new RegExp(`^${from} Change or edit`));
  await page
    .getByRole('dialog')
    .getByRole('button', { name: new RegExp(`^${to}`) })
    .click();
};

test('a guest brings a home-made Fighter, which a rematch keeps', async ({ phone }) => {
  const [amy, zara] = [await phone(), await phone()];
  await meet(amy, [zara], ['Amy', 'Zara'], 'Tag Team');
  await choose(zara, 'Perceval', 'Excalibur');
  await tap(zara, 'Bring this team');
  for (const page of [amy, zara]) await expect(page.getByRole('alert')).toContainText('Both teams have Excalibur');
  await expect(amy.getByRole('button', { name: 'Start the Fight' })).toBeDisabled();

  await choose(zara, 'Excalibur', 'Make a Fighter');
  await zara.getByLabel('Name', { exact: true }).fill('Lancelot');
  await tap(zara, 'Save board');
  await expect(amy.getByText('Lancelot')).toBeVisible();
  await expect(amy.getByRole('button', { name: 'Waiting for Zara' })).toBeVisible();
  await saved(zara);
  await zara.reload();
  await tap(zara, 'Bring this team');
  await tap(amy, 'Start the Fight');
  await expect(team(zara, 'Zara')).toContainText('Lancelot');
  await agreed(amy, zara);

  await tap(amy, 'Menu', 'Declare the result', 'Zara wins');
  await tap(amy, 'Rematch');
  for (const page of [amy, zara]) {
    await expect(phase(page)).toHaveText('Round 1 · Turn 1 of 2');
    await expect(team(page, 'Zara')).toContainText('Lancelot');
  }
});
