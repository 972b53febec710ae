import { join } from 'node:path';
import { ROOT } from '../../src/cli/project.js';
import { GAMES, openSample, saved } from '../e2e/support/app';
import { expect, test } from '../e2e/support/fixtures';
import { importFile } from '../faults/support/evidence';
import { expectAccessible } from './support/access';

const PAGES = [
  '',
  'games',
  'tools/own/games/paste',
  'tools/the-raid/gangs/campaigns',
  'new/own/none',
  'history',
  'log',
  'deleted',
  'evenings',
  'evenings/new',
  'evening/none',
  'statistics',
  'settings',
  'join',
  'club',
  'club/join',
  'club/restore',
  'club/invitation',
  'nowhere',
  'match/none',
  'invite/none',
];

// The tours use a phone in the light theme. A tablet has panes of its own, and the dark theme has other contrasts.
for (const [device, viewport, colorScheme] of [
  ['a phone in the dark theme', { width: 360, height: 640 }, 'dark'],
  ['a tablet', { width: 1180, height: 820 }, 'light'],
] as const) {
  test.describe(device, () => {
    test.use({ viewport, colorScheme });

    test('every route passes axe', async ({ page }) => {
      await importFile(page, join(ROOT, 'tests/saved/v2-own-games.json'));
      await page.goto('#/');
      // Home links to each game's setup and tools, so a new one is audited unasked.
      const links = page.locator('a[href^="#/new/"], a[href^="#/tools/"]');
      await expect(links.nth(GAMES.length)).toBeVisible();
      const ofGames = await links.evaluateAll((all) => all.map((link) => link.getAttribute('href')!));

      for (const route of [...PAGES.map((name) => `#/${name}`), ...ofGames]) {
        await page.goto('about:blank');
        await page.goto(route);
        await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
        await page.waitForLoadState('networkidle');
        await expectAccessible(page, route);
      }
    });

    test('every table and its record in History pass axe', async ({ page }) => {
      for (const game of GAMES) {
        const match = await openSample(page, game);
        await page.waitForLoadState('networkidle');
        await expectAccessible(page, game);
        await saved(page);
        await page.goto(match.replace('match', 'history'));
        await expect(page.getByRole('slider', { name: 'Step' })).toBeVisible();
        await expectAccessible(page, `${game} in History`);
      }
    });
  });
}

test('the audit can fail: a button with no name and a page that is too wide are found', async ({ page }) => {
  await page.goto('#/');
  const add = (html: string) => page.locator('main').evaluate((main, more) => (main.innerHTML = more), html);
  await add('<h1>Test</h1><button></button>');
  await expect(expectAccessible(page, 'spoilt')).rejects.toThrow('button-name');
  await add(`<h1>Test</h1><pre>${'wide '.repeat(200)}</pre><a href="#/">Home</a>`);
  await expect(expectAccessible(page, 'spoilt')).rejects.toThrow('scrolls sideways');
});
