import type { Page } from '@playwright/test';
import { advance, bounce, openSample, readyOffline, saved, tap } from './support/app';
import { expect, test } from './support/fixtures';
import { facts, playWithReloads } from './support/reloads';
import { button, tile } from './support/tag-raid';

const wounds = (page: Page, name: string) => page.getByRole('region', { name }).getByLabel('Wounds', { exact: true });
const timeline = (page: Page) => page.getByRole('button', { name: /not rolled/ });

async function reload(page: Page) {
  await saved(page);
  await page.reload();
}

async function setUp(page: Page) {
  await page.goto('#/');
  await page.getByRole('link', { name: 'New match: TAG Raid' }).click();
}

test('a four-player match with the server stopped, from setup to a rematch', async ({ page, site }) => {
  await readyOffline(page);
  await site.stop();
  await page.reload();
  await setUp(page);
  await page.getByLabel('4 players').check();
  for (const [seat, name] of ['Ann', 'Bo', 'Cy', 'Di'].entries())
    await page.getByLabel(`Player ${seat + 1}’s name`).fill(name);
  await wounds(page, 'Ann').fill('3');
  await tap(page, 'Give the other TAGs 3 Wounds too', 'Start the match');
  await expect(page.getByRole('alert')).toContainText('Enter the Wounds, 1 or more, of the MegaBeast.');
  await page.getByRole('group', { name: 'MegaBeast' }).getByLabel('Wounds', { exact: true }).fill('8');
  await page.getByText('Fury, Threat Levels and Attacks').click();
  await page.getByRole('switch', { name: /^Shuffle the Timeline/ }).click();
  await page.getByRole('textbox', { name: 'Target' }).fill('4');
  await tap(page, 'Fury token in place 7', 'Di: earlier');
  await page.getByLabel('Shuffle the Tool Deck').check();
  await reload(page);
  await expect(page.getByLabel('Shuffle the Tool Deck')).toBeChecked();
  await tap(page, 'Start the match');
  await expect(timeline(page)).toHaveText([/Ann/, /Bo/, /Di/, /Cy/]);
  await tap(page, 'Ann’s deployment roll: 20', 'Roll for the rest');
  await expect(timeline(page)).toHaveCount(0);
  await advance(page);
  await tap(page, 'Deploy the MegaBeast');
  expect(await advance(page)).toBe('Round 1 · MegaBeast Event');
  await advance(page);

  // A mutual kill pays before it halves: Ann keeps 3 of 5, and Bo 2 of 3.
  await tap(page, 'Hit: Ann wounds MegaBeast', '2 Wounds', 'Next Order');
  await expect(button(page, /^MegaBeast: Wounds 6 of 8, Fury 1 of 1/)).toBeVisible();
  await tap(page, 'Hit: Ann wounds Bo', '3 Wounds', 'Hits back: Bo wounds Ann', '3 Wounds');
  await expect(tile(page, 'Ann')).toHaveAccessibleName(/3 Units, Teseum 1, T-Bezoar 2, .*Wounds 3 of 3/);
  await expect(tile(page, 'Bo')).toHaveAccessibleName(/2 Units/);
  await tap(page, 'Respawn Ann', 'Ann’s Respawn roll: 7');
  await expect(page.getByRole('dialog')).toContainText('The Access Point showing 7');
  await tap(page, 'The TAG is placed', 'Respawn Bo', 'The TAG is placed');
  await advance(page);

  await tap(page, 'Pick up Ann’s Loot: 2 Teseum', /^Bo: 4 Units/, 'Deposit Teseum: 1');
  await expect(button(page, 'Deposit Teseum: 3')).toBeEnabled();
  await expect(button(page, 'Deposit Teseum: 4')).toBeDisabled();
  await tap(page, 'Close');
  await advance(page);

  // Bo's second death spares the Warehouse, and destroys the first pile instead of adding to it.
  await tap(page, 'Hit: Di wounds Bo', '3 Wounds', 'Pick up Bo’s Loot: 1 Teseum');
  await expect(tile(page, 'Bo')).toHaveAccessibleName(/3 Units, Teseum 2, T-Bezoar 0, Warehouse 1/);
  await expect(tile(page, 'Di')).toHaveAccessibleName(/4 Units/);
  await advance(page);
  await tap(page, 'Hit: Cy wounds MegaBeast', '4 Wounds');
  await advance(page);
  await advance(page);
  const verdict = page.getByRole('heading', { level: 1 });
  await expect(verdict).toHaveText('Cy wins');
  await expect(page.getByText('Cy and Di tied on 4 Units, so T-Bezoar decides: Cy 4, Di 0.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Bo’s Units' })).toContainText(
    'Wounding TAGs +3Loot picked up +2Lost on dying −2',
  );

  // Undo crosses the end, even after a restart. Without Cy's hit, Di wins.
  await reload(page);
  for (let step = 0; step < 3; step++) await page.getByTestId('undo').click();
  await expect(tile(page, 'Cy')).toHaveAccessibleName(/0 Units/);
  await advance(page);
  await advance(page);
  await expect(verdict).toHaveText('Di wins');
  await expect(page.getByText('Di reached 4 Units.', { exact: true })).toBeVisible();

  await tap(page, 'Rematch');
  await expect(timeline(page)).toHaveText([/Ann/, /Bo/, /Di/, /Cy/]);
  await setUp(page);
  await tap(page, 'Start the match');
  await expect(timeline(page)).toHaveText([/Ann/, /Bo/, /Di/, /Cy/]);
  await advance(page);
  await expect(button(page, /^MegaBeast: Wounds 8 of 8/)).toBeVisible();
});

