import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { unescape } from 'node:querystring';
import sirv from 'sirv';
import { isLocal } from './access.js';
import { isEveryAddress, isLoopback, originAt, originsOf } from './addresses.js';
import { DIST, CLUB_SERVER } from './project.js';

/** @typedef {{ host: string, port: number }} Address */

/**
 * @param {Address & { relay: boolean, allowed: string[], keeping?: import('./clubs.js').Keeping }} options
 * @returns {Promise<number>} The exit code, once listening has worked or failed.
 */
export async function serve({ host, port, relay, allowed, keeping }) {
  if (!existsSync(join(DIST, 'index.html'))) {
    console.error(`roundkeeper: there is no build in ${DIST}. Run "npm start" or "npm run build" in a clone.`);
    return 1;
  }
  const clubs = keeping && (await (await import('./clubs.js')).keepClubs(keeping));
  // `dev` reads the folder on each request, so a rebuild is served without a restart.
  const files = sirv(DIST, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (
      unescape(request.url ?? '')
        .toLowerCase()
        .includes(dirname(CLUB_SERVER))
    )
      return void response.writeHead(404).end();
    if (!relay || request.url !== '/relay') return files(request, response);
    response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    response.end(
      JSON.stringify({ relay: 'roundkeeper', origins: isLocal(request) ? originsOf(server.address()) : [] }),
    );
  });
  if (relay) (await import('./relay.js')).attachRelay(server, allowed, undefined, clubs);
  return new Promise((resolve) => {
    server.once('error', (error) => {
      console.error(`roundkeeper: ${explain(error, { host, port })}`);
      resolve(1);
    });
    server.listen(port, host, () => {
      const bound = server.address();
      if (bound && typeof bound === 'object') announce(bound, relay);
      if (clubs) console.log(clubs.announcement);
      resolve(0);
    });
  });
}

/**
 * @param {import('node:net').AddressInfo} bound
 * @param {boolean} relay
 * @returns {void}
 */
function announce(bound, relay) {
  const { address, port } = bound;
  console.log(
    `Roundkeeper is at ${originAt(isEveryAddress(address) ? 'localhost' : address, port)}/ (Ctrl+C stops it)`,
  );
  if (!isLoopback(address)) {
    console.log("Other devices can play at this computer's address, but installing and offline use need HTTPS.");
  }
  if (!relay) return;
  const origins = originsOf(bound);
  if (origins.length > 0) console.log(`The relay is on. Phones open ${origins.join('/ or ')}/`);
  else if (!isLoopback(address)) console.log('The relay is on, but this computer is on no network yet.');
  else console.log('The relay is on, for this computer alone. To let phones in, add --host 0.0.0.0.');
}

/**
 * @param {NodeJS.ErrnoException} error
 * @param {Address} address
 * @returns {string}
 */
function explain(error, { host, port }) {
  switch (error.code ?? '') {
    case 'EADDRINUSE':
      return `port ${port} is already in use. Stop what is using it, or choose another with --port.`;
    case 'EACCES':
      return `you are not allowed to listen on port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. Check --host.`;
    default:
      return `could not listen on ${host}:${port}: ${error.message}`;
  }
}
