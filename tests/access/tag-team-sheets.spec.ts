import { openSample } from '../e2e/support/app';
import { test } from '../e2e/support/fixtures';
import { openFight } from '../e2e/support/tag-team';
import { press, tabTo } from './support/access';
import { tour } from './support/tour';

test.use({ viewport: { width: 320, height: 568 } });

test('the clock, a Fighter’s other tabs and the deck order', async ({ page }) => {
  const { sheet, screen, choose, audit, close } = tour(page);
  await openSample(page, 'tag-team');
  await sheet('Round length and Turn', 'Menu', 'Round length and Turn');
  await close();
  await sheet('Excalibur', 'Amy: adjust this Turn', 'Excalibur: more', 'Excalibur: HP to maximum');
  await choose(/^Entered/);
  await audit('the Actions entered');
  await press(page, 'Clear them all', 'Done', 'Menu', 'Show deck order in the Build step', 'Resolve Turn');
  await screen('Build step', 'Resolve, then Build');
});

test('a Turn asks whether a card has the star', async ({ page }) => {
  const { screen } = tour(page);
  await openFight(page, ['morgan', 'joan', 'golem', 'mordred']);
  await press(page, 'My Eyes See All', 'Protect the Innocent', 'Resolve Turn', 'Resolve, then Build', 'Start Round 2');
  await screen('have the star?', 'Resolve Turn');
  await screen('Turn 2 of 3', 'A plain copy');
});

test('a Turn asks which opponent a card is aimed at', async ({ page }) => {
  const { screen } = tour(page);
  await page.goto('#/new/tag-team');
  await press(page, /^Excalibur/, /^Merlin/, 'Start the Fight', 'The Greenwood Sap', 'The Questing Knight');
  await press(page, 'Resolve Turn', 'Resolve, then Build', 'Done', 'Start Round 2');
  await press(page, 'Player 1: other card', 'Dark Ritual', 'Player 2: other card', 'Hide of Iron', 'Resolve Turn');
  await press(page, 'Player 1: other card', 'Word in the Forgotten Tongue');
  await press(page, 'Player 2: other card', 'Soul of the Wyrm', 'Resolve Turn');
  await screen('Which opponent?', 'Player 1: other card', 'The Greenwood Sap', 'Coup de Grâce', /^Resolve/);
  await screen('Build step', 'Merlin Partner');
});

test('a draft from two boxes, and a Fighter of one’s own', async ({ page }) => {
  const { sheet, screen, type } = tour(page);
  await page.goto('#/new/tag-team');
  await press(page, 'Draft or random');
  await tabTo(page, page.getByRole('switch', { name: /^First box/ }));
  await page.keyboard.press('Space');
  await sheet('The 12 in this draft', /^Standard Draft/);
  await sheet('First pick', 'Shuffle and deal');
  for (const _ of ['first', 'second']) {
    await press(page, 'Only I can see it');
    await tabTo(page, page.getByRole('dialog').getByRole('button', { name: 'HP' }).first());
    await page.keyboard.press('Space');
    await press(page, 'Lay face down');
  }
  await screen('Both have picked');
  await sheet('Second pick', 'Reveal the picks');

  await page.goto('#/tools/tag-team/fighters');
  await press(page, 'Make a Fighter', /^Add.* track icon/, /^Add.* Temporary Power/, /^Add.* token$/);
  await type('Name', 'Gawain');
  await screen('Give each counter and token a name.', /^Add.* counter$/, 'Save board');
});
