import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { RELAY_VERSION } from '../../src/cli/frames.js';
import { readRelayAddress } from '../../src/sharing/protocol/relay-address';
import { checkRelay } from '../../src/sharing/transport/check-relay';

test.each([
  ['club.invalid', 'https://club.invalid/'],
  ['  HTTPS://Club.Invalid:443\n', 'https://club.invalid/'],
  ['wss://club.invalid:8443', 'https://club.invalid:8443/'],
  ['club.invalid:8443/games', 'https://club.invalid:8443/games/'],
  ['https://club.invalid/games/index.html?from=chat#/join/secret', 'https://club.invalid/games/'],
  ['bücher.invalid', 'https://xn--bcher-kva.invalid/'],
  ['[::1]:8443', 'https://[::1]:8443/'],
])('a relay is named as %j', (text, value) => {
  expect([text, value].map(readRelayAddress)).toEqual([text, value].map(() => ({ ok: true, value })));
});

test.each([
  ['http://192.168.1.20:4173/', 'not-https'],
  ['WS://club.invalid', 'not-https'],
  ...['', 'my club', 'https://', 'htps://club.invalid', 'https//club.invalid', 'http:/club.invalid', 'club,invalid']
    .concat('club..invalid', 'club.invalid:port', 'good.invalid@bad.invalid', 'javascript:alert(1)', 'x'.repeat(200))
    .map((text) => [text, 'not-an-address']),
])('%j names no relay', (text, error) => {
  expect(readRelayAddress(text)).toEqual({ ok: false, error });
});

const answer = (version: number, allowed = true) => JSON.stringify({ relay: 'roundkeeper', version, allowed });

test.each([
  [answer(RELAY_VERSION), undefined],
  [answer(RELAY_VERSION, false), 'not-allowed'],
  [answer(RELAY_VERSION + 1), 'newer'],
  [answer(RELAY_VERSION - 1), 'older'],
  ['Welcome to the chat', 'not-a-relay'],
  [undefined, 'not-a-relay'],
])('a server that answers %s is %s', async (text, fault) => {
  vi.stubGlobal('WebSocket', WebSocket);
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  server.on('connection', (socket) => (text ? socket.send(text) : socket.close()));
  await once(server, 'listening');
  expect(await checkRelay(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`)).toBe(fault);
});
