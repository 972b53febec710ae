// Runs before anything is installed, so it may import only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const DIST = resolve(process.env.DIST || join(ROOT, 'dist'));
/** Within a build, the relay's code for keeping clubs. It is no part of the app. */
export const CLUB_SERVER = '.relay/club-server.mjs';

/** Something that the user can put right, which the command prints without a stack. */
export class Problem extends Error {}

/**
 * Runs npm in the project, and ends this process if it fails.
 * @param {...string} args
 * @returns {void}
 */
export function npm(...args) {
  // Going through npm's script avoids a shell, which Windows would need for npm.cmd.
  const script = process.env.npm_execpath;
  const [command, ...before] = script?.endsWith('npm-cli.js') ? [process.execPath, script] : ['npm'];
  const { status, error } = spawnSync(command, [...before, ...args], { cwd: ROOT, stdio: 'inherit' });
  if (status === 0) return;
  console.error(`roundkeeper: "npm ${args.join(' ')}" failed${error ? `: ${error.message}` : '.'}`);
  process.exit(status ?? 1);
}

/**
 * Installs from the lockfile unless every pinned package is already there.
 * @returns {void}
 */
export function installMissing() {
  const { dependencies, devDependencies } = readPackage(ROOT);
  const pinned = Object.entries({ ...dependencies, ...devDependencies });
  if (pinned.every(([name, version]) => readPackage(join(ROOT, 'node_modules', name)).version === version)) return;
  console.log('Installing dependencies…');
  // The build tools are development dependencies, which NODE_ENV=production would leave out.
  npm('ci', '--include=dev', '--no-audit', '--no-fund');
}

/**
 * Builds a clone. An installed package has no sources and comes already built.
 * @returns {void}
 */
export function build() {
  if (!existsSync(join(ROOT, 'vite.config.ts'))) return;
  installMissing();
  console.log('Building…');
  npm('run', '--silent', 'build', '--', '--logLevel', 'warn', '--outDir', DIST);
}

/**
 * @param {string} folder
 * @returns {{ version?: string, dependencies?: Record<string, string>, devDependencies?: Record<string, string> }}
 */
export function readPackage(folder) {
  const file = join(folder, 'package.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}
