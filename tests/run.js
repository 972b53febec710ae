// The whole check, cheapest step first. Like the modules it imports, it has to run before anything is installed.
import { spawnSync } from 'node:child_process';
import { build, installMissing, npm, ROOT } from '../src/cli/project.js';
import { ensureBrowser, ensureCaddy, ensureFirefox, ensureIp } from './e2e/support/browser.js';

const script = (name) => () => npm('run', '--silent', name);

const checks = {
  Format: script('format:check'),
  Lint: script('lint'),
  Types: script('typecheck'),
  'Unit tests': script('test:unit'),
  Cases: script('test:cases'),
};

const [mode, ...playwrightArgs] = process.argv.slice(2);
const hasFolder = ['faults', 'access', 'phones'].includes(mode);
const browserOnly = hasFolder || mode === 'e2e' || mode === 'games';
const config = `tests/${hasFolder ? mode : 'e2e'}/support/playwright.config.ts`;

// The specs named after one game play whole matches, and the other three go through each game in turn. They run
// apart, so that the rest stays under ten minutes.
const OF_ONE_GAME = '(tag-team|tag-raid|the-raid|own|typing|offline|tablet)[a-z-]*[.]spec';

/** The words that put a command in a network with only loopback, or none where the machine can't make one. */
function isolation() {
  ensureIp();
  const user = process.getuid?.() === 0 ? [] : ['--map-root-user'];
  const args = ['--net', ...user, 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
  if (spawnSync('unshare', [...args, 'true']).status === 0) return ['unshare', ...args];
  console.log('This machine can’t make a network namespace, so the phones pair over its own addresses.');
  return [];
}

const steps = {
  Install: installMissing,
  ...(browserOnly ? {} : checks),
  Build: build,
  'Browser tests': () => {
    process.env.CHROME_PATH = ensureBrowser();
    const args = browserOnly ? playwrightArgs : ['--grep-invert', OF_ONE_GAME];
    if (mode === 'games') args.push('--grep', OF_ONE_GAME);
    const playwright = ['playwright', 'test', '--config', config, ...args];
    if (mode === 'phones') ensureCaddy();
    const [wrapper, ...words] = mode === 'phones' || mode === 'access' ? isolation() : [];
    if (!wrapper) return npm('exec', '--no', '--', ...playwright);
    if (mode === 'phones') ensureFirefox();
    const { status } = spawnSync(wrapper, [...words, 'npm', 'exec', '--no', '--', ...playwright], {
      cwd: ROOT,
      stdio: 'inherit',
    });
    if (status !== 0) process.exit(status ?? 1);
  },
};

for (const [name, step] of Object.entries(steps)) {
  console.log(`\n== ${name}`);
  step();
}
console.log(`\nPassed in ${Math.round(process.uptime())} s.`);
