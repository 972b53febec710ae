// Real clubs over real links, whose data channels and sockets are in memory.
import { setMaxListeners } from 'node:events';
import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { range } from '../../machines/kit/lists';
import { EVERYONE, HEADER_LENGTH } from '../../src/cli/frames.js';
import { LIMITS } from '../../src/cli/relay.js';
import { carry } from '../../src/club/links/carried';
import { RelayLinks } from '../../src/club/links/relay-links';
import { waitingFor } from '../../src/club/links/waiting';
import { CLUB_LIMITS } from '../../src/club/protocol/limits';
import { randomHex } from '../../src/sharing/protocol/keys';
import { directLink } from '../../src/sharing/transport/direct';
import { sharedLinks } from '../../src/sharing/transport/link';
import { Channel } from '../sharing/channel';
import { quickMatch } from './play';
import { ClubPhone, clubOf, contentsOf } from './world';

const timers = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'] as const;
beforeEach(() => void vi.useFakeTimers({ toFake: [...timers] }));
afterEach(() => void (vi.clearAllTimers(), vi.useRealTimers(), vi.unstubAllGlobals()));

const pass = (milliseconds: number) => vi.advanceTimersByTimeAsync(milliseconds);
const calm = async () => {};

function paired() {
  const [channels, sharedKey] = [[new Channel(), new Channel()] as const, randomHex(32)];
  const [near, far] = channels.map(({ pairing }) => directLink(pairing, randomHex(32), sharedKey));
  const deliver = Channel.open(...channels);
  async function settle(...phones: ClubPhone[]) {
    for (let round = 0; round < 12; round++) {
      deliver();
      await new Promise(setImmediate);
      for (const { club } of phones) await club.takeNews().then(() => club.giveNews());
    }
  }
  return { near: near!, far: far!, deliver, settle };
}

test('a link carries the longest message beside its document', () => {
  const { near, far, deliver } = paired();
  const [message, got] = [Buffer.alloc(CLUB_LIMITS.message + 40, 'club'), [] as Uint8Array[]];
  far.onMessage((each) => got.push(each));
  near.doc.getArray('log').push(['before']);
  near.sendMessage(message);
  near.doc.getArray('log').push(['after']);
  deliver();
  expect(got.map((each) => message.equals(each))).toEqual([true]);
  expect(far.doc.getArray('log').toArray()).toEqual(['before', 'after']);
});

test('members exchange over a link, whichever opens its club first, and again after it has been down', async () => {
  const [amy, bo] = await clubOf(['Amy', 'Bo']);
  const { near, far, settle } = paired();
  async function expectNewsToPass(matches: number) {
    amy.keep(quickMatch());
    await settle(amy, bo);
    expect([bo.matches.size, amy.club.exchanges.size, bo.club.exchanges.size]).toEqual([matches, 1, 1]);
    expect(contentsOf(bo)).toEqual(contentsOf(amy));
  }
  carry(amy.club, near, calm);
  await settle(amy, bo);
  const stop = carry(bo.club, far, calm);
  await expectNewsToPass(1);
  stop();
  carry((await bo.launch()).club, far, calm);
  await expectNewsToPass(2);
  await pass(6000);
  expect([amy.club.exchanges.size, bo.club.exchanges.size]).toEqual([0, 0]);
  await expectNewsToPass(3);
});

test('a phone of another club is sent only empty messages, no two alike', async () => {
  const [[amy], zed] = [await clubOf(['Amy', 'Bo']), await new ClubPhone('Zed').start()];
  const { near, far, settle } = paired();
  const seen: Buffer[] = [];
  for (const link of [near, far]) link.onMessage((each) => seen.push(Buffer.from(each)));
  amy.keep(quickMatch());
  carry(amy.club, near, calm);
  carry(zed.club, far, calm);
  for (let seconds = 0; seconds < 45; seconds += 3) await settle(amy, zed).then(() => pass(3000));
  expect(new Set(seen.map(({ length }) => length))).toEqual(new Set([40]));
  expect([seen.length, new Set(seen.map((each) => each.toString('hex'))).size]).toEqual([6, 6]);
  expect([amy.club.exchanges.size, zed.club.exchanges.size, zed.matches.size]).toEqual([0, 0, 0]);
});

test('messages wait in order while the player is busy, and only so many', async () => {
  const got: number[] = [];
  const busy = () => new Promise<void>((resolve) => setTimeout(resolve, 1000));
  const link = waitingFor(busy, { receive: ([first]) => void got.push(first!), close() {} });
  for (const n of range(1, 20)) link.receive(new Uint8Array(CLUB_LIMITS.message).fill(n, 0, 1));
  await pass(999);
  expect(got).toEqual([]);
  await pass(1);
  link.receive(Uint8Array.of(21));
  link.close();
  await pass(1000);
  expect(got).toEqual([1, 2, 3]);
});

