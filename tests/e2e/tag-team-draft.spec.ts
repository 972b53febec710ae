import type { Page } from '@playwright/test';
import { bounce, saved, tap } from './support/app';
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

test('a Competitive Draft keeps its secrets through a reload, takes a pick back and fills the teams', async ({
  page,
}) => {
  await page.goto('#/new/tag-team');
  await tap(page, 'Draft or random');
  await expect(page.getByRole('button', { name: /^Competitive Draft Needs more than one box/ })).toBeDisabled();
  await page.getByRole('switch', { name: /^First box/ }).click();
  await expect(page.getByRole('switch', { name: /^First box/ })).toBeChecked();
  await saved(page);
  await page.reload();
  await tap(page, /^Competitive Draft/);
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
  await tap(page, new RegExp(`^${far[0]}`));
  await saved(page);
  await page.reload();
  await expect(page.getByText('Hand the phone to Player 2', { exact: true })).toBeVisible();
  expect(await page.content()).not.toMatch(new RegExp([...near, ...far].join('|')));
  expect(await look(page)).toEqual(far);
  await expectHidden(page, near);
  await lay(page, far[1]!);
  await expectHidden(page, [...near, ...far]);
  await tap(page, 'Reveal the picks');
  await expect(page.getByRole('dialog')).toContainText(`${near[0]}With Player 1`);
  await expectHidden(page, [...near.slice(1), ...far.slice(1)]);

  expect(await look(page)).toEqual(far.slice(2));
  await lay(page, far[2]!);
  await page.goBack();
  await tap(page, 'Resume draft', 'Take back Player 1’s pick', 'Start over', 'Undo');
  await look(page);
  await lay(page, far[2]!);
  expect(await look(page)).toEqual(near.slice(2));
  await expectHidden(page, [far[1]!, far[2]!, near[1]!]);
  await lay(page, near[2]!);
  await tap(page, 'Reveal the picks');
  await saved(page);
  await page.reload();

  await expect(page.getByRole('button', { name: 'Change or edit' })).toContainText([
    near[0]!,
    far[2]!,
    far[0]!,
    near[2]!,
  ]);
  await tap(page, 'Start the Fight');
  await expect(page.getByTestId('phase')).toHaveText('Round 1 · Turn 1 of 2');
});

test.describe('a bouncing finger', () => {
  test.use({ realTaps: true, viewport: { width: 360, height: 640 } });

  test('deals once, opens no curtain, marks one card, saves a board and starts one Fight', async ({ page }) => {
    const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
    const pressed = page.getByRole('dialog').locator('[aria-pressed=true]');
    await page.goto('#/new/tag-team');
    await tap(page, 'Draft or random');
    await page.getByRole('switch', { name: /^First box/ }).click();
    await bounce(button(/^Standard Draft/));
    await bounce(button('Shuffle and deal'));
    for (const player of ['Player 1', 'Player 2']) {
      await expect(page.getByText(`Hand the phone to ${player}`, { exact: true })).toBeVisible();
      await bounce(button('Only I can see it'));
      await expect(pressed).toHaveCount(0);
      await bounce(page.getByRole('dialog').locator('[aria-pressed]').first());
      await expect(pressed).toHaveCount(1);
      await bounce(button('Lay face down'));
    }
    await bounce(button('Reveal the picks'));
    await expect(button('Only I can see it')).toBeVisible();
    await tap(page, 'Close', /^Perceval/, 'Edit Perceval’s board');
    await bounce(button('Save board'));
    await expect(button('Resume draft')).toBeVisible();
    await bounce(button('Start the Fight'));
    await expect(page.getByTestId('undo')).toBeDisabled();
    await page.goto('#/');
    await expect(page.locator('a[href^="#/match/"]')).toHaveCount(1);
  });
});
