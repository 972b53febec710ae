// Phones that meet before a match, and stay together after it.
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { beginLobby, beginSetup } from '../../src/sharing/host/stages';
import { PLAYER } from '../../src/sharing/protocol/party';
import { start } from '../machines/own/support';
import { begin } from '../support/play';
import { A_WHILE, codes, move, status } from './table';
import { sharedGame, World, type Device } from './world';

const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map((name) => ({ id: name.toLowerCase(), name })) as any[];
const places = (world: World) => world.devices.map(({ phone }) => phone.place.value);
const coins = ({ view }: Device) => view.seats.map(({ tracks }: any) => tracks[0]);

/** Ann hosts, Bo is her guest, and a third phone has named no player. */
async function lobby() {
  const world = new World(await sharedGame('own'));
  const [host, guest, third] = [world.host(), world.guest(), world.guest()];
  const settle = () => world.pass(A_WHILE);
  settle();
  host.phone.post(PLAYER, ann);
  guest.phone.post(PLAYER, bo);
  settle();
  function play(...players: unknown[]) {
    const opening = start({ tracks: [{ id: 'coins', name: 'Coins', start: 0 }] }, players.length);
    const match = begin(world.game.rules, [{ ...opening, players }]);
    world.share(host, match);
    settle();
    return match.key;
  }
  return { world, host, guest, third, settle, play };
}

test('each phone has its player’s seat in the setup, the match and its rematch, whatever their order', async () => {
  const { world, host, guest, settle, play } = await lobby();
  beginSetup(host.phone, 'own', undefined, [cy]);
  settle();
  expect([guest.party.stage, places(world)]).toMatchObject([{ players: [ann, bo, cy] }, [0, 1, 'watching']]);
  play(ann, bo, cy);
  expect(places(world)).toEqual([0, 1, 'watching']);
  play(cy, ann, bo);
  expect([places(world), guest.copies.length, guest.log]).toEqual([[1, 2, 'watching'], 2, host.log]);
  beginLobby(host.phone);
  settle();
  expect([host, guest].map(({ key }) => guest.phone.store.playerOf(key))).toEqual([ann, bo]);
});

test('a post reaches every phone, lasts through reloads and cuts, and ends with its stage', async () => {
  const { world, host, guest, third, settle, play } = await lobby();
  beginSetup(host.phone, 'own', undefined, []);
  settle();
  const read = () => world.devices.map(({ phones }) => phones.read(1, 'gang', v.string()));
  world.setOnline(guest, false);
  guest.phones.post('gang', 'Moths');
  world.reload(guest);
  world.setOnline(guest, true);
  settle();
  world.setOnline(guest, false);
  for (const each of [host, third]) world.reload(each);
  settle();
  expect([read(), host.phones.read(1, 'gang', v.number())]).toEqual([Array(3).fill('Moths'), undefined]);
  world.setOnline(guest, true);
  const stale = guest.phones;
  play(ann, bo);
  stale.post('gang', 'Rats');
  settle();
  expect(read()).toEqual(Array(3).fill(undefined));
});

test('no phone can post in another’s name', async () => {
  const { world, host, guest, third, settle } = await lobby();
  const { term, stage } = host.party;
  const posts = world.docOf(third, host).getMap(`posts ${term.number} ${term.host} ${stage!.key}`);
  for (const { key } of world.devices) posts.set(key, JSON.stringify({ [PLAYER]: cy }));
  settle();
  expect(world.devices.map(({ key }) => guest.phone.store.playerOf(key))).toEqual([ann, bo, cy]);
});

test('a guest that was cut off finishes the last match with the host before it joins the rematch', async () => {
  const { world, host, guest, settle, play } = await lobby();
  const first = play(ann, bo);
  world.setOnline(guest, false);
  guest.play.submit(move(1, 4));
  host.play.submit(move(0, 2));
  play(bo, ann);
  world.reload(host);
  world.setOnline(guest, true);
  settle();
  expect(guest.logOf(first)).toEqual(host.logOf(first));
  expect(host.logOf(first)!.slice(1)).toMatchObject([{ by: 0 }, { by: 1, event: { by: 4 } }]);
  expect([status(guest).role, guest.phone.place.value, coins(guest), codes(guest)]).toEqual(['guest', 0, [0, 0], []]);
});

