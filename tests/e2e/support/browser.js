import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';

// Playwright is required late, as the test runner loads this file before installing it.
const require = createRequire(import.meta.url);

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** Keeps the browser itself off the network. */
export const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

/** The browser named by CHROME_PATH, else one on PATH, else one that Playwright has downloaded. */
export function findBrowser() {
  const named = process.env.CHROME_PATH;
  if (named) return [named, ...onPath(named)].find(isProgram);
  return (
    [...NAMES.flatMap(onPath), MAC_CHROME].find(isProgram) ??
    [require('@playwright/test').chromium.executablePath()].find(isProgram)
  );
}

/** Finds or installs a browser, or ends the process saying what to install. */
export function ensureBrowser() {
  const browser = findBrowser() ?? (process.env.CHROME_PATH ? undefined : installBrowser());
  if (browser) return browser;
  console.error(
    process.env.CHROME_PATH
      ? `CHROME_PATH is "${process.env.CHROME_PATH}", which is not a program. Correct it or unset it.`
      : 'The browser tests need Chrome or Chromium, and installing one failed.\n' +
          'Install one (on Debian: sudo apt-get install chromium), or set CHROME_PATH to its program.',
  );
  return process.exit(1);
}

function installBrowser() {
  console.log('No Chrome or Chromium found. Installing Chromium…');
  if (process.getuid?.() === 0 && onPath('apt-get').some(isProgram)) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium');
  }
  if (!findBrowser())
    run(process.execPath, require.resolve('@playwright/test/cli'), 'install', '--no-shell', 'chromium');
  return findBrowser();
}

function run(command, ...args) {
  spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

function onPath(name) {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
}

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
