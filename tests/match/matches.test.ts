import { beforeEach, describe, expect, test, vi } from 'vitest';
import { listMatches } from '../../src/match/lists';
import { pendingMatches } from '../../src/statistics/register';
import { saveNewMatch, matchToResume, noteShown, openMatch } from '../../src/match/matches';
import { connect, transact } from '../../src/storage/database';
import { readLog } from '../../src/storage/logs';
import { saved, saveFailure } from '../../src/storage/queue';
import { records } from '../../src/records/store';
import { begin } from '../support/play';
import { breakWrites, freshStorage } from '../support/storage';
import { add, PURSE, START, tally } from '../support/tally';

freshStorage();

const purses = records('tally', 'purse', PURSE);
const banked = async () => Object.values((await purses.get('ann')) ?? {});

async function savedMatch(commands: any[] = [], sample = false): Promise<any> {
  const match = saveNewMatch(begin(tally, [START, ...commands]), sample);
  await saved();
  return match;
}

async function reopen(id: string): Promise<any> {
  const opened = await openMatch(id, async () => tally);
  return opened.ok ? opened.value : opened.error;
}

describe('keeping a match', () => {
  test('the log and its summary are stored together', async () => {
    const { id, match } = await savedMatch([add(2)]);
    match.submit(add(3));
    const stored = await readLog(id.value);
    expect(stored?.entries).toEqual(match.entries);
    expect(stored?.summary).toMatchObject({ game: 'tally', status: 'unfinished', head: 3, seats: [{ score: 5 }] });
  });

  test('failed writes are loud, play goes on, and everything is written once storage returns', async () => {
    const { id, match } = await savedMatch();
    const mend = breakWrites();
    match.submit(add(1));
    match.submit(add(2));
    await vi.waitFor(() => expect(saveFailure.value?.name).toBe('QuotaExceededError'));
    expect((await readLog(id.value))?.entries).toHaveLength(1);
    expect((await reopen(id.value)).match.state.total).toBe(3);
    expect((await listMatches({}, 5)).summaries[0]?.head).toBe(3);

    mend();
    await saved();
    expect(saveFailure.value).toBeUndefined();
    expect((await readLog(id.value))?.entries).toEqual(match.entries);
  });

  test('a closed connection is reopened without alarm', async () => {
    const { id, match } = await savedMatch();
    const alarms: unknown[] = [];
    const stop = saveFailure.subscribe((failure) => failure && alarms.push(failure));
    (await connect()).close();
    match.submit(add(1));
    expect((await readLog(id.value))?.entries).toHaveLength(2);
    expect(alarms).toEqual([]);
    stop();
  });

  test('a second tab follows the first', async () => {
    const first = await savedMatch();
    const second = await reopen(first.id.value);
    first.match.submit(add(7));
    await second.catchUp();
    expect(second.match.state.total).toBe(7);
  });

  test('on a conflict nothing is overwritten: the late entries become a copy', async () => {
    const first = await savedMatch([add(1)]);
    const second = await reopen(first.id.value);
    first.match.submit(add(10));
    second.match.submit(add(20));
    await saved();
    expect((await reopen(first.id.value)).match.state.total).toBe(11);
    expect((await reopen(second.id.value)).match.state.total).toBe(21);
  });

  test('a sample replaces the last sample and nothing else', async () => {
    const real = await savedMatch();
    await savedMatch([], true);
    const sample = await savedMatch([], true);
    const ids = (await listMatches({}, 9)).summaries.map(({ id }) => id);
    expect(new Set(ids)).toEqual(new Set([real.id.value, sample.id.value]));
  });

  test('only an unfinished match is resumed', async () => {
    const { id, match } = await savedMatch();
    noteShown(id.value);
    expect((await matchToResume())?.id).toBe(id.value);
    match.submit({ type: 'bank' });
    expect(await matchToResume()).toBeUndefined();
  });

  test('a log that has lost its tail is damaged, not shorter', async () => {
    const { id } = await savedMatch([add(1), add(2)]);
    await (await connect()).delete('entries', [id.value, 2]);
    expect(await reopen(id.value)).toMatchObject({ code: 'damaged', reason: 'Its log has 2 entries, not 3.' });
  });

  test('a match from newer rules says to update', async () => {
    const { id } = saveNewMatch(begin(tally, [{ ...START, rulesVersion: 2 }]), false);
    await saved();
    expect((await reopen(id.value)).reason).toMatch(/newer version/);
  });
});

