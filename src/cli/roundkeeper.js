#!/usr/bin/env node
import { parseOptions, USAGE } from './options.js';
import { build, Problem, readPackage, ROOT } from './project.js';

/**
 * @param {string[]} args
 * @returns {Promise<number>} The exit code.
 */
async function main(args) {
  const options = parseOptions(args);
  if ('problem' in options) {
    console.error(`roundkeeper: ${options.problem}\nRun with --help to see the options.`);
    return 2;
  }
  if (options.help || options.version) {
    console.log(options.help ? USAGE : readPackage(ROOT).version);
    return 0;
  }
  if (options.build) build();
  // Imported late: on a fresh clone, the server's dependencies exist only after the build step has installed them.
  try {
    if (options.managing) return (await import('./manage.js')).manage(options.managing);
    return await (await import('./serve.js')).serve(options);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    console.error(`roundkeeper: ${error.message}`);
    return 1;
  }
}

process.exitCode = await main(process.argv.slice(2));
