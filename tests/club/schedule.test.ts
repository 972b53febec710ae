import { signal } from '@preact/signals';
import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DELAYS, Schedule } from '../../src/screens/club/schedule';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void (vi.clearAllTimers(), vi.useRealTimers()));

const pass = (milliseconds = 500) => vi.advanceTimersByTimeAsync(milliseconds);
const sleep = (milliseconds: number) => new Promise<void>((resolve) => setTimeout(resolve, milliseconds));

/** A club that reads or sends one thing in 10 ms, and notes each thing that it does. */
async function scheduled() {
  vi.clearAllTimers();
  const [isPlaying, isHidden, revision, recordRevision] = [signal(false), signal(false), signal(0), signal(0)];
  const state = { unread: 0, unsent: 0, busyUntil: 0, isBroken: false };
  const [calls, faults, outcomes] = [[] as string[], [] as string[], [] as unknown[]];
  const isBusy = () => isPlaying.value && !isHidden.value && Date.now() < state.busyUntil;
  async function calm() {
    while (isBusy()) await sleep(50);
  }
  const onOutcome = (error: unknown) => void outcomes.push(error);
  const schedule = new Schedule({ isPlaying, isHidden, revision, recordRevision, calm, onOutcome });
  const link = { peer: 'bo' as string | undefined, theirs: new Map(), toReceive: 0 };
  let onChange = (_: 'roster' | 'feeds') => {};
  const club = {
    revision: signal(0),
    membership: signal({}),
    canWrite: true,
    exchanges: new Set([link]),
    journal: { onChange: (listener: typeof onChange) => ((onChange = listener), () => {}) },
    async takeNews() {
      calls.push('take');
      if (state.isBroken) throw new Error('No room');
      while (state.unread > 0) {
        await schedule.pause();
        if (isPlaying.value) faults.push('read during a match');
        state.unread--;
        recordRevision.value++;
        revision.value++;
        await sleep(10);
      }
    },
    async giveNews(playing?: boolean) {
      calls.push(playing ? 'give in a match' : 'give');
      while (state.unsent > 0 && link.peer) {
        await schedule.pause();
        if (isBusy()) faults.push('sent between taps');
        state.unsent--;
        await sleep(10);
      }
    },
  };
  schedule.start(club);
  await pass();
  const first = calls.splice(0);
  function arrive(toReceive = 0) {
    state.unread++;
    link.toReceive = toReceive;
    onChange('feeds');
    club.revision.value++;
  }
  function tap() {
    state.busyUntil = Date.now() + 1000;
    state.unsent++;
    revision.value++;
  }
  return { schedule, club, link, state, first, calls, faults, outcomes, isPlaying, isHidden, arrive, tap };
}

test('a launch reads and then sends, and an idle phone does nothing', async () => {
  const { first, club, calls } = await scheduled();
  expect(first).toEqual(['take', 'give']);
  club.revision.value++;
  expect(vi.getTimerCount()).toBe(0);
  expect(calls).toEqual([]);
});

test('a change, a new name and a new link are each sent soon', async () => {
  const { club, link, calls, tap } = await scheduled();
  const rename = () => (club.membership.value = {});
  const connect = () => (club.exchanges.add({ ...link }), club.revision.value++);
  for (const cause of [tap, rename, connect]) {
    cause();
    await pass();
    expect(calls.splice(0)).toEqual(['give']);
  }
});

test('nothing is read or sent while more is arriving, unless the link stalls', async () => {
  const { calls, arrive, tap } = await scheduled();
  tap();
  for (let left = 10; left > 0; left--) {
    arrive(left);
    await pass(1000);
  }
  expect(calls).toEqual([]);
  arrive();
  await pass();
  expect(calls.splice(0)).toEqual(['take', 'give']);
  arrive(5);
  await pass(DELAYS.stalled + 500);
  expect(calls).toEqual(['take', 'give']);
});

test('a match is sent once the taps pause, again after the last one, and wholly when the page is hidden', async () => {
  const { calls, isPlaying, isHidden, tap } = await scheduled();
  isPlaying.value = true;
  for (let taps = 0; taps < 5; taps++) {
    tap();
    await pass(700);
  }
  expect(calls).toEqual([]);
  await pass(1000);
  expect(calls.splice(0)).toEqual(['give in a match']);
  await pass(10 * DELAYS.afterLastTap);
  expect(calls.splice(0)).toEqual(['give in a match']);
  tap();
  isHidden.value = true;
  await pass(0);
  expect(calls).toEqual(['give']);
});

test('a failure is tried again less and less often, and doesn’t hold up sending', async () => {
  const { state, calls, outcomes, arrive, tap } = await scheduled();
  state.isBroken = true;
  arrive();
  tap();
  await pass(3_600_000);
  expect(state.unsent).toBe(0);
  expect(calls.length).toBeLessThan(25);
  expect(outcomes.at(-1)).toEqual(new Error('No room'));
  state.isBroken = false;
  await pass(DELAYS.longestRetry);
  expect([state.unread, outcomes.at(-1), vi.getTimerCount()]).toEqual([0, undefined, 0]);
});

test('stopping cuts the work short', async () => {
  const { schedule, state, arrive } = await scheduled();
  for (let items = 0; items < 100; items++) arrive();
  await pass(300);
  schedule.stop();
  const { unread } = state;
  await pass(5000);
  expect([unread > 0, state.unread, vi.getTimerCount()]).toEqual([true, unread, 0]);
});

test('whatever happens, a match is left alone, and afterwards all is read and sent', async () => {
  const step = fc.tuple(
    fc.constantFrom('tap', 'arrive', 'stream', 'screen', 'hide', 'link'),
    fc.constantFrom(0, 5, 105, 115, 1500),
  );
  const law = fc.asyncProperty(fc.array(step, { maxLength: 40, size: 'max' }), async (steps) => {
    const { club, link, state, faults, isPlaying, isHidden, arrive, tap } = await scheduled();
    const connect = (peer?: string) => ((link.peer = peer), club.revision.value++);
    const actions = {
      tap,
      arrive: () => [arrive(), arrive(), arrive()],
      stream: () => arrive(3),
      screen: () => (isPlaying.value = !isPlaying.value),
      hide: () => (isHidden.value = !isHidden.value),
      link: () => connect(link.peer ? undefined : 'bo'),
    };
    for (const [action, wait] of steps) {
      actions[action]();
      await pass(wait);
    }
    isPlaying.value = false;
    connect('bo');
    await pass(2 * DELAYS.afterLastTap);
    expect([faults, state.unread, state.unsent, vi.getTimerCount()]).toEqual([[], 0, 0, 0]);
  });
  await fc.assert(law, { seed: 26, numRuns: 150 });
});

test('what couldn’t be written during a handshake is written after it', async () => {
  const { club, calls } = await scheduled();
  for (const canWrite of [false, true]) {
    club.canWrite = canWrite;
    club.revision.value++;
    await pass();
  }
  expect(calls).toEqual(['give']);
});
