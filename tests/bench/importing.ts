// Importing a history of plays on a slow phone, from choosing its files to the sheet that says they have come.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DIST } from '../../src/cli/project.js';
import { readyOffline } from '../e2e/support/app';
import { downloaded } from '../e2e/support/files';
import { launchPhone } from '../e2e/support/phone';
import { openSite } from '../e2e/support/site';
import { bggPagesOf, bgStatsExport } from './plays';
import { throttle } from './timing';

/** Runs in the page. From a `trigger`, it taps `agree` as soon as that is painted, and notes each figure that the bar shows. */
function timeJob({ trigger, agree }: { trigger: string; agree: string }) {
  return new Promise<{ time: number; preview: number; stall: number; steps: number; said: string }>((resolve) => {
    const steps = new Set<string>();
    let [started, last, stall, preview] = [0, 0, 0, 0];
    function frame() {
      const [now, sheet] = [performance.now(), document.querySelector('dialog')];
      [last, stall] = [now, Math.max(stall, now - last)];
      const bar = sheet?.querySelector('progress');
      const buttons = [...(sheet?.querySelectorAll('button') ?? [])];
      const button = (label: string) => buttons.find(({ textContent }) => textContent === label);
      if (bar) steps.add(`${bar.ariaLabel} ${bar.value}`);
      if (steps.size > 0 && (!sheet || button('Done')))
        return resolve({ time: now - started, preview, stall, steps: steps.size, said: sheet?.textContent ?? '' });
      if (button(agree)) {
        preview ||= now - started;
        setTimeout(() => button(agree)?.click());
      }
      requestAnimationFrame(frame);
    }
    function start() {
      started = last = performance.now();
      requestAnimationFrame(frame);
    }
    addEventListener(trigger, start, { once: true, capture: true });
  });
}

/** Imports files that hold `count` plays on a newly installed phone, exports them as CSV, and undoes the import. */
async function importCost(files: readonly string[], count: number) {
  const folder = mkdtempSync(join(tmpdir(), 'roundkeeper-bench-'));
  const site = await openSite(DIST);
  const { page, context } = await launchPhone(join(folder, 'profile'), site.url);
  try {
    const paths = files.map((_, index) => join(folder, `plays-${index}`));
    for (const [index, path] of paths.entries()) writeFileSync(path, files[index]!);
    page.setDefaultTimeout(600_000);
    await readyOffline(page);
    await page.goto('#/settings');
    await page.getByText('Last backup').waitFor();
    // The browser's own start-up work would otherwise take both cores from the page.
    await page.waitForTimeout(1000);
    const session = await throttle(page);
    const timed = page.evaluate(timeJob, { trigger: 'change', agree: 'Import' });
    await page.getByLabel('File to import').setInputFiles(paths);
    const { said, ...cost } = await timed;
    if (!said.startsWith('Imported') || !said.includes(`${count} plays new`)) throw new Error(`The app says: ${said}`);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    await page.goto('#/history');
    const csv = await downloaded(page, 'Export as CSV');
    await page.goto('#/settings');
    await throttle(page);
    const undoing = page.evaluate(timeJob, { trigger: 'click', agree: 'Undo the import' });
    await page.getByRole('button', { name: 'Undo the last import' }).click();
    const undo = await undoing;
    await page.getByRole('button', { name: 'Redo the last import' }).waitFor();
    return { ...cost, undo, csv };
  } finally {
    await context.close();
    await site.stop();
    rmSync(folder, { recursive: true });
  }
}

/** One history, as each kind of file. */
export async function importCosts(count: number, seed: number) {
  const history = bgStatsExport(count, seed);
  const posted = { ...history, plays: history.plays.map((play, index) => ({ ...play, bggId: index + 1 })) };
  const bgStats = await importCost([JSON.stringify(history)], count);
  return {
    'BG Stats': bgStats,
    BoardGameGeek: await importCost(bggPagesOf(posted), count),
    CSV: await importCost([bgStats.csv], count),
  };
}
