import type { Page } from '@playwright/test';
import { advance, bounce, openSample, saved, tap } from './support/app';
import { expect, test } from './support/fixtures';
import { answer, button, dice, field, pick, tile } from './support/tag-raid';

const CARDS = '#/tools/tag-raid/cards';

test.use({ viewport: { width: 360, height: 640 } });

async function reload(page: Page) {
  await saved(page);
  await page.reload();
}

/** How many touches the page receives during some play. A label's tap on its field is one touch. */
async function tapsOf(page: Page, play: () => Promise<unknown>) {
  const counter = await page.evaluateHandle(() => {
    const seen = { taps: 0 };
    addEventListener('pointerdown', () => seen.taps++, true);
    return seen;
  });
  await play();
  return (await counter.jsonValue()).taps;
}

async function expectNoScrolling(page: Page) {
  for (const [width, height] of [
    [640, 360],
    [360, 640],
  ] as const) {
    await page.setViewportSize({ width, height });
    const scrolling = () =>
      [...document.querySelectorAll('dialog, dialog *')]
        .filter((box) => /auto|scroll/.test(getComputedStyle(box).overflowY))
        .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.className);
    await expect.poll(() => page.evaluate(scrolling), `${width}×${height}`).toEqual([]);
    await expect(page.getByRole('table', { name: 'Odds' })).toBeInViewport({ ratio: 1 });
  }
}

test('a shot takes four taps and one a die, and Wounds alone take two', async ({ page }) => {
  await openSample(page, 'tag-raid');
  const undo = page.getByTestId('undo');
  const aim = async () => {
    await tap(page, 'Roll against Amy');
    await pick(page, 'Short');
    await tap(page, 'Amy has Cover');
  };
  expect(await tapsOf(page, () => tap(page, 'Hit: Bo wounds Zara', '1 Wound'))).toBe(2);
  await expect(undo).toHaveAccessibleName('Undo: Bo wounds Zara for 1');

  // Both attack dice and the ARO, then a Saving Roll.
  const faces = [5, 20, 20, 1];
  const withDice = async () => {
    await aim();
    await dice(page, ...faces);
    await tap(page, 'Deal 1 Wound to Amy');
  };
  expect(await tapsOf(page, withDice)).toBe(4 + faces.length);
  await expect(undo).toHaveAccessibleName('Undo: Bo wounds Amy for 1');

  // Undo brings the dice back, so one wrong face is two taps to change.
  await undo.click();
  await tap(page, 'Resume the roll', 'Amy’s Saving Roll 1: 1, Wound');
  await dice(page, 19);
  await tap(page, 'Done: no Wounds');

  // The range and the Cover are as they were, and the phone rolls the first dice again.
  await page.evaluate((left) => (Math.random = () => ((left.shift() ?? 1) - 0.5) / 20), faces);
  expect(await tapsOf(page, () => tap(page, 'Roll against Amy', 'Roll and deal'))).toBe(2);
  await expect(undo).toHaveAccessibleName('Undo: Bo wounds Amy for 1');
  await expect(button(page, /^Bo: SV/)).toHaveAccessibleName(/^Bo: SV 6, 2 dice, 12 −3\sCover −3\sTrait$/);
});

test('the duel fits one screen either way up, says what it applies, and a MOD ends with its roll', async ({ page }) => {
  await openSample(page, 'tag-raid');
  await tap(page, 'Roll against Zara');
  await page.getByLabel('Zara’s action').selectOption('Sample cannon');
  await expect(page.getByRole('dialog')).toContainText('AP halves Bo’s Armor of 5. A hit Slows Bo, saved or not.');
  await expectNoScrolling(page);
  await tap(page, 'Stoorworm');
  await expectNoScrolling(page);
  await tap(page, 'Stoorworm', /^Bo: SV 15/, 'Bo: Attack MOD: less', 'Done');
  await expect(button(page, /^Bo: SV 14/)).toBeVisible();
  await dice(page, 20, 20, 3);
  await expectNoScrolling(page);
  await dice(page, 20);
  await tap(page, 'Done: no Wounds');
  await expect(tile(page, 'Bo')).toHaveAccessibleName(/Slowed/);
  await tap(page, 'Roll against Zara');
  await expect(button(page, /^Bo: SV 15/)).toBeVisible();
});

