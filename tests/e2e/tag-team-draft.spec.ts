import type { Page } from '@playwright/test';
import { saved, tap } from './support/app';
import { expect, test } from './support/fixtures';

/** Opens the curtain and returns the names in the hand. */
async function look(page: Page) {
  await tap(page, 'Only I can see it');
  const names = page.getByRole('dialog').locator('[aria-pressed] > span:first-child');
  await expect(names.first()).toBeVisible();
  return names.allTextContents();
}

async function lay(page: Page, ...names: string[]) {
  for (const name of names) await page.getByRole('dialog').getByRole('button', { name }).click();
  await tap(page, 'Lay face down');
}

async function expectHidden(page: Page, names: string[]) {
  await expect(page.getByRole('button', { name: 'Lay face down' })).toBeHidden();
  const html = await page.content();
  for (const name of names) expect(html).not.toContain(name);
}

test('a Competitive Draft keeps its secrets, takes a pick back and fills the teams', async ({ page }) => {
  await page.goto('#/new/tag-team');
  await tap(page, 'Draft or random');
  await expect(page.getByRole('button', { name: /^Competitive Draft Needs more than one box/ })).toBeDisabled();
  await page.getByRole('switch', { name: /^First box/ }).click();
  await expect(page.getByRole('switch', { name: /^First box/ })).toBeChecked();
  await saved(page);
  await page.reload();
  await tap(page, 'Draft or random', /^Competitive Draft/);
  await expect(page.getByRole('dialog').getByText('Power')).toHaveCount(12);
  await tap(page, 'Shuffle and deal');

  const near = await look(page);
  await lay(page, near[1]!, near[2]!);
  await expectHidden(page, near);
  await tap(page, 'Take back Player 1’s pick');
  await expectHidden(page, near);
  expect(await look(page)).toEqual(near);
  await lay(page, near[0]!, near[1]!);

  const far = await look(page);
  await expectHidden(page, near);
  await lay(page, far[0]!, far[1]!);
  await expectHidden(page, [...near, ...far]);
  await tap(page, 'Reveal the picks');
  await expect(page.getByRole('dialog')).toContainText(`${near[0]}With Player 1`);
  await expectHidden(page, [...near.slice(1), ...far.slice(1)]);

  expect(await look(page)).toEqual(far.slice(2));
  await lay(page, far[2]!);
  await tap(page, 'Close', 'Resume draft');
  expect(await look(page)).toEqual(near.slice(2));
  await expectHidden(page, [far[1]!, far[2]!, near[1]!]);
  await lay(page, near[2]!);
  await tap(page, 'Reveal the picks');

  await expect(page.getByRole('button', { name: 'Change or edit' })).toContainText([
    near[0]!,
    far[2]!,
    far[0]!,
    near[2]!,
  ]);
  await tap(page, 'Start the Fight');
  await expect(page.getByTestId('phase')).toHaveText('Round 1 · Turn 1 of 2');
});