describe('a match’s changes to records', () => {
  beforeEach(() => purses.put('ann', {}));

  test('come with the entry, and Undo withdraws them', async () => {
    const { match } = await savedMatch([add(4), { type: 'bank' }]);
    expect(await banked()).toEqual([4]);
    match.undo();
    expect(await banked()).toEqual([]);
  });

  test('count once for two copies of a match', async () => {
    const first = await savedMatch([add(4)]);
    const second = await reopen(first.id.value);
    for (const { match } of [first, second]) match.submit({ type: 'bank' });
    expect(await banked()).toEqual([4]);
  });

  test('don’t hold up the log if their fold has a fault', async () => {
    await purses.load();
    vi.spyOn(PURSE.effects!, 'begin').mockImplementation(() => {
      throw new Error('A bug');
    });
    const { id } = await savedMatch([add(4), { type: 'bank' }]);
    expect((await readLog(id.value))?.summary.status).toBe('finished');
  });

  test('are never made by a sample', async () => {
    await savedMatch([add(4), { type: 'bank' }], true);
    expect(await banked()).toEqual([]);
  });
});

test('a result with a step still to take is found', async () => {
  const rules = { ...tally, isPending: ({ total }: any) => total > 5 };
  const ids = [
    saveNewMatch(begin(rules, [START, add(9), { type: 'bank' }]), false),
    saveNewMatch(begin(rules, [START, add(1), { type: 'bank' }]), false),
    saveNewMatch(begin(rules, [START, add(9), { type: 'bank' }]), true),
  ].map(({ id }) => id.value);
  expect((await pendingMatches(rules)).map(({ id }) => id)).toEqual([ids[0]]);
});

describe('records', () => {
  test('two quick updates both count, saved or not', async () => {
    const mend = breakWrites();
    purses.update('bo', (purse: any) => ({ ...purse, a: 1 }));
    purses.update('bo', (purse: any) => ({ ...purse, b: 2 }));
    expect(await purses.get('bo')).toEqual({ a: 1, b: 2 });
    mend();
    await saved();
    expect(await purses.get('bo')).toEqual({ a: 1, b: 2 });
  });

  test('a write that never answers is a failure, and is rolled back', async () => {
    const hung = transact(async (tx) => {
      await tx.objectStore('records').put({ game: 'form', kind: 'home', id: 'cy', updatedAt: 0, value: {} });
      for (;;) await tx.objectStore('records').count();
    }, 20);
    await expect(hung).rejects.toThrow('did not answer');
    expect(await (await connect()).count('records')).toBe(0);
  });
});

describe('a match’s length', () => {
  const DAY = 24 * 60;

  /** Each step waits some minutes, then gives a command or undoes one. */
  async function playedOver(...steps: [minutes: number, command?: object][]) {
    const clock = vi.spyOn(Date, 'now').mockReturnValue(1e12);
    const live = await savedMatch();
    for (const [minutes, command] of steps) {
      clock.mockReturnValue(Date.now() + minutes * 60_000);
      if (command) live.match.submit(command);
      else live.match.undo();
    }
    await saved();
    return live;
  }

  test.each<[string, [number, object?][]]>([
    [
      'a break of days',
      [
        [10, add(1)],
        [3 * DAY, add(1)],
        [15, { type: 'bank' }],
      ],
    ],
    ['a result changed 55 days later', [[25, { type: 'bank' }], [55 * DAY], [0, { type: 'bank' }]]],
    [
      'a clock set back',
      [
        [10, add(1)],
        [-365 * DAY, add(1)],
        [15, { type: 'bank' }],
      ],
    ],
  ])('leaves out %s', async (_, steps) => {
    expect((await playedOver(...steps)).snapshot().summary.minutes).toBe(25);
  });
});