test('with enlarged text the Units show whole, and the duel’s halves keep apart', async ({ page }) => {
  await openSample(page, 'tag-raid');
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  for (const name of ['Amy', 'Bo', 'Carlos', 'Zara']) {
    const outside = (box: HTMLElement) => {
      const frame = box.getBoundingClientRect();
      return [...box.querySelectorAll('span')]
        .filter((part) => /^(\d+|(Teseum|T-Bezoar|Warehouse) \d+)$/.test(part.textContent))
        .map((part) => part.getBoundingClientRect())
        .map(
          ({ left, right, top, bottom }) =>
            left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom,
        );
    };
    await expect.poll(async () => new Set(await tile(page, name).evaluate(outside)), name).toEqual(new Set([false]));
  }
  await page.setViewportSize({ width: 640, height: 360 });
  await tap(page, 'Roll against Amy');
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  const odds = (await page.getByRole('table', { name: 'Odds' }).boundingBox())!;
  expect(odds.width).toBeGreaterThan(500);
  expect((await button(page, 'Bo’s die 1: empty').boundingBox())!.y).toBeGreaterThan(odds.y + odds.height);
});

test('cards are entered once, for this match, the next, and another phone', async ({ page, openPhone, scratch }) => {
  await page.goto('#/new/tag-raid');
  for (const [seat, name] of ['Bo', 'Amy'].entries()) await page.getByLabel(`Player ${seat + 1}’s name`).fill(name);
  for (const wounds of await page.getByLabel('Wounds', { exact: true }).all()) await wounds.fill('2');
  await page.getByRole('switch', { name: /Shuffle/ }).click();
  await tap(page, 'Start the match', 'Start Round 1', 'Deploy the MegaBeast', 'Pin a card', 'New Attack');
  await field(page, 'Attack’s name').fill('Bite');
  await tap(page, 'Save Attack');
  await field(page, 'What the Event does').fill('Dust');
  await page.getByText('Its MODs to every TAG').click();
  await tap(page, 'Ranged Attack MOD: less', 'Done', 'Event done', 'On to the Turns');
  await expect(button(page, 'Pinned: Dust (Ranged Attack −1). The MegaBeast attacks with Bite')).toBeVisible();

  await tap(page, 'Bo’s Tools', 'Container 1');
  await expect(button(page, 'Bite')).toBeHidden();
  await tap(page, 'New Tool');
  await field(page, 'Tool’s name').fill('Rattler');
  await reload(page);
  await tap(page, 'Save Tool');
  await expect(button(page, 'Container 1')).toBeDisabled();
  await tap(page, 'Close', 'Roll against Amy');
  await answer(page, {
    'What does Amy attack with?': 'It Evades',
    'Rattler’s Burst?': 1,
    'Bo’s Ranged Attack?': 12,
    'Rattler’s MOD at Mid Range?': '+3',
    'Rattler’s Damage?': 14,
    'Amy’s Armor?': 4,
    'Amy’s Evade?': 10,
  });
  await dice(page, 14);
  await page.goBack();
  await tap(page, 'Resume the roll');
  await dice(page, 9, 10);
  await reload(page);
  await dice(page, 1);
  await tap(
    page,
    'Deal 2 Wounds to Amy',
    'Hits back: Amy wounds Bo',
    '2 Wounds',
    'Pick up Bo’s Loot: 1 Teseum and Rattler',
  );
  await expect(tile(page, 'Bo')).toHaveAccessibleName(/holding Rattler/);
  for (let step = 0; step < 3; step++) await advance(page);
  await expect(button(page, /^Pinned/)).toBeHidden();
  await tap(page, 'Menu', 'Declare the result', 'Bo wins');
  await saved(page);

  const playAgain = async (phone: Page) => {
    await phone.goto('#/new/tag-raid');
    await phone.getByRole('switch', { name: /Shuffle/ }).setChecked(false);
    await tap(phone, 'Start the match', 'Start Round 1', 'Event done', /^Roll against (Amy|Player 2)/);
    await tap(phone, 'Rattler', 'It Evades');
    await dice(phone, 14, 9, 10);
    await tap(phone, /^Deal 1 Wound/);
  };

  await page.goto('#/new/tag-raid');
  await page.getByRole('link', { name: 'Cards' }).click();
  const download = page.waitForEvent('download');
  await tap(page, 'Export the cards');
  await (await download).saveAs(`${scratch}/cards.json`);

  // The other phone has already entered part of two cards.
  const { page: other } = await openPhone();
  await other.goto(CARDS);
  await tap(other, 'New Tool');
  await field(other, 'Tool’s name').fill('Rattler');
  await field(other, 'Damage').fill('14');
  await field(other, 'Burst').fill('1');
  await tap(other, 'Save Tool');
  await other.getByRole('link', { name: /^Rockeater/ }).click();
  await field(other, 'Wounds').fill('2');
  await other.getByRole('link', { name: 'Back' }).click();
  await other.getByLabel('File to import').setInputFiles(`${scratch}/cards.json`);
  await tap(other, 'Import', 'Done', 'Merge as Ranged · Damage 14 · Burst 1 · N · Mid +3');
  const cards = (phone: Page) => phone.getByRole('main').getByRole('link');
  await expect(cards(other)).toHaveText(await cards(page).allTextContents());
  await expect(button(other, 'Delete Dust')).toBeVisible();
  await playAgain(page);
  await playAgain(other);
});

