import { rules } from '../../machines/the-raid';
import { sample } from '../../src/games/the-raid/sample';
import { summaryOf } from '../../src/match/summary';
import { pastMatch } from '../../src/plays/past-match';
import { bgStatsExport } from '../bench/plays';
import { begin } from '../support/play';
import { tap } from './support/app';
import { drawTournament, playNext } from './support/evening';
import { downloaded, fileOf, importText } from './support/files';
import { expect, test } from './support/fixtures';
import { won } from './support/results';

test('imported players are counted, merged and shared under their present names', async ({ page }) => {
  await page.goto('#/statistics');
  await expect(page.getByText('Finish a match')).toBeVisible();
  await importText(page, fileOf([won('Ann', '=Bo'), won('Annie', '=Bo')]));

  await page.goto('#/statistics');
  const players = page.getByRole('region', { name: 'Players' }).getByRole('button');
  await tap(page, /^Annie/, 'Rename, merge or separate');
  await page.getByLabel('New name').fill('=bo');
  await expect(page.getByRole('alert')).toContainText('sat in the same match');
  await page.getByLabel('New name').fill('ann');
  await tap(page, 'Merge');
  await expect(players).toHaveText([/^Ann 100% Won 2 of 2/, /^=Bo 0% Won 0 of 2/]);
  await tap(page, 'Undo');
  await expect(players).toHaveCount(3);
  await tap(page, /^Annie/, 'Rename, merge or separate');
  await page.getByLabel('New name').fill('A&B');
  await tap(page, 'Rename');
  await expect(players.first()).toContainText('A&B');

  // The link is only read, never followed.
  await page.goto('#/match/Annie');
  await expect(page.getByRole('link', { name: 'Send to BG Stats' })).toHaveAttribute('href', /%22A%26B%22/);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => Object.defineProperty(navigator, 'share', { value: undefined }));
  await tap(page, 'Share result');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain('Tag Team: The players ended the Fight in Round 1. A&B wins');
  await page.goto('#/history');
  expect(await downloaded(page, 'Export as CSV')).toMatch(/,A&B,Win,.*\r\n.*,'=Bo,Loss,/);
});

test('The Raid’s roles are shown in words', async ({ page }) => {
  const match = begin(rules, [...sample(), { type: 'declare', winners: [0] }]);
  await importText(page, fileOf([{ summary: summaryOf(match, 'raid', false), entries: match.entries }]));
  for (const route of ['#/statistics', '#/match/raid', '#/history/raid']) {
    await page.goto(route);
    for (const role of ['Attacker', 'Defender'])
      await expect(page.getByText(role, { exact: true }).first()).toBeVisible();
  }
  await tap(page, 'Amy: change player');
  await expect(page.getByRole('dialog')).toContainText('Who played Attacker?');
});

test('setup offers the known players, and any seat of a match can be given to another', async ({ page }) => {
  await importText(page, fileOf([won('Ann', ''), won('Bo', 'Cy')]));
  await page.goto('#/new/tag-team');
  await tap(page, 'Pick Player 1', 'Ann', 'Pick Player 2', 'Bo', 'Pick Player 2', 'Ann');
  await expect(page.getByLabel('Player 1’s name')).toHaveValue('Bo');
  await expect(page.getByLabel('Player 2’s name')).toHaveValue('Ann');

  await page.goto('#/statistics');
  const players = page.getByRole('region', { name: 'Players' }).getByRole('button');
  await expect(players).toHaveText([/^Ann/, /^Bo/, /^Cy 0% Won 0 of 1/]);
  await page.goto('#/history/Ann');
  await tap(page, 'Player 2: change player', 'Cy');
  await expect(page.getByText('(Player 2 in the log)')).toBeVisible();
  await tap(page, 'Ann: change player', 'Cy');
  await expect(page.getByRole('status')).toContainText('Cy and Ann have changed seats.');
  await tap(page, 'Undo');
  await page.goto('#/statistics');
  await expect(players).toHaveText([/^Ann/, /^Bo/, /^Cy 0% Won 0 of 2/]);
});

