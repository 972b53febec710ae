// Real lobbies on a relay in memory, which records every frame and may do with each what it likes.
import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { range } from '../../machines/kit/lists';
import { EVERYONE, HEADER_LENGTH } from '../../src/cli/frames.js';
import { publicKey, randomHex } from '../../src/sharing/protocol/keys';
import { LIMITS } from '../../src/sharing/protocol/messages';
import { PairCipher } from '../../src/sharing/transport/cipher';
import type { Link } from '../../src/sharing/transport/link';
import { Lobby } from '../../src/sharing/transport/relay';

interface Frame {
  from: string;
  to: string;
  body: Buffer;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void (vi.clearAllTimers(), vi.useRealTimers(), vi.unstubAllGlobals()));

function relay() {
  vi.clearAllTimers();
  const [sockets, frames, lobby] = [[] as Socket[], [] as Frame[], randomHex(16)];
  const behaviour = { forward: (frame: Frame): Frame[] => [frame] };

  function deliver({ from, to, body }: Frame) {
    const { buffer: data } = new Uint8Array(Buffer.concat([Buffer.from(`00${from}`, 'hex'), body]));
    for (const socket of sockets.filter(({ address }) => to === address || to === EVERYONE)) {
      setTimeout(() => socket.dispatchEvent(new MessageEvent('message', { data })));
    }
  }

  class Socket extends EventTarget {
    readyState = 0;
    readonly address: string;

    constructor(readonly url: string) {
      super();
      this.address = url.slice(-32);
      sockets.push(this);
      setTimeout(() => ((this.readyState = 1), this.dispatchEvent(new Event('open'))));
    }

    send(bytes: Uint8Array) {
      const [to, body] = [Buffer.from(bytes).toString('hex', 1, HEADER_LENGTH), bytes.subarray(HEADER_LENGTH)];
      const frame = { from: this.address, to, body: Buffer.from(body) };
      frames.push(frame);
      behaviour.forward(frame).forEach(deliver);
    }

    close() {
      this.readyState = 3;
    }
  }
  vi.stubGlobal('WebSocket', Socket);

  function phone(hosting: boolean, privateKey = randomHex(32), name = lobby) {
    const links: Link[] = [];
    const own = new Lobby('http://relay.invalid/', name, privateKey, (link) => void links.push(link));
    own.announce(hosting);
    const log = (name = 'log') => links.at(-1)!.doc.getArray<string>(name);
    return { privateKey, links, log, close: () => [own, ...links].forEach((each) => each.close()) };
  }

  return { sockets, frames, lobby, behaviour, deliver, phone };
}

const pass = (milliseconds = 100) => vi.advanceTimersByTimeAsync(milliseconds);

async function met() {
  const world = relay();
  const [host, guest] = [world.phone(true), world.phone(false)];
  await pass();
  return { ...world, host, guest };
}

test('nothing readable passes the relay', async () => {
  const { host, guest, frames, sockets, lobby } = await met();
  const secret = randomHex(16);
  host.log().push(['Amy plays the Sump Rats', secret]);
  guest.log('inbox').push(['Zara plays the Iron Moths']);
  await pass(10_000);
  expect([guest.log().length, host.log('inbox').length]).toEqual([2, 1]);
  const seen = Buffer.concat([...sockets.map(({ url }) => Buffer.from(url)), ...frames.map(({ body }) => body)]);
  const keys = [lobby, secret, host.links[0]!.sharedKey, publicKey(host.privateKey), publicKey(guest.privateKey)];
  const words = ['Sump Rats', 'Iron Moths', 'inbox', 'hosting', ...keys];
  expect([...words, ...keys.map((key) => Buffer.from(key, 'hex'))].filter((each) => seen.includes(each))).toEqual([]);
  // Not even two heartbeats look alike.
  expect(new Set(frames.map(({ body }) => body.toString('hex'))).size).toBe(frames.length);
});

test('a message that is changed anywhere, repeated, late, sent back or from another pair is refused', () => {
  const [a, b] = [new PairCipher(['shared'], 'a', 'b'), new PairCipher(['shared'], 'b', 'a')];
  const [first, second, third] = range(1, 3).map((n) => a.encrypt(Uint8Array.of(n))) as [Buffer, Buffer, Buffer];
  const changed = [...first].flatMap((byte, at) => [first.with(at, byte ^ 1), first.subarray(0, at)]);
  expect(changed.filter((bytes) => b.decrypt(bytes))).toEqual([]);
  const others = [a, new PairCipher(['other'], 'b', 'a'), new PairCipher(['shared'], 'b again', 'a')];
  expect(others.filter((other) => other.decrypt(first))).toEqual([]);
  expect([first, first, third, second].map((bytes) => b.decrypt(bytes))).toEqual([
    { message: Uint8Array.of(1), followsLoss: false },
    undefined,
    { message: Uint8Array.of(3), followsLoss: true },
    undefined,
  ]);
});

