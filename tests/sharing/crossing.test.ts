// Taps that are made on two phones before either has heard of the other.
import { expect, test } from 'vitest';
import { cardsOf } from '../../machines/tag-team/cards/catalogue';
import { nextCommand } from '../../machines/the-raid/before/next-command';
import { stepsOf } from '../../src/match/timeline';
import { ALLOWS_OTHERS } from '../../src/sharing/protocol/party';
import { manifest } from '../games/the-raid/driver';
import { driverOf, picker } from '../support/play';
import { codes, move, reasons, table } from './table';

const hit = (from: number, to: number, more = {}) => ({ type: 'order', hits: [{ from, to, wounds: 1 }], ...more });
const damage = (target: number) => ({ type: 'enter', action: { kind: 'damage', target, amount: 1 } });
const wound = (index: number) => ({ type: 'mark', index, change: { fleshWounds: 1 }, force: true });
/** Dice that count up, from 1 for the first seat and from 2 for the second. */
const dice = (rolled: number) => (sides: number) => 1 + (rolled++ % sides);
const NEXT = { type: 'next' };

/** A table at which each player lets the other enter for them too. */
async function openTable(...given: Parameters<typeof table>) {
  const phones = await table(...given);
  for (const { phone } of phones.world.devices) phone.post(ALLOWS_OTHERS, true);
  phones.settle();
  return phones;
}

test.each([
  ['tag-team', { type: 'advance' }],
  ['tag-raid', NEXT],
  ['the-raid', NEXT],
  ['own', NEXT],
])('in %s, two taps on the large button take one step, and the later phone is told why', async (id, command) => {
  const { host, guest, settle, added } = await table(id);
  expect([host, guest].map(({ play }) => play.submit(command).ok)).toEqual([true, true]);
  settle();
  expect(added()).toMatchObject([{ by: 0 }]);
  expect(reasons(guest)).toEqual([{ code: 'moved-on', by: 0 }]);
  expect(guest.play.entries).toEqual(host.log);
});

test('each step before a battle of The Raid is taken once, though both phones roll for it', async () => {
  const { host, guest, settle, added } = await openTable('the-raid', [0, 1], (await driverOf('the-raid')).start());
  let steps = 0;
  for (; host.view.step !== 'action' && steps < 30; steps++) {
    const taps = [host, guest].map(({ play, view }, seat) =>
      play.submit(view.step === 'manifest' ? manifest(view, picker(seat + 1)) : nextCommand(view, dice(seat))),
    );
    expect(
      taps.map((tap) => tap.ok || tap.error),
      host.view.step,
    ).toEqual([true, true]);
    settle();
  }
  expect(host.view.step).toBe('action');
  expect(added().map(({ by }) => by)).toEqual(Array(steps).fill(0));
  expect(guest.refused.size).toBe(steps);
});

test('a finger that lands just after the other phone’s step takes no second one, and a later tap does', async () => {
  const { world, host, guest, settle, added } = await table('own');
  guest.play.submit(NEXT);
  world.pass(100);
  expect(host.play.submit(NEXT).ok).toBe(false);
  expect(host.declined).toEqual([{ code: 'moved-on', by: 1 }]);
  settle();
  expect(host.play.submit(NEXT).ok).toBe(true);
  expect(added()).toHaveLength(2);
});

test('a step is noticed though it arrives together with a later tap', async () => {
  const { world, host, guest, settle, added } = await table('own');
  world.setOnline(guest, false);
  settle();
  guest.play.submit(NEXT);
  guest.play.submit(move(1));
  world.setOnline(guest, true);
  world.pass(100);
  expect(added()).toHaveLength(2);
  expect(host.play.submit(NEXT).ok).toBe(false);
});

test.each([
  ['tag-team', damage(0), damage(2)],
  ['tag-raid', hit(0, 1), hit(1, 0)],
  ['the-raid', wound(0), wound(1)],
  ['own', move(0), move(0)],
])('in %s, each player’s own hit counts', async (id, first, second) => {
  const { host, guest, settle, added } = await openTable(id);
  expect([host.play.submit(first), guest.play.submit(second)]).toMatchObject([{ ok: true }, { ok: true }]);
  settle();
  expect(added()).toMatchObject([0, 1].map((by) => ({ kind: 'do', by })));
  expect([guest.log, reasons(guest)]).toEqual([host.log, []]);
});

