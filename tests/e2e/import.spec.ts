import type { Page } from '@playwright/test';
import { bggPagesOf, bgStatsExport } from '../bench/plays';
import { workbook } from '../support/workbook';
import { saved, tap } from './support/app';
import { fileOf } from './support/files';
import { expect, test } from './support/fixtures';
import { won } from './support/results';

const GANGS = '#/tools/the-raid/gangs';
const GAME = JSON.stringify({ name: 'Hill Farm', players: [2, 4], wins: 'highest' });

async function pick(page: Page, file: string | Uint8Array) {
  await page.getByLabel('File to import').setInputFiles({ name: 'Rats', mimeType: '', buffer: Buffer.from(file) });
}

async function reload(page: Page) {
  await saved(page);
  await page.reload();
}

for (const route of ['#/settings', GANGS, '#/tools/tag-raid/cards', '#/tools/own/games']) {
  test(`Import at ${route} takes each kind of file to its preview`, async ({ page }) => {
    async function choose(file: string | Uint8Array) {
      await page.goto(route);
      if (route === GANGS) await tap(page, 'Import');
      await pick(page, file);
    }

    await choose(GAME);
    await tap(page, 'Add to my games');
    await expect(page.getByRole('link', { name: 'New game' })).toBeVisible();
    await expect(page.getByRole('heading', { name: 'Hill Farm' })).toBeVisible();

    await choose(
      workbook([
        ['Name', 'Type'],
        ['Zoë', 'Greenhorn'],
      ]),
    );
    await expect(page.getByRole('button', { name: 'Zoë: Juve or Prospect', pressed: true })).toBeVisible();
    await reload(page);
    await tap(page, 'Save gang');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Rats');

    await choose(fileOf([won('Ann', 'Bo')]));
    await expect(page.getByRole('dialog')).toContainText('1 match new');
  });
}

test('a backup’s preview outlives a reload with its answers, and waits on other screens until it is cancelled', async ({
  page,
}) => {
  const strip = page.getByRole('complementary', { name: 'Backup and import' });
  await page.goto('#/settings');
  await pick(page, fileOf([won('Ann', 'Bo')]));
  await tap(page, 'Import', 'Done');
  await pick(page, fileOf([won('Cy', 'Dee')]));
  await page.getByLabel('Who is Cy?').selectOption('Ann');
  await reload(page);
  await expect(page.getByRole('dialog')).toContainText('known here (Cy as Ann)');

  await page.goto('#/history');
  await reload(page);
  await expect(strip).toContainText('An import is waiting');
  await tap(page, 'Show');
  await expect(page.getByRole('dialog')).toContainText('known here (Cy as Ann)');
  await tap(page, 'Cancel');
  await reload(page);
  await expect(page.getByRole('list', { name: 'Matches' }).getByRole('link')).toHaveCount(1);
  await expect(strip).toBeHidden();
});

test('pages of plays come together after a few questions, outlive a reload, add nothing twice and can be undone', async ({
  page,
}) => {
  const sheet = page.getByRole('dialog');
  const history = bgStatsExport(500, 3);
  const pages = bggPagesOf(history).map((xml, n) => ({
    name: `page-${n + 1}.xml`,
    mimeType: '',
    buffer: Buffer.from(xml),
  }));
  const choosePages = () => page.getByLabel('File to import').setInputFiles(pages.slice(0, 2));
  await page.goto('#/settings');
  await pick(page, fileOf([won('Annika', 'Quill')]));
  await tap(page, 'Import', 'Done');

  await choosePages();
  await expect(sheet).toContainText('200 plays new');
  await expect(sheet).toContainText(/What won’t come\d+ plays on page 3/);
  await expect(sheet).toContainText('perhaps your Annika');
  await expect(sheet.getByRole('combobox')).toHaveCount(5);
  await sheet.getByLabel('Who is Ann?').selectOption('Annika');
  const rare = history.players[20]!.name;
  await sheet.getByLabel('Find another player').fill(rare);
  await sheet.getByLabel(`Who is ${rare}?`).selectOption('Quill');
  await reload(page);
  await expect(sheet).toContainText(`Ann as Annika and ${rare} as Quill`);
  await tap(page, 'Import', 'Done');

  await choosePages();
  await expect(sheet).toContainText('There is nothing new in this file.200 plays already here');
  await tap(page, 'Done', /^Undo the last import/, 'Undo the import');
  await expect(sheet).toBeHidden();
  await page.goto('#/history');
  await expect(page.getByRole('list', { name: 'Matches' }).getByRole('link')).toHaveCount(1);
});
