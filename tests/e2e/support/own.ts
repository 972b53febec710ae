import { expect, type Page } from '@playwright/test';
import { GAME_ID, rules, RULES_VERSION } from '../../../machines/own';
import { SHELF } from '../../../machines/own/shelf';
import { SHELF_PREFIX } from '../../../src/games/own/ids';
import { summaryOf } from '../../../src/match/summary';
import { begin } from '../../support/play';
import { fileOf, importText } from './files';

export const NAMES = ['Amy', 'Bo', 'Carlos', 'Zara', 'Eve', 'Finn', 'Gus', 'Hana', 'Ivo', 'Jo', 'Kit', 'Lena'];
let matches = 0;

/** Opens a match of a shelf game, or of a definition, after some commands. */
export async function openOwn(page: Page, game: string | object, count: number, commands: object[] = []) {
  const players = NAMES.slice(0, count).map((name) => ({ id: name.toLowerCase(), name }));
  const definition = typeof game === 'string' ? SHELF.get(game) : game;
  const id = `own-${matches++}`;
  const definitionId = typeof game === 'string' ? SHELF_PREFIX + game : id;
  const start = { type: 'start', game: GAME_ID, rulesVersion: RULES_VERSION, players, definitionId, definition };
  const match = begin(rules, [start, ...commands]);
  await importText(page, fileOf([{ summary: summaryOf(match, id, false), entries: match.entries }]));
  await page.goto(`#/match/${id}`);
  await expect(page.getByTestId('phase')).toBeVisible();
}

/** The sheet that is on top. */
const sheet = (page: Page) => page.getByRole('group', { name: 'Score sheet' }).locator('table').last();

/** A cell by the start of its name, such as "Amy, Bid, round 2". */
export const cell = (page: Page, name: string) => sheet(page).locator(`button[aria-label^="${name}:"]`);

export const padKey = (page: Page, name: string) =>
  page.getByRole('region', { name: 'Pad' }).getByRole('button', { name, exact: true });

/** Taps the keypad, where a space moves on to the next figure. */
export async function keypad(page: Page, text: string) {
  const names: Record<string, string> = { '+': 'Plus', '-': 'Minus', ' ': 'Next figure', '<': 'Delete' };
  for (const key of text) await padKey(page, names[key] ?? key).click();
}

export const totals = (page: Page) => sheet(page).locator('.sheet-total');

/** A made-up co-operative game, with tracks for the table and one for each player. */
export const FLOOD = {
  version: 2,
  name: 'Flood',
  players: [1, 6],
  wins: 'together',
  role: 'Job',
  phases: [{ name: 'Turn', turns: [] }],
  reminders: ['The tide comes in', 'The tide goes out'],
  tracks: [
    { id: 'water', name: 'Water', min: 0, out: 8, shared: true },
    { id: 'rescued', name: 'Rescued', min: 0, shared: true },
    { id: 'strength', name: 'Strength', start: 4, min: 0 },
  ],
  victories: [{ name: 'Six rescued', holds: 'team(rescued) >= 6' }],
};
