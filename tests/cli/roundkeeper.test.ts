import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { version } from '../../package.json';
import { isLocal } from '../../src/cli/access.js';
import { originsOf } from '../../src/cli/addresses.js';

const APP = 'https://app.invalid';
const ROOM = `/relay/${'a'.repeat(64)}/${'b'.repeat(32)}`;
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
      new WebSocket(`ws://${host}${ROOM}`, { origin })
        .on('open', () => resolve(true))
        .on('error', () => resolve(false)),
    );
  expect([await opens(plain), (await fetch(`${plain.href}relay`)).status]).toEqual([false, 404]);
  expect([await opens(relay), relay.hostname]).toEqual([true, '127.0.0.1']);
  expect(await (await fetch(`${relay.href}relay`)).json()).toEqual({ relay: 'roundkeeper', origins: [] });
  expect(await (await fetch(relay)).text()).toBe('the app');
});

test('lets in an app from elsewhere only through HTTPS, or if it is listed, and tells it which', async () => {
  const [open, listing] = await Promise.all([start('--relay'), start('--relay', '--allow-origin', `${APP}/play/`)]);
  async function admits({ host }: URL, origin: string, scheme?: string) {
    const dial = (path: string) =>
      new WebSocket(`ws://${host}${path}`, { origin, headers: scheme ? { 'X-Forwarded-Proto': scheme } : {} });
    const [answer] = await once(dial('/relay'), 'message');
    const opens = await once(dial(ROOM), 'open').then(Boolean, () => false);
    expect(JSON.parse(answer)).toEqual({ relay: 'roundkeeper', version: 1, allowed: opens, knowsClubs: true });
    return opens;
  }
  const cases: [Parameters<typeof admits>, boolean][] = [
    [[open, APP], false],
    [[open, APP, 'http'], false],
    [[open, APP, 'https'], true],
    [[open, 'null', 'https'], false],
    [[listing, APP], true],
    [[listing, listing.origin], true],
    [[listing, `${APP}.invalid`, 'https'], false],
  ];
  expect(await Promise.all(cases.map(([request]) => admits(...request)))).toEqual(cases.map(([, isIn]) => isIn));
});

test('lists the likeliest address first, and its .local name last', () => {
  const networks = ['127.0.0.1', '172.17.0.1', '10.8.0.2', '192.168.1.20'].map((address) => ({
    address,
    family: 'IPv4',
    internal: address === '127.0.0.1',
  }));
  const hosts = (address: string, name: string, all = networks) =>
    originsOf({ address, port: 4173 }, { all }, name).map((origin) => new URL(origin).hostname);
  expect(hosts('0.0.0.0', 'Amys-Mac.lan')).toEqual(['192.168.1.20', '10.8.0.2', '172.17.0.1', 'amys-mac.local']);
  expect(hosts('10.8.0.2', 'club.local')).toEqual(['10.8.0.2', 'club.local']);
  for (const name of ['localhost', 'Amy’s laptop', '']) expect(hosts('10.8.0.2', name)).toEqual(['10.8.0.2']);
  expect([hosts('127.0.0.1', 'club'), hosts('0.0.0.0', 'club', [])]).toEqual([[], []]);
});

test('tells its addresses only to a page that was opened at one of them', () => {
  const hosts = ['localhost:4173', '192.168.1.20:4173', '[::1]:80', 'club.local', 'club.local.example.org'];
  expect(hosts.map((host) => isLocal({ headers: { host } }))).toEqual([true, true, true, true, false]);
  expect(isLocal({ headers: { host: '127.0.0.1:4173', 'x-forwarded-proto': 'https' } })).toBe(false);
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
  [['--relay', '--allow-origin', 'example.org'], "--allow-origin takes an app's address"],
  [['--relay', '--allow-origin', 'https://*.example.org'], "--allow-origin takes an app's address"],
  [['--allow-origin', 'https://example.org'], 'needs --relay'],
  [['--data', 'clubs'], '--data needs --relay'],
  [['--relay', '--data', ''], '--data takes a folder'],
  [['--relay', '--club-quota', '5'], '--club-quota needs --data'],
  [['--list-clubs'], '--list-clubs needs --data'],
  [['--relay', '--data', 'clubs', '--total-quota', '5GB'], '--total-quota takes a number of megabytes'],
  [['--relay', '--data', 'clubs', '--club-quota', '0'], '--club-quota takes a number of megabytes'],
  [['serve'], "Unexpected argument 'serve'"],
])('refuses %j', (args, message) => {
  expect(run(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
