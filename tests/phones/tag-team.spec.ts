import { openSample, saved, tap } from '../e2e/support/app';
import { openFight } from '../e2e/support/tag-team';
import { expect, test } from './support/fixtures';
import { agreed, cutOff, invitation, join, lose, openPhones, phase } from './support/party';
import { expectSecret, large, team } from './support/tag-team';

test('a named card can be changed, and outlasts a reload, an Undo and the end of sharing', async ({ phone }) => {
  const [amy, zara, watcher] = [await phone(), await phone(), await phone()];
  await openSample(amy, 'tag-team');
  const link = await invitation(amy);
  await join(zara, link, 'Zara');
  await join(watcher, link);
  const start = await agreed(amy, zara, watcher);
  await expect(team(amy, 'Zara')).toContainText('Face down');
  await expect(watcher.getByTestId('card')).toHaveCount(0);

  await tap(zara, 'Zara: other card', 'Act of Chivalry', 'Zara: take back the card');
  await expect(team(amy, 'Zara')).toContainText('Not named yet');
  await tap(zara, 'Soul of the Wyrm');
  await saved(zara);
  await zara.reload();
  await expect(team(zara, 'Zara')).toContainText('Named in secretSoul of the Wyrm');
  for (const other of [amy, watcher]) {
    await expect(team(other, 'Zara')).toContainText('Named, face down');
    await expectSecret('Soul of the Wyrm', zara, other);
  }
  await tap(amy, 'Amy: other card', 'Unstable Aura');
  for (const page of [amy, zara, watcher]) await expect(page.getByTestId('card')).toHaveCount(2);
  await agreed(amy, zara, watcher);
  await zara.getByTestId('undo').click();
  await expect(team(amy, 'Zara')).toContainText('Not named yet');
  const log = await agreed(amy, zara, watcher);
  expect(log.slice(start.length).findLast(({ kind }) => kind !== 'do')).toBe(log.at(-1));

  await large(zara).click();
  await expect(phase(amy)).toHaveText('Round 3 · Turn 4 of 4');
  await tap(amy, 'Amy: other card', 'Enchanted Scabbard');
  await expect(team(zara, 'Amy')).toContainText('Named, face down');
  await openPhones(amy);
  await tap(amy, /^Stop sharing/);
  await expect(amy.getByTestId('undo')).toHaveAccessibleName('Undo: Amy revealed Enchanted Scabbard');
});

test('a Turn waits for a player at the grid, who is told if it goes on without their card', async ({ phone }) => {
  const [amy, zara] = [await phone(), await phone()];
  await openSample(amy, 'tag-team');
  await join(zara, await invitation(amy), 'Zara');
  await agreed(amy, zara);
  await tap(zara, 'Zara: other card');
  await expect(team(amy, 'Zara')).toContainText('Not named yet');
  await tap(zara, 'Soul of the Wyrm');
  await expect(team(amy, 'Zara')).toContainText('Named, face down');
  const revive = await lose(zara);
  await tap(amy, 'Resolve Turn', 'Waiting for Zara', 'Go on without Zara');
  await expect(phase(amy)).toHaveText('Round 3 · Turn 4 of 4');
  await revive();
  await expect(zara.getByRole('dialog')).toContainText('The Fight went on without your Soul of the Wyrm');
  await tap(zara, 'OK');
  await agreed(amy, zara);
  await large(zara).click();
  await expect(phase(amy)).toHaveText('Round 3 · Build step');
});

test('each seat answers its own question, and an Instant bonus shows when both have built', async ({ phone }) => {
  const [amy, zara] = [await phone(), await phone()];
  const planted = { type: 'correct', correction: { field: 'counter', target: 2, counter: 0, value: 2 } };
  const lastTurn = [
    { type: 'clock', hand: 'round', value: 2 },
    { type: 'clock', hand: 'turn', value: 3 },
  ];
  await openFight(amy, ['golem', 'joan', 'milady', 'mordred'], [planted, ...lastTurn]);
  await join(zara, await invitation(amy), 'Zara');
  const start = await agreed(amy, zara);
  await tap(amy, 'Self Sacrifice', 'Resolve, then Build');
  await expect(large(amy)).toHaveText('Waiting for Zara');
  await tap(zara, 'Checkmate');
  await expect(team(amy, 'Zara')).toContainText('Answering a question');
  await expect(amy.locator('[data-question]')).toHaveCount(0);
  await tap(zara, '+2 Power');
  await expect(phase(amy)).toHaveText('Round 2 · Build step');

  await tap(zara, 'Start Round 3', 'Waiting for Amy', 'I’m not done');
  await expect(team(amy, 'Zara')).toContainText('Adding a card');
  await tap(amy, 'Instant I added Heal the Wounded');
  await expect(team(zara, 'Amy')).toContainText('Has added a card');
  await expectSecret('Heal the Wounded', amy, zara);
  await large(zara).click();
  await expect(phase(amy)).toHaveText('Round 3 · Turn 1 of 4');
  const added = (await agreed(amy, zara)).slice(start.length);
  expect(added.map(({ event }) => event.type)).toEqual(['pick', 'pick', 'turn', 'instant', 'next-round']);
});

test('a card isn’t opened to a player who took theirs back while cut off', async ({ phone }) => {
  const [amy, zara] = [await phone(), await phone()];
  await openSample(amy, 'tag-team');
  await join(zara, await invitation(amy), 'Zara');
  await tap(zara, 'Zara: other card', 'Soul of the Wyrm');
  await expect(team(amy, 'Zara')).toContainText('Named, face down');
  await zara.context().setOffline(true);
  await expect(cutOff(zara)).toBeVisible({ timeout: 15_000 });
  await tap(zara, 'Zara: take back the card');
  await tap(amy, 'Amy: other card', 'Enchanted Scabbard');
  await zara.context().setOffline(false);
  await expect(team(amy, 'Zara')).toContainText('Not named yet', { timeout: 15_000 });
  await expect(team(zara, 'Amy')).toContainText('Named, face down');
  await expectSecret('Enchanted Scabbard', amy, zara);
  await tap(zara, 'Act of Chivalry');
  await expect(team(zara, 'Amy').getByTestId('card')).toHaveText('Enchanted Scabbard');
});

test('a card that is built for this Turn stays on its phone, also in a Fight that was shared after its start', async ({
  phone,
}) => {
  const [amy, zara] = [await phone(), await phone()];
  await openFight(amy, ['excalibur', 'dragon', 'joan', 'golem']);
  await join(zara, await invitation(amy), 'Zara');
  await tap(zara, 'Zara: Other card', 'Zara: New card', 'Zara: New card for Joan', 'Add Attack');
  await zara.getByLabel('Name', { exact: true }).fill('Sudden Charge');
  await tap(zara, 'Save card');
  await expect(team(amy, 'Zara')).toContainText('Named, face down');
  // Records are sent half a second after they change.
  await zara.waitForTimeout(1500);
  await expectSecret('Sudden Charge', zara, amy);
});