test('the dice at home: odds, cancelling, saves, a split Burst and the MegaBeast', async ({ page }) => {
  const main = page.getByRole('main');
  await page.goto('#/tools/tag-raid/dice');
  await tap(page, 'Against Rockeater', 'New Tool');
  await field(page, 'Tool’s name').fill('Rattler');
  await pick(page, 'DA');
  await field(page, 'Burst').fill('21');
  await tap(page, 'Save Tool');
  await expect(page.getByRole('alert')).toContainText('“21” isn’t a whole number');
  await field(page, 'Burst').fill('1');
  await tap(page, 'Save Tool');
  await answer(page, {
    'What does Rockeater attack with?': 'Rattler',
    'StoneBreaker’s Ranged Attack?': 12,
    'MOD at Mid Range?': '+3',
    'Damage?': 14,
    'Rockeater’s Armor?': 3,
    'Rockeater’s Ranged Attack?': 9,
    'StoneBreaker’s Armor?': 5,
  });
  await expect(main).toContainText('StoneBreaker’s Armor: 5. Tap StoneBreaker’s tile to change it.');
  await tap(page, 'Rockeater has Cover');
  // One die each on SV 12: of the 400 rolls, 12 × 8 meet a failure and 66 beat a lower success.
  await expect(page.getByRole('row', { name: /^StoneBreaker 41%/ })).toBeVisible();

  await tap(page, /^StoneBreaker: SV/, /^Edit Rattler/);
  await field(page, 'Burst').fill('2');
  await tap(page, 'Save Tool');
  await dice(page, 12, 5, 9);
  for (const name of ['die 1: 12, Critical', 'die 2: 5, Cancelled: lower', 'die 1: 9, Cancelled by Critical'])
    await expect(page.getByRole('button', { name })).toBeVisible();
  await expect(main).toContainText('Rockeater makes 3 Saving Rolls: 9 or more is safe');
  await dice(page, 8, 9, 1);
  await expect(main).toContainText('Rockeater takes 2 Wounds');

  await tap(page, 'Next roll', 'MegaBeast');
  await answer(page, { 'What does MegaBeast attack with?': 'No Attack', 'Threat in front?': 8 });
  await dice(page, 20, 20, 9);
  await expect(main).toContainText('MegaBeast takes 2 Wounds');
});

