// The whole check, cheapest step first. Like the modules it imports, it has to run before anything is installed.
import { build, installMissing, npm } from '../src/cli/project.js';
import { ensureBrowser } from './e2e/support/browser.js';

const script = (name) => () => npm('run', '--silent', name);

const checks = {
  Format: script('format:check'),
  Lint: script('lint'),
  Types: script('typecheck'),
  'Unit tests': script('test:unit'),
  Cases: script('test:cases'),
};

const [mode, ...playwrightArgs] = process.argv.slice(2);
const browserOnly = ['e2e', 'games', 'faults', 'access'].includes(mode);
const config = `tests/${mode === 'faults' || mode === 'access' ? mode : 'e2e'}/support/playwright.config.ts`;

// The specs named after one game play whole matches. They run apart, so that the rest stays under ten minutes.
const OF_ONE_GAME = '(tag-team|tag-raid|the-raid|own)[a-z-]*[.]spec';

const steps = {
  Install: installMissing,
  ...(browserOnly ? {} : checks),
  Build: build,
  'Browser tests': () => {
    process.env.CHROME_PATH = ensureBrowser();
    const args = browserOnly ? playwrightArgs : ['--grep-invert', OF_ONE_GAME];
    if (mode === 'games') args.push('--grep', OF_ONE_GAME);
    npm('exec', '--no', '--', 'playwright', 'test', '--config', config, ...args);
  },
};

for (const [name, step] of Object.entries(steps)) {
  console.log(`\n== ${name}`);
  step();
}
console.log(`\nPassed in ${Math.round(process.uptime())} s.`);
