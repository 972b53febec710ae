#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { build, readPackage, ROOT } from './project.js';

// Fixed, not the next free one: a browser keeps matches by address, so another port would look like lost history.
const PORT = '4173';

const USAGE = `Serves Roundkeeper, an offline-first scorekeeper, to a browser.

Usage: roundkeeper [options]
       npm start -- [options]

  -p, --port <number>   Port to listen on (default ${PORT}; 0 picks a free one)
      --host <address>  Address to listen on (default 127.0.0.1; 0.0.0.0 lets in phones on your network)
      --relay           Also let several phones play one match through this computer
      --allow-origin <address>
                        Let the app at this address use the relay, and none from any other site. Repeat it for more
      --build           In a clone, install what is missing and build first (npm start does this)
  -h, --help            Show this help
  -v, --version         Show the version

The DIST environment variable names another build folder to serve.`;

/**
 * @param {string[]} args
 * @returns {{ port: number, host: string, relay: boolean, allowed: string[], build: boolean, help: boolean, version: boolean } | { problem: string }}
 */
function parseOptions(args) {
  try {
    const { values } = parseArgs({
      args,
      options: {
        port: { type: 'string', short: 'p', default: PORT },
        host: { type: 'string', default: '127.0.0.1' },
        relay: { type: 'boolean', default: false },
        'allow-origin': { type: 'string', multiple: true, default: [] },
        build: { type: 'boolean', default: false },
        help: { type: 'boolean', short: 'h', default: false },
        version: { type: 'boolean', short: 'v', default: false },
      },
    });
    if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
      return { problem: `--port takes a whole number from 0 to 65535, not "${values.port}".` };
    }
    // Node reads an empty host as every interface.
    if (values.host.trim() === '') return { problem: '--host takes an address, such as 127.0.0.1.' };
    const apps = values['allow-origin'];
    const wrong = apps.find((app) => !/^https?:\/\/[^*]+$/i.test(app) || !URL.canParse(app));
    if (wrong !== undefined) {
      return { problem: `--allow-origin takes an app's address, such as https://example.org, not "${wrong}".` };
    }
    if (apps.length > 0 && !values.relay) return { problem: '--allow-origin needs --relay.' };
    return { ...values, port: Number(values.port), allowed: apps.map((app) => new URL(app).origin) };
  } catch (error) {
    if (error instanceof TypeError) return { problem: error.message };
    throw error;
  }
}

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
  // Imported late: on a fresh clone, the server's dependency exists only after the build step has installed it.
  return (await import('./serve.js')).serve(options);
}

process.exitCode = await main(process.argv.slice(2));