test('playing leaves the library as it was, and each phone’s first MegaBeast is its own', async ({
  page,
  openPhone,
  scratch,
}) => {
  const begin = async (phone: Page, name: string) => {
    await phone.goto('#/new/tag-raid');
    await phone.getByRole('group', { name: 'MegaBeast', exact: true }).getByLabel('Name').fill(name);
    for (const wounds of await phone.getByLabel('Wounds', { exact: true }).all()) await wounds.fill('2');
    await phone.getByRole('switch', { name: /Shuffle/ }).click();
    await tap(phone, 'Start the match', 'Start Round 1');
    await saved(phone);
  };
  await page.goto(CARDS);
  await tap(page, 'New Tool');
  await field(page, 'Tool’s name').fill('Rattler');
  await tap(page, 'Save Tool');
  await begin(page, 'Worm');

  await tap(page, 'Deploy the MegaBeast', 'Pin a card');
  await field(page, 'What the Event does').fill('Dust');
  await page.getByText('Its MODs to every TAG').click();
  await tap(page, 'Ranged Attack MOD: less', 'Pin', 'Unpin Dust');
  await field(page, 'What the Event does').fill('dust');
  await tap(page, 'Pin');
  await expect(
    page
      .getByRole('group', { name: 'This Round’s cards' })
      .getByRole('paragraph')
      .filter({ hasText: 'Dust (Ranged Attack −1)' }),
  ).toBeVisible();
  await field(page, 'What the Event does').fill('Dust');
  await tap(page, 'Evade MOD: more', 'Done', 'Event done', 'On to the Turns');
  await expect(button(page, 'Pinned: Dust (Evade +1)')).toBeVisible();

  await tap(page, 'Roll against Worm');
  await answer(page, { 'What does Player 1 attack with?': 'It Evades', 'What does Worm attack with?': 'Rattler' });
  await page.goBack();
  await tap(page, 'Player 1’s Tools', 'Container 1');
  await expect(button(page, 'Rattler')).toBeVisible();

  await page.goto(CARDS);
  await expect(page.getByText('Dust (Ranged Attack −1)')).toBeVisible();
  const download = page.waitForEvent('download');
  await tap(page, 'Export the cards');
  await (await download).saveAs(`${scratch}/cards.json`);
  const { page: other } = await openPhone();
  await begin(other, 'Crab');
  await other.goto(CARDS);
  await other.getByLabel('File to import').setInputFiles(`${scratch}/cards.json`);
  await tap(other, 'Import');
  await expect(other.getByRole('link', { name: /^(Crab|Worm)/ })).toHaveText([
    /^Crab Full\sWounds\s2$/,
    /^Worm Full\sWounds\s2$/,
  ]);
});

test('an unfinished roll stays in its Order and waits for Undo, and a card corrected in a match stays in it', async ({
  page,
}) => {
  await openSample(page, 'tag-raid');
  await tap(page, 'Roll against Zara');
  await dice(page, 7);
  await tap(page, 'Close');
  await page.getByTestId('advance').click();
  await tap(page, 'Resume the roll', 'Close', 'Next Order', 'Go on without it', 'Roll against Zara');
  await expect(button(page, 'Bo’s die 1: empty')).toBeVisible();
  await tap(page, 'Close');
  await page.getByTestId('undo').click();
  await tap(page, 'Roll against Zara');
  await dice(page, 7);
  await tap(page, 'Close');
  await page.getByTestId('advance').click();
  await tap(page, 'Go on without it');
  await page.getByTestId('undo').click();
  await tap(page, /^Zara: \d/);
  await pick(page, 'Card');
  await field(page, 'Armor').fill('6');
  await tap(page, 'Close', 'Resume the roll');
  await dice(page, 20, 20);
  await expect(page.getByRole('dialog')).toContainText('Zara makes 1 Saving Roll: 9 or more is safe');
  await page.goto(CARDS);
  await expect(page.getByRole('link', { name: /Nothing entered yet/ })).toHaveCount(4);
});

