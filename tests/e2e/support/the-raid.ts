import { expect, type Page } from '@playwright/test';
import { saved, tap } from './app';

export async function reload(page: Page) {
  await saved(page);
  await page.reload();
}

export async function putInBox(page: Page, box: number, contents: string) {
  await page
    .getByRole('group', { name: `Box ${box}` })
    .getByRole('radio', { name: contents })
    .check();
}

export const SKIP_SEQUENCE = ['Menu', 'Skip the rest of the sequence'];
/** Applies a sheet on which a Diversity Incentive is unclaimed, and skips what follows. */
export const APPLY_ALONE = ['Apply to both gangs', 'Go on without it', ...SKIP_SEQUENCE];

export const SETUP = '#/new/the-raid';

export async function openGang(page: Page, name: string) {
  await page.goto('#/tools/the-raid/gangs');
  await page.getByRole('link', { name: new RegExp(`^${name}`) }).click();
}

const ganger = (name: string) => ({ name, type: 'Ganger', status: 'Alive', cost: '60', xp: '0' });
export const ROSTERS = {
  first: { gang_name: 'Zinc Rats', gangers: ['Vex', 'Marn'].map(ganger) },
  second: { gang_name: 'Bilge Kings', credits: '30', gang_stash: ['Plasma gun'], gangers: ['Odo'].map(ganger) },
};

export async function preview(page: Page, text: string) {
  await page.getByLabel('Paste one fighter').fill(text);
  await tap(page, 'Preview');
  await expect(page.getByRole('dialog', { name: /^Check/ })).toBeVisible();
}

/** Leaves setup with the Zinc Rats in the first seat, against the order of their names. */
export async function importGangs(page: Page) {
  await page.goto(SETUP);
  await page.getByRole('radio', { name: 'Campaign battle' }).check();
  for (const [seat, gang] of Object.entries(ROSTERS)) {
    await tap(page, `Import the ${seat} gang`);
    await preview(page, JSON.stringify({ gang }));
    // By keyboard, because this button is where Preview was, and with `realTaps` a quick tap there counts as a bounce.
    await page.getByRole('button', { name: 'Save gang' }).press('Enter');
  }
}

/** From setup to the manifest, which holds all of the Bilge Kings' Stash. */
export async function fillBoxes(page: Page) {
  await tap(page, 'Set up step by step', 'Bilge Kings defends', 'The D3: 1', 'Only I can see it');
  await putInBox(page, 1, 'Plasma gun');
  await putInBox(page, 2, '25 credits');
}

/** From setup to a reward sheet on which the Zinc Rats have stolen both boxes and rolled 3 Reputation. */
export async function stealEverything(page: Page) {
  await fillBoxes(page);
  await tap(
    page,
    'Seal the manifest',
    'Roll the rest for me',
    'Skip Priority',
    'Menu',
    'Corrections',
    'Round: more',
    'Round: more',
    'Close',
  );
  await tap(
    page,
    /^Box 1:/,
    'Carrier: Vex',
    'Carry off the battlefield',
    /^Box 2:/,
    'Carrier: Marn',
    'Carry off the battlefield',
  );
  await tap(page, 'Menu', 'End the battle', 'Reveal the boxes', 'Yes, reveal them');
  await page.getByRole('radio', { name: 'D3 Reputation' }).first().check();
  await tap(page, 'Zinc Rats’s Diversity roll: 3');
}