/** A play in which the first player beats the second. In Tag Team they have X and Y against Z and W. */
function played(date: string, title: string, place: string, ...names: string[]) {
  const isFight = title === 'Tag Team';
  const match = pastMatch({
    source: { app: 'logged', ids: [`uuid:${date.replace(' ', '-')}`] },
    play: {
      game: isFight ? { title, id: 'tag-team', best: null } : { title, id: 'own', variant: 'skyjo', best: 'lowest' },
      date,
      place,
      minutes: 30,
      seats: names.map((name, seat) => ({
        player: { id: name, name },
        score: 10 + 20 * seat,
        outcome: seat === 0 ? 'win' : 'loss',
        roles: isFight ? ['XY', 'ZW'][seat]!.split('') : [],
      })),
    },
  });
  if (!match.ok) throw new Error(match.error);
  return match.value;
}

test('a period and filters choose what is counted, and outlast Back and a reload', async ({ page }) => {
  await page.clock.setFixedTime(new Date('2026-03-08T01:30:00'));
  const plays = [
    played('2026-03-08 00:30:00', 'Tag Team', 'Club', 'Ann', 'Bo'),
    played('2026-03-07 21:00:00', 'Tag Team', 'club', 'Ann', 'Cy'),
    played('2026-01-10', 'Skyjo', 'Home', 'Bo', 'Ann', 'Cy', 'Dee'),
    played('2024-05-05', 'Skyjo', 'Home', 'Bo', 'Cy'),
  ];
  await importText(page, fileOf(plays));
  await page.goto('#/statistics');
  const overview = page.getByRole('region', { name: 'Overview' });
  const players = page.getByRole('region', { name: 'Players' }).getByRole('button');
  await expect(overview).toContainText(/Plays 4 Time played 2 h 0 min Games 2/);

  await page.getByRole('radio', { name: 'Tonight' }).check();
  await expect(overview).toContainText(/Tag TeamPlays 2/);
  await expect(page.getByRole('row', { name: /^X 100/ }).getByRole('cell')).toHaveText([
    '',
    '',
    '100% of 2',
    '100% of 2',
  ]);
  await page.getByRole('radio', { name: 'This year' }).check();
  await expect(players.first()).toHaveText('Ann 67% Won 2 of 3 42% expected');
  await expect(page.getByRole('img', { name: 'Plays by month. January 2026: 1; March 2026: 2' })).toBeVisible();

  await tap(page, 'Game');
  await page.getByLabel('Search for a game').fill('sky');
  await page.keyboard.press('Enter');
  await page.getByLabel('Order players by').selectOption('Average score');
  await page.reload();
  await expect(players).toHaveText([/^Bo 10/, /^Ann 30/, /^Cy 50/, /^Dee 70/]);
  await tap(page, 'Earlier year');
  await expect(players).toHaveText([/^Bo 10/, /^Cy 30/]);
  await tap(page, /^Cy/, 'Only their plays');
  await expect(page.getByText('Best score:')).toHaveText('Best score: 30, by Cy');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goBack();
  await expect(players).toHaveCount(2);

  await tap(page, 'All games', 'Place', /^Club/);
  await expect(page.getByText('No match was finished in this period.')).toBeVisible();
  await page.getByRole('radio', { name: 'Range' }).check();
  await expect(overview).toContainText('Plays 2');
  await page.getByLabel('From').fill('2026-03-08');
  await expect(overview).toContainText('Plays 1');
});

test('this year has imported plays beside a tournament that was played here', async ({ page }) => {
  await page.clock.setFixedTime(new Date('2026-12-20T20:00:00'));
  const file = bgStatsExport(40, 1, Date.UTC(2026, 11, 1));
  const imported = file.plays.filter(({ playDate, ignored }) => playDate.startsWith('2026') && !ignored).length;
  await importText(page, JSON.stringify(file));
  await drawTournament(page, ['Ann', 'Bo', 'Cy']);
  for (let fight = 0; fight < 3; fight++) await playNext(page);
  await page.goto('#/statistics?period=year');
  await expect(page.getByRole('region', { name: 'Overview' })).toContainText(`Plays ${imported + 3} `);
  await tap(page, /^Tag Team 3 plays/);
  const players = page.getByRole('region', { name: 'Players' }).getByRole('button');
  await expect(players).toHaveText([/^Ann 100% Won 2 of 2/, /^Bo 50%/, /^Cy 0%/]);
  await expect(page.getByRole('group', { name: 'Which Fighters beat which' })).toContainText('% of ');
});
