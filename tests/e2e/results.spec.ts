import { rules, RULES_VERSION } from '../../machines/own';
import { Match } from '../../src/match/match';
import { summaryOf } from '../../src/match/summary';
import { enter, next, start } from '../machines/own/support';
import { begin } from '../support/play';
import { saved, tap } from './support/app';
import { fileOf, importText } from './support/files';
import { expect, test } from './support/fixtures';
import { openOwn } from './support/own';

const ROUNDS = {
  rounds: 1,
  fields: [{ id: 'points', name: 'Points', when: 'round' }],
  scores: [{ name: 'Points', points: 'points' }],
};
const stored = (id: string, match: Match<any>) => ({ summary: summaryOf(match, id, false), entries: match.entries });

test('partners win together, and a declared result can be shared or lost by all', async ({ page }) => {
  const opening = { ...start(ROUNDS, 4), rulesVersion: RULES_VERSION, teams: [0, 1, 0, 2] };
  const match = begin(rules, [opening, ...[5, 2, 4, 3].map((points, seat) => enter(seat, 1, points)), next]);
  await importText(page, fileOf([stored('teams', match)]));
  await page.goto('#/match/teams');
  const headline = page.getByRole('heading', { level: 1 });
  await expect(headline).toHaveText('Amy and Carlos win');
  await expect(page.locator('.tile ol > li')).toHaveText([/Amy +Carlos.*9 points/, /Zara.*3 points/, /Bo.*2 points/]);
  await tap(page, 'Menu', 'Change the result', 'Nobody wins');
  await expect(headline).toHaveText('Nobody wins');
  await tap(page, 'Menu', 'Change the result', 'Shared win', 'Amy & Carlos', 'Bo', 'They win');
  await expect(headline).toHaveText('Everyone but Zara wins');

  await page.goto('#/statistics');
  await expect(page.getByText('Best score:')).toHaveText('Best score: 9, by Amy & Carlos');
  await tap(page, /^Amy 100% Won 1 of 1 67% expected/);
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /^Amy v Zara 100%/,
    /^Amy with Carlos 100%/,
  ]);
});

test('life isn’t worded as points, and Statistics can count one shelf game', async ({ page }) => {
  await openOwn(page, 'azul', 2, [{ type: 'declare', winners: [1] }]);
  await openOwn(page, 'commander', 2, [{ type: 'move', seat: 1, track: 0, by: -40 }, next]);
  await expect(page.locator('.tile ol > li')).toHaveText([/Amy.*40 Life/, /Bo.*0 Life/]);
  await page.goto('#/statistics');
  const players = page.getByRole('region', { name: 'Players' }).getByRole('button');
  await expect(players).toHaveText([/^Amy 50%/, /^Bo 50%/]);
  await tap(page, 'Game');
  await page.getByRole('dialog').getByRole('button', { name: 'Azul' }).click();
  await expect(players).toHaveText([/^Bo 100%/, /^Amy 0%/]);
});

test('the record of an old hand-picked draw makes it a shared win, and shows no points', async ({ page }) => {
  const events = [start({}, 3), { type: 'declare', winners: [0, 1] }];
  const old = Match.open(
    rules,
    events.map((event, seq) => ({ id: `e${seq}`, seq, at: seq, kind: 'do', event })),
  );
  if (!old.ok) throw new Error(old.error);
  await importText(page, fileOf([stored('old', old.value)]));
  await page.goto('#/history/old');
  await expect(page.getByRole('heading', { name: 'Amy and Bo draw' })).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('points');
  await tap(page, 'Make it a shared win', 'Undo', 'Make it a shared win');
  await saved(page);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Amy and Bo win' })).toBeVisible();
  await expect(page.getByText('Did they win together?')).toBeHidden();
});