test('Access Point ranges steer the rolls, in a match with no MegaBeast and no Event Deck', async ({ page }) => {
  await setUp(page);
  await wounds(page, 'Player 1').fill('1');
  await wounds(page, 'Player 2').fill('1');
  for (const name of [/MegaBeast/, /Event Deck/, /Shuffle/]) await page.getByRole('switch', { name }).click();
  await page.getByText('Access Point ranges').click();
  await tap(page, 'Add Access Point', 'Add Access Point');
  const fields = page.getByRole('group', { name: /^Access Point \d/ }).getByRole('textbox');
  for (const [index, text] of ['1', '19', '19', '20'].entries()) await fields.nth(index).fill(text);
  await tap(page, 'Start the match');
  await expect(page.getByRole('alert')).toHaveText('Two Access Points can’t share a number.');
  await fields.nth(2).fill('20');
  await tap(page, 'Start the match', 'Player 1’s deployment roll: 5');
  await expect(button(page, 'Player 2’s deployment roll: 6')).toBeDisabled();
  await tap(page, 'Roll for the rest');
  await expect(button(page, /^Player 2: Access Point 20/)).toBeVisible();

  expect(await advance(page)).toBe('Round 1 · Player 1’s Turn');
  await tap(page, 'Hit: Player 1 wounds Player 2', '1 Wound', 'Respawn Player 2', 'Player 2’s Respawn roll: 3');
  await expect(page.getByRole('dialog')).toContainText('Access Point 1–19');
  await tap(page, 'Occupied, roll again');
  await expect(page.getByRole('dialog')).toContainText('Access Point 20');

  // Both died in this Order, so the phone knows where the first to return stands.
  await tap(page, 'The TAG is placed', 'Hits back: Player 2 wounds Player 1');
  await expect(page.getByText('Player 2 has Respawned, so this starts the next Order.')).toBeVisible();
  await tap(page, 'Same Order', '1 Wound', 'Respawn Player 1');
  await expect(button(page, 'Player 1’s Respawn roll: 20')).toBeDisabled();
  await tap(page, 'Player 1’s Respawn roll: 2');
  await expect(page.getByRole('dialog')).toContainText('Access Point 1–19');
});

test('a shuffled Timeline is drawn again for a rematch', async ({ page }) => {
  await setUp(page);
  await wounds(page, 'Player 1').fill('1');
  await wounds(page, 'Player 2').fill('1');
  await page.getByRole('switch', { name: /MegaBeast/ }).click();
  await page.getByRole('textbox', { name: 'Event cards' }).fill('1');
  // With the highest roll every time, each shuffle reverses the Timeline.
  await page.evaluate(() => (Math.random = () => 0.99));
  await tap(page, 'Start the match');
  await expect(timeline(page)).toHaveText([/Player 2/, /Player 1/]);
  for (let step = 0; step < 5; step++) await advance(page);
  await expect(page.getByText('The last Event was drawn.', { exact: true })).toBeVisible();
  await expect(page.getByText('That ties too, so the match is a draw.')).toBeVisible();
  await tap(page, 'Rematch');
  await expect(timeline(page)).toHaveText([/Player 1/, /Player 2/]);
});

