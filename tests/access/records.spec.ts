import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../../src/cli/project.js';
import { GAMES, openSample, readyOffline } from '../e2e/support/app';
import { backupOf, choose, fileOf, importText } from '../e2e/support/files';
import { expect, test } from '../e2e/support/fixtures';
import { nextBuild, returnToApp } from '../e2e/support/next-build';
import { importGangs } from '../e2e/support/the-raid';
import { notSaved } from '../faults/support/evidence';
import { dropConnections, outage, rig } from '../faults/support/outage';
import { expectAccessible, press, tabTo } from './support/access';
import { tour } from './support/tour';

test.use({ viewport: { width: 320, height: 568 } });

const saved = (name: string) => join(ROOT, 'tests/saved', name);
const chooseFile = (page: Page, file: Parameters<Page['setInputFiles']>[1]) =>
  page.getByLabel('File to import').setInputFiles(file);

test('an import’s questions, its strip and its failure', async ({ page }) => {
  const { sheet, screen, close } = tour(page);
  await page.goto('#/settings');
  await chooseFile(page, { name: 'cut.json', mimeType: 'application/json', buffer: Buffer.from('{') });
  await sheet('The file wasn’t imported');
  await press(page, 'Done');
  await chooseFile(page, saved('v1-backup.json'));
  await press(page, 'Import', 'Done');

  await chooseFile(page, saved('v2-two-phones.json'));
  await sheet('Ready to import');
  await expect(page.getByRole('heading', { name: 'Who is who?' })).toBeVisible();
  await close();
  await expect(page.getByRole('complementary', { name: 'Backup and import' })).toBeVisible();
  await expectAccessible(page, 'the strip');
  await sheet('Imported', 'Show', 'Import');
  await sheet('Undo this import?', 'Undo');
  await screen('The import is undone', 'Undo the import');
});

test('who played, head to head, known players and erasing', async ({ page }) => {
  const { sheet, close, type } = tour(page);
  await page.goto('#/settings');
  await chooseFile(page, saved('v1-backup.json'));
  await press(page, 'Import', 'Done', 'Back', 'New match: Tag Team');
  await sheet('Who is Player 1?', 'Pick Player 1');
  await close();
  await press(page, 'Back', 'History', 'Statistics');
  await sheet('Zara', /^Zara/);
  await close();
  await press(page, 'Back');
  await tabTo(page, page.getByRole('link', { name: /wins$/ }).first());
  await page.keyboard.press('Enter');
  await tabTo(page, page.getByRole('button', { name: /: change player$/ }).first());
  await page.keyboard.press('Enter');
  await sheet(/^Who /);
  await type('Someone new', 'Quill');
  await press(page, 'Add');
  await expect(page.getByRole('button', { name: 'Quill: change player' })).toBeVisible();

  await press(page, 'Delete', 'Deleted');
  await tabTo(page, page.getByRole('button', { name: 'Erase for good' }).first());
  await page.keyboard.press('Enter');
  await sheet('Erase for good?');
});

test('a record that has changed on both phones', async ({ page }) => {
  const { sheet } = tour(page);
  await importGangs(page);
  const { changes: _, ...gang } = JSON.parse(await backupOf(page)).records.find(({ kind }: any) => kind === 'gang');
  await choose(page, fileOf([], [{ ...gang, value: { ...gang.value, name: 'Tin Rats' } }]));
  await sheet('Imported', 'Import');
  await tabTo(page, page.getByRole('dialog').getByRole('button', { name: 'Tin Rats' }));
  await page.keyboard.press('Enter');
  await expect(page.getByText('Which is right?')).toHaveCount(0);
  await expect(page.locator('dialog:focus-within')).toHaveCount(1);
});

test('a reminder, a match that won’t replay and a screen that fails', async ({ page }) => {
  const { screen } = tour(page);
  await importText(page, fileOf([{ summary: { id: 'bad', game: 'own', updatedAt: 1 }, entries: [{}] }]));
  await screen('Some matches or edits exist nowhere else.', 'Back');
  await press(page, 'Later');
  await expect(page.getByRole('complementary', { name: 'Reminder' })).toBeHidden();
  await page.goto('#/match/bad');
  await screen('This match won’t replay');

  await openSample(page, GAMES[0]!);
  await page.evaluate(() => {
    HTMLDialogElement.prototype.showModal = () => {
      throw new Error('Thrown on purpose');
    };
  });
  await screen('This screen failed', 'Menu');
  await screen('Round 5', 'Try again');
});

test('the warning that taps aren’t saved', async ({ page }) => {
  await rig(page);
  await openSample(page, GAMES[0]!);
  await outage(page, 'refuses');
  await dropConnections(page);
  await press(page, 'End Turn');
  await expect(notSaved(page)).toBeVisible();
  await tour(page).audit('Not saved');
  await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
});

test('the offer of an update', async ({ page, site, scratch }) => {
  await readyOffline(page);
  site.serve(nextBuild(scratch, 'second'));
  await returnToApp(page);
  await expect(page.getByRole('button', { name: 'Update' })).toBeVisible({ timeout: 30_000 });
  await expectAccessible(page, 'the offer');
  await press(page, 'Update');
  await expect(page.locator('html')).toHaveAttribute('data-build', 'second');
});
