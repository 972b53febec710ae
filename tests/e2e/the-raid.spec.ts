import type { Page } from '@playwright/test';
import { advance, openSample, readyOffline, tap } from './support/app';
import { expect, test } from './support/fixtures';
import { APPLY_ALONE, putInBox } from './support/the-raid';

const SECRET = 'Xenarch relic';

const phase = (page: Page) => page.getByTestId('phase');
const next = (page: Page) => page.getByTestId('advance').click();

async function advanceTo(page: Page, target: string) {
  for (let steps = 0; steps < 12 && (await phase(page).textContent()) !== target; steps++) await advance(page);
  await expect(phase(page)).toHaveText(target);
}

/** Looks through all the markup, so labels and the live region count, with the whole log open. */
async function expectSecretKept(page: Page) {
  await tap(page, 'Menu', 'Match log');
  await expect(page.getByRole('dialog', { name: 'Match log' })).toContainText(/manifest/i);
  expect(await page.content()).not.toMatch(/Xenarch|25 credits|\bEmpty\b/);
  await tap(page, 'Close');
}

test.beforeEach(async ({ page, site }) => {
  await readyOffline(page);
  await site.stop();
  await page.reload();
});

test('a one-off battle reaches round 1 in two taps and keeps its manifest until the reveal', async ({ page }) => {
  // With every die on 1 there are two boxes, and the second gang wins the roll-off and attacks.
  await page.evaluate(() => {
    Math.random = () => 0;
    addEventListener('click', () => (document.body.dataset.taps = `${Number(document.body.dataset.taps ?? 0) + 1}`));
  });
  await page.getByRole('link', { name: 'New match: The Raid' }).click();
  await tap(page, 'Roll the setup and go to round 1');
  await expect(phase(page)).toHaveText('Round 1 · Priority phase');
  await expect(page.locator('body')).toHaveAttribute('data-taps', '2');

  await tap(page, 'Manifest to fill in');
  await expect(page.getByText('Hand the phone to Rust Gang')).toBeVisible();
  await tap(page, 'Only I can see it');
  await putInBox(page, 1, 'An item');
  await page.getByLabel('Item in box 1').fill(SECRET);
  await tap(page, 'Seal the manifest');
  await expect(page.getByRole('alert')).toHaveText('Say what box 2 holds.');
  await putInBox(page, 2, 'Empty');
  await tap(page, 'Seal the manifest');
  await expectSecretKept(page);

  await tap(page, 'Manifest');
  const hold = page.getByRole('button', { name: 'Hold to look' });
  const secret = page.getByText(SECRET);
  await hold.hover();
  await expect(secret).toHaveCount(0);
  await page.mouse.down();
  await expect(secret).toBeVisible();
  await page.mouse.up();
  await expect(secret).toHaveCount(0);
  await hold.focus();
  await page.keyboard.down('Space');
  await expect(secret).toBeVisible();
  await page.keyboard.up('Space');
  await expect(secret).toHaveCount(0);
  await tap(page, 'Close');

  await advanceTo(page, 'Round 3 · Action phase');
  await tap(page, /^Box 1:/, 'Carrier: Sump 1', 'Carry off the battlefield');
  await tap(page, 'Menu', 'End the battle');
  await expect(phase(page)).toHaveText('The reveal');
  await expectSecretKept(page);
  await tap(page, 'Reveal the boxes', 'Yes, reveal them');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sump Gang wins');
  await expect(page.getByText(`Gains ${SECRET}`)).toBeVisible();
});

const ROSTERS = {
  'first gang': {
    name: 'Ash Rats.csv',
    text: 'Name;Type;Cost\nVex;Leader;245\nMarn;Ganger;95 cr\n',
  },
  'second gang': {
    name: 'export.json',
    text: JSON.stringify({
      gang: {
        gang_name: 'Bilge Kings',
        credits: '30',
        reputation: '5',
        gang_stash: [SECRET],
        gangers: [
          { name: 'Odo', type: 'Leader', status: 'Alive', cost: '120', xp: '0' },
          { name: 'Pip', type: 'Juve', status: 'Recovery', cost: '40', xp: '0' },
          { name: 'Quill', type: 'Ganger', status: 'Alive', cost: '60', xp: '0' },
        ],
      },
    }),
  },
};

/** Reads the saved gangs on their own page, and comes back. */
async function expectGangs(page: Page, ashRats: string, bilgeKings: string) {
  await page.goto('#/tools/the-raid/gangs');
  await expect(page.getByRole('link', { name: /^Ash Rats/ })).toContainText(ashRats);
  await expect(page.getByRole('link', { name: /^Bilge Kings/ })).toContainText(bilgeKings);
  await page.goBack();
}

