import type { Page } from '@playwright/test';
import { expectAccessible, press, tabTo } from './support/access';
import { expect, test } from '../e2e/support/fixtures';
import { half, openFight } from '../e2e/support/tag-team';

/** Presses each control in turn, and fails if one of them takes the focus away with it. */
async function keys(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) {
    await press(page, name);
    await expect(page.locator(':focus'), `focus after ${String(name)}`).toBeAttached();
  }
}

async function expectSheet(page: Page, title: string | RegExp) {
  await expect(page.getByRole('dialog', { name: title })).toBeVisible();
  await expectAccessible(page, String(title));
}

test.use({ viewport: { width: 360, height: 640 } });

test('a Fight is played by keyboard alone, and its screens and sheets pass axe', async ({ page }) => {
  await page.goto('#/');
  await keys(page, 'New match: Tag Team', /^Excalibur/);
  await expectSheet(page, 'Change Excalibur');
  await keys(page, 'Edit Excalibur’s board');
  await expectSheet(page, 'Excalibur’s board');
  await page.keyboard.press('Escape');
  await keys(page, /^Merlin/);
  await expectAccessible(page, 'setup');

  await keys(page, 'Start the Fight', 'Master of Order and Chaos');
  await expectAccessible(page, 'a card and the grid');
  await keys(page, 'Hide of Iron', 'Resolve Turn');
  await expectSheet(page, 'Merlin: Ancient Knowledge');
  await keys(page, 'Close');
  await expectAccessible(page, 'a question');
  await keys(page, 'No change', 'Resolve, then Build');
  await expectAccessible(page, 'the Build step');

  await keys(page, /^The Dragon: HP/);
  await expectSheet(page, 'The Dragon');
  await tabTo(page, page.getByLabel(/^(The Dragon: )?HP$/));
  await page.keyboard.type('1');
  await page.keyboard.press('Tab');
  await keys(page, 'It was wrong earlier');
  await expectSheet(page, /^Change a correction/);
  await keys(page, 'Close', 'Start Round 2', 'Player 2: enter by hand', /^The Dragon: HP 1,/, 'The Dragon: lose 1 HP');
  await expectAccessible(page, 'entry by hand');
  await keys(page, 'Finish with a KO');
  await expectSheet(page, 'This Turn needs a ruling');
  await keys(page, /^No, they/);
  await expect(page.getByText('The Dragon Knocked Out in Round 2')).toBeVisible();
  await expectAccessible(page, 'the outcome');
});

test('a Fighter is drafted and a card is built by keyboard alone, and their sheets pass axe', async ({ page }) => {
  await page.goto('#/new/tag-team');
  await keys(page, 'Draft or random');
  await expectSheet(page, 'Team Building');
  await keys(page, /^Standard Draft/, 'Only I can see it');
  await tabTo(page, page.getByRole('dialog').getByRole('button', { name: 'HP' }).first());
  await page.keyboard.press('Space');
  await expectSheet(page, 'First pick');
  await keys(page, 'Lay face down', 'Close', 'Start the Fight');
  await keys(page, 'Player 2: Other card', 'Player 2: New card', 'Player 2: New card for Perceval', 'Add Attack');
  await expectSheet(page, 'Perceval: new card');
  await keys(page, 'Save card');
  await expect(page.getByTestId('card')).toHaveText('Attack');
});

test('the first box’s questions, the Turn and its sheets are used by keyboard alone, and pass axe', async ({
  page,
}) => {
  await openFight(page, ['milady', 'fey-folk', 'mephisto', 'golem']);
  await expect(page.getByRole('group', { name: /which track|Which side/ })).toHaveCount(2);
  await expectAccessible(page, 'the track and the Serpent');
  await keys(page, 'The Fey Folk: put Elf in play', 'Black', 'Dressed to Kill', 'Twin Serpents', 'Resolve Turn');
  await expectAccessible(page, 'the Turn');
  await tabTo(page, half(page, 1).getByTestId('played-card').first());
  await page.keyboard.press('Enter');
  await expectSheet(page, 'Twin Serpents');
  await keys(page, 'Close', 'Amy: other card', 'Checkmate', 'Resolve, then Build');
  await expect(half(page, 0)).toContainText('This Turn: Checkmate against Protect the Innocent.');
  await expectAccessible(page, 'which Scheme');
  await keys(page, '+2 Power');
  await expectAccessible(page, 'an Instant bonus');

  await keys(page, 'Menu', 'Legend');
  await expectSheet(page, 'Legend');
  await keys(page, 'Close', 'Menu', 'Match log');
  await expectSheet(page, 'Match log');
  await keys(page, 'Change a card: Round 1, Turn 1');
  await expectSheet(page, /^Change a card/);
  await keys(page, 'So Predictable');
  await expect(page.getByText('What would change')).toBeVisible();
  await expectSheet(page, /^Change a card/);
  await keys(page, 'Change it', 'Start Round 2', 'Menu', 'Keep known cards face down');
  await expectAccessible(page, 'cards face down');
});

test('the library is read and a card is built there by keyboard alone, and its pages pass axe', async ({ page }) => {
  await page.goto('#/tools/tag-team/fighters');
  await expect(page.getByRole('button', { name: /^Milady/ })).toBeVisible();
  await expectAccessible(page, 'the library');
  await keys(page, /^Milady/);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Milady');
  await expectAccessible(page, 'a Fighter’s page');
  await keys(page, 'New card', 'Add Attack');
  for (const fold of ['Other Actions', 'Success, THEN and more']) {
    await tabTo(page, page.getByText(fold));
    await page.keyboard.press('Enter');
  }
  await expectSheet(page, 'Milady: new card');
  await keys(page, 'Save card', 'Edit Attack');
  await expectSheet(page, 'Milady: edit card');
});
