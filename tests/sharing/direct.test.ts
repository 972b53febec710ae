import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { range } from '../../machines/kit/lists';
import { directLink } from '../../src/sharing/transport/direct';
import { LIMITS } from '../../src/sharing/protocol/messages';
import { ANSWER, ASK, CONTINUES, HAS_MORE, UPDATE } from '../../src/sharing/transport/synced-link';
import { Channel } from './channel';

const PIECE = 16_384;
const piece = (header: number) => new Uint8Array(PIECE).fill(header, 0, 1);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function linked() {
  const [near, far] = [new Channel(), new Channel()];
  const [a, b] = [directLink(near.pairing, 'b', ''), directLink(far.pairing, 'a', '')];
  const deliver = Channel.open(near, far);
  deliver();
  return { near, far, a, b, deliver };
}

test('a document goes over in pieces, whatever its length', () => {
  const { near, a, b, deliver } = linked();
  // One of these makes a message of exactly one piece.
  const texts = [...range(PIECE - 40, PIECE), 20 * PIECE].map((length) => 'x'.repeat(length));
  for (const text of texts) a.doc.getArray('log').push([text]);
  deliver();
  expect(b.doc.getArray('log').toArray()).toEqual(texts);
  const lengths = near.sent.map(({ length }) => length);
  expect([Math.min(...lengths), Math.max(...lengths)]).toEqual([1, PIECE]);
});

test('a link is down after five silent seconds, and up again when the other phone wakes', () => {
  const { a, deliver } = linked();
  expect(a.up.value).toBe(true);
  vi.advanceTimersByTime(5001);
  expect(a.up.value).toBe(false);
  deliver();
  expect(a.up.value).toBe(true);
});

test.each<[string, (Uint8Array | string)[]]>([
  ['text', ['99999999999']],
  ['an empty message', [new Uint8Array()]],
  ['an unknown message', [Uint8Array.of(9)]],
  ['a broken update', [Uint8Array.of(UPDATE, 200, 200, 200)]],
  [
    'a message with no end',
    [piece(UPDATE | HAS_MORE), ...Array(Math.ceil(LIMITS.document / PIECE)).fill(piece(UPDATE | HAS_MORE | CONTINUES))],
  ],
])('a phone that sends %s is hung up on', (_, messages) => {
  const { near, a } = linked();
  for (const message of messages) near.receive(message);
  expect([near.readyState, a.up.value]).toEqual(['closed', false]);
});

test('endless requests for the document get only a few answers', () => {
  const { near } = linked();
  for (const _ of range(1, 100)) near.receive(Uint8Array.of(ASK, 0));
  expect(near.sent.filter(([kind]) => kind === ANSWER)).toHaveLength(5);
});

test('a flood is read only in part, and the rest is asked for again', () => {
  const { a, b, deliver } = linked();
  for (const n of range(1, 2000)) a.doc.getArray('log').push([n]);
  deliver();
  expect(b.doc.getArray('log').length).toBeLessThan(2000);
  vi.advanceTimersByTime(1500);
  deliver();
  expect(b.doc.getArray('log').toArray()).toEqual(range(1, 2000));
});

test('the limit is on the document as it stands, so what was deleted doesn’t count', () => {
  const { far, a, deliver } = linked();
  const log = a.doc.getArray('log');
  function grow() {
    log.push(['x'.repeat(LIMITS.document * 0.4)]);
    vi.advanceTimersByTime(1000);
    deliver();
    return far.readyState;
  }
  for (const _ of range(1, 4)) {
    expect(grow()).toBe('open');
    log.delete(0);
  }
  expect([grow(), grow(), grow()]).toEqual(['open', 'open', 'closed']);
});

test('no timer outlives a link, however it ends', () => {
  const { far, a } = linked();
  const unanswered = new Channel();
  directLink(unanswered.pairing, 'c', '');
  a.close();
  far.dispatchEvent(new Event('close'));
  unanswered.pairing.connection.close();
  vi.advanceTimersByTime(2000);
  expect([vi.getTimerCount(), far.readyState]).toEqual([0, 'closed']);
});
