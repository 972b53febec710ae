import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { range } from '../../machines/kit/lists';
import { directLink } from '../../src/sharing/transport/direct';
import { LIMITS } from '../../src/sharing/protocol/messages';
import { Channel } from './channel';

const PIECE = 16_384;
const ASK_FOR_ALL = Uint8Array.of(0, 0, 1, 0);
const NOBODY_IS_HERE = Uint8Array.of(1, 1, 0);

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
  expect([Math.min(...lengths), Math.max(...lengths)]).toEqual([0, PIECE]);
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
  ['an unknown step', [Uint8Array.of(0, 9)]],
  ['a broken update', [Uint8Array.of(0, 2, 3, 200, 200, 200)]],
  ['news of a third phone', [Uint8Array.of(1, 6, 1, 7, 1, 2, 123, 125)]],
  ['a message with no end', Array(Math.ceil(LIMITS.document / PIECE)).fill(new Uint8Array(PIECE))],
  ['too many messages', Array(2000).fill(NOBODY_IS_HERE)],
  ['endless requests for the document', Array(10).fill(ASK_FOR_ALL)],
])('a phone that sends %s is hung up on', (_, messages) => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const { near, a } = linked();
  a.doc.getArray('log').push(['x'.repeat(LIMITS.document / 8)]);
  for (const message of [NOBODY_IS_HERE, ASK_FOR_ALL]) near.receive(message);
  expect(near.readyState).toBe('open');
  for (const message of messages) near.receive(message);
  expect([near.readyState, a.up.value]).toEqual(['closed', false]);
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
