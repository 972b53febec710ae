import type { Page } from '@playwright/test';
import { advance, tap } from '../e2e/support/app';
import { importGangs, reload, SKIP_SEQUENCE, stealEverything } from '../e2e/support/the-raid';
import { expect, test } from './support/fixtures';
import { gangsOn } from './support/own-gangs';
import { agreed, invitation, join, lose, owner, takeOver } from './support/party';

const BEFORE = {
  'Zinc Rats': { credits: 0, stash: [], xp: [0, 0] },
  'Bilge Kings': { credits: 30, stash: ['Plasma gun'], xp: [0] },
};
const AFTER = {
  'Zinc Rats': { credits: 25, stash: ['Plasma gun'], xp: [2, 2] },
  'Bilge Kings': { credits: 5, stash: [], xp: [0] },
};

test('a campaign Raid pays each phone’s gangs once, through Undo, Redo, reloads and a takeover', async ({ phone }) => {
  const both = [await phone(), await phone()];
  const [rats, kings] = both as [Page, Page];

  async function expectGangs(gangs: object) {
    await agreed(...both);
    for (const page of both) await expect.poll(() => gangsOn(page)).toEqual(gangs);
  }

  await importGangs(rats);
  // With every die on 1, Odo stays in the Reinforcement deck and earns no XP.
  await rats.evaluate(() => (Math.random = () => 0));
  await stealEverything(rats);
  await join(kings, await invitation(rats), 'Bilge Kings');
  await expectGangs(BEFORE);
  await tap(rats, 'Apply to both gangs');
  await expect(kings.getByText('Done: Zinc Rats')).toBeVisible();
  await tap(kings, 'Apply to both gangs', 'Go on without it');
  await expectGangs(AFTER);
  await tap(rats, /^Undo/);
  await expectGangs(BEFORE);
  await tap(kings, /^Redo/);
  await expectGangs(AFTER);
  for (const page of both) await reload(page);
  await expectGangs(AFTER);

  const revive = await lose(rats);
  await takeOver(kings);
  await tap(kings, /^Undo/);
  await expect.poll(() => gangsOn(kings)).toEqual(BEFORE);
  await tap(kings, /^Redo/);
  await revive();
  await expect(owner(rats)).not.toContainText('Host');
  await expectGangs(AFTER);

  // In the Post-Battle Sequence, each phone opens on its own gang, and a step ends once both are done.
  await expect(kings.getByRole('radio', { name: 'Bilge Kings: 5 cr' })).toBeChecked();
  await expect(rats.getByRole('radio', { name: 'Zinc Rats: 25 cr' })).toBeChecked();
  for (const step of ['Hiring', 'Trading']) {
    await tap(rats, 'Continue');
    await advance(kings);
    await agreed(...both);
    await expect(rats.getByTestId('phase')).toContainText(step);
  }
  await rats.getByLabel('Item', { exact: true }).fill('Knife');
  await rats.getByLabel('Price').fill('10');
  await tap(rats, 'Buy');
  await agreed(...both);
  await tap(kings, ...SKIP_SEQUENCE, 'Go on without it');
  await expectGangs({ ...AFTER, 'Zinc Rats': { ...AFTER['Zinc Rats'], credits: 15, stash: ['Plasma gun', 'Knife'] } });
});
