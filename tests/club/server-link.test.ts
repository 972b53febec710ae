// When a phone dials its club's relay, with a socket and a clock that the test drives.
import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { ServerLink, ticketFor, WAITS } from '../../src/club/links/server-link';
import { HELLO, UPDATE, type Connection } from '../../src/club/protocol/exchange';

const [ID, NONCE, HOUR] = ['c'.repeat(32), 'd'.repeat(32), 3_600_000];
let sockets: FakeSocket[];
let window: EventTarget;
let document: EventTarget;

class FakeSocket {
  readonly sent: unknown[] = [];
  isClosed = false;
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: unknown }) => void;
  constructor(readonly url: string) {
    sockets.push(this);
  }
  send = (message: unknown) => this.sent.push(message);
  close = () => (this.isClosed = true);
  answer(report: object) {
    if (this.sent.length === 0) this.onopen?.();
    this.onmessage!({ data: JSON.stringify(report) });
  }
}

beforeEach(() => {
  [sockets, window, document] = [[], new EventTarget(), new EventTarget()];
  vi.useFakeTimers();
  vi.stubGlobal('WebSocket', FakeSocket);
  vi.stubGlobal('document', document);
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
});
afterEach(() => void vi.useRealTimers());

function open() {
  const connections: (Connection & { close: () => void })[] = [];
  const ticket = signal<string | undefined>('first');
  const link = new ServerLink('https://relay.invalid/clubs/', {
    id: ID,
    ticket,
    connect(connection) {
      const close = vi.fn();
      connections.push({ ...connection, close });
      return { receive() {}, close };
    },
  });
  onTestFinished(() => link.close());
  return { link, ticket, connections };
}

const last = () => sockets.at(-1)!;
const wakings = [
  ['the network returns', () => window.dispatchEvent(new Event('online'))],
  ['the page is shown', () => document.dispatchEvent(new Event('visibilitychange'))],
] as const;

test('connects the club once, and sends items only while the relay takes them', () => {
  const { link, connections } = open();
  expect([link.status.value, last().url]).toEqual(['connecting', `wss://relay.invalid/clubs/relay/club/${ID}`]);
  for (const status of ['kept', 'club-full', 'relay-full', 'not-admitted']) {
    last().answer({ status, nonce: NONCE });
    last().sent.length = 1;
    for (const kind of [HELLO, UPDATE]) connections[0]!.send(Uint8Array.of(kind));
    expect([link.status.value, last().sent.length]).toEqual([status, status === 'kept' ? 3 : 2]);
  }
  expect([connections.length, last().sent[0]]).toEqual([1, '{"ticket":"first"}']);
});

test.each(wakings)('dials a relay that is away a few times an hour, and at once when %s', (_, wake) => {
  const { link } = open();
  vi.advanceTimersByTime(24 * HOUR);
  expect(link.status.value).toBe('unreachable');
  expect(sockets.length).toBeGreaterThan(24 * 5);
  expect(sockets.length).toBeLessThan(24 * 13);
  const before = sockets.length;
  wake();
  expect([sockets.length, sockets.filter(({ isClosed }) => !isClosed).length]).toEqual([before + 1, 1]);
});

test('backs off from a relay that answers and then hangs up, and at once from one that keeps nothing', () => {
  const { link } = open();
  const start = Date.now();
  for (let tries = 0; tries < 12; tries++) {
    last().answer({ status: 'kept', nonce: NONCE });
    last().onclose!();
    vi.advanceTimersToNextTimer();
  }
  expect(Date.now() - start).toBeGreaterThan(WAITS.longestRedial);

  wakings[0][1]();
  last().answer({ status: 'keeps-nothing' });
  const before = sockets.length;
  vi.advanceTimersByTime(WAITS.longestRedial / 2 - 1);
  expect([link.status.value, sockets.length]).toEqual(['keeps-nothing', before]);
});

test('a relay of an earlier release refuses the club only once, and is used when it has been updated', () => {
  const { link } = open();
  const introduction = { relay: 'roundkeeper', version: 1, allowed: true };
  last().onclose!();
  for (let tries = 0; tries < 3; tries++) {
    vi.advanceTimersToNextTimer();
    last().answer(introduction);
    expect([link.status.value, last().url]).toEqual(['keeps-nothing', 'wss://relay.invalid/clubs/relay']);
  }
  vi.advanceTimersToNextTimer();
  last().answer({ ...introduction, knowsClubs: true });
  last().answer({ status: 'kept', nonce: NONCE });
  expect([link.status.value, last().url]).toEqual(['kept', sockets[0]!.url]);
});

test('keeps a quiet socket that answers, and drops a dead one, sooner after waking', () => {
  const { link, connections } = open();
  for (let checks = 0; checks < 10; checks++) {
    last().answer({ status: 'kept', nonce: NONCE });
    vi.advanceTimersByTime(WAITS.quiet);
  }
  expect([sockets.length, last().sent.length]).toEqual([1, 11]);
  vi.advanceTimersByTime(WAITS.slowAnswer);
  expect(link.status.value).toBe('unreachable');
  expect(connections[0]!.close).toHaveBeenCalledOnce();

  vi.advanceTimersByTime(WAITS.firstRedial);
  last().answer({ status: 'kept', nonce: NONCE });
  wakings[1][1]();
  vi.advanceTimersByTime(WAITS.answer);
  expect(connections[1]!.close).toHaveBeenCalledOnce();
});

test('a phone that has lost its network soon stops counting the relay as linked', () => {
  const { link } = open();
  last().answer({ status: 'kept', nonce: NONCE });
  window.dispatchEvent(new Event('offline'));
  vi.advanceTimersByTime(WAITS.answer);
  expect(link.status.value).toBe('unreachable');
});

test('a new ticket is sent at once, and nothing dials after closing', () => {
  const { link, ticket, connections } = open();
  last().answer({ status: 'not-admitted', nonce: NONCE });
  ticket.value = 'second';
  expect(link.status.value).toBe('connecting');
  last().answer({ status: 'kept', nonce: NONCE });
  expect(last().sent).toEqual(['{"ticket":"second"}']);

  link.close();
  ticket.value = 'third';
  for (const [, wake] of wakings) wake();
  expect([sockets.map(({ isClosed }) => isClosed), vi.getTimerCount()]).toEqual([[true, true], 0]);
  for (const { close } of connections) expect(close).toHaveBeenCalledOnce();
});

test('a ticket is the same however the code is typed, and differs by code and by club', () => {
  const typed = ['01AB-CD10', 'oIab cd lO', ' ０１ab–cd10\n'].map((code) => ticketFor(code, ID));
  expect(new Set(typed).size).toBe(1);
  expect(new Set([typed[0], ticketFor('01AB-CD11', ID), ticketFor('01AB-CD10', NONCE)]).size).toBe(3);
});
