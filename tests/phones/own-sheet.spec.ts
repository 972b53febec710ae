import type { Page } from '@playwright/test';
import { advance, openSample, tap } from '../e2e/support/app';
import { cell, keypad, totals } from '../e2e/support/own';
import { expect, test } from './support/fixtures';
import { agreed, chooseGame, invitation, join, logOf, meet, news, phase, stored } from './support/party';

test('a step waits for a seated phone, which starts on its own cell and keeps what it has typed', async ({ phone }) => {
  const [host, carlos] = [await phone(), await phone()];
  await openSample(host, 'own');
  await join(carlos, await invitation(host), 'Carlos');
  while (!(await advance(host)).includes('Scoring'));
  await agreed(host, carlos);
  await expect(cell(carlos, 'Carlos, Cargo, round 2')).toHaveAttribute('aria-current', 'true');
  await keypad(carlos, '1');
  await keypad(host, '5 6 ');
  await expect(cell(host, 'Zara, Cargo, round 2')).toHaveAttribute('aria-current', 'true');
  await expect(cell(carlos, 'Amy, Cargo, round 2')).toHaveText('5');

  await tap(host, 'Start round 3');
  await keypad(carlos, '2');
  await tap(host, 'Waiting for Carlos', 'Go on without Carlos');
  await expect(carlos.getByRole('dialog', { name: 'Score sheet' })).toBeVisible();
  await tap(carlos, 'Close');
  await tap(host, 'Scores');
  await expect(cell(host, 'Carlos, Cargo, round 2')).toHaveText('12');
});

test('phones that differ on a cell are asked beside their pads, and the result waits', async ({ phone }) => {
  const [amy, bo] = [await phone(), await phone()];
  await meet(amy, [bo], ['Amy', 'Bo'], 'Score sheet');
  await tap(amy, 'Start the match');
  await tap(bo, 'Hide totals');
  await expect(totals(amy)).toHaveText(['?', '?']);
  await keypad(bo, '1');
  await keypad(amy, '13 ');
  await cell(amy, 'Bo, Points').click();
  await keypad(amy, '12 ');
  await expect.poll(async () => (await logOf(bo)).at(-1).event.value).toBe(12);
  await keypad(bo, '5 ');
  for (const page of [amy, bo]) await expect(page.getByRole('group', { name: 'Which is right?' })).toBeVisible();

  // Bo's cursor stays where it is although Amy fills that cell, so his figure doesn't land in the next one.
  await cell(amy, 'Bo, Bonuses').click();
  await keypad(amy, '1 ');
  await expect(cell(bo, 'Bo, Bonuses')).toHaveText('1');
  await keypad(bo, '1 ');
  await expect(cell(bo, 'Bo, Penalties')).toHaveAttribute('aria-current', 'true');

  await tap(amy, 'See the result');
  await expect(amy.getByTestId('advance')).toHaveText('Waiting for Bo');
  await tap(bo, 'See the result');
  await expect(phase(amy)).toHaveText('Before the result');
  await amy.reload();
  await expect(totals(amy)).toHaveText(['?', '?']);
  await amy.getByRole('group', { name: 'Which is right?' }).getByRole('button', { name: '15' }).click();
  for (const page of [amy, bo]) await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bo wins');
});

test('a lobby’s setup says when the players don’t fit, and takes teams and roles', async ({ phone }) => {
  const [amy, bo, cy] = [await phone(), await phone(), await phone()];
  await meet(amy, [bo, cy], ['Amy', 'Bo', 'Cy'], 'Hearts');
  await expect(amy.getByRole('alert')).toContainText('Hearts is for 4 players, and 3 have a seat.');
  await amy.getByRole('link', { name: 'Back' }).click();
  await chooseGame(amy, [bo, cy], 'Skyjo');
  for (const name of ['Teams', 'Roles']) await amy.getByText(name, { exact: true }).click();
  await amy.getByLabel('Role of Player 2').fill('Red');
  await tap(amy, 'Start the match');
  await expect(totals(cy)).toHaveCount(2);
  expect((await logOf(cy))[0].event).toMatchObject({ teams: [0, 1, 0], roles: [null, 'Red', null] });
});

test('figures that were typed but not entered count on every phone, though the host has begun a rematch', async ({
  phone,
}) => {
  const all = [await phone(), await phone(), await phone()];
  const [amy, bo, cy] = all as [Page, Page, Page];
  await meet(amy, [bo, cy], ['Amy', 'Bo', 'Cy'], 'Score sheet');
  await tap(amy, 'Start the match');
  await agreed(...all);
  await cy.context().setOffline(true);
  await Promise.all([keypad(amy, '5 '), keypad(bo, '9'), keypad(cy, '40')]);
  await tap(amy, 'See the result', /^Waiting for/, /^Go on without/, 'Rematch');
  await expect(news(amy)).toContainText('A late entry has changed the result of an earlier match: Bo wins.');
  await cy.context().setOffline(false);
  for (const page of all) {
    const scores = async () => (await stored(page, 'summaries')).find(({ status }) => status === 'finished')?.seats;
    await expect.poll(scores, { timeout: 20_000 }).toMatchObject([5, 9, 40].map((score) => ({ score })));
  }
});
