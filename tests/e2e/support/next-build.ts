import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { DIST } from '../../../src/cli/project.js';

/** Copies the build as a later release would differ from it: a marked page, and a new name for every script. */
export function nextBuild(parent: string, name: string) {
  const folder = join(parent, name);
  cpSync(DIST, folder, { recursive: true });
  const scripts = readdirSync(join(folder, 'assets')).filter((file) => file.endsWith('.js'));
  const renamed = (script: string) => script.replace(/js$/, `${name}.js`);

  function edit(file: string, change = (text: string) => text) {
    const text = readFileSync(join(folder, file), 'utf8');
    writeFileSync(join(folder, file), change(scripts.reduce((all, old) => all.replaceAll(old, renamed(old)), text)));
  }

  edit('index.html', (html) => html.replace('<html', `<html data-build="${name}"`));
  edit('sw.js', (worker) => worker.replaceAll('"revision":"', `"revision":"${name}`));
  for (const script of scripts) {
    edit(`assets/${script}`);
    renameSync(join(folder, 'assets', script), join(folder, 'assets', renamed(script)));
  }
  return folder;
}

/** A headless page is never hidden, so this stands in for coming back to the app. */
export async function returnToApp(page: Page) {
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}
