import { spawnSync } from 'node:child_process';
import { accessSync, constants, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { ROOT } from '../../../src/cli/project.js';

// Playwright is required late, as the test runner loads this file before installing it.
const require = createRequire(import.meta.url);

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
const CADDY = join(ROOT, 'node_modules/.cache/caddy');

/** Keeps the browser itself off the network. */
export const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

/** Keeps Firefox from looking for updates, settings or a captive portal, and from sending reports. */
export const QUIET_FIREFOX = {
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.trr.mode': 5,
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
};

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
  installPackage('chromium');
  if (!findBrowser())
    run(process.execPath, require.resolve('@playwright/test/cli'), 'install', '--no-shell', 'chromium');
  return findBrowser();
}

/** The Firefox named by FIREFOX_PATH, else one on PATH. */
export function findFirefox() {
  const named = process.env.FIREFOX_PATH;
  return (named ? [named, ...onPath(named)] : ['firefox-esr', 'firefox'].flatMap(onPath)).find(isProgram);
}

/** Installs Debian's Firefox if there is none. Without root it can't, and the tests that need one are skipped. */
export function ensureFirefox() {
  if (findFirefox()) return;
  if (!process.env.FIREFOX_PATH && !installPackage('firefox-esr')) {
    console.log('There is no Firefox, so its tests are skipped. On Debian: sudo apt-get install firefox-esr');
  } else if (!findFirefox()) {
    console.error('The pairing tests need Firefox. Install it, or set FIREFOX_PATH to its program.');
    process.exit(1);
  }
}

/** The Caddy on PATH, else the one that `ensureCaddy` has unpacked. */
export function findCaddy() {
  return [...onPath('caddy'), join(CADDY, 'usr/bin/caddy')].find(isProgram);
}

/** Unpacks Debian's Caddy if there is none. Installing the package would also start a web server on this machine. */
export function ensureCaddy() {
  if (!findCaddy() && onPath('apt-get').some(isProgram)) {
    rmSync(CADDY, { recursive: true, force: true });
    mkdirSync(CADDY, { recursive: true });
    if (process.getuid?.() === 0) run('apt-get', 'update', '-qq');
    spawnSync('apt-get', ['download', '-qq', 'caddy'], { cwd: CADDY, stdio: 'inherit' });
    for (const file of readdirSync(CADDY)) run('dpkg-deb', '--extract', join(CADDY, file), CADDY);
  }
  if (!findCaddy())
    console.log('There is no Caddy, so the tests of a relay behind HTTPS are skipped. Put one on PATH.');
}

/** Installs `ip`, which sets up network namespaces, if it is missing. */
export function ensureIp() {
  if (!onPath('ip').some(isProgram)) installPackage('iproute2');
}

/** False if this user can't install Debian's packages. */
function installPackage(name) {
  if (process.getuid?.() !== 0 || !onPath('apt-get').some(isProgram)) return false;
  run('apt-get', 'update', '-qq');
  run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', name);
  return true;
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