test('Undo takes back one hit, and a corrected card decides the open Order again', async ({ page }) => {
  await openSample(page, 'tag-raid');
  const before = await facts(page);
  await tap(page, 'Hit: Bo wounds Carlos');
  await reload(page);
  await tap(page, '1 Wound');
  await expect(tile(page, 'Carlos')).toHaveAccessibleName(/2 Units, .*Wounds 4 of 4/);
  await page.getByTestId('undo').click();
  await expect.poll(() => facts(page)).toEqual(before);

  await tap(page, /^Redo/, /^Carlos: \d/);
  await page.getByRole('switch', { name: 'Slowed' }).click();
  await page.getByRole('radio', { name: 'Card' }).check();
  await tap(page, 'Full Wounds: more', 'Close');
  await expect(tile(page, 'Carlos')).toHaveAccessibleName(/4 Units, .*Wounds 1 of 5, Slowed/);
  await expect(button(page, 'Respawn Carlos')).toBeHidden();

  await tap(page, /^Carlos: \d/);
  await page.getByRole('radio', { name: 'Wounds' }).check();
  await tap(page, 'Heal: 1');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('This closes the open Order');
});

test('after any tap, a reload shows the same figures and the same question', async ({ page }) => {
  await openSample(page, 'tag-raid');
  const seen: Awaited<ReturnType<typeof facts>>[] = [];
  // Random taps seldom find the way into a sheet or out of it, so the play comes in bursts.
  for (const [seed, key] of [
    [7, 'Roll against Stoorworm'],
    [11, 'Bo’s Tools'],
    [222, 'Hit: Bo wounds Amy'],
  ] as const) {
    await tap(page, key);
    seen.push(await facts(page), ...(await playWithReloads(page, seed, 5)));
    while (await page.getByRole('dialog').count()) await page.keyboard.press('Escape');
  }
  for (const seed of [3333, 44444]) {
    await page.getByTestId('advance').click();
    seen.push(...(await playWithReloads(page, seed, 4)));
    while (await page.getByRole('dialog').count()) await page.keyboard.press('Escape');
  }
  const distinct = (key: 'phase' | 'figures') => new Set(seen.map((each) => String(each[key]))).size;
  expect(distinct('phase')).toBeGreaterThan(2);
  expect(distinct('figures')).toBeGreaterThan(3);
  expect(seen.flatMap(({ figures }) => figures).join()).toContain('Stoorworm: Threat');
  expect(seen.flatMap(({ questions }) => questions).join()).toContain('how many Wounds?');
});

test.describe('a bouncing finger', () => {
  test.use({ realTaps: true });

  test('makes one entry on a Wound key and on Loot, and every tap counts on a counter', async ({ page }) => {
    await openSample(page, 'tag-raid');
    const undo = page.getByTestId('undo');
    await bounce(button(page, /^Pick up Bo’s Loot/));
    await expect(undo).toHaveAccessibleName('Undo: Bo picks up their own Loot');
    await bounce(button(page, /^Bo: \d/));
    await bounce(button(page, 'Teseum from a card: +1'));
    await expect(page.getByRole('dialog')).toContainText('Total 9');
    await page.getByRole('radio', { name: 'Card' }).press('Space');
    await page.getByRole('radio', { name: 'It changes from now on' }).press('Space');
    await bounce(button(page, 'Full Wounds: more'));
    await expect(page.getByRole('dialog')).toContainText('Wounds 5 of 6');
    await page.keyboard.press('Escape');

    // In the Events Phase, Extra Event comes back where the 3 was.
    for (let step = 0; step < 4; step++) await page.getByTestId('advance').press('Enter');
    await button(page, 'Event: An Event wounds Stoorworm').press('Enter');
    const { y, height } = (await button(page, '3 Wounds').boundingBox())!;
    await bounce(button(page, '3 Wounds'));
    await expect(undo).toHaveAccessibleName('Undo: An Event wounds Stoorworm for 3');
    expect((await button(page, 'Extra Event').boundingBox())!.y).toBeLessThan(y + height / 2);
  });

  test('deletes one MegaBeast, although the next takes its place', async ({ page }) => {
    await page.goto('#/new/tag-raid');
    for (const name of ['One', 'Two', 'Three']) {
      if (name !== 'One') await button(page, 'New MegaBeast').press('Enter');
      await page.getByRole('group', { name: 'MegaBeast', exact: true }).getByLabel('Name').fill(name);
    }
    await bounce(button(page, 'Delete Three'));
    await expect(page.getByRole('group', { name: 'Saved MegaBeasts' }).getByRole('radio')).toHaveCount(2);
  });
});
