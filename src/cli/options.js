import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Problem } from './project.js';

// Fixed, not the next free one: a browser keeps matches by address, so another port would look like lost history.
const PORT = '4173';
/** In megabytes. A club's 5,000 matches take about 20. */
const [CLUB_QUOTA, TOTAL_QUOTA] = [200, 5000];

export const USAGE = `Serves Roundkeeper, an offline-first scorekeeper, to a browser.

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

Keeping clubs:
      --data <folder>   With --relay, also keep each club's encrypted changes in this folder
      --admission-code <code>
                        Replace the code that lets a club store here. "new" makes one up
      --club-quota <MB> The most that one club may store (default ${CLUB_QUOTA})
      --total-quota <MB>
                        The most that all clubs together may store (default ${TOTAL_QUOTA})
      --list-clubs      Show the clubs in the --data folder and their sizes, and serve nothing
      --delete-club <id>
                        Delete one club from the --data folder, and serve nothing

The ROUNDKEEPER_ADMISSION_CODE environment variable stands in for --admission-code.
The DIST environment variable names another build folder to serve.`;

const FLAGS = /** @type {const} */ ({
  port: { type: 'string', short: 'p', default: PORT },
  host: { type: 'string', default: '127.0.0.1' },
  relay: { type: 'boolean', default: false },
  'allow-origin': { type: 'string', multiple: true },
  data: { type: 'string' },
  'admission-code': { type: 'string' },
  'club-quota': { type: 'string' },
  'total-quota': { type: 'string' },
  'list-clubs': { type: 'boolean' },
  'delete-club': { type: 'string' },
  build: { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h', default: false },
  version: { type: 'boolean', short: 'v', default: false },
});
const FOR_KEEPING = /** @type {const} */ (['admission-code', 'club-quota', 'total-quota']);
const FOR_MANAGING = /** @type {const} */ (['list-clubs', 'delete-club']);

/**
 * @typedef {object} Options
 * @property {number} port
 * @property {string} host
 * @property {boolean} relay
 * @property {string[]} allowed
 * @property {import('./clubs.js').Keeping | undefined} keeping
 * @property {{ folder: string, toDelete: string | undefined } | undefined} managing
 * @property {boolean} build
 * @property {boolean} help
 * @property {boolean} version
 */

/**
 * @param {string[]} args
 * @returns {Options | { problem: string }}
 */
export function parseOptions(args) {
  try {
    const { values } = parseArgs({ args, options: FLAGS });
    if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
      throw new Problem(`--port takes a whole number from 0 to 65535, not "${values.port}".`);
    }
    // Node reads an empty host as every interface.
    if (values.host.trim() === '') throw new Problem('--host takes an address, such as 127.0.0.1.');
    const allowed = (values['allow-origin'] ?? []).map(originOf);
    if (allowed.length > 0 && !values.relay) throw new Problem('--allow-origin needs --relay.');
    const served = { ...values, port: Number(values.port), allowed, keeping: undefined, managing: undefined };

    const needsData = [...FOR_KEEPING, ...FOR_MANAGING].find((flag) => flag in values);
    if (values.data === undefined && needsData) throw new Problem(`--${needsData} needs --data.`);
    if (values.data === undefined) return served;
    if (values.data.trim() === '') throw new Problem('--data takes a folder, such as clubs.');
    const folder = resolve(values.data);
    if (FOR_MANAGING.some((flag) => flag in values)) {
      if ('admission-code' in values) throw new Problem('--admission-code takes effect only when the relay starts.');
      return { ...served, managing: { folder, toDelete: values['delete-club'] } };
    }
    if (!values.relay) throw new Problem('--data needs --relay, --list-clubs or --delete-club.');
    const quotas = {
      club: bytesIn('--club-quota', values['club-quota'] ?? `${CLUB_QUOTA}`),
      total: bytesIn('--total-quota', values['total-quota'] ?? `${TOTAL_QUOTA}`),
    };
    const code = values['admission-code'] ?? (process.env.ROUNDKEEPER_ADMISSION_CODE || undefined);
    return { ...served, keeping: { folder, code, quotas } };
  } catch (error) {
    if (error instanceof TypeError || error instanceof Problem) return { problem: error.message };
    throw error;
  }
}

/**
 * @param {string} app
 * @returns {string}
 */
function originOf(app) {
  if (/^https?:\/\/[^*]+$/i.test(app) && URL.canParse(app)) return new URL(app).origin;
  throw new Problem(`--allow-origin takes an app's address, such as https://example.org, not "${app}".`);
}

/**
 * @param {string} flag
 * @param {string} megabytes
 * @returns {number}
 */
function bytesIn(flag, megabytes) {
  if (/^\d+(\.\d+)?$/.test(megabytes) && Number(megabytes) > 0) return Number(megabytes) * 1e6;
  throw new Problem(`${flag} takes a number of megabytes above 0, such as 500, not "${megabytes}".`);
}
