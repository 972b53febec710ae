import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, parse, sep } from 'node:path';
import type { Page } from '@playwright/test';
import { DIST, CLUB_SERVER } from '../../../src/cli/project.js';

/** The code files of a build, by their paths within it. The service worker keeps its address, so it isn't one. */
export function codeFiles(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(m?js|css)$/.test(file) && file !== 'sw.js' && file !== join(CLUB_SERVER))
    .map((file) => file.replaceAll(sep, '/'));
}

const inlineHashes = (html: string) =>
  Array.from(html.matchAll(/<script[^>]*>(.*?)<\/script>/gs), ([, code]) =>
    createHash('sha256').update(code!).digest('base64'),
  );

/**
 * Copies the build as a later release would differ from it: a marked page, and a new name for every code file, with the
 * old ones gone. A name has a hash in it, so it is replaced wherever it stands, whatever the syntax that loads it.
 */
export function nextBuild(parent: string, name: string) {
  const folder = join(parent, name);
  cpSync(DIST, folder, { recursive: true });
  const files = codeFiles(folder);
  const stems = files.map((file) => parse(file).name);
  const renamed = (text: string) => stems.reduce((all, stem) => all.replaceAll(stem, `${stem}-${name}`), text);

  function edit(file: string, change: (text: string) => string) {
    writeFileSync(join(folder, file), change(readFileSync(join(folder, file), 'utf8')));
  }

  edit('index.html', (old) => {
    const html = renamed(old).replace('<html', `<html data-build="${name}"`);
    // The Content Security Policy lists each inline script by its hash.
    const hashes = inlineHashes(html);
    return inlineHashes(old).reduce((all, hash, place) => all.replace(hash, hashes[place]!), html);
  });
  edit('sw.js', (worker) => renamed(worker).replaceAll('"revision":"', `"revision":"${name}`));
  for (const file of files) {
    edit(file, renamed);
    renameSync(join(folder, file), join(folder, renamed(file)));
  }
  return folder;
}

/** A headless page is never hidden, so this stands in for coming back to the app. */
export async function returnToApp(page: Page) {
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}