const FAULTS = {
  none: (frame: Frame) => [frame],
  dropped: () => [],
  changed: (frame: Frame) => [{ ...frame, body: Buffer.from(frame.body.with(-20, frame.body.at(-20)! ^ 1)) }],
  repeated: (frame: Frame) => [frame, frame],
  reflected: (frame: Frame) => [{ ...frame, from: frame.to, to: frame.from }],
  'followed by an earlier one': (frame: Frame, earlier: Frame) => [frame, earlier],
  'replaced by an earlier one': (_: Frame, earlier: Frame) => [earlier],
};

test('whatever a relay does to frames, a phone only ever has what the other wrote, and in the end has it all', async () => {
  const faults = fc.array(fc.tuple(fc.constantFrom(...Object.values(FAULTS)), fc.nat(5)), { size: 'large' });
  const writes = fc.array(fc.tuple(fc.boolean(), fc.constantFrom(0, 0, 0, 150_000), fc.nat(2000)), { minLength: 3 });
  const property = fc.asyncProperty(faults, writes, async (faultsLeft, entries) => {
    const { host, guest, behaviour, frames } = await met();
    const queue = [...faultsLeft];
    behaviour.forward = (frame) => {
      const [fault, back] = queue.shift() ?? [FAULTS.none, 0];
      return fault(frame, frames.at(-2 - back)!);
    };
    const copies = () => ['log', 'inbox'].map((name) => [host, guest].map(({ log }) => log(name).toArray()));
    for (const [index, [byHost, length, wait]] of entries.entries()) {
      (byHost ? host.log() : guest.log('inbox')).push([`${index}`.padEnd(length)]);
      await pass(wait);
      const [[log, logCopy], [inboxCopy, inbox]] = copies() as [string[][], string[][]];
      expect([logCopy, inboxCopy]).toEqual([log!.slice(0, logCopy!.length), inbox!.slice(0, inboxCopy!.length)]);
    }
    queue.length = 0;
    await pass(5000);
    for (const [onHost, onGuest] of copies()) expect(onGuest).toEqual(onHost);
    expect([...host.links, ...guest.links].map(({ up }) => up.value)).toEqual([true, true]);
  });
  await fc.assert(property, { seed: 25, numRuns: 40 });
});

test('a recording doesn’t keep a lost phone present, or pass for it after a reload', async () => {
  const { host, guest, frames, sockets, deliver, phone } = await met();
  guest.log().push(['a tap']);
  guest.close();
  const recording = frames.filter(({ from }) => from === sockets[1]!.address);
  for (const _ of range(1, 6)) {
    recording.forEach(deliver);
    await pass(1000);
  }
  expect([host.links.map(({ up }) => up.value), host.log().toArray()]).toEqual([[false], ['a tap']]);
  host.close();
  const reloaded = phone(true, host.privateKey);
  await pass();
  for (const frame of recording) deliver({ ...frame, to: EVERYONE });
  await pass(5000);
  expect(reloaded.links).toEqual([]);
});

test('a phone without the invitation meets nobody, even if the relay puts it in the room', async () => {
  const { host, phone } = await met();
  const [guest, host2] = [phone(false, undefined, randomHex(16)), phone(true, undefined, randomHex(16))];
  await pass(10_000);
  expect([host.links.length, guest.links, host2.links]).toEqual([1, [], []]);
});

test('a connection that has gone silent is dialled again', async () => {
  const { host, guest, sockets } = await met();
  sockets[1]!.send = sockets[1]!.dispatchEvent = () => false;
  guest.log().push(['a tap']);
  await pass(9000);
  expect([sockets.length, host.log().toArray()]).toEqual([3, ['a tap']]);
});

test('a crowd that never answers costs a host only a few links, and a real guest still gets in', async () => {
  const { behaviour, frames, sockets, phone } = relay();
  const host = phone(true);
  await pass();
  behaviour.forward = (frame) => (frame.from === sockets[0]!.address && frame.to !== EVERYONE ? [] : [frame]);
  const crowd = range(1, 30).map(() => phone(false));
  await pass();
  const addressed = () => new Set(frames.splice(0).flatMap(({ from, to }) => (from === sockets[0]!.address ? to : [])));
  expect(addressed().size - 1).toBe(2 * LIMITS.phones);
  await pass(1500);
  expect([addressed().size, host.links]).toEqual([LIMITS.phones, []]);
  for (const each of crowd.slice(1)) each.close();
  behaviour.forward = FAULTS.none;
  await pass(5000);
  expect([host.links.length, crowd[0]!.links.length]).toEqual([1, 1]);
});