test('a correction asks what it needs through a reload, and one made in the dice reaches the saved card', async ({
  page,
}) => {
  await page.goto('#/new/tag-raid');
  for (const [seat, name] of ['Bo', 'Amy'].entries()) await page.getByLabel(`Player ${seat + 1}’s name`).fill(name);
  for (const wounds of await page.getByLabel('Wounds', { exact: true }).all()) await wounds.fill('3');
  await page.getByRole('switch', { name: /Shuffle/ }).click();
  await tap(page, 'Start the match', 'Start Round 1', 'Event done', 'Roll against Amy', 'New Tool');
  for (const [name, text] of [
    ['Tool’s name', 'Rattler'],
    ['Damage', '14'],
    ['Burst', '1'],
  ] as const)
    await field(page, name).fill(text);
  await tap(page, 'Save Tool', 'It Evades');
  await answer(page, { 'Bo’s Ranged Attack?': 10, 'MOD at Mid Range?': 0, 'Amy’s Armor?': 4, 'Amy’s Evade?': 10 });
  await dice(page, 11, 20);
  await tap(page, 'Done: no Wounds', 'Roll against Amy', /^Bo: SV 10/);
  await field(page, 'Ranged Attack').fill('12');
  await expect(page.getByRole('alert').first()).toContainText('Amy now makes one more Saving Roll against Bo');
  await tap(page, 'Done', 'Close');
  await reload(page);
  await tap(page, 'Finish the correction', 'The missing die: 3', 'Done');
  await expect(tile(page, 'Bo')).toHaveAccessibleName(/^Bo: 1 Unit/);

  await tap(page, 'Menu', /^Match log/, 'Change: Bo wounds Amy for 1');
  await field(page, 'Amy’s Saving Roll 1').fill('13');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('dialog').getByRole('status').first()).toContainText(/Bo now has .* \(was 1 Teseum\)/);
  await tap(page, 'Done');
  await expect(tile(page, 'Bo')).toHaveAccessibleName(/^Bo: 0 Units/);
  await page.goto(CARDS);
  await expect(page.getByRole('link', { name: /^StoneBreaker.*Ranged\sAttack\s12/ })).toBeVisible();
});

test('on a small phone the dice keep clear of the status bar, and clip no letter', async ({ page, context }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 20 } });
  await openSample(page, 'tag-raid');
  await tap(page, 'Roll against Amy');
  await expect(page.getByRole('table', { name: 'Odds' })).toBeVisible();
  const { top, clipped } = await page.getByRole('dialog').evaluate((sheet) => {
    for (const animation of document.getAnimations()) animation.finish();
    const isClipped = (box: Element) => {
      const text = document.createRange();
      text.selectNodeContents(box);
      return text.getBoundingClientRect().bottom > box.getBoundingClientRect().bottom + 0.5;
    };
    const cut = [...sheet.querySelectorAll('span, th, p')].filter(
      (box) => getComputedStyle(box).overflowY === 'hidden',
    );
    return {
      top: Math.min(...[...sheet.querySelectorAll('button')].map((key) => key.getBoundingClientRect().top)),
      clipped: cut.filter(isClipped).map(({ textContent }) => textContent),
    };
  });
  expect(top).toBeGreaterThanOrEqual(20);
  expect(clipped).toEqual([]);
  await expect(button(page, 'Roll and deal')).toBeInViewport({ ratio: 1 });
});

test.describe('a bouncing finger', () => {
  test.use({ realTaps: true });

  test('answers one question, and deals a roll once', async ({ page }) => {
    await openSample(page, 'tag-raid');
    // With the lowest roll every time, Bo's successes are under the Threat Level.
    await page.evaluate(() => (Math.random = () => 0));
    await bounce(button(page, 'Roll against Stoorworm'));
    await bounce(button(page, 'Roll and deal'));
    await bounce(button(page, 'Back to the table'));
    await expect(page.getByTestId('undo')).toHaveAccessibleName('Undo: Stoorworm wounds Bo for 1');

    await page.goto('#/tools/tag-raid/dice');
    await button(page, 'Against Rockeater').press('Enter');
    await page.getByLabel('StoneBreaker’s action').selectOption('Evades');
    await page.getByLabel('Rockeater’s action').selectOption('Evades');
    await bounce(button(page, '12'));
    await expect(page.getByRole('group', { name: 'Rockeater’s Evade?' })).toBeVisible();
  });
});