/** A relay that keeps nothing, at the page's own address and at any other. */
function relay() {
  const state = { isAway: false, isRelay: true, contacts: [] as string[], frames: 0 };
  const open = new Set<Socket>();
  class Socket extends EventTarget {
    readyState = 0;
    readonly address: string;

    constructor(readonly url: string) {
      super();
      this.address = url.slice(-32);
      state.contacts.push(url);
      setTimeout(() => {
        if (this.readyState > 0) return;
        if (state.isAway || (this.isInRoom && open.size >= LIMITS.connectionsInRoom)) return this.close();
        this.readyState = 1;
        if (this.isInRoom) open.add(this);
        this.fire(new Event('open'));
      });
    }

    get isInRoom() {
      return !this.url.includes('/relay/club/');
    }

    fire(event: Event) {
      (this as any)[`on${event.type}`]?.(event);
      this.dispatchEvent(event);
    }

    send(bytes: Uint8Array) {
      if (!this.isInRoom) return this.hear(JSON.stringify({ status: 'keeps-nothing' }));
      const to = Buffer.from(bytes).toString('hex', 1, HEADER_LENGTH);
      const frame = Buffer.concat([Buffer.from(`00${this.address}`, 'hex'), bytes.subarray(HEADER_LENGTH)]);
      state.frames++;
      for (const each of open) if (to === each.address || to === EVERYONE) each.hear(new Uint8Array(frame).buffer);
    }

    hear(data: unknown) {
      queueMicrotask(() => this.fire(new MessageEvent('message', { data })));
    }

    close() {
      if (this.readyState === 3) return;
      this.readyState = 3;
      const left = new Uint8Array(Buffer.from(`01${this.address}`, 'hex')).buffer;
      if (open.delete(this)) for (const each of open) each.hear(left);
      this.fire(new Event('close'));
    }
  }
  const [page, document] = [new EventTarget(), new EventTarget()];
  setMaxListeners(0, page, document);
  vi.stubGlobal('WebSocket', Socket);
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('document', Object.assign(document, { hidden: false }));
  vi.stubGlobal('location', { href: 'http://laptop.invalid/app/#/club' });
  vi.stubGlobal('fetch', async (url: string) => {
    state.contacts.push(url);
    if (state.isAway) throw new TypeError('Failed to fetch');
    const text = state.isRelay ? JSON.stringify({ relay: 'roundkeeper', origins: [] }) : 'Not found';
    return { status: state.isRelay ? 200 : 404, text: async () => text };
  });
  function phone(named = '') {
    const membership = signal<any>({ settings: { relay: { value: named } } });
    const connect = () => expect.unreachable();
    const links = new RelayLinks({ id: 'c'.repeat(32), ticket: signal(undefined), membership, connect }, calm);
    return { links, membership };
  }
  function goAway() {
    state.isAway = true;
    for (const each of open) each.close();
  }
  return { state, phone, goAway, comeOnline: () => page.dispatchEvent(new Event('online')) };
}

const DAY = 86_400_000;
const linksUp = () => sharedLinks.value.filter(({ up }) => up.value).length;

test('more members than a party has all meet each other, and keep no link to one that has gone', async () => {
  const { phone } = relay();
  const [first, ...others] = range(1, 27).map(() => phone());
  await pass(1000);
  expect(linksUp()).toBe(27 * 26);
  first!.links.close();
  await pass(1000);
  expect(sharedLinks.value.length).toBe(26 * 25);
  for (const { links } of others) links.close();
  await pass(10_000);
  expect([sharedLinks.value.length, vi.getTimerCount()]).toEqual([0, 0]);
});

test('a relay that is away, at launch or later, is seldom dialled, and is found again', async () => {
  const { state, phone, goAway, comeOnline } = relay();
  goAway();
  const phones = [phone(), phone()];
  await pass(DAY);
  expect(state.contacts.splice(0).length / phones.length).toBeLessThan(200);
  state.isAway = false;
  await pass(600_000);
  expect(phones[0]!.links.relay.value).toEqual({ page: 'http://laptop.invalid/app/', status: 'keeps-nothing' });
  expect(linksUp()).toBe(2);
  state.frames = 0;
  await pass(60_000);
  expect([linksUp(), state.frames < 15]).toEqual([2, true]);

  goAway();
  await pass(DAY);
  expect([sharedLinks.value.length, state.contacts.length / phones.length < 450]).toEqual([0, true]);
  state.isAway = false;
  comeOnline();
  await pass(1000);
  expect(linksUp()).toBe(2);
  for (const { links } of phones) links.close();
});

test('only the named relay is contacted, and a server that is no relay is asked once', async () => {
  const { state, phone } = relay();
  state.isRelay = false;
  const { links, membership } = phone('https://club.invalid/');
  await pass(1000);
  expect(new Set(state.contacts.splice(0).map((url) => new URL(url).origin))).toEqual(new Set(['wss://club.invalid']));
  membership.value = { settings: { relay: { value: 'javascript://not an address' } } };
  await pass(DAY);
  expect([state.contacts, links.relay.value]).toEqual([['./relay'], undefined]);
  links.close();
});

test('a phone that names another relay stays on the last one long enough to tell the members there', async () => {
  const { phone } = relay();
  const [amy, bo] = [phone('https://old.invalid/'), phone('https://old.invalid/')];
  await pass(1000);
  const before = sharedLinks.value;
  amy.membership.value = { settings: { relay: { value: 'https://new.invalid/' } } };
  await pass(3000);
  const kept = () => before.filter((link) => sharedLinks.value.includes(link) && link.up.value).length;
  expect([amy.links.relay.value?.page, kept()]).toEqual(['https://new.invalid/', 2]);
  await pass(60_000);
  expect(kept()).toBe(0);
  amy.membership.value = bo.membership.value;
  for (const { links } of [amy, bo]) links.close();
  await pass(5000);
  expect([sharedLinks.value.length, vi.getTimerCount()]).toEqual([0, 0]);
});
