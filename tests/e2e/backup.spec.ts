import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { advance, GAMES, openSample, tap } from './support/app';
import { accept, backupOf, choose, downloaded, fileOf, importText } from './support/files';
import { expect, test } from './support/fixtures';
import { won } from './support/results';

const rows = (page: Page) => page.getByRole('list', { name: 'Matches' }).getByRole('link');
const strip = (page: Page) => page.getByRole('complementary', { name: 'Backup and import' });

test('a backup moves every game to another phone, and a match goes back longer', async ({ page, openPhone }) => {
  const phases = new Map<string, string>();
  for (const game of GAMES) phases.set(await openSample(page, game), await advance(page));
  const backup = await backupOf(page);
  await tap(page, 'Yes, it is saved');
  await expect(page.getByText('Last backup: Today')).toBeVisible();

  const { page: other } = await openPhone();
  await expect(await choose(other, backup)).toContainText(`${GAMES.length} matches new`);
  await accept(other);
  await expect(await choose(other, backup)).toContainText('nothing new');
  for (const [match, phase] of phases) {
    await other.goto(match);
    await expect(other.getByTestId('phase')).toHaveText(phase);
  }

  await other.getByTestId('undo').click();
  const phase = (await other.getByTestId('phase').textContent())!;
  await expect(await choose(page, await downloaded(other, 'Menu', 'Export match'))).toContainText('1 match longer');
  await tap(page, 'Import');
  await page.getByRole('link', { name: /Resume/ }).click();
  await expect(page.getByTestId('phase')).toHaveText(phase);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('on a phone on its side, a notice leaves a short sheet’s button clear', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await backupOf(page);
  const sheet = await choose(page, ' ');
  const done = (await sheet.getByRole('button', { name: 'Done' }).boundingBox())!;
  const notice = (await sheet.getByText('0 matches exported.').locator('..').boundingBox())!;
  expect(notice.y + notice.height).toBeLessThan(done.y);
});

test('a file that is cut short, too deep or too large is refused with the cause', async ({ page, scratch }) => {
  await expect(await choose(page, fileOf([won('Ann', 'Bo')]).slice(0, -40))).toContainText('cut short');
  const file = join(scratch, 'brackets.json');
  const pick = async () => (await tap(page, 'Done'), page.getByLabel('File to import').setInputFiles(file));
  writeFileSync(file, fileOf([]).replace('[]', '['.repeat(24e6) + ']'.repeat(24e6)));
  await pick();
  await expect(page.getByRole('dialog')).toContainText('nested too deeply');
  truncateSync(file, 50_000_001);
  await pick();
  await expect(page.getByRole('dialog')).toContainText('over 50 MB, which is the limit. Nothing was changed.');
});

test('a backup that an editor saved as UTF-16 is read, and one with broken letters says so', async ({ page }) => {
  const text = fileOf([won('Zoë', 'Bo')]);
  await expect(await choose(page, Buffer.from(text, 'latin1'))).toContainText(
    'Some letters in this file can’t be read',
  );
  await tap(page, 'Cancel');
  await expect(await choose(page, Buffer.from(`\ufeff${text}`, 'utf16le'))).toContainText('new (Bo and Zoë)');
});

test('an import can be undone after a restart, and redone after another', async ({ page }) => {
  await importText(page, fileOf([won('Ann', 'Bo')]));
  await importText(page, fileOf([won('Cy', 'Dee')]));
  await page.reload();
  await tap(page, /^Undo the last import/);
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    '1 match will go',
    /^2 players will go \((Cy and Dee|Dee and Cy)\)/,
  ]);
  await tap(page, 'Undo the import');
  await expect(page.getByRole('status')).toContainText('The import is undone.');
  await page.goto('#/history');
  await expect(rows(page)).toHaveText([/Ann v Bo/]);
  await expect(page.getByLabel('Filter by player').getByRole('option')).toHaveText(['Any player', 'Ann', 'Bo']);

  await page.goto('#/settings');
  await page.reload();
  await tap(page, /^Redo the last import/, 'Done');
  await page.goto('#/history');
  await expect(rows(page)).toHaveCount(2);
  await expect(page.getByLabel('Filter by player').getByRole('option')).toHaveText([
    'Any player',
    'Ann',
    'Bo',
    'Cy',
    'Dee',
  ]);
});