test('a campaign battle changes both imported gangs, and the next one starts from there', async ({ page }) => {
  await page.getByRole('link', { name: 'New match: The Raid' }).click();
  await page.getByRole('radio', { name: 'Campaign battle' }).check();
  await tap(page, 'Set up step by step');
  await expect(page.getByRole('alert')).toContainText('needs two saved gangs');
  for (const [seat, { name, text }] of Object.entries(ROSTERS)) {
    await tap(page, `Import the ${seat}`);
    await page.getByLabel('File to import').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
    await tap(page, 'Save gang');
  }
  await expect(page.getByRole('button', { name: /^Bilge Kings/ })).toContainText('1 in Recovery');
  await tap(page, 'Set up step by step');

  await expect(page.getByText('Bilge Kings has more fighters in Recovery')).toBeVisible();
  await tap(page, 'Confirm the roles', 'The D3: 1', 'Only I can see it');
  await putInBox(page, 1, SECRET);
  await putInBox(page, 2, 'Empty');
  await tap(page, 'Seal the manifest');
  await expect(page.getByRole('alert')).toContainText('may be empty only once');
  await putInBox(page, 2, '25 credits');
  await tap(page, 'Seal the manifest');
  await page.getByTestId('undo').click();
  await expect(page.getByText('Hand the phone to Bilge Kings')).toBeVisible();
  expect(await page.content()).not.toContain(SECRET);
  await tap(page, /^Redo/, /^Zone Mortalis/, 'Choose crews', 'Confirm the crew');
  await tap(page, 'Odo rolls: 5', 'Pip rolls: 3', 'Quill rolls: 4');
  await expect(page.getByText('Starts with a Flesh Wound', { exact: true })).toBeVisible();
  await next(page);

  // 340 credits against 160 earns the defender a fourth card.
  await expect(page.getByText('Bilge Kings is the Underdog, and may take a bonus.')).toBeVisible();
  await next(page);
  await expect(page.getByText('to draw blind').locator('..')).toContainText('4');
  await tap(page, 'Trade a card for a fighter');
  await expect(page.getByText('Joining: Quill')).toBeVisible();
  await tap(page, 'Roll the rest for me');
  await expect(phase(page)).toHaveText('Round 1 · Priority phase');

  await advanceTo(page, 'Round 3 · Action phase');
  await tap(page, /^Box 1:/, 'Carrier: Vex', 'Carry off the battlefield');
  await tap(page, /^Box 2:/, 'Carrier: Marn', 'Carry off the battlefield');
  await advanceTo(page, 'The reveal');
  await expectSecretKept(page);
  await tap(page, 'Reveal the boxes', 'Yes, reveal them', ...APPLY_ALONE);
  await expect(page.getByText('Applied to Ash Rats and Bilge Kings')).toBeVisible();
  await expectGangs(page, '25 credits · Reputation 5', '· 5 credits · Reputation 5');
  await tap(page, /^Undo/, /^Undo/);
  await expectGangs(page, '· 0 credits · Reputation 1', '30 credits · Reputation 5');
  await tap(page, /^Redo/, /^Redo/);
  await expectGangs(page, '25 credits · Reputation 5', '· 5 credits · Reputation 5');

  // Pip has recovered, so there is a roll-off, and the loot is now the Ash Rats’ to lose.
  await tap(page, 'Rematch', 'Ash Rats rolls: 2', 'Bilge Kings rolls: 6', 'Confirm the roles', 'The D3: 1');
  await tap(page, 'Only I can see it');
  await putInBox(page, 1, SECRET);
  await putInBox(page, 2, '25 credits');
  await tap(page, 'Seal the manifest', 'Roll the rest for me');
  await expect(phase(page)).toHaveText('Round 1 · Priority phase');
  await tap(page, 'Menu', 'End the battle', 'Reveal the boxes', 'Yes, reveal them');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ash Rats wins');
  await expect(page.getByText('5 → 7', { exact: true })).toBeVisible();
  await expect(page.getByText('Diversity Incentive')).toHaveCount(0);
});

test('after the Underdog is corrected, the player chooses which named card to put back', async ({ page }) => {
  await openSample(page, 'the-raid');
  await tap(page, /^Defender, /, 'Name or look at the cards', 'Only I can see it');
  for (const card of [1, 2, 3, 4]) await page.getByRole('textbox', { name: `Card ${card}` }).fill(`Trick ${card}`);
  await tap(page, 'Close', 'Menu', 'Corrections');
  await page.getByRole('radio', { name: 'Nobody' }).check();
  await tap(page, 'Close', /must put back 1/, 'Choose what to put back', 'Only I can see it', 'Put back card 1');
  await expect(page.getByRole('textbox', { name: 'Card 1' })).toHaveValue('Trick 2');
  await tap(page, 'Close');
  await expect(page.getByRole('button', { name: /^Defender, .* 3 Tactics cards$/ })).toBeVisible();
});
