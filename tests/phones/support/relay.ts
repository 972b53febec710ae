import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:https';
import { connect, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import { ROOT } from '../../../src/cli/project.js';

export interface Server {
  url: string;
  /** SIGKILLs the server, so that it says no goodbyes. */
  stop: () => Promise<void>;
  /** Starts it afresh at the same address. */
  start: () => Promise<void>;
}

/** The real `roundkeeper` command, on a free port of loopback. */
export async function openServer(relay: boolean, ...flags: string[]): Promise<Server> {
  let child: ChildProcess | undefined;
  let port = '0';

  async function start() {
    const args = [join(ROOT, 'src/cli/roundkeeper.js'), '--port', port, ...(relay ? ['--relay'] : []), ...flags];
    child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    const [said] = await Promise.race([once(child.stdout!, 'data'), once(child, 'exit')]);
    const found = /:(\d+)\//.exec(String(said));
    if (!found) throw new Error(`The server didn’t start: ${said}`);
    port = found[1]!;
  }

  async function stop() {
    const running = child;
    child = undefined;
    if (running?.kill('SIGKILL')) await once(running, 'exit');
  }

  await start();
  return { url: `http://127.0.0.1:${port}/`, start, stop };
}

/** Puts HTTPS in front of a server's WebSockets, on loopback, with a certificate that it has signed itself. */
export async function openProxy(target: Server) {
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=127.0.0.1 -keyout -';
  const pem = execFileSync('openssl', request.split(' '), { stdio: ['ignore', 'pipe', 'ignore'] });
  const streams = new Set<Socket>();
  const proxy = createServer({ key: pem, cert: pem }, (_, response) => response.writeHead(404).end());
  proxy.on('connection', (stream: Socket) => streams.add(stream));
  proxy.on('upgrade', ({ url, headers }, outer) => {
    const inner = connect(Number(new URL(target.url).port), '127.0.0.1');
    const lines = Object.entries({ ...headers, 'x-forwarded-proto': 'https' }).map((header) => header.join(': '));
    inner.write([`GET ${url} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
    inner.on('error', () => outer.destroy()).pipe(outer);
    outer.on('error', () => inner.destroy()).pipe(inner);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    host: `127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    /** How many connections it has had. */
    contacts: () => streams.size,
    stop: () => (proxy.close(), streams.forEach((stream) => stream.destroy())),
  };
}