test('if the host no longer has that match, the guest keeps its taps there and is told', async () => {
  const { world, host, guest, settle, play } = await lobby();
  const first = play(ann, bo);
  world.setOnline(guest, false);
  guest.play.submit(move(1, 4));
  play(ann, bo);
  host.copies.shift();
  world.reload(host);
  world.setOnline(guest, true);
  settle();
  expect([guest.logOf(first)!.length, guest.told, guest.log]).toEqual([2, ['kept-here'], host.log]);
});

test('a match that the phones have left takes no more room in their link', async () => {
  const { world, host, guest, play } = await lobby();
  const first = play(ann, bo);
  const logs = () =>
    [...world.docOf(guest, host).share.keys()].filter((name) => name.startsWith('log') && name.endsWith(first));
  const lengths = () => logs().map((name) => world.docOf(guest, host).getArray(name).length);
  expect(lengths()).toEqual([1]);
  play(ann, bo);
  expect(lengths()).toEqual([0]);
});

test('a guest whose release lacks the host’s game is told to update', async () => {
  const { host, guest, settle } = await lobby();
  beginSetup(host.phone, 'chess', undefined, []);
  settle();
  expect(status(guest)).toMatchObject({ role: 'cut-off', obstacle: 'newer' });
});

test('taps that reach the last match late also reach a phone that has already left it', async () => {
  const { world, host, guest, third, settle, play } = await lobby();
  third.phone.post(PLAYER, cy);
  settle();
  const first = play(ann, bo, cy);
  world.setOnline(guest, false);
  guest.play.submit(move(1, 4));
  play(bo, cy, ann);
  world.reload(third);
  world.setOnline(guest, true);
  settle();
  expect([host.logOf(first)!.length, third.logOf(first)]).toEqual([2, host.logOf(first)]);
});

test('a player who has changed phones has the new one in the rematch and in the lobby', async () => {
  const { world, host, guest, third, settle, play } = await lobby();
  play(ann, bo);
  third.phone.choose(1);
  settle();
  host.phone.answer(third.key, true);
  settle();
  play(bo, ann);
  expect(places(world)).toEqual([1, undefined, 0]);
  beginLobby(host.phone);
  settle();
  expect([guest, third].map(({ key }) => host.phone.store.playerOf(key))).toEqual([undefined, bo]);
});

test('a player who sits out several matches still has their seat in a later one', async () => {
  const { world, third, settle, play } = await lobby();
  third.phone.post(PLAYER, cy);
  settle();
  for (const _ of [1, 2]) play(ann, bo);
  play(cy, ann);
  expect(places(world)).toEqual([1, undefined, 0]);
});

test('a phone that took over while the host began a match without it follows the host again', async () => {
  const { world, host, guest, third, settle, play } = await lobby();
  third.phone.post(PLAYER, cy);
  settle();
  play(ann, bo);
  world.setOnline(guest, false);
  guest.phone.takeOver();
  play(ann, cy);
  world.setOnline(guest, true);
  settle();
  expect([world.devices.map((each) => status(each).role), guest.log]).toEqual([['host', 'guest', 'guest'], host.log]);
});

test('a host that is taken back to the last match is told of the entries that its new host lacks', async () => {
  const { world, host, guest, third, settle, play } = await lobby();
  const first = play(ann, bo);
  for (const each of [guest, third]) world.setOnline(each, false);
  guest.phone.takeOver();
  guest.play.submit(move(1, 4));
  host.play.submit(move(0, 2));
  play(bo, ann);
  world.setOnline(guest, true);
  settle();
  expect([host.party.stage!.key, host.log, host.told]).toEqual([first, guest.log, ['copied']]);
});
