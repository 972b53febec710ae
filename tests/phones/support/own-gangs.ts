// Two players who each bring a gang, and play The Raid and its Post-Battle Sequence on their own phones.
import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { GANG } from '../../../machines/the-raid/gangs/campaign';
import { Library } from '../../../src/records/library';
import { advance, saved, tap } from '../../e2e/support/app';
import { preview, putInBox, ROSTERS } from '../../e2e/support/the-raid';
import { agreed, cutOff, logOf, phase, stored } from './party';

/** The gangs that are saved on a phone, by name. Two of one name fail the test. */
export async function gangsOn(page: Page) {
  await saved(page);
  const history = Library.ofRows(await stored(page, 'records')).historyOf('the-raid', 'gang');
  const gangs = [...history.fold(GANG).values.values()];
  expect(new Set(gangs.map(({ name }) => name)).size).toBe(gangs.length);
  return Object.fromEntries(
    gangs.map(({ name, credits, stash, fighters }) => [name, { credits, stash, xp: fighters.map(({ xp }) => xp) }]),
  );
}

const CARD = 'Hidden Passage';
/** What only a manifest or a named card would put in a phone's storage. The Stash itself is no secret. */
const SECRETS = ['"kind":"item"', '"kind":"credits"', CARD];

/** Those of the secrets that a phone has stored, and those that its export of the match holds. */
export async function secretsOn(page: Page) {
  await saved(page);
  const rows = await Promise.all((['entries', 'records', 'summaries'] as const).map((store) => stored(page, store)));
  const download = page.waitForEvent('download');
  await tap(page, 'Menu', 'Export match', 'Close');
  const file = JSON.stringify(JSON.parse(await readFile(await (await download).path(), 'utf8')));
  const foundIn = (text: string) => SECRETS.filter((secret) => text.includes(secret));
  return { stored: foundIn(JSON.stringify(rows)), exported: foundIn(file) };
}

export async function importGang(page: Page, which: keyof typeof ROSTERS) {
  await tap(page, `Import the ${which} gang`);
  await preview(page, JSON.stringify({ gang: ROSTERS[which] }));
  await tap(page, 'Save gang');
}

/** Each player taps the large button in turn, and only the second tap takes the step. */
export async function bothGoOn(first: Page, second: Page) {
  await agreed(first, second);
  await first.getByTestId('advance').click();
  await expect(first.getByTestId('advance')).toContainText('Waiting for');
  await expect(second.getByText(/^Done: /)).toBeVisible();
  await advance(second);
  await agreed(first, second);
}

async function setUp(rats: Page, kings: Page) {
  await rats.getByRole('radio', { name: 'Campaign battle' }).check();
  await Promise.all([importGang(rats, 'first'), importGang(kings, 'second')]);
  await expect(rats.getByRole('button', { name: 'Set up step by step' })).toBeDisabled();
  await tap(kings, 'Bring this gang');
  await tap(rats, 'Set up step by step', 'Bilge Kings defends', 'The D3: 1');
  await expect(rats.getByText('writes the manifest on their own phone')).toBeVisible();
  await putInBox(kings, 1, 'Plasma gun');
  await putInBox(kings, 2, '25 credits');
  await tap(kings, 'Seal the manifest');
  await agreed(rats, kings);
  await tap(rats, /^Zone Mortalis/, 'Choose crews', 'Confirm the crew');
  await agreed(rats, kings);
  await tap(
    kings,
    'Odo rolls: 6',
    'Shuffle the deck',
    'Go to Tactics',
    'Deploy crews',
    'Start round 1',
    'Skip Priority',
  );
  await tap(kings, 'Menu', 'Corrections', 'Round: more', 'Round: more', 'Close');
  await agreed(rats, kings);
}

