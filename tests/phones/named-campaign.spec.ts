import { tap } from '../e2e/support/app';
import { fileOf, importText } from '../e2e/support/files';
import { SKIP_SEQUENCE } from '../e2e/support/the-raid';
import { gang, kindOf, phonesWith } from '../records/phone';
import { expect, test } from './support/fixtures';
import { bothGoOn } from './support/own-gangs';
import { agreed, meet, phase } from './support/party';

test('a battle on two phones moves a Turf on both, and each learns what the other knew of the campaign', async ({
  phone,
}) => {
  const [one, two] = phonesWith([gang('Kings', { turf: ['Old Ruins'] }), gang('Moths'), gang('Rats')]);
  two.import(one.found('Dust', ['Kings', 'Moths', 'Rats'], ['Still', 'Pit'])).give('Still', 'Rats');
  one.give('Pit', 'Rats');
  const [amy, bo] = [await phone(), await phone()];
  await importText(amy, fileOf([], one.library.records(kindOf)));
  await importText(bo, fileOf([], two.library.records(kindOf)));

  await meet(amy, [bo], ['Amy', 'Bo'], 'The Raid');
  await amy.getByRole('radio', { name: 'Another scenario' }).check();
  await amy.getByRole('radio', { name: 'Campaign battle' }).check();
  await tap(bo, /^Kings/);
  await bo
    .getByRole('dialog')
    .getByRole('button', { name: /^Moths/ })
    .click();
  await tap(bo, 'Bring this gang');
  await expect(amy.getByText('Moths', { exact: true })).toBeVisible();
  await expect(amy.getByLabel('Turf at stake')).toContainText('For Old Ruins, which Kings holds');
  await tap(amy, 'Choose the crews');
  await expect(phase(bo)).toBeVisible();
  await bothGoOn(amy, bo);
  await tap(amy, 'End the battle');
  await agreed(amy, bo);
  await bo.getByRole('button', { name: /^\+3/ }).last().click();
  await bothGoOn(amy, bo);
  await bo.getByLabel('Turf at stake').selectOption({ label: 'For Old Ruins' });
  await expect(amy.getByText('Moths takes Old Ruins.')).toBeVisible();
  await bothGoOn(bo, amy);
  await tap(amy, ...SKIP_SEQUENCE, 'Go on without it');
  await agreed(amy, bo);

  for (const page of [amy, bo]) {
    await page.goto('#/tools/the-raid/gangs/campaigns/Dust');
    for (const [turf, holder] of Object.entries({ 'Old Ruins': 'Moths', Pit: 'Rats', Still: 'Rats' }))
      await expect(page.getByLabel(`Holder of ${turf}`)).toHaveValue(holder);
  }
});
