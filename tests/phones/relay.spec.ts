import type { Page } from '@playwright/test';
import { advance, tap } from '../e2e/support/app';
import { answer, dice, field, tile } from '../e2e/support/tag-raid';
import { expect, test } from './support/fixtures';
import {
  agreed,
  cutOff,
  expectSameResult,
  invitation,
  join,
  lose,
  news,
  owner,
  phase,
  takeOver,
} from './support/party';

const fighter = (page: Page, name: string) => page.getByRole('button', { name: new RegExp(`^${name}: HP \\d`) });
const top = async (page: Page, team: string) =>
  (await page.getByRole('region', { name: `${team}’s team` }).boundingBox())!.y;

async function goOnAlone(page: Page) {
  await page.getByTestId('advance').click();
  await tap(page, /^Waiting for/, /^Go on without/);
}

test('Tag Team through a relay that restarts, with a guest cut off and the host lost', async ({ phone, server }) => {
  const all = [await phone(), await phone(), await phone()];
  const [amy, zara, watcher] = all as [Page, Page, Page];
  await amy.goto('#/new/tag-team');
  await amy.getByLabel('Player 1’s name').fill('Amy');
  await amy.getByLabel('Player 2’s name').fill('Zara');
  await tap(amy, /^Excalibur/);
  await amy
    .getByRole('dialog')
    .getByRole('button', { name: /^Merlin/ })
    .click();
  await tap(amy, 'Start the Fight');
  await amy
    .getByRole('button', { name: /: By hand$/ })
    .first()
    .click();
  const link = await invitation(amy);
  await join(zara, link, 'Zara');
  await join(watcher, link);
  const start = await agreed(...all);
  await expect(owner(amy)).toHaveText('Amy’s phone · Host');
  expect(await top(amy, 'Amy')).toBeGreaterThan(await top(amy, 'Zara'));
  expect(await top(zara, 'Zara')).toBeGreaterThan(await top(zara, 'Amy'));

  await watcher.getByTestId('advance').click();
  await expect(watcher.getByText('This phone is only watching').first()).toBeVisible();
  expect(await agreed(...all)).toEqual(start);

  // With the relay down, neither sees the other's taps. Both hits count.
  await server.stop();
  await expect(cutOff(zara)).toContainText('Cut off from the host');
  await expect(owner(amy)).toContainText('1 phone out of reach');
  await tap(amy, 'Merlin: lose 3 HP');
  await tap(zara, 'Merlin: hit by The Dragon for 2');
  await server.start();
  await agreed(...all);
  await expect(fighter(watcher, 'Merlin')).toHaveAccessibleName(/HP 14 going to 9/);
  await expect(amy.getByTestId('undo')).toHaveAccessibleName('Undo: Merlin: lose 3 HP, entered by Amy');

  // Each goes on without the other, and the two taps take one step.
  await zara.context().setOffline(true);
  await expect(cutOff(zara)).toBeVisible();
  await Promise.all([goOnAlone(amy), goOnAlone(zara)]);
  await expect(cutOff(zara)).toContainText('1 tap is waiting');
  await zara.context().setOffline(false);
  await expect(news(zara)).toContainText('didn’t count. Amy had just moved the match on.');
  await tap(zara, 'OK');
  await agreed(...all);
  await expect(phase(zara)).toHaveText('Round 1 · Turn 2 of 2');

  const revive = await lose(amy);
  await takeOver(zara);
  await tap(zara, 'Merlin: lose 3 HP');
  await goOnAlone(zara);
  await goOnAlone(zara);
  await agreed(zara, watcher);
  await revive();
  await expect(owner(amy)).toHaveText('Amy’s phone');
  await agreed(...all);

  // The Stop on 7 has held Merlin.
  await tap(amy, 'Merlin: lose 3 HP', 'Merlin: lose 3 HP', 'Merlin: hit by The Dragon for 2');
  await goOnAlone(amy);
  await expectSameResult(all, 'Zara wins');
});

test('TAG Raid through a relay, with a guest’s dice, a guest cut off and the host lost', async ({ phone }) => {
  const all = [await phone(), await phone(), await phone()];
  const [ann, bo, cy] = all as [Page, Page, Page];
  await ann.goto('#/tools/tag-raid/cards');
  await tap(ann, 'New Tool');
  await field(ann, 'Tool’s name').fill('Rattler');
  await field(ann, 'Damage').fill('14');
  await field(ann, 'Burst').fill('1');
  await tap(ann, 'Save Tool');
  await ann.goto('#/new/tag-raid');
  await ann.getByLabel('3 players').check();
  for (const [seat, name] of ['Bo', 'Ann', 'Cy'].entries())
    await ann.getByLabel(`Player ${seat + 1}’s name`).fill(name);
  for (const name of [/MegaBeast/, /Event Deck/, /Shuffle/]) await ann.getByRole('switch', { name }).click();
  for (const wounds of await ann.getByLabel('Wounds', { exact: true }).all()) await wounds.fill('5');
  await ann.getByRole('textbox', { name: 'Target' }).fill('3');
  await tap(ann, 'Start the match', 'Start Round 1');
  const link = await invitation(ann);
  await join(bo, link, 'Bo');
  await join(cy, link, 'Cy');
  await agreed(...all);
  await expect(owner(ann)).toHaveText('Ann’s phone · Host');

  // The Weapon came with the match, so its Burst and Damage aren't asked for.
  await tap(bo, 'Roll against Ann', 'Rattler', 'It Evades');
  await answer(bo, {
    'Bo’s Ranged Attack?': 12,
    'Rattler’s MOD at Mid Range?': '+3',
    'Ann’s Armor?': 4,
    'Ann’s Evade?': 10,
  });
  await dice(bo, 14, 9, 10);
  await tap(bo, 'Deal 1 Wound to Ann');
  await agreed(...all);
  await expect(tile(cy, 'Ann')).toHaveAccessibleName(/Wounds 4 of 5/);
  await expect(cy.getByTestId('undo')).toHaveAccessibleName('Undo: Bo wounds Ann for 1, entered by Bo');

  await cy.context().setOffline(true);
  await expect(cutOff(cy)).toBeVisible();
  await tap(cy, 'Hits back: Cy wounds Bo', '1 Wound');
  await tap(bo, 'Hit: Bo wounds Cy', '1 Wound');
  await agreed(ann, bo);
  await cy.context().setOffline(false);
  await agreed(...all);
  for (const name of ['Ann', 'Bo', 'Cy']) await expect(tile(ann, name)).toHaveAccessibleName(/Wounds 4 of 5/);

  const revive = await lose(ann);
  await takeOver(cy);
  await expect(cutOff(bo)).toBeHidden();
  await tap(bo, 'Hit: Bo wounds Cy', '2 Wounds');
  await agreed(bo, cy);
  await revive();
  await expect(owner(ann)).toHaveText('Ann’s phone');
  for (const page of [bo, ann, cy, ann]) {
    await agreed(...all);
    await advance(page);
  }
  await expectSameResult(all, 'Bo wins');
});
