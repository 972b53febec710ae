import { expect, onTestFinished, test, vi } from 'vitest';
import { range, sum } from '../../machines/kit/lists';
import { stepsOf } from '../../src/match/timeline';
import { start } from '../machines/own/support';
import { oneOf, picker } from '../support/play';
import { codes, move, reasons, table } from './table';
import type { Device } from './world';

const COINS = [start({ tracks: [{ id: 'coins', name: 'Coins', start: 0 }] }, 3)];
const coins = ({ view }: Device) => view.seats.map(({ tracks }: any) => tracks[0]);

/** Returns the function that lets enough time pass for the next tap to be a step of its own. */
function useClock() {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  return () => vi.setSystemTime(Date.now() + 10_000);
}

test('a cut-off guest’s Undo takes back its own mistake, though the host has played on', async () => {
  const { world, host, guest, settle } = await table('own', [0, 1], COINS);
  guest.play.submit(move(1, 5));
  settle();
  world.setOnline(guest, false);
  host.play.submit(move(0, 2));
  expect(guest.play.undo()).toBe(true);
  world.setOnline(guest, true);
  settle();
  expect([coins(host), coins(guest), codes(guest)]).toEqual([[2, 0, 0], [2, 0, 0], []]);
  expect(host.play.timeline.value.last).toMatchObject({ by: 0, event: { by: 2 } });
});

test('Undo names the player’s own step under another’s, and Redo brings it back', async () => {
  const { host, guest, settle } = await table('own', [0, 1], COINS);
  for (const [device, command] of [
    [host, move(0, 3)],
    [guest, move(1, 4)],
  ] as const) {
    device.play.submit(command);
    settle();
  }
  expect([host, guest].map(({ play }) => play.undoable.value.by)).toEqual([0, 1]);
  for (const [tap, expected] of [
    ['undo', [0, 4, 0]],
    ['redo', [3, 4, 0]],
  ] as const) {
    host.play[tap]();
    settle();
    expect(coins(guest)).toEqual(expected);
  }
  guest.play.undo();
  settle();
  expect(coins(host)).toEqual([3, 0, 0]);
});

test('a run of taps is one Undo although another’s entry split it, and two steps stay two', async () => {
  const pause = useClock();
  const { world, host, guest, settle } = await table('own', [0, 1], COINS);
  guest.play.submit(move(1));
  settle();
  world.setOnline(guest, false);
  guest.play.submit(move(1));
  host.play.submit(move(0));
  guest.play.undo();
  for (const by of [10, 20]) {
    pause();
    guest.play.submit(move(1, by));
  }
  guest.play.undo();
  world.setOnline(guest, true);
  settle();
  expect([coins(host), codes(guest)]).toEqual([[1, 10, 0], []]);
});

test('where a later entry depends on it, Undo is refused by name, and then offers the last step', async () => {
  const { world, host, guest, settle } = await table('own', [0, 1], COINS);
  guest.play.submit(move(1));
  settle();
  world.setOnline(guest, false);
  host.play.submit({ type: 'declare', winners: [1] } as any);
  guest.play.undo();
  world.setOnline(guest, true);
  settle();
  expect([reasons(guest), guest.play.undoable.value.by]).toEqual([[{ code: 'depended-on', by: 0 }], 0]);
  guest.play.undo();
  settle();
  expect(host.log.at(-1)).toMatchObject({ kind: 'undo', by: 1 });
});

test.each([
  [1, []],
  [8, [{ code: 'depended-on', by: 0 }]],
])('under %i steps that can’t be decided again, Undo comes to take the last', async (steps, declined) => {
  const pause = useClock();
  const { world, host, guest, settle } = await table('own', [0, 1], COINS);
  world.game.conflicts.commandOf = () => move(9);
  for (const [seat, { play }] of [guest, ...Array(steps).fill(host)].entries()) {
    play.submit(move(seat === 0 ? 1 : 0));
    pause();
    settle();
  }
  expect(guest.play.undo() || guest.play.undo()).toBe(true);
  expect([coins(guest), guest.declined]).toEqual([[steps - 1, 1, 0], declined]);
});

test('two Undos of one step take it back once', async () => {
  const { host, guest, settle } = await table('own', [0, 1], [...COINS, move(2, 7)]);
  host.play.submit(move(0));
  settle();
  for (const { play } of [host, guest]) play.undo();
  settle();
  expect([coins(guest), codes(guest)]).toEqual([[0, 0, 7], ['no-step']]);
});

test('a finger that lands just after another’s entry doesn’t undo it unseen', async () => {
  const { world, host, guest } = await table('own', [0, 1], COINS);
  guest.play.submit(move(1));
  world.pass(100);
  expect([host.play.undo(), host.declined, coins(host)]).toEqual([false, [{ code: 'overtaken', by: 1 }], [0, 1, 0]]);
});

test.each(range(1, 20))(
  'each player ends with what they entered and didn’t undo, through any cuts (seed %i)',
  async (seed) => {
    const pause = useClock();
    const { world, host, guest, third, settle } = await table('own', [0, 1, 2], COINS);
    const [pick, devices] = [picker(seed), [host, guest, third]];
    const kept: number[][] = [[], [], []];
    for (const _ of range(1, 40)) {
      const seat = pick(3);
      const [{ play }, own] = [devices[seat]!, kept[seat]!];
      if (pick(4) === 0) world.setOnline(oneOf([guest, third], pick), pick(2) === 0);
      if (own.length > 0 && pick(3) === 0) expect(own.pop() && play.undo()).toBe(true);
      else expect(play.submit(move(seat, own[own.push(1 + pick(9)) - 1])).ok).toBe(true);
      pause();
      world.pass(pick(2) * pick(500));
    }
    for (const device of devices) world.setOnline(device, true);
    settle();
    expect(devices.map(coins)).toEqual(Array(3).fill(kept.map(sum)));
    expect([devices.flatMap(codes), stepsOf(host.play.timeline.value).length]).toEqual([[], 1 + kept.flat().length]);
  },
);
