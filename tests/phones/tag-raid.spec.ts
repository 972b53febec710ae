import { rules } from '../../machines/tag-raid';
import { summaryOf } from '../../src/match/summary';
import { fileOf, importText } from '../e2e/support/files';
import { driver } from '../games/tag-raid/driver';
import { begin } from '../support/play';
import { advance, tap } from '../e2e/support/app';
import { button, field, tile } from '../e2e/support/tag-raid';
import { expect, test } from './support/fixtures';
import { agreed, invitation, join, logOf, meet, phase } from './support/party';

test('each player brings a TAG, deployment waits for both, and a half-made hit outlasts the other’s', async ({
  phone,
}) => {
  const [amy, bo] = [await phone(), await phone()];
  await meet(amy, [bo], ['Amy', 'Bo'], 'TAG Raid');
  await amy.getByText('Play with a MegaBeast').click();
  await amy.getByText('Shuffle the Timeline').click();
  await field(amy, 'Wounds').fill('4');
  await tap(amy, 'Start the match');
  await expect(amy.getByRole('alert')).toHaveText('Waiting for Bo to bring a TAG.');
  await expect(button(bo, 'Minescorp')).toBeDisabled();
  await tap(bo, 'Sterling Forge', 'Bring this TAG');
  await expect(bo.getByRole('alert')).toContainText('Enter the Wounds');
  await field(bo, 'Wounds').fill('6');
  await tap(bo, 'Bring this TAG');
  await bo.reload();
  await expect(button(bo, 'Change my TAG')).toBeVisible();
  await expect(amy.getByRole('region', { name: 'Bo' })).toContainText('Ready, with 6 Wounds.');
  await tap(amy, 'Start the match');

  await tap(amy, 'Roll for Amy', 'Start Round 1');
  await expect(amy.getByTestId('advance')).toHaveText('Waiting for Bo');
  await tap(bo, 'Roll for Bo');
  await expect(phase(bo)).toHaveText('Round 1 · Event');
  await advance(amy);
  const [start] = await logOf(bo);
  expect(start.event).toMatchObject({
    brought: [1],
    tags: [{ wounds: 4 }, { corporation: 'sterling-forge', wounds: 6 }],
  });

  await tap(bo, /Bo wounds Amy$/);
  // A tap within 300 ms of another phone's step counts as made before it.
  await bo.waitForTimeout(300);
  await tap(amy, 'Hit: Amy wounds Bo', '2 Wounds');
  await expect(tile(bo, 'Amy')).toHaveAccessibleName(/^Amy: 2 Units/);
  await tap(bo, '1 Wound');
  await expect(tile(amy, 'Bo')).toHaveAccessibleName(/^Bo: 1 Unit/);
});

test('the next Order asks first while a dead TAG’s owner has a split to choose', async ({ phone }) => {
  const [amy, bo] = [await phone(), await phone()];
  const match = begin(rules, [
    driver.start()[0],
    { type: 'next' },
    { type: 'next' },
    { type: 'enter', entry: { kind: 'card', seat: 1, units: { teseum: 1, bezoar: 1 } } },
    { type: 'order', hits: [{ from: 0, to: 1, wounds: 3 }] },
  ] as any);
  const { name } = rules.standing(match.state).seats[1]!;
  await importText(amy, fileOf([{ summary: summaryOf(match, 'split', false), entries: match.entries }]));
  await amy.goto('#/match/split');
  await join(bo, await invitation(amy), name);
  await agreed(amy, bo);
  await tap(amy, 'Next Order');
  await expect(amy.getByRole('status', { name: 'Notices' })).toContainText(`${name} is still choosing`);
  await tap(bo, 'Change the split', 'Done');
  await agreed(amy, bo);
  await tap(amy, 'Next Order');
  expect((await agreed(amy, bo)).slice(-2)).toMatchObject([{ by: 1 }, { event: { type: 'next-order' } }]);
});
