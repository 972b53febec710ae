import { tap } from '../e2e/support/app';
import { SKIP_SEQUENCE } from '../e2e/support/the-raid';
import { expect, test } from './support/fixtures';
import { bothGoOn, gangsOn, importGang } from './support/own-gangs';
import { agreed, logOf, meet, openPhones, phase, toTable } from './support/party';

test('a free battle on two phones, in which the guest lets the host in, and hires before the rematch', async ({
  phone,
}) => {
  const [amy, bo] = [await phone(), await phone()];
  await meet(amy, [bo], ['Amy', 'Bo'], 'The Raid');
  await amy.getByRole('radio', { name: 'Another scenario' }).check();
  await amy.getByRole('radio', { name: 'Campaign battle' }).check();
  await Promise.all([importGang(amy, 'first'), importGang(bo, 'second')]);
  await tap(bo, 'Bring this gang');
  await tap(amy, 'Choose the crews');
  await expect(phase(bo)).toBeVisible();
  await bothGoOn(amy, bo);
  await tap(amy, 'End the battle');
  await agreed(amy, bo);
  await Promise.all([
    amy.getByRole('button', { name: /^\+2/ }).first().click(),
    bo.getByRole('button', { name: /^\+3/ }).last().click(),
  ]);
  await bothGoOn(amy, bo);
  await expect(amy.getByRole('heading', { level: 1 })).toContainText('Bo');
  await bo.getByLabel('New item').last().fill('Grapnel');
  await bothGoOn(bo, amy);
  for (const page of [amy, bo])
    await expect.poll(async () => (await gangsOn(page))['Bilge Kings']!.stash).toContain('Grapnel');

  await tap(bo, 'Income die: 2', 'Collect 20');
  await agreed(amy, bo);
  await tap(amy, 'Menu', 'Take back the rewards and the sequence');
  await expect(amy.getByRole('dialog')).toContainText('Ask Bo first');
  await tap(amy, 'Close');
  await openPhones(bo);
  await bo.getByText('Let others enter for me').click();
  await toTable(bo);
  await amy.getByRole('radio', { name: /^Bilge Kings/ }).check();
  await tap(amy, 'Income die: 1', 'Collect 10');
  await expect(bo.getByRole('radio', { name: 'Bilge Kings: 60 cr' })).toBeChecked();
  await tap(amy, ...SKIP_SEQUENCE, 'Go on without it');
  await agreed(amy, bo);

  await bo.goto('#/tools/the-raid/gangs');
  await bo.getByRole('link', { name: /^Bilge Kings/ }).click();
  await tap(bo, 'Add a fighter');
  await expect.poll(async () => (await gangsOn(amy))['Bilge Kings']!.xp).toHaveLength(2);
  await tap(amy, 'Rematch');
  await tap(bo, 'Follow');
  await expect(phase(bo)).toBeVisible();
  await agreed(amy, bo);
  const [start] = await logOf(bo);
  expect(start.event.gangs[1]).toMatchObject({ credits: 60, fighters: [{ name: 'Odo' }, {}] });
});
