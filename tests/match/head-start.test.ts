import { describe, expect, test, vi } from 'vitest';
import { games } from '../../src/games/registry';
import { checkpointOf, readCheckpoint, resume, saveCheckpoint } from '../../src/match/checkpoint';
import { headStart, keepCheckpoint } from '../../src/match/head-start';
import { LiveMatch } from '../../src/match/live-match';
import type { Match } from '../../src/match/match';
import { openMatch } from '../../src/match/matches';
import { transact } from '../../src/storage/database';
import { eraseLogs, readLog } from '../../src/storage/logs';
import { saved } from '../../src/storage/queue';
import { begin, driverOf, picker, playOn } from '../support/play';
import { breakWrites, freshStorage } from '../support/storage';

freshStorage();

const loaded = await Promise.all(
  games.map(async (game) => ({ id: game.id, rules: await game.rules(), driver: await driverOf(game.id) })),
);

const shown = ({ rules, state, timeline }: Match) => ({
  view: rules.view(state),
  secret: rules.secret?.(state),
  standing: rules.standing(state),
  undone: timeline.peek().undone?.step.event,
});

test.each(loaded)('$id plays on from a checkpoint exactly as from its log', ({ rules, driver }) => {
  let resumed = 0;
  for (const seed of [1, 2, 3, 4, 5, 6]) {
    const [match, pick] = [playOn(begin(rules, driver.start()), driver, seed, 12 * seed), picker(seed)];
    if (seed % 2 === 0) match.undo();
    const [checkpoint, from] = [structuredClone(checkpointOf(match)), match.entries.length - 1];
    playOn(match, driver, seed + 100, 25, () => {
      if (pick(8) === 0) match.undo();
      const early = resume(rules, checkpoint, match.entries.slice(from));
      if (!early) return;
      resumed++;
      expect(shown(early)).toEqual(shown(match));
      expect([early.key, early.entries.length]).toEqual([match.key, match.entries.length]);
    });
  }
  expect(resumed).toBeGreaterThan(20);
});

describe('a head start', () => {
  const { rules, driver } = loaded.find(({ id }) => id === 'own')!;
  const move = (seat: number) => ({ type: 'move', seat, track: 0, by: 1 });

  async function stored() {
    const match = begin(rules, driver.start());
    for (let tap = 0; tap < 60; tap++) match.submit(move(tap % 2));
    const live = new LiveMatch(match, 'long', false);
    live.save();
    await keepCheckpoint(live);
    match.submit(move(0));
    await saved();
    return live;
  }

  test('saves a tap before the log has been replayed, and the whole match then has it', async () => {
    const { match } = await stored();
    const early = (await headStart('long', rules))!;
    expect(shown(early.match)).toEqual(shown(match));
    early.match.submit(move(1));
    await saved();
    const log = (await readLog('long'))!;
    expect(log.entries).toEqual([...match.entries, early.match.entries.at(-1)]);
    const whole = await early.whole();
    expect(whole.ok && whole.value.snapshot()).toEqual(log);
  });

  test('keeps a tap in a copy when another tab has written meanwhile', async () => {
    const { match } = await stored();
    const early = (await headStart('long', rules))!;
    match.submit(move(1));
    early.match.undo();
    const whole = await early.whole();
    await saved();
    expect((await readLog('long'))!.entries).toEqual(match.entries);
    expect((await readLog(whole.ok ? whole.value.id.peek() : ''))!.entries.at(-1)).toMatchObject({
      kind: 'undo',
      seq: 62,
    });
  });

  test('waits out storage that fails during the replay, and keeps the tap', async () => {
    await stored();
    const early = (await headStart('long', rules))!;
    const mendWrites = breakWrites();
    const reads = vi.spyOn(IDBObjectStore.prototype, 'getAll').mockImplementation(() => {
      throw new DOMException('Lost', 'UnknownError');
    });
    early.match.submit(move(1));
    const whole = early.whole();
    await vi.waitUntil(() => reads.mock.calls.length >= 2, { timeout: 10_000 });
    reads.mockRestore();
    const opened = await whole;
    expect(opened.ok && opened.value.match.entries.at(-1)).toBe(early.match.entries.at(-1));
    mendWrites();
    await saved();
    expect((await readLog('long'))!.entries.at(-1)).toEqual(early.match.entries.at(-1));
  });

  test('gives way to a log that is damaged before the checkpoint', async () => {
    const { match } = await stored();
    await transact((tx) => tx.objectStore('entries').put({ ...match.entries[30]!, kind: 'redo', matchId: 'long' }));
    const whole = await (await headStart('long', rules))!.whole();
    expect(whole).toMatchObject({ error: { code: 'damaged', reason: 'Entry 31: there is no step to redo.' } });
  });

  test('is not given by a checkpoint of another build, another log, or one that Undo has gone behind', async () => {
    const live = await stored();
    const checkpoint = (await readCheckpoint('long'))!;
    for (const change of [{ build: 'older' }, { last: { ...checkpoint.last, id: 'other' } }]) {
      await saveCheckpoint('long', { ...checkpoint, ...change });
      expect(await headStart('long', rules)).toBeUndefined();
    }
    await saveCheckpoint('long', checkpoint);
    for (let step = 0; step < 8; step++) live.match.undo();
    await saved();
    expect(await headStart('long', rules)).toBeUndefined();
    expect((await openMatch('long', async () => rules)).ok).toBe(true);
  });

  test('leaves no checkpoint behind a match that is over or erased', async () => {
    const live = await stored();
    live.match.submit({ type: 'abandon' });
    await keepCheckpoint(live);
    expect(await readCheckpoint('long')).toBeUndefined();
    live.match.undo();
    await keepCheckpoint(live);
    expect(await readCheckpoint('long')).toBeDefined();
    await eraseLogs('long');
    expect(await readCheckpoint('long')).toBeUndefined();
  });
});
