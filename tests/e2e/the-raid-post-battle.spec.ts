import type { Page } from '@playwright/test';
import Papa from 'papaparse';
import { workbook } from '../support/workbook';
import { bounce, tap } from './support/app';
import { downloaded } from './support/files';
import { expect, test } from './support/fixtures';
import { importGangs, openGang, preview, putInBox, reload, SETUP, SKIP_SEQUENCE } from './support/the-raid';

const PROFILE = {
  M: '5"',
  WS: '4+',
  BS: '3+',
  S: 3,
  T: 3,
  W: 1,
  I: '4+',
  A: 1,
  Ld: '7+',
  Cl: '6+',
  Wil: '7+',
  Int: '8+',
};

/** A Leader, a Champion and five Gangers: a Gang Rating of 750, with 200 credits. */
function rows(gang: string, names: string) {
  const fighters = names.split(' ').map((name, place) => ({
    Gang: gang,
    Name: name,
    Type: ['Gang Queen', 'Death-Maiden'][place] ?? 'Sister',
    Cost: [200, 150][place] ?? 80,
    ...PROFILE,
    Equipment: 'Lasgun, Flak armour',
    'Stash credits': 200,
    Turf: 'Slag pit',
  }));
  return [Object.keys(fighters[0]!), ...fighters.map((fighter) => Object.values(fighter))];
}

const takeOut = (victim: string, by: string) => [
  new RegExp(`^${victim}: Active`),
  `${victim}: set Out of Action`,
  `Credit: ${by}`,
];
const dice = (first: number, second: number) => [`Die 1: ${first}`, `Die 2: ${second}`];
const TO_REWARDS = ['Menu', 'End the battle', 'Reveal the boxes', 'Yes, reveal them'];

/** From setup to round 3 of a Raid with two boxes, in which only the `starters` defend. */
async function raid(page: Page, roles: string[], boxes: string[], starters: string[]) {
  await page.goto(SETUP);
  await page.getByRole('radio', { name: 'The Raid' }).check();
  await tap(page, 'Set up step by step', ...roles, 'The D3: 1', 'Only I can see it');
  for (const [box, contents] of boxes.entries()) await putInBox(page, box + 1, contents);
  await tap(page, 'Seal the manifest', /^Zone Mortalis/, 'Choose crews', 'Confirm the crew');
  for (const name of starters) await tap(page, `${name} rolls: 6`);
  // Every die that the phone rolls from here on is a 1, so nobody else starts.
  await page.evaluate(() => (Math.random = () => 0));
  await tap(
    page,
    'Roll the rest for me',
    'Skip Priority',
    'Menu',
    'Corrections',
    'Round: more',
    'Round: more',
    'Close',
  );
}

/** A gang's headline figures, and what its CSV says beyond the imported cards. */
async function rosterOf(page: Page, gang: string) {
  await openGang(page, gang);
  const { data } = Papa.parse<Record<string, string>>(await downloaded(page, 'CSV'), {
    header: true,
    skipEmptyLines: true,
  });
  const cards = data.map((row) => {
    const marks = Object.keys(row).filter((column) => row[column] === 'yes');
    const changed = Object.entries(PROFILE).flatMap(([each, was]) =>
      row[each] === `${parseInt(`${was}`)}` ? [] : `${each} ${row[each]}`,
    );
    return [row.Name, `${row.Cost} cr`, `${row.XP} XP`, ...marks, ...changed, row.Injuries, row.Advancements]
      .filter(Boolean)
      .join(', ');
  });
  return {
    worth: await page.locator('section[data-figures]').getAttribute('data-figures'),
    stash: data[0]!['Stash items'],
    cards,
  };
}

