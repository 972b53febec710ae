import { openSample, tap } from '../e2e/support/app';
import { putInBox, reload } from '../e2e/support/the-raid';
import { expect, test } from './support/fixtures';
import { raidWithOwnGangs, secretsOn } from './support/own-gangs';
import { agreed, chooseGame, invitation, join, meet, openPhones } from './support/party';
import { playDraftedFight } from './support/tag-team';

test('two phones meet once for The Raid with their own gangs, then a drafted Fight and its rematch', async ({
  phone,
}) => {
  test.slow();
  const [host, guest] = [await phone(), await phone()];
  await meet(host, [guest], ['Amy', 'Bo'], 'The Raid');
  await raidWithOwnGangs(host, guest);
  await tap(host, 'Another game on these phones');
  await chooseGame(host, [guest], 'Tag Team');
  await playDraftedFight(host, guest, ['Amy', 'Bo']);
});

test('a manifest that was written before sharing moves to the defender, and is entered again if it is lost', async ({
  phone,
}) => {
  const [amy, zara] = [await phone(), await phone()];
  await openSample(amy, 'the-raid');
  await join(zara, await invitation(amy), 'Zara');
  await tap(zara, 'Manifest');
  await expect(zara.getByText('Brass rebreather')).toBeVisible();
  await expect.poll(() => secretsOn(amy)).toEqual({ stored: [], exported: [] });

  await tap(amy, 'Menu', 'End the battle');
  await agreed(amy, zara);
  await openPhones(amy);
  await tap(amy, 'Stop sharing this match', 'Enter the manifest again', 'Enter it again', 'Only I can see it');
  for (const box of [1, 2, 3, 4]) await putInBox(amy, box, '25 credits');
  await tap(amy, 'Seal the manifest');
  await reload(amy);
  await expect(amy.getByTestId('undo')).toHaveAccessibleName('Undo: Manifest entered again');
  await tap(amy, 'Reveal the boxes', 'Yes, reveal them');
  await expect(amy.getByText('Gains 25 credits')).toBeVisible();
});
