import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

const SUB_PATH = '/games/roundkeeper/';

export interface Site {
  /** The app's address, ending in a slash. */
  url: string;
  /** Drops open connections too, as losing the signal would. */
  stop: () => Promise<void>;
  /** Listens again at the same address. */
  start: () => Promise<void>;
  /** Deploys another build at the same address. */
  serve: (folder: string) => void;
  /** Sent with every answer. */
  headers: Map<string, string>;
}

/** A static host for a build. Nothing is served outside its sub-path, so an absolute link fails. */
export async function openSite(build: string): Promise<Site> {
  let files = filesIn(build);
  let port = 0;
  const headers = new Map<string, string>();

  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response.setHeaders(headers));
  });

  async function start() {
    if (server.listening) return;
    await once(server.listen(port, '127.0.0.1'), 'listening');
    port = (server.address() as AddressInfo).port;
  }

  async function stop() {
    if (!server.listening) return;
    const closed = once(server.close(), 'close');
    server.closeAllConnections();
    await closed;
  }

  await start();
  return {
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    start,
    stop,
    headers,
    serve: (folder) => void (files = filesIn(folder)),
  };
}

function filesIn(folder: string) {
  if (!existsSync(join(folder, 'index.html'))) throw new Error(`There is no build in ${folder}. Run "npm run build".`);
  // `dev` sends no-store, so the HTTP cache can't stand in for the service worker in an offline test.
  return sirv(folder, { dev: true });
}