test('two imported gangs fight three battles, and end as the same campaign does on paper', async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(SETUP);
  await page.getByRole('radio', { name: 'Campaign battle' }).check();
  await tap(page, 'Import the first gang');
  const buffer = Buffer.from(workbook(rows('Rust Saints', 'Orla Brand Cinder Wick Hob Cook Sorrel')));
  await page.getByLabel('File to import').setInputFiles({ name: 'roster.xlsx', mimeType: 'application/zip', buffer });
  await tap(page, 'Save gang', 'Import the second gang');
  await preview(page, Papa.unparse(rows('Sump Rats', 'Vex Moll Tick Ash Pike Dock Nails')));
  await tap(page, 'Save gang');

  // A free battle. All gain 1 XP, Vex 3 + 2 and 1 for the kill, and Brand 2.
  await page.getByRole('radio', { name: 'Another scenario' }).check();
  await page.getByLabel('Name of the scenario').fill('Tunnel Skirmish');
  await tap(page, 'Go to round 1 with whole crews', 'Priority: Rust Saints');
  for (const last of ['Sorrel', 'Nails'])
    await expect(page.getByRole('button', { name: `Ready: ${last}` })).toBeInViewport({ ratio: 1 });
  await tap(page, ...takeOut('Orla', 'Vex'), ...takeOut('Wick', 'Vex'), ...takeOut('Tick', 'Brand'));
  await tap(page, /^Hob: Active/, 'Hob: set Seriously Injured', 'Add VP: Sump Rats', '+3 VP');
  await tap(page, 'End the battle', 'Count the points', 'Apply to both gangs', 'Go on without it');
  // Hob succumbs and is Captured, Orla dies, Wick is critical and Tick loses an eye.
  await tap(page, 'Die: 2', 'Continue', ...dice(5, 5), 'Die 1: 6');
  await page.goto('#/');
  await reload(page);
  await page.getByRole('link', { name: /Tunnel Skirmish.*Post-Battle/ }).click();
  await tap(
    page,
    'Die 2: 6',
    'Put 1 other item in the Stash',
    ...dice(6, 2),
    ...dice(4, 4),
    'Continue',
    'Die: 5',
    'Continue',
  );
  // The Saints have 200 + 40, less 50 for the Doc and 55 for Cinder's Boltgun: 135.
  await tap(page, 'Income die: 4', 'Collect 40', 'Next gang');
  await reload(page);
  await tap(page, 'Continue');
  await tap(page, 'Brand', ...dice(2, 3), /^Pay/, 'Die: 6', 'Continue', 'Skip this step');
  await page.getByLabel('Item', { exact: true }).fill('Boltgun');
  await page.getByLabel('Price').fill('55');
  await page.getByLabel('Whom it is for').selectOption({ label: 'Cinder' });
  await tap(page, 'Buy', 'Next gang', 'Continue', 'Next gang', 'Vex 7 XP', /^Weapon Skill/, 'Continue');
  await tap(page, /^Brand Next in line/, 'Continue', 'Finish');

  // The Saints raid and win 2–1, with Wick and Tick sitting it out. Brand gains 1 + 3 + 1 XP, and Cinder 1 + 1.
  await raid(page, ['Sump Rats defends'], ['25 credits', '25 credits'], ['Vex', 'Moll']);
  await tap(
    page,
    ...takeOut('Moll', 'Brand'),
    /^Box 1:/,
    'Carrier: Cinder',
    'Carry off the battlefield',
    ...TO_REWARDS,
  );
  await page.getByRole('radio', { name: 'Slag pit' }).check();
  // Moll learns a lesson worth 2 XP. With the loot and Hob's ransom, the Saints have 150 and the Rats 185.
  await tap(page, 'Apply to both gangs', ...dice(1, 1), 'Die: 2', 'Continue');
  await tap(page, 'Hob: Ransom: more', 'Hob: Ransom: more', 'Trade back for 10', 'Continue', 'Next gang');
  await expect(page.getByText('Slag pit can’t be used')).toBeVisible();
  await tap(
    page,
    'Continue',
    'Skip this step',
    'Skip this step',
    'Brand 8 XP',
    /^Toughness/,
    'Skip this step',
    'Finish',
  );

  // The Rats win 2–0: they steal Orla's Lasgun and burn 25 credits. Hob gains 1 + 2 XP, and Pike is Hobbled.
  await raid(page, ['Rust Saints defends'], ['Lasgun', '25 credits'], ['Brand', 'Hob']);
  await tap(page, ...takeOut('Pike', 'Hob'), /^Box 1:/, 'Carrier: Tick', 'Carry off the battlefield');
  await tap(page, /^Box 2:/, 'Destroyed by attacker', ...TO_REWARDS);
  await page.getByRole('radio', { name: 'Slag pit' }).check();
  await tap(
    page,
    'Apply to both gangs',
    ...dice(4, 6),
    'Continue',
    'Skip this step',
    'Skip this step',
    'Skip this step',
    'Skip this step',
    'Finish',
  );

  expect(await rosterOf(page, 'Rust Saints')).toEqual({
    worth: 'Rust Saints: Gang Rating 635, Wealth 760, Credits 125, Reputation 3',
    stash: '',
    cards: [
      'Orla, 200 cr, 1 XP, Leader, Dead',
      'Brand, 180 cr, 1 XP, Leader, T 4, Toughness',
      'Cinder, 135 cr, 3 XP',
      'Wick, 80 cr, 1 XP',
      'Hob, 80 cr, 4 XP',
      'Cook, 80 cr, 2 XP',
      'Sorrel, 80 cr, 2 XP',
    ],
  });
  expect(await rosterOf(page, 'Sump Rats')).toEqual({
    worth: 'Sump Rats: Gang Rating 770, Wealth 955, Credits 185, Reputation 4',
    stash: 'Lasgun',
    cards: [
      'Vex, 220 cr, 4 XP, Leader, WS 3, Weapon Skill',
      'Moll, 150 cr, 5 XP, Champion',
      'Tick, 80 cr, 3 XP, BS 4, Eye Injury',
      'Ash, 80 cr, 2 XP',
      'Pike, 80 cr, 2 XP, In Recovery, M 4, Hobbled',
      'Dock, 80 cr, 2 XP',
      'Nails, 80 cr, 2 XP',
    ],
  });
  await expect(page.getByRole('img', { name: 'Gang Rating over time: 750, 770, 770, 770' })).toBeVisible();
});

