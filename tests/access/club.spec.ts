import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../../src/cli/project.js';
import { importFile } from '../faults/support/evidence';
import { clubLink, clubState } from '../phones/support/club';
import { expect, test } from '../phones/support/fixtures';
import { expectAccessible, press } from './support/access';

async function check(page: Page, screen: string) {
  await expect(page.locator(':focus'), `focus on ${screen}`).toHaveCount(1);
  await expectAccessible(page, screen);
}

test('a club by keyboard alone, with no axe violation and no lost focus', async ({ phone }) => {
  const [amy, bo] = [await phone(), await phone({ colorScheme: 'dark', viewport: { width: 1180, height: 820 } })];
  await importFile(amy, join(ROOT, 'tests/saved/v2-the-raid-post-battle.json'));
  await amy.goto('#/club');
  await press(amy, 'Start a club');
  await expect(clubState(amy)).toBeVisible();
  await check(amy, 'a new club');
  for (const sheet of ['Rename', 'Show the code', /^Relay/, /^Recovery code/, 'Leave the club']) {
    await press(amy, sheet);
    await check(amy, String(sheet));
    await amy.keyboard.press('Escape');
  }

  await bo.goto(await clubLink(amy));
  await expect(bo.getByTestId('advance')).toBeVisible();
  await check(bo, 'the invitation');
  await press(bo, 'Join the club');
  await expect(clubState(bo)).toHaveText('In step');
  await check(bo, 'a club of two');

  await press(amy, 'Back');
  await expect(amy.getByText('1 match exists nowhere else')).toBeVisible();
  await expectAccessible(amy, 'home');
  await press(amy, /^Your club/, 'Put everything in the club');
  await check(amy, 'putting everything in');
  await press(amy, 'Put it all in the club');
  await expect(amy.getByText('In the club', { exact: true })).toBeVisible();
  await check(amy, 'what is in the club');

  await press(bo, /^Phone 1/, 'Remove from the club');
  await check(bo, 'a removal');
  await press(bo, 'Remove this phone');
  // The club's page takes the place of the list that Amy had open.
  await expect(clubState(amy)).toHaveText('This phone was removed');
  await check(amy, 'a removed phone');
});
