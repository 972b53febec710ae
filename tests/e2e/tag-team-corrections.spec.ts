import { CARDS } from '../../machines/tag-team/cards/catalogue';
import { advance, damage, heal, turn } from '../machines/tag-team/support';
import { saved, tap } from './support/app';
import { expect, test } from './support/fixtures';
import { openFight } from './support/tag-team';

const played = (ids: string[], ...names: string[]) => [
  ...names.map((name, seat) => {
    const card = CARDS.find((each) => each.name === name)!;
    return { type: 'pick', seat, play: { card, place: ids.indexOf(card.fighter) } };
  }),
  advance,
];

test('a changed card asks what the Trees gained, through a reload, and the log is rewritten', async ({ page }) => {
  const ids = ['merlin', 'dragon', 'morgan', 'excalibur'];
  await openFight(page, ids, [
    ...played(ids, 'Hide of Iron', 'My Eyes See All'),
    ...played(ids, 'Word in the Forgotten Tongue', 'Sword of Destiny'),
  ]);
  const change = ['Menu', 'Match log', 'Change a card: Round 1, Turn 1'];
  await tap(page, ...change, 'Student of the Ancient Knowledge', 'Add 3 Direct Damage (Opponent)');
  await saved(page);
  await page.reload();
  await tap(page, ...change, 'Done');
  await expect(page.getByRole('dialog')).toContainText(/Excalibur: HP 7.→.4/);
  await tap(page, 'Change it', 'Menu', 'Match log');
  await expect(page.getByRole('dialog')).toContainText('Excalibur 7 → 4');

  // The button is at the foot of a scrolled sheet, and the question that follows is at its head.
  await page.setViewportSize({ width: 320, height: 568 });
  await tap(page, 'Change a card: Round 1, Turn 1', 'Answer its questions again');
  await expect(page.getByText('What did the Trees give')).toBeInViewport({ ratio: 0.9 });
});

test('a corrected figure is moved back to the Turn in which it went wrong', async ({ page }) => {
  const byHand = [{ type: 'entry', entry: 'direct' }, ...turn(damage(0, 6)), ...turn(heal(0, 2))];
  await openFight(page, ['golem', 'joan', 'mordred', 'shango'], byHand);
  await tap(page, /^Golem: HP 21/, 'Golem: HP: more', 'Golem: HP: more', 'It was wrong earlier');
  await tap(page, /^Round 1, Turn 1/, 'Change it');
  await expect(page.getByRole('button', { name: /^Golem: HP 23,.* Power 1/ })).toBeVisible();
});

test('with enlarged text, the Build step shows all four Fighters’ HP', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const ids = ['golem', 'joan', 'mordred', 'shango'];
  await openFight(page, ids, [...played(ids, 'Fist of Clay', 'Dark Power'), ...played(ids, 'Holy Shield', 'Aflame!')]);
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  for (const index of ids.keys()) await expect(page.locator('.fighter-hp').nth(index)).toBeInViewport({ ratio: 1 });
  await tap(page, 'Amy: resolve Turn 1');
  await expect(page.getByTestId('phase')).toHaveText('Round 2 · Turn 2 of 3');
});
