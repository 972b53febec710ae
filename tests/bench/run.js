// Builds the app and measures it; docs/speed.md has the method. It has to run before anything is installed.
import { join } from 'node:path';
import { build, ROOT } from '../../src/cli/project.js';
import { ensureBrowser } from '../e2e/support/browser.js';

build();
process.env.CHROME_PATH = ensureBrowser();

const { createServer } = await import('vite');
const server = { middlewareMode: true, ws: false, watch: null };
const loader = await createServer({ root: ROOT, configFile: false, server, optimizeDeps: { noDiscovery: true } });
const { report } = await loader.ssrLoadModule(join(ROOT, 'tests/bench/report.ts'));
const misses = await report(process.argv.slice(2));
console.log(misses === 0 ? '\nEvery target is met.' : `\nTargets missed: ${misses}.`);
process.exit(misses === 0 ? 0 : 1);
