import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { sum } from '../../machines/kit/lists';
import { DIST } from '../../src/cli/project.js';
import { LAUNCH, PHONE } from '../e2e/support/phone';
import { openSite } from '../e2e/support/site';
import { watchMemory } from './memory';

/**
 * Chooses a file in Settings, in a new browser, and waits until `outcome` is painted. It gives the processor time of the
 * page's process, the time by the clock, and how far the browser's memory rose.
 */
export async function importCost(contents: string | Uint8Array, outcome: string) {
  const folder = mkdtempSync(join(tmpdir(), 'roundkeeper-bench-'));
  const site = await openSite(DIST);
  const browser = await chromium.launch(LAUNCH);
  try {
    writeFileSync(join(folder, 'file'), contents);
    // Installing the service worker would be counted too.
    const context = await browser.newContext({ ...PHONE, serviceWorkers: 'block' });
    const page = await context.newPage();
    await page.goto(`${site.url}#/settings`);
    await page.getByText('Last backup').waitFor();
    const session = await browser.newBrowserCDPSession();
    async function processorTime() {
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      return 1000 * sum(processInfo.filter(({ type }) => type === 'renderer').map(({ cpuTime }) => cpuTime));
    }

    const resting = (await watchMemory(context))();
    const [peak, before, started] = [await watchMemory(context), await processorTime(), performance.now()];
    await page.getByLabel('File to import').setInputFiles(join(folder, 'file'));
    const shown = await page.evaluate(
      () =>
        new Promise<string>((resolve) => {
          (function look() {
            const sheet = document.querySelector('dialog');
            if (sheet && !sheet.querySelector('progress')) requestAnimationFrame(() => resolve(sheet.textContent));
            else setTimeout(look, 20);
          })();
        }),
    );
    const cost = {
      clock: performance.now() - started,
      time: (await processorTime()) - before,
      memory: peak() - resting,
    };
    if (!shown.includes(outcome)) throw new Error(`Expected “${outcome}”, but the app says: ${shown.slice(0, 200)}`);
    return cost;
  } finally {
    await browser.close();
    await site.stop();
    rmSync(folder, { recursive: true });
  }
}