test('an import that has been played on can’t be undone, and says so', async ({ page, openPhone }) => {
  const { page: other } = await openPhone();
  const match = await openSample(other, GAMES[0]!);
  await importText(page, await backupOf(other));
  await page.goto(match);
  const phase = await advance(page);
  await page.goto('#/settings');
  await tap(page, /^Undo the last import/);
  await expect(page.getByRole('dialog', { name: 'This import can’t be undone' })).toContainText('played on in 1 match');
  await tap(page, 'Done');
  await page.goto(match);
  await expect(page.getByTestId('phase')).toHaveText(phase);
});

test.describe('an import whose sheet is closed', () => {
  /** Starts an import that stops at its first match until `outcome` is set in the page, and leaves for home. */
  async function startAndLeave(page: Page) {
    await choose(page, fileOf(Array.from({ length: 30 }, (_, n) => won(`A${n}`, 'Bo'))));
    await page.evaluate(() => {
      const put = Reflect.get(IDBObjectStore.prototype, 'put');
      IDBObjectStore.prototype.put = function (...args) {
        const hold = () => {
          const outcome = Reflect.get(window, 'outcome');
          if (outcome === 'fail') this.transaction.abort();
          else if (!outcome) this.count().onsuccess = hold;
        };
        if (this.name === 'summaries') this.count().onsuccess = hold;
        return put.apply(this, args);
      };
    });
    await tap(page, 'Import');
    await expect(page.getByRole('dialog', { name: 'Importing…' })).toBeVisible();
    await tap(page, 'Close');
    await page.getByRole('link', { name: 'Back' }).click();
    await expect(strip(page).getByRole('progressbar', { name: 'Importing' })).toBeVisible();
  }

  async function expectEmpty(page: Page) {
    await expect(strip(page)).toBeHidden();
    expect(JSON.parse(await backupOf(page))).toMatchObject({ matches: [], records: [] });
  }

  test('shows its progress on any screen, and can be cancelled there', async ({ page }) => {
    await startAndLeave(page);
    await tap(page, 'Cancel');
    await page.evaluate('outcome = "go"');
    await expect(page.getByRole('status')).toContainText('Cancelled. Nothing was changed.');
    await expectEmpty(page);
  });

  test('is put away with one tap when it has finished', async ({ page }) => {
    await startAndLeave(page);
    await page.evaluate('outcome = "go"');
    await expect(strip(page)).toContainText('Imported');
    await tap(page, 'Done');
    await expect(strip(page)).toBeHidden();
  });

  test('shows its failure', async ({ page }) => {
    await startAndLeave(page);
    await page.evaluate('outcome = "fail"');
    await expect(strip(page)).toContainText('The file wasn’t imported');
    await tap(page, 'Show');
    await expect(page.getByRole('alert')).toContainText('Nothing was changed.');
    await tap(page, 'Done');
    await expectEmpty(page);
  });
});

test('in an iPhone’s home-screen app, a backup counts only once the share sheet has taken it', async ({ page }) => {
  await page.addInitScript(() => {
    const answers = ['NotAllowedError', 'AbortError'];
    const share = async ({ files }: ShareData) => {
      if (answers.length > 0) throw new DOMException('', answers.shift());
      Reflect.set(window, 'shared', await files![0]!.text());
    };
    Object.defineProperties(navigator, { standalone: { value: true }, share: { value: share } });
  });
  await importText(page, fileOf([won('Ann', 'Bo')]));
  await tap(page, 'Export a backup', 'Save the backup', 'Close');
  await expect(strip(page)).toContainText('The backup isn’t saved yet');
  await expect(page.getByText('Last backup: never')).toBeVisible();
  await tap(page, 'Show', 'Save the backup');
  await expect(page.getByText('Last backup: Today')).toBeVisible();
  expect(JSON.parse(await page.evaluate('shared')).matches).toHaveLength(1);
});
