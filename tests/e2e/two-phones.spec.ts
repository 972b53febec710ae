import type { Page } from '@playwright/test';
import { saved, tap } from './support/app';
import { accept, backupOf, choose, downloaded, importText } from './support/files';
import { expect, test } from './support/fixtures';
import { APPLY_ALONE, importGangs, putInBox, SKIP_SEQUENCE, stealEverything } from './support/the-raid';

const YEAR = 365 * 24 * 3600 * 1000;

async function openGang(page: Page, name: string) {
  await page.goto('#/tools/the-raid/gangs');
  await page.getByRole('link', { name: new RegExp(`^${name}`) }).click();
}

/** The rows of a backup that both phones must agree on. The names last typed at setup are each phone's own. */
async function recordsOf(page: Page) {
  const { matches, records } = JSON.parse(await backupOf(page));
  return {
    matches: matches.toSorted((a: any, b: any) => a.summary.id.localeCompare(b.summary.id)),
    records: records
      .filter(({ kind }: any) => kind !== 'seating')
      .toSorted((a: any, b: any) => a.id.localeCompare(b.id)),
  };
}

test('two phones with wrong clocks swap matches, gangs and backups, and end with the same records', async ({
  openPhone,
}) => {
  const [{ page: slow }, { page: fast }] = [await openPhone('slow'), await openPhone('fast')];
  await fast.clock.setSystemTime(Date.now() + YEAR);
  await importGangs(slow);
  await slow.getByLabel('Player of the first gang').fill('Amy');
  await slow.getByLabel('Player of the second gang').fill('Zara');
  const oldest = await backupOf(slow);
  await importText(fast, oldest);

  await slow.clock.setSystemTime(Date.now() - YEAR);
  await slow.goto('#/new/the-raid');
  await stealEverything(slow);
  await tap(slow, ...APPLY_ALONE);
  const battle = await downloaded(slow, 'Menu', 'Export match');
  await openGang(slow, 'Zinc Rats');
  await slow.getByLabel('Gang type').fill('Escher');

  await fast.goto('#/new/the-raid');
  await fast.getByRole('radio', { name: 'Campaign battle' }).check();
  await fast.getByLabel('Player of the first gang').fill('Zara');
  await fast.getByLabel('Player of the second gang').fill('Amelia');
  await tap(fast, 'Set up step by step', 'Zinc Rats defends', 'The D3: 1', 'Only I can see it');
  for (const box of [1, 2]) await putInBox(fast, box, 'Empty');
  await tap(fast, 'Seal the manifest', 'Roll the rest for me', 'Skip Priority', 'Menu', 'End the battle');
  await tap(fast, 'Reveal the boxes', 'Yes, reveal them');
  for (const seat of [0, 1]) await fast.getByRole('radio', { name: 'D3 Reputation' }).nth(seat).check();
  await tap(fast, 'Zinc Rats’s Diversity roll: 1', 'Bilge Kings’s Diversity roll: 1', 'Apply to both gangs');
  await tap(fast, ...SKIP_SEQUENCE);
  await openGang(fast, 'Zinc Rats');
  await fast.getByLabel('Gang type').fill('Goliath');
  await saved(fast);

  await (await choose(fast, battle)).getByLabel('Who is Amy?').selectOption({ label: 'Amelia' });
  await accept(fast);
  const sheet = await choose(slow, await backupOf(fast));
  await expect(sheet).toContainText('so you are asked which is right (Zinc Rats)');
  await tap(slow, 'Import');
  const question = sheet.getByRole('region', { name: 'Zinc Rats · type' });
  await expect(question.getByRole('button', { name: 'Goliath' })).toBeVisible();
  await question.getByRole('button', { name: 'Escher' }).click();
  await expect(sheet.getByText('Which is right?')).toBeHidden();
  await tap(slow, 'Done');
  await importText(fast, await backupOf(slow));
  await expect(await choose(slow, oldest)).toContainText('nothing new');
  await slow.reload();

  const [here, there] = [await recordsOf(slow), await recordsOf(fast)];
  expect(here.matches).toHaveLength(2);
  expect(here.matches).toEqual(there.matches);
  expect(here.records).toEqual(there.records);
  const rats = here.records.find(({ value }: any) => value.name === 'Zinc Rats').value;
  expect(rats).toMatchObject({ type: 'Escher', stash: ['Plasma gun'], credits: 25, battles: [{}, {}] });

  // The merge of the player whom both know has reached both phones.
  for (const page of [slow, fast]) {
    const name = 'Amelia';
    await page.goto('#/history');
    await expect(page.getByLabel('Filter by player').getByRole('option')).toHaveText(['Any player', name, 'Zara']);
    await expect(page.getByRole('list', { name: 'Matches' }).getByRole('link', { name })).toHaveCount(2);
  }
});
