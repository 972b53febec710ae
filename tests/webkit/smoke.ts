import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, ROOT } from '../../src/cli/project.js';
import { GAMES } from '../e2e/support/app';
import { openSite } from '../e2e/support/site';
import { launchWebKit, until } from './webdriver';

const PICTURES = join(ROOT, 'test-results/webkit');

/** With the server stopped, each game's sample is played on, reloaded, undone, ended, and found in History. */
export async function smoke() {
  const site = await openSite(DIST);
  const webkit = await launchWebKit();
  const text = (selector: string) => webkit.run(`return document.querySelector('${selector}')?.textContent`);
  const phase = () => text('[data-testid=phase]');
  const shows = (words: string) => until(`“${words}”`, async () => (await text('body')).includes(words));
  const button = (words: string) => webkit.click(`//button[contains(., '${words}') or @aria-label='${words}']`);
  const saved = () => until('the save', () => webkit.run('return !("saving" in document.documentElement.dataset)'));
  const picture = async (name: string) => writeFileSync(join(PICTURES, `${name}.png`), await webkit.screenshot());
  mkdirSync(PICTURES, { recursive: true });

  try {
    await webkit.goto(`${site.url}#/`);
    await shows('Ready offline');
    await until('the service worker', () => webkit.run('return navigator.serviceWorker.controller !== null'));
    await site.stop();
    await assert.rejects(fetch(site.url));

    for (const game of GAMES) {
      await webkit.goto(`${site.url}#/sample/${game}`);
      await until('the sample', () => webkit.run(`return location.hash.startsWith('#/match/sample-${game}')`));
      const first = await until('the table', phase);
      await picture(game);
      await webkit.click(`//*[@data-testid='advance']`);
      await until('the next step', async () => (await phase()) !== first);
      const second = await phase();
      await saved();

      await webkit.run('window.stale = true');
      await webkit.reload();
      assert.equal(await until('the table after a reload', phase), second);
      assert.equal(await webkit.run('return "stale" in window'), false);
      await webkit.click(`//*[@data-testid='undo']`);
      await until('the undo', async () => (await phase()) === first);

      for (const words of ['Menu', 'Declare the result', ' wins']) await button(words);
      await until('the result', async () => (await text('h1')).endsWith(' wins'));
      // A picture of a screen that is still rising can be blank.
      await until('the result to settle', () => webkit.run('return document.getAnimations().length === 0'));
      await picture(`${game}-result`);
      await saved();
      await webkit.goto(`${site.url}#/`);
      await shows('New match');
      console.log(`${game}: passed offline in WebKit ${webkit.version}`);
    }

    await webkit.goto(`${site.url}#/history`);
    const rows = `return document.querySelectorAll('a[href^="#/history/"]').length`;
    await until('every match in History', async () => (await webkit.run(rows)) === GAMES.length);
  } finally {
    await picture('last').catch(() => undefined);
    await webkit.quit();
  }
}