async function fight(rats: Page, kings: Page) {
  await tap(kings, /^Defender, Bilge Kings/);
  await kings.getByLabel('Card 1', { exact: true }).fill(CARD);
  await tap(kings, 'Close', 'Odo: set Out of Action');
  await agreed(rats, kings);
  await expect(kings.getByRole('group', { name: 'Who took Odo Out of Action?' })).toBeVisible();
  await expect(rats.getByRole('button', { name: 'Vex: set Pinned' })).toBeVisible();
  await Promise.all([tap(kings, 'Credit: Vex'), tap(rats, 'Marn: Active', 'Marn: set Pinned')]);
  await tap(rats, /^Box 1:/, 'Carrier: Vex', 'Carry off the battlefield', 'Menu', 'End the battle');
  await agreed(rats, kings);

  await expect(rats.getByTestId('advance')).toContainText('Waiting for');
  expect(await secretsOn(rats)).toEqual({ stored: [], exported: [] });
  expect(await secretsOn(kings)).toEqual({ stored: SECRETS, exported: [] });
  await tap(kings, 'Reveal the boxes', 'Yes, reveal them');
  await agreed(rats, kings);
}

async function settleUp(rats: Page, kings: Page) {
  const gangs = [
    [rats, 'Zinc Rats'],
    [kings, 'Bilge Kings'],
  ] as const;
  await Promise.all(
    gangs.map(async ([page, name]) => {
      await page.getByRole('radio', { name: 'D3 Reputation' }).check();
      await tap(page, `${name}’s Diversity roll: 2`);
    }),
  );
  await bothGoOn(rats, kings);
  await tap(kings, 'Die 1: 2', 'Die 2: 2');
  await bothGoOn(rats, kings);

  // The Kings are cut off while both gangs collect their income, and the Rats go on to Hiring without them.
  await kings.context().setOffline(true);
  await expect(cutOff(kings)).toBeVisible();
  await Promise.all([tap(rats, 'Income die: 4', 'Collect 40'), tap(kings, 'Income die: 2', 'Collect 20')]);
  await tap(rats, 'Continue', /^Waiting for/, /^Go on without/);
  await kings.context().setOffline(false);
  await agreed(rats, kings);

  async function hire(page: Page, name: string) {
    await page.getByLabel('Name', { exact: true }).fill(name);
    await page.getByLabel('Cost').fill('5');
    await tap(page, `Hire ${name}`);
  }
  await Promise.all([hire(rats, 'Nix'), hire(kings, 'Pip')]);
  await bothGoOn(rats, kings);

  async function buy(page: Page, item: string, price: number) {
    await page.getByLabel('Item', { exact: true }).fill(item);
    await page.getByLabel('Price').fill(String(price));
    await tap(page, 'Buy');
  }
  await Promise.all([buy(rats, 'Knife', 10), buy(kings, 'Lasgun', 15)]);
  await tap(rats, 'Continue');
  await buy(kings, 'Rope', 5);

  // A correction takes only its own phone back.
  await tap(kings, 'Menu', 'Correct an entry', 'Correct: Bilge Kings: income', 'Income die: 3', 'Collect 30');
  await agreed(rats, kings);
  await expect(phase(rats)).toHaveText('Post-Battle · Trading');
  await tap(kings, 'Continue');
  await advance(kings);
  await bothGoOn(kings, rats);
  await bothGoOn(rats, kings);
}

/**
 * Plays from The Raid's setup in a lobby to the end of the Post-Battle Sequence. The host has the first seat and attacks,
 * and the guest is cut off once, for which the phones must have met through a relay.
 */
export async function raidWithOwnGangs(host: Page, guest: Page) {
  await setUp(host, guest);
  await fight(host, guest);
  await settleUp(host, guest);
  for (const page of [host, guest]) {
    await expect(phase(page)).toHaveText('Rewards applied');
    await expect
      .poll(() => gangsOn(page))
      .toEqual({
        'Zinc Rats': { credits: 25, stash: ['Plasma gun', 'Knife'], xp: [4, 1, 0] },
        'Bilge Kings': { credits: 35, stash: ['Lasgun', 'Rope'], xp: [1, 0] },
      });
  }
  expect(JSON.stringify(await logOf(host))).not.toContain(CARD);
}
