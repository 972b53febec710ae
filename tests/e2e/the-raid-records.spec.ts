import type { Page } from '@playwright/test';
import { tap } from './support/app';
import { backupOf, importText } from './support/files';
import { expect, test } from './support/fixtures';
import { resize } from './support/layout';
import { APPLY_ALONE, importGangs, openGang, preview, reload, stealEverything } from './support/the-raid';

const expectWorth = (page: Page, figures: RegExp) =>
  expect(page.locator('section[data-figures]')).toHaveAttribute('data-figures', figures);

test.use({ viewport: { width: 360, height: 640 } });

test('a gang’s page shows its debts, until a figure is typed over them', async ({ page }) => {
  await page.goto('#/tools/the-raid/gangs');
  await tap(page, 'Import');
  await preview(page, 'Gang,Name,Cost,XP,Stash credits\nZinc Rats,Vex,60,-3,-20');
  await tap(page, 'Save gang');
  await expect(page.getByText('The gang is 20 credits in debt')).toBeVisible();
  await expect(page.getByText('Vex has spent 3 XP more than they had.')).toBeVisible();
  await expectWorth(page, /Wealth 40, Credits -20/);
  await page.getByLabel('Stash credits').fill('5');
  await expect(page.getByText('in debt')).toBeHidden();
  await expectWorth(page, /Wealth 65, Credits 5/);
});

test('two phones’ typed credits and reward sheets are questions, and the answers reach the other phone', async ({
  page,
  openPhone,
}) => {
  test.slow();
  const { page: other } = await openPhone();
  await resize(other, '360×640');
  await importGangs(page);
  await stealEverything(page);
  await importText(other, await backupOf(page));
  for (const [phone, roll, credits] of [
    [page, 3, '500'],
    [other, 1, '40'],
  ] as const) {
    await openGang(phone, 'Zinc Rats');
    await phone.getByLabel('Stash credits').fill(credits);
    await phone.getByRole('link', { name: /^Rewards to settle/ }).click();
    await tap(phone, /^Undo/, `Zinc Rats’s Diversity roll: ${roll}`, ...APPLY_ALONE);
  }

  await importText(page, await backupOf(other));
  await openGang(page, 'Zinc Rats');
  await reload(page);
  const [typed, step] = [
    page.getByRole('region', { name: 'Zinc Rats · credits' }),
    page.getByRole('region', { name: /Zinc Rats.* · one step/ }),
  ];
  await expect(typed.getByRole('button')).toHaveCount(2);
  await expect(step.getByRole('button')).toHaveCount(2);
  await typed.getByRole('button', { name: '65', exact: true }).click();
  await step.getByRole('button', { name: 'Zinc Rats: +5 Reputation.', exact: true }).click();
  await expect(page.getByText('Which is right?')).toHaveCount(0);
  await expectWorth(page, /Credits 65, Reputation 6/);

  await importText(other, await backupOf(page));
  await openGang(other, 'Zinc Rats');
  await expectWorth(other, /Credits 65, Reputation 6/);
  await expect(other.getByText('Which is right?')).toHaveCount(0);
});

test('two Autoguns keep their own prices at the Trading Post and in the Stash', async ({ page }) => {
  await importGangs(page);
  await page.getByRole('radio', { name: 'Another scenario' }).check();
  await tap(page, 'Go to round 1 with whole crews', 'Skip Priority', 'End the battle', 'Count the points');
  await tap(page, 'Apply to both gangs', 'Skip this step', 'Skip this step', 'Next gang');
  await page.getByLabel('Whom it is for').selectOption({ label: 'Odo' });
  for (const price of ['15', '5']) {
    await page.getByLabel('Item', { exact: true }).fill('Autogun');
    await page.getByLabel('Price').fill(price);
    await tap(page, 'Buy');
  }
  const shelf = (name: string) => page.getByRole('group', { name }).getByRole('button');
  await expect(shelf('Carried by Odo')).toHaveText(['Autogun (15 cr)', 'Autogun (5 cr)']);
  await tap(page, 'Autogun (15 cr)');
  await expect(page.getByLabel('Price')).toHaveValue('15');
  await tap(page, 'Put it in the Stash');
  const match = page.url();
  await openGang(page, 'Bilge Kings');
  await expectWorth(page, /Gang Rating 65, Wealth 90, Credits 10/);

  await page.goto(match);
  await shelf('Carried by Odo').click();
  await expect(page.getByLabel('Price')).toHaveValue('5');
  await expect(page.getByRole('button', { name: 'Sell' })).toBeHidden();
  await tap(page, 'Put it in the Stash');
  await expect(shelf('In the Stash')).toHaveText(['Plasma gun', 'Autogun (15 cr)', 'Autogun (5 cr)']);
  await openGang(page, 'Bilge Kings');
  await expectWorth(page, /Gang Rating 60, Wealth 90, Credits 10/);
  await expect(page.getByLabel('Price of Autogun 1')).toHaveValue('15');
  await page.getByLabel('Price of Autogun 2').fill('7');
  await expectWorth(page, /Wealth 92/);
});
