// Caddy in front of a server, with the manual's own configuration.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect } from 'node:tls';
import { ROOT } from '../../../src/cli/project.js';
import { findCaddy } from '../../e2e/support/browser.js';
import { expect } from './fixtures';
import type { Server } from './relay';

export const caddy = findCaddy();

/** Caddy listens on loopback alone, has no admin port, signs its own certificate and has nothing trust it. */
const ON_LOOPBACK = `{
  admin off
  default_bind 127.0.0.1
  local_certs
  skip_install_trust
  auto_https disable_redirects
  ocsp_stapling off
  servers {
    protocols h1 h2
  }
}
`;

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Only the two addresses differ from what the manual shows. */
export async function openProxy(target: Server) {
  const [, shown] = /^```caddyfile\n([^]*?)^```/m.exec(readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8'))!;
  const [port, folder] = [await freePort(), mkdtempSync(join(tmpdir(), 'roundkeeper-caddy-'))];
  const host = `127.0.0.1:${port}`;
  const site = shown!.replace('127.0.0.1:4173', new URL(target.url).host).replace('relay.example.org', host);
  expect(site.match(/\S+:\d+/g)).toEqual([host, new URL(target.url).host]);
  writeFileSync(join(folder, 'Caddyfile'), ON_LOOPBACK + site);
  const child = spawn(caddy!, ['run', '--config', 'Caddyfile'], { cwd: folder, env: { HOME: folder } });
  const exited = once(child, 'exit');
  let log = '';
  child.stderr.on('data', (text) => (log += text));

  async function stop() {
    child.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true });
  }

  async function state() {
    const socket = connect({ host: '127.0.0.1', port, rejectUnauthorized: false });
    const isUp = await once(socket, 'secureConnect').then(Boolean, () => false);
    socket.destroy();
    return isUp ? 'up' : log;
  }

  try {
    await expect.poll(state, { timeout: 30_000 }).toBe('up');
  } catch (error) {
    await stop();
    throw error;
  }
  return { host, stop };
}
