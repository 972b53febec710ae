#!/usr/bin/env node
import { USAGE, parseOptions, version } from './options.js';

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
    console.log(options.help ? USAGE : version());
    return 0;
  }
  // Imported late: on a fresh clone, the server's dependency exists only after the build step has installed it.
  if (options.build) (await import('./project.js')).build();
  return (await import('./serve.js')).serve(options);
}

process.exitCode = await main(process.argv.slice(2));
