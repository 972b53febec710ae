import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { version } from '../../package.json';

const CLI = 'src/cli/roundkeeper.js';
const parent = mkdtempSync(join(tmpdir(), 'roundkeeper-cli-'));
const dist = join(parent, 'dist');
mkdirSync(dist);
writeFileSync(join(dist, 'index.html'), 'the app');
writeFileSync(join(parent, 'private.txt'), 'not the app');
afterAll(() => rmSync(parent, { recursive: true }));

function run(args: string[], DIST = dist) {
  return spawnSync(process.execPath, [CLI, ...args], {
    env: { ...process.env, DIST },
    encoding: 'utf8',
    timeout: 4000,
  });
}

async function start(...args: string[]) {
  const child = spawn(process.execPath, [CLI, '--port', '0', ...args], { env: { ...process.env, DIST: dist } });
  onTestFinished(() => void child.kill());
  const [line] = await once(child.stdout, 'data');
  return new URL(/http:\S+/.exec(String(line))![0]);
}

test('serves the build on loopback at the address it prints, and nothing else', async () => {
  const url = await start();
  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await fetch(url)).text()).toBe('the app');
  expect((await fetch(`${url.href}..%2fprivate.txt`)).status).toBe(404);
});

test('is a relay only when asked, and then still on loopback', async () => {
  const [plain, relay] = await Promise.all([start(), start('--relay')]);
  const opens = ({ host, origin }: URL) =>
    new Promise((resolve) =>
      new WebSocket(`ws://${host}/relay/${'a'.repeat(64)}/${'b'.repeat(32)}`, { origin })
        .on('open', () => resolve(true))
        .on('error', () => resolve(false)),
    );
  expect([await opens(plain), (await fetch(`${plain.href}relay`)).status]).toEqual([false, 404]);
  expect([await opens(relay), relay.hostname]).toEqual([true, '127.0.0.1']);
  expect(await (await fetch(`${relay.href}relay`)).json()).toEqual({ relay: 'roundkeeper', origins: [] });
  expect(await (await fetch(relay)).text()).toBe('the app');
});

test('says when the port is busy', async () => {
  const { port } = await start('--host', '127.0.0.1');
  expect(run(['--port', port])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`port ${port} is already in use`),
  });
});

test('says when there is no build', () => {
  expect(run(['--port', '0'], parent)).toMatchObject({ status: 1, stderr: expect.stringContaining('no build') });
});

test('prints its help and its version', () => {
  expect(run(['--help'])).toMatchObject({ status: 0, stdout: expect.stringMatching(/--host <address>.*--relay/s) });
  expect(run(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test.each([
  [['--prot', '80'], "Unknown option '--prot'"],
  [['--port'], 'argument missing'],
  [['--port', 'http'], 'whole number'],
  [['--port', '65536'], 'whole number'],
  [['--host', ''], '--host takes an address'],
  [['serve'], "Unexpected argument 'serve'"],
])('refuses %j', (args, message) => {
  expect(run(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
