// Builds the app and measures it; docs/speed.md has the method. It has to run before anything is installed.
import { build } from '../../src/cli/project.js';
import { ensureBrowser } from '../e2e/support/browser.js';
import { load } from '../support/load.js';

// Each phone's profile is removed on exit.
process.setMaxListeners(0);
build();
process.env.CHROME_PATH = ensureBrowser();

const { report } = await load('tests/bench/report.ts');
const misses = await report(process.argv.slice(2));
console.log(misses === 0 ? '\nEvery target is met.' : `\nTargets missed: ${misses}.`);
process.exit(misses === 0 ? 0 : 1);
