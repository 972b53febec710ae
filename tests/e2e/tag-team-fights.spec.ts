import { CARDS } from '../../machines/tag-team/cards/catalogue';
import { dealtFight } from '../games/tag-team/dealt';
import { saved, tap } from './support/app';
import { expect, test } from './support/fixtures';
import { half, openFight, playDealt } from './support/tag-team';

test.use({ viewport: { width: 360, height: 640 } });

const FIGHTS = [
  ['milady', 'golem', 'fey-folk', 'mephisto'],
  ['bodvar', 'wild-bunch', 'wong-fei-hung', 'shango'],
  ['joan', 'mordred', 'ching-shih', 'maman-brijit'],
  ['excalibur', 'milady', 'green-knight', 'perceval'],
  ['dragon', 'merlin', 'morgan', 'mephisto'],
];

for (const ids of FIGHTS) {
  test(`a whole Fight by the cards takes at most 2.2 taps a Turn: ${ids.join(', ')}`, async ({ page }) => {
    const { taps, turns } = await playDealt(page, ids, 12);
    console.log(`${ids.join(', ')}: ${taps} taps for ${turns} Turns, ${(taps / turns).toFixed(2)} a Turn`);
    expect(taps / turns).toBeLessThanOrEqual(2.2);
  });
}

/** A Fight whose Round 2 has had one Turn. */
async function openInRound2(page: Parameters<typeof openFight>[0]) {
  const ids = ['joan', 'golem', 'ching-shih', 'mordred'];
  const steps = dealtFight(ids, 3);
  const last = steps.findIndex(({ state }) => state.context.clock.round === 2 && state.context.clock.turn === 2);
  await openFight(
    page,
    ids,
    steps.slice(0, last + 1).map(({ command }) => command),
  );
}

test('both seats see the Turn, a card is explained facing its reader, and known cards can stay face down', async ({
  page,
}) => {
  await openInRound2(page);
  const cards = (seat: number) => half(page, seat).getByTestId('played-card');
  await expect(cards(0)).toHaveCount(2);
  await expect(cards(1)).toHaveText((await cards(0).allTextContents()).toReversed());

  const sheet = page.getByRole('dialog');
  for (const [seat, rotate] of ['none', '180deg'].entries()) {
    await cards(seat).first().click();
    await expect(sheet).toContainText('What happened');
    await expect(sheet).toHaveCSS('rotate', rotate);
    await tap(page, 'Close');
  }
  await tap(page, /^Golem: HP/);
  await expect(sheet).toContainText('On reaching or passing 20, 15 and 10 HP, you gain 1 Power.');
  await tap(page, 'Done', 'Menu', 'Keep known cards face down');
  await expect(page.getByTestId('card')).toHaveText(['Face down', 'Face down']);
  await page.getByTestId('advance').click();
  await expect(page.getByTestId('phase')).toHaveText('Round 2 · Turn 3 of 3');
});

test('a wrong card is changed from the log as one entry, through a reload, and one Undo takes it back', async ({
  page,
}) => {
  await openInRound2(page);
  const figures = () =>
    page.locator('[data-figures]').evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute('data-figures')));
  const before = await figures();
  const change = ['Menu', 'Match log', 'Change a card: Round 1, Turn 1'];
  await tap(page, ...change, 'Fist of Clay');
  await saved(page);
  await page.reload();
  await tap(page, ...change);
  await expect(page.getByRole('dialog')).toContainText(/Round 1, Turn 1.*What would change.*HP \d+.→.\d+/);
  await tap(page, 'Change it');
  await expect(page.getByTestId('undo')).toHaveAccessibleName('Undo: Card changed in Round 1, Turn 1');
  expect(await figures()).not.toEqual(before);
  await page.getByTestId('undo').click();
  await expect.poll(figures).toEqual(before);
});

test('an answer for a changed card outlives a reload, but not an Undo of its Turn', async ({ page }) => {
  const ids = ['milady', 'golem', 'joan', 'mordred'];
  const picks = ['Dressed to Kill', 'Dark Power'].map((name, seat) => {
    const card = CARDS.find((each) => each.name === name)!;
    return { type: 'pick', seat, play: { card, place: ids.indexOf(card.fighter) } };
  });
  await openFight(page, ids, [...picks, { type: 'advance' }, ...picks, { type: 'advance' }]);
  const sheet = page.getByRole('dialog');
  const change = ['Menu', 'Match log', 'Change a card: Round 1, Turn 2'];
  await tap(page, ...change, 'Checkmate');
  await expect(sheet).toContainText('Which Scheme was revealed?');
  await tap(page, 'Poison');
  await saved(page);
  await page.reload();
  await tap(page, ...change);
  await expect(sheet).toContainText('What would change');

  await tap(page, 'Close');
  await page.getByTestId('undo').click();
  await page.getByTestId('advance').click();
  await tap(page, ...change);
  await expect(sheet).toContainText('Which card was wrong?');
});

test('a card is made and edited in the library, outside a Fight', async ({ page }) => {
  await page.goto('#/tools/tag-team/fighters');
  await tap(page, /^Shango/);
  await expect(page.getByRole('article')).toHaveCount(6);
  await tap(page, 'New card');
  await page.getByText('Other Actions').click();
  await tap(page, 'Add Give Aflame');
  await page.getByText('Success, THEN and more').click();
  await page.getByRole('combobox', { name: 'Only if' }).selectOption({ label: 'Aflame is held' });
  await page.getByLabel('Whose').selectOption('opponent');
  await tap(page, 'Save card', 'Edit Give Aflame', /Amount: more/, 'Save card');
  await expect(page.getByRole('article').last()).toContainText(
    'If the Opponent holds the Aflame token, the Opponent takes 2 Aflame tokens.',
  );
});
