import type { Page } from '@playwright/test';
import { gang, kindOf, phonesWith } from '../records/phone';
import { tap } from './support/app';
import { downloaded, fileOf, importText } from './support/files';
import { expect, test } from './support/fixtures';
import { openGang, reload, SETUP, SKIP_SEQUENCE } from './support/the-raid';

test.use({ viewport: { width: 360, height: 640 } });

const CAMPAIGNS = '#/tools/the-raid/gangs/campaigns';
const holder = (page: Page, turf: string) => page.getByLabel(`Holder of ${turf}`, { exact: true });

/** Three gangs that each have Old Ruins start a campaign, and a fourth stays out. It returns the campaign's address. */
async function found(page: Page) {
  const names = ['Ash Kings', 'Loners', 'Moths', 'Rats'];
  const [phone] = phonesWith(
    names.map((name) => gang(name, { credits: 200, turf: ['Old Ruins'] })),
    1,
  );
  await importText(page, fileOf([], phone.library.records(kindOf)));
  await page.goto(CAMPAIGNS);
  await tap(page, 'New campaign');
  await page.getByLabel('Campaign name').fill('Dust Falls');
  await tap(page, 'Choose the gangs');
  for (const name of ['Ash Kings', 'Moths', 'Rats']) await page.getByRole('switch', { name }).check();
  await tap(page, 'Close');
  return page.url();
}

test('a campaign asks who holds a Turf, moves it with a battle, and remembers its rulings and a hire', async ({
  page,
}) => {
  const address = await found(page);
  await page.getByRole('region', { name: 'Who holds Old Ruins?' }).getByRole('button', { name: 'Moths' }).click();
  await page.getByLabel('New Turf').fill('Water Still');
  await tap(page, 'Add Turf');
  await expect(holder(page, 'Water Still')).toHaveValue('');
  await tap(page, 'Moths against Rats');
  await page.getByRole('radio', { name: 'Another scenario' }).check();
  await page.getByLabel('Turf at stake').selectOption({ label: 'For Old Ruins, which Moths holds' });
  await reload(page);
  await tap(page, 'Go to round 1 with whole crews', 'Skip Priority', 'Add VP: Rats', '+2 VP');
  await tap(page, 'End the battle', 'Count the points');
  await page.getByLabel('Turf at stake').selectOption({ label: 'For Water Still' });
  await expect(page.getByText('Rats takes Water Still.')).toBeVisible();
  await page.getByLabel('Turf at stake').selectOption({ label: 'For Old Ruins' });
  await expect(page.getByText('Rats takes Old Ruins.')).toBeVisible();
  await tap(page, 'Apply to both gangs', 'Next gang', 'Income die: 3', 'Collect from Old Ruins', 'Rulings');
  await page.getByRole('radio', { name: 'The 2026 table' }).check();
  await tap(page, 'Close', 'Continue');

  await page.getByLabel('Name', { exact: true }).fill('Nix');
  await page.getByLabel('Type').fill('Ganger');
  await page.getByLabel('Cost').fill('55');
  await page.getByLabel('Weapon Skill').fill('4');
  await reload(page);
  await tap(page, 'Hire Nix', 'Ganger, 55 cr');
  await expect(page.getByLabel('Weapon Skill')).toHaveValue('4');
  await tap(page, 'Hire Ganger');
  await expect(page.getByRole('radio', { name: 'Moths: 90 cr' })).toBeVisible();
  await tap(page, 'Correct: Moths hires Ganger');
  await expect(page.getByRole('radio', { name: 'Moths: 145 cr' })).toBeVisible();
  await page.getByLabel('Cost').fill('45');
  await tap(page, 'Hire Ganger');
  await expect(page.getByRole('radio', { name: 'Moths: 100 cr' })).toBeVisible();
  await tap(page, ...SKIP_SEQUENCE);
  await expect(page.getByTestId('phase')).toHaveText('Rewards applied');

  await page.goto(address);
  await tap(page, 'Rename Old Ruins');
  await page.getByLabel('Name of the Turf').fill('water still');
  await expect(page.getByText('The campaign has water still already.')).toBeVisible();
  await page.getByLabel('Name of the Turf').fill('The Sump');
  await reload(page);
  await expect(page.getByLabel('Name of the Turf')).toHaveValue('The Sump');
  await tap(page, 'Close');
  await expect(holder(page, 'The Sump')).toHaveValue('Rats');
  await expect(page.getByText('Rats won 2–0 against Moths')).toBeVisible();
  await expect(page.getByRole('button', { name: / against / })).toHaveText([
    /Kings against Moths/,
    /Kings against Rats/,
  ]);
  await tap(page, 'Rulings');
  await expect(page.getByRole('radio', { name: 'The 2026 table' })).toBeChecked();
  await tap(page, 'Close');
  await page.goto('#/settings');
  await expect(page.getByRole('radio', { name: 'The 2026 table', includeHidden: true })).not.toBeChecked();

  const exported = async (button: string) =>
    JSON.parse(await downloaded(page, button))
      .records.map(({ value }: any) => value.name)
      .toSorted();
  await openGang(page, 'Rats');
  expect(await exported('Roundkeeper file')).toEqual(['Dust Falls', 'Moths', 'Rats']);
  await page.goto(address);
  expect(await exported('Export the campaign')).toEqual(['Ash Kings', 'Dust Falls', 'Moths', 'Rats']);
});

test('gangs can each keep their Turf, setup steers to one campaign, and deleting it loses nothing', async ({
  page,
}) => {
  const address = await found(page);
  await tap(page, 'Each has its own');
  await expect(holder(page, 'Old Ruins 3')).toHaveValue('Rats');
  await holder(page, 'Old Ruins').selectOption('Rats');

  await page.goto(SETUP);
  await page.getByRole('radio', { name: 'Campaign battle' }).check();
  await tap(page, /^Moths 4 fighters/);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Loners/ })
    .click();
  await expect(page.getByText('These gangs aren’t in the same campaign.')).toBeVisible();

  await page.goto(CAMPAIGNS);
  await tap(page, 'Delete Dust Falls');
  await expect(page.getByText('No campaigns yet')).toBeVisible();
  await tap(page, 'Undo');
  await expect(page.getByRole('link', { name: /^Dust Falls/ })).toBeVisible();
  await page.goto(address);
  await expect(holder(page, 'Old Ruins')).toHaveValue('Rats');
});
