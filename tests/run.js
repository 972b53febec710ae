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
const browserOnly = ['e2e', 'faults', 'access'].includes(mode);
const config = `tests/${browserOnly ? mode : 'e2e'}/support/playwright.config.ts`;

const steps = {
  Install: installMissing,
  ...(browserOnly ? {} : checks),
  Build: build,
  'Browser tests': () => {
    process.env.CHROME_PATH = ensureBrowser();
    const args = browserOnly ? playwrightArgs : [];
    npm('exec', '--no', '--', 'playwright', 'test', '--config', config, ...args);
  },
};

for (const [name, step] of Object.entries(steps)) {
  console.log(`\n== ${name}`);
  step();
}
console.log(`\nPassed in ${Math.round(process.uptime())} s.`);