test('a sequence keeps what is typed, and is corrected in the middle and taken back whole', async ({ page }) => {
  const credits = (name: string) => expect(page.getByRole('radio', { name })).toBeVisible();
  await page.setViewportSize({ width: 360, height: 640 });
  await importGangs(page);
  await openGang(page, 'Zinc Rats');
  await tap(page, /^Marn/);
  await page.getByRole('switch', { name: 'Captured' }).check();
  await page.getByLabel('New skill').fill('Dodge');
  await tap(page, 'Done');
  await page.goto(SETUP);
  await page.getByRole('radio', { name: 'Another scenario' }).check();
  await tap(page, 'Go to round 1 with whole crews', 'Skip Priority', /^Vex: Active/, 'Vex: set Out of Action');
  await tap(page, 'Credit: Odo', 'End the battle', 'Count the points');
  await page.getByLabel('New item').first().fill('Grapnel');
  await tap(page, 'Apply to both gangs');
  await tap(page, ...dice(2, 2), 'Continue');
  await expect(page.getByRole('group', { name: 'Who holds Marn?' })).toBeVisible();
  await tap(page, 'Bilge Kings');
  await tap(page, 'Continue');

  await page.getByLabel('Zinc Rats: Income', { exact: true }).fill('400');
  await page.getByRole('radio', { name: /^Bilge Kings/ }).check();
  await reload(page);
  await tap(page, 'Collect the other gang’s 400', 'Continue', 'Skip this step');
  await page.getByLabel('Item', { exact: true }).fill('Knife');
  await page.getByLabel('Price').fill('10');
  await page.getByLabel('Whom it is for').selectOption({ label: 'Vex' });
  await tap(page, 'Next gang', 'Continue');
  await expect(page.getByRole('dialog')).toContainText('Zinc Rats hasn’t bought, sold or moved Knife.');
  await tap(page, 'Go back to it', 'Buy', 'Menu');
  await tap(page, 'Correct an entry');
  await tap(page, 'Correct: Zinc Rats: income', 'Income die: 4', 'Collect 40');
  await credits('Zinc Rats: 30 cr');

  // The Knife was bought for Vex, who might not live through the right roll.
  await tap(page, 'Menu', 'Correct an entry', 'Correct: Vex: Out Cold');
  await expect(page.getByRole('dialog')).toContainText('Zinc Rats buys Knife');
  await tap(page, 'Take these back');
  await reload(page);
  await tap(page, ...dice(4, 4), 'Continue', 'Continue');
  await credits('Zinc Rats: 40 cr');
  await tap(page, ...SKIP_SEQUENCE);
  await tap(page, 'Take back the rewards and the sequence');
  await expect(page.getByTestId('advance')).toHaveText('Apply to both gangs');
  await tap(page, /^Undo/);
  await openGang(page, 'Zinc Rats');
  await expect(page.getByRole('button', { name: /^Marn/ })).toContainText('Held by Bilge Kings');
  await expect(page.getByRole('button', { name: 'Add one Grapnel' })).toBeVisible();
  await tap(page, /^Marn/);
  await expect(page.getByRole('button', { name: 'Add one Dodge' })).toBeVisible();
  await tap(page, 'Done');
  await expect(page.getByRole('button', { name: /^Vex/ })).toContainText(/In Recovery.*60 cr/);
});

test.describe('a bouncing finger', () => {
  test.use({ realTaps: true });

  test('rolls for one casualty', async ({ page }) => {
    const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
    await importGangs(page);
    await page.getByRole('radio', { name: 'Another scenario' }).check();
    const injure = (name: string) => [new RegExp(`^${name}: Active`), `${name}: set Seriously Injured`];
    const battle = [
      'Go to round 1 with whole crews',
      'Skip Priority',
      ...injure('Vex'),
      ...injure('Marn'),
      'End the battle',
    ];
    for (const name of [...battle, 'Count the points', 'Apply to both gangs', 'Go on without it'])
      await button(name).click({ delay: 310 });
    await bounce(button('Die: 2'));
    await expect(page.getByTestId('undo')).toHaveAccessibleName('Undo: Vex succumbs');
    await expect(page.getByRole('group', { name: 'Does Marn succumb?' })).toBeVisible();
  });
});
