import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { DIST } from './project.js';

/** @typedef {{ host: string, port: number }} Address */

/**
 * @param {Address} address
 * @returns {Promise<number>} The exit code, once listening has worked or failed.
 */
export async function serve({ host, port }) {
  if (!existsSync(join(DIST, 'index.html'))) {
    console.error(`roundkeeper: there is no build in ${DIST}. Run "npm start" or "npm run build" in a clone.`);
    return 1;
  }
  // `dev` reads the folder on each request, so a rebuild is served without a restart.
  const server = createServer(sirv(DIST, { dev: true, etag: true }));
  return new Promise((resolve) => {
    server.once('error', (error) => {
      console.error(`roundkeeper: ${explain(error, { host, port })}`);
      resolve(1);
    });
    server.listen(port, host, () => {
      const bound = server.address();
      if (bound && typeof bound === 'object') announce(bound);
      resolve(0);
    });
  });
}

/**
 * @param {import('node:net').AddressInfo} bound
 * @returns {void}
 */
function announce({ address, port }) {
  const host = address === '0.0.0.0' || address === '::' ? 'localhost' : address;
  console.log(`Roundkeeper is at http://${host.includes(':') ? `[${host}]` : host}:${port}/ (Ctrl+C stops it)`);
  if (address !== '::1' && !address.startsWith('127.')) {
    console.log("Other devices can play at this computer's address, but installing and offline use need HTTPS.");
  }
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
