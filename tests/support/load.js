import { join } from 'node:path';
import { ROOT } from '../../src/cli/project.js';

/** Imports one of the project's TypeScript files into a plain Node script, which must then end itself. */
export async function load(file) {
  const { createServer } = await import('vite');
  const server = { middlewareMode: true, ws: false, watch: null };
  const loader = await createServer({ root: ROOT, configFile: false, server, optimizeDeps: { noDiscovery: true } });
  return loader.ssrLoadModule(join(ROOT, file));
}
