import type { Page } from '@playwright/test';
import { openSample, tap } from '../e2e/support/app';
import { expectToFit } from '../e2e/support/layout';
import { half } from '../e2e/support/tag-team';
import { expect, test } from './support/fixtures';
import { agreed, invitation, join } from './support/party';

const pane = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

test('a guest’s tablet faces its own player, and its log follows the host', async ({ phone }) => {
  const [amy, zara] = [await phone(), await phone({ viewport: { width: 1024, height: 768 } })];
  await openSample(amy, 'tag-team');
  await join(zara, await invitation(amy), 'Zara');
  await agreed(amy, zara);
  for (const [far, near] of [
    [half(zara, 0), half(zara, 1)],
    [pane(zara, 'Amy’s Fighters'), pane(zara, 'Zara’s Fighters')],
  ] as const) {
    for (const side of [far, near]) await expect(side).toHaveCSS('rotate', 'none');
    expect((await near.boundingBox())!.y).toBeGreaterThan((await far.boundingBox())!.y);
  }
  await tap(amy, 'Resolve Turn');
  await expect(pane(zara, 'Match log').getByRole('listitem').first()).toContainText('Turn 3, entered by Amy');
  await expectToFit(zara, 'a guest’s table', ['1024×768', '768×1024']);
});

test('the dice that a guest’s tablet rolls stay up once the host has taken them', async ({ phone }) => {
  const [host, bo] = [await phone(), await phone({ viewport: { width: 1024, height: 768 } })];
  await openSample(host, 'tag-raid');
  await join(bo, await invitation(host), 'Bo');
  await agreed(host, bo);
  await tap(bo, 'Against Amy', 'Roll and deal');
  await expect(host.getByTestId('undo')).toHaveAccessibleName(/entered by Bo/);
  await agreed(host, bo);
  await expect(bo.getByRole('button', { name: 'Next roll' })).toBeVisible();
  await expectToFit(bo, 'a guest’s dice', ['1024×768', '768×1024']);
});