/** Tag Team's sample, and a command that gives the first seat another card in its last Turn. */
async function wrongCard() {
  const phones = await openTable('tag-team');
  const events: any[] = stepsOf(phones.host.play.timeline.value).map(({ event }) => event);
  const step = events.findLastIndex(({ type }) => type === 'turn');
  const [{ place, card }] = events[step].cards.plays;
  const change = cardsOf(card.fighter, [])
    .map((other) => ({ type: 'change-card', step, play: { place, card: other }, answers: {} }))
    .find((command) => command.play.card.id !== card.id && phones.guest.play.preview(command).ok)!;
  return { ...phones, change, stepsToUndo: events.length - step };
}

test('the host works out a guest’s change of card, and comes to what the guest was shown', async () => {
  const { host, guest, settle, added, change } = await wrongCard();
  const { value: event } = guest.play.submit(change) as any;
  settle();
  expect(added()).toMatchObject([{ by: 1, event: { ...JSON.parse(JSON.stringify(event)), type: 'revise' } }]);
  expect(guest.log).toEqual(host.log);
});

test('a change of card is refused if another Turn has taken its step’s place meanwhile', async () => {
  const { host, guest, settle, added, change, stepsToUndo } = await wrongCard();
  for (let undone = 0; undone < stepsToUndo; undone++) host.play.undo();
  host.play.submit({ type: 'advance' });
  expect([host.play.preview(change).ok, guest.play.submit(change).ok]).toEqual([true, true]);
  settle();
  expect(added().filter(({ by }) => by === 1)).toEqual([]);
  expect(reasons(guest)).toEqual([{ code: 'overtaken', by: 0 }]);
});

test('a hit doesn’t hold up the large button, but one from a phase that is over is refused', async () => {
  const { host, guest, settle, added } = await table('tag-raid');
  host.play.submit(hit(0, 1));
  guest.play.submit(NEXT);
  settle();
  expect(added().map(({ event }) => event.type)).toEqual(['order', 'next']);
  host.play.submit(NEXT);
  guest.play.submit(hit(1, 0));
  settle();
  expect(codes(guest)).toEqual(['moved-on']);
});

test('two hits that each open the next Order share it, and a player’s later Order is still its own', async () => {
  const { host, guest, settle, added } = await table('tag-raid');
  host.play.submit(hit(0, 1));
  settle();
  host.play.submit(hit(0, 1, { newOrder: true }));
  guest.play.submit(hit(1, 0, { newOrder: true }));
  guest.play.submit(hit(1, 0, { newOrder: true }));
  settle();
  expect(
    added()
      .slice(1)
      .map(({ event }) => event.newOrder),
  ).toEqual([true, undefined, true]);
});

test('an Order that was opened and undone doesn’t take in a crossing hit', async () => {
  const { host, guest, settle, added } = await table('tag-raid');
  host.play.submit(hit(0, 1));
  settle();
  host.play.submit(hit(0, 1, { newOrder: true }));
  host.play.undo();
  guest.play.submit(hit(1, 0, { newOrder: true }));
  settle();
  expect(added().at(-1)).toMatchObject({ by: 1, event: { newOrder: true } });
});

test('two entries that set one fighter don’t overwrite each other', async () => {
  const { host, guest, settle, added } = await openTable('the-raid');
  for (const { play } of [host, guest]) play.submit(wound(0));
  settle();
  expect([added().length, reasons(guest)]).toEqual([1, [{ code: 'overtaken', by: 0 }]]);
});

test('a tap that the rules no longer allow comes back as their code', async () => {
  const { host, guest, settle } = await table('own');
  host.play.submit({ type: 'abandon' });
  guest.play.submit(move(1));
  settle();
  expect([reasons(guest), guest.party.waiting]).toEqual([[{ code: 'rules', refusal: { code: 'not-now' } }], []]);
});

test('a figure that names its round counts though another phone has just moved the match on', async () => {
  const { host, guest, settle, added } = await table('own');
  host.play.submit(NEXT);
  guest.play.submit({ type: 'enter', seat: 1, field: 0, round: 1, value: 12 });
  settle();
  expect(reasons(guest)).toEqual([]);
  expect(added()).toMatchObject([{ by: 0 }, { by: 1, event: { value: 12 } }]);
});
