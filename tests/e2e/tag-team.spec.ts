import type { Page } from '@playwright/test';
import { advance, bounce, readyOffline, saved, tap } from './support/app';
import { expect, test } from './support/fixtures';
import { playWithReloads } from './support/reloads';

const tile = (page: Page, name: string) =>
  page.getByRole('button', { name: new RegExp(`^${name}: (HP \\d|no Health)`) });

async function setUp(page: Page) {
  await page.goto('#/');
  await page.getByRole('link', { name: 'New match: Tag Team' }).click();
}

async function startFight(page: Page) {
  await tap(page, 'Start the Fight');
  await expect(page.getByTestId('phase')).toHaveText('Round 1 · Turn 1 of 2');
}

async function startByHand(page: Page) {
  await startFight(page);
  await page
    .getByRole('button', { name: /: By hand$/ })
    .first()
    .click();
}

async function swap(page: Page, out: string, incoming: string) {
  await tap(page, new RegExp(`^${out}`));
  await page
    .getByRole('dialog')
    .getByRole('button', { name: new RegExp(`^${incoming}`) })
    .click();
}

test('a whole Fight with the server stopped, from setup to a rematch', async ({ page, site }) => {
  await readyOffline(page);
  await site.stop();
  await page.reload();
  await setUp(page);
  await page.getByLabel('Player 1’s name').fill('Amy');
  await page.getByLabel('Player 2’s name').fill('<b>Zara</b>');
  await swap(page, 'Excalibur', 'Merlin');
  await startByHand(page);

  // Hit 2 and 6 Direct Damage would make 6, but the Stop on 7 holds Merlin.
  await tap(page, 'Merlin: hit by The Dragon for 2', 'Merlin: lose 3 HP', 'Merlin: lose 3 HP');
  await expect(tile(page, 'Merlin')).toHaveAccessibleName(/HP 14 going to 7, Stop/);
  expect(await advance(page)).toBe('Round 1 · Turn 2 of 2');
  await tap(page, 'Merlin: lose 3 HP', 'Merlin: lose 2 HP');
  expect(await advance(page)).toMatch(/Round 1 · Build/);
  expect(await advance(page)).toBe('Round 2 · Turn 1 of 3');

  // On 2 HP, a loss of 3 with a Heal of 2 is one movement to 1, not a KO.
  await tap(page, 'Merlin: lose 3 HP', 'Merlin: heal 2 HP');
  await advance(page);
  await expect(tile(page, 'Merlin')).toHaveAccessibleName(/HP 1,/);
  await tap(page, 'Merlin: hit by The Dragon for 2');
  await advance(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Zara</b> wins');

  await page.getByTestId('undo').click();
  await expect(page.getByTestId('phase')).toHaveText('Round 2 · Turn 2 of 3');
  await tap(page, /^Redo: /, 'Rematch');
  await expect(tile(page, 'Merlin')).toHaveAccessibleName(/HP 14,/);

  await setUp(page);
  await expect(page.getByLabel('Player 1’s name')).toHaveValue('Amy');
});

test('a reload in the middle of a Turn keeps its pending Actions, and undo still names them', async ({ page }) => {
  await setUp(page);
  await startByHand(page);
  await tap(page, 'Excalibur: lose 1 HP', 'Excalibur: lose 2 HP', 'Excalibur: lose 2 HP', 'Excalibur: after THEN');
  await saved(page);
  await page.reload();
  await expect(tile(page, 'Excalibur')).toHaveAccessibleName(/HP 7 going to 2/);
  await expect(page.getByRole('button', { name: 'Excalibur: after THEN' })).toHaveAttribute('aria-pressed', 'true');
  await tap(page, 'Undo: Excalibur: lose 4 HP', 'Undo: Excalibur: lose 1 HP');
  await expect(tile(page, 'Excalibur')).toHaveAccessibleName(/HP 7,/);
});

test('a home-made Fighter is checked, kept and played', async ({ page }) => {
  await setUp(page);
  await tap(page, /^Excalibur/, 'Make a Fighter', 'Save board');
  await expect(page.getByRole('alert')).toHaveText('Give the Fighter a name.');
  await page.getByLabel('Name', { exact: true }).fill('Lancelot');
  await tap(page, 'Maximum HP: more', 'Stop on 9', 'Save board');
  await expect(page.getByRole('dialog')).toBeHidden();
  await startFight(page);
  await tap(page, 'Lancelot: lose 3 HP');
  await expect(tile(page, 'Lancelot')).toHaveAccessibleName(/HP 11 going to 9, Stop/);

  await page.goto('#/tools/tag-team/fighters');
  await expect(page.getByRole('button', { name: /^Lancelot/ })).toBeVisible();
});

test('a ruling is asked when it first matters, and Settings remembers it', async ({ page }) => {
  await setUp(page);
  await startByHand(page);
  await tap(page, /^The Dragon: HP/, 'The Dragon: Scales +1');
  await advance(page);
  await tap(page, 'The Dragon: lose 2 HP');
  await page.getByTestId('advance').click();
  await saved(page);
  await page.reload();
  await tap(page, /^Each is discarded/);
  await expect(tile(page, 'The Dragon')).toHaveAccessibleName(/HP 19, .*Scales 0/);
  await page.goto('#/settings');
  await expect(page.getByRole('radio', { name: /^Each is discarded/ })).toBeChecked();
});

test('a board’s editor outlives a reload, saves no refused number, and Rematch takes the edit', async ({ page }) => {
  await setUp(page);
  await startByHand(page);
  await tap(page, /^Green Knight: HP/, ...Array<string>(5).fill('Green Knight: lose 3 HP'));
  await advance(page);
  await tap(page, 'Green Knight: lose 1 HP');
  await advance(page);
  const result = page.url();

  await page.goto('#/tools/tag-team/fighters');
  await tap(page, /^Perceval/, 'Edit the board', 'Base Power: more');
  await page.goBack();
  await expect(page.getByRole('status')).toContainText('Not saved yet');
  await expect(page.getByText('15 HP 0 Power')).toBeVisible();
  await tap(page, 'Edit the board');
  await saved(page);
  await page.reload();
  const maximum = page.getByLabel('Maximum HP', { exact: true });
  await maximum.fill('120');
  await tap(page, 'Save board');
  await expect(page.getByRole('alert')).toContainText('“120” isn’t a whole number');
  await expect(maximum).toBeFocused();
  await maximum.fill('12');
  await tap(page, 'Save board');
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.goto(result);
  await tap(page, 'Rematch');
  await expect(tile(page, 'Perceval')).toHaveAccessibleName(/HP 12, Power 1/);
});

test('the Fey Folk’s track is asked for until it is chosen, and swapping it earns no second Power', async ({
  page,
}) => {
  await setUp(page);
  await swap(page, 'Excalibur', 'The Fey Folk');
  await startFight(page);
  await expect(page.getByTestId('advance')).toBeDisabled();
  await tap(page, 'The Fey Folk: put Fairy in play', 'Player 1: By hand', 'Fairy: more');
  await page.getByRole('radio', { name: 'Board' }).click();
  for (const name of ['Gnome', 'Fairy', 'Elf']) await page.getByRole('radio', { name }).click();
  const less = page.getByRole('button', { name: 'Elf: HP: less' });
  await tap(page, ...Array<string>(4).fill('Elf: HP: less'));
  const before = await less.boundingBox();
  await less.click();
  await expect(less).toBeDisabled();
  expect(await less.boundingBox()).toEqual(before);
  await tap(page, ...Array<string>(5).fill('Elf: HP: more'), 'Done');
  await expect(tile(page, 'Elf')).toHaveAccessibleName(/HP 5, Power 1/);
  await expect(tile(page, 'Green Knight')).toHaveAccessibleName(/Power 1/);
  await tap(page, 'Elf: lose 3 HP', 'Elf: lose 3 HP');
  await advance(page);
  await expect(page.getByRole('group', { name: /which track/ }).getByText(/ HP$/)).toHaveText(['3 HP', '4 HP']);
  await tap(page, 'The Fey Folk: put Gnome in play');
  await expect(tile(page, 'Green Knight')).toHaveAccessibleName(/Power 2/);
});

test('after any tap, a reload shows the same figures and the same open questions', async ({ page }) => {
  test.slow();
  await setUp(page);
  await swap(page, 'Excalibur', 'Merlin');
  await swap(page, 'Perceval', 'The Fey Folk');
  await startFight(page);
  await tap(page, 'Master of Order and Chaos', 'The Fey Folk: put Fairy in play', 'Hide of Iron');
  await advance(page);
  const seen = await playWithReloads(page, 3, 36);
  expect(new Set(seen.map(({ phase }) => phase[0])).size).toBeGreaterThan(3);
  expect(new Set(seen.map(({ figures }) => figures.join())).size).toBeGreaterThan(2);
  expect(seen.some(({ questions }) => questions.length > 0)).toBe(true);
});

test.describe('a bouncing finger', () => {
  test.use({ realTaps: true, viewport: { width: 360, height: 640 } });

  test('makes one Hit, one ruling and one deletion, while Damage takes every tap', async ({ page }) => {
    const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
    await page.goto('#/new/tag-team');
    await startFight(page);
    await tap(page, 'Player 2: Other card');
    await bounce(button('Player 2: New card'));
    await bounce(button('Player 2: New card for Perceval'));
    await bounce(button('Add Attack'));
    await bounce(button('Save card'));
    await expect(page.getByTestId('card')).toHaveText('Attack');
    await tap(page, 'Edit Attack');
    await bounce(button('Delete this card'));
    await expect(button('Restore')).toBeVisible();
    await expect(page.getByTestId('card')).toBeHidden();

    await bounce(button('Player 2: By hand'));
    await bounce(button('Excalibur: hit by The Dragon for 2'));
    await bounce(button('Excalibur: lose 3 HP'));
    await expect(page.getByText('2 Actions to apply at once')).toBeVisible();
    await bounce(page.getByTestId('advance'));
    await bounce(button('Broken Blade: lose 1 HP'));
    await bounce(page.getByTestId('advance'));
    await bounce(button('It goes to the Partner'));
    await expect(page.getByTestId('phase')).toHaveText('Round 1 · Build step');
    await expect(tile(page, 'Green Knight')).toHaveAccessibleName(/HP 12,/);
  });
});
