import { describe, expect, test } from 'vitest';
import { Match } from '../../src/match/match';
import { begin } from '../support/play';
import { add, START, tally } from '../support/tally';

const kinds = (match: Match<any>) => match.entries.map(({ kind }) => kind);

describe('the log', () => {
  test('a run of taps amends one step, which one undo removes', () => {
    const match = begin(tally, [START, add(1), { ...add(2), run: true }, { ...add(3), run: true }]);
    expect(match.state.total).toBe(6);
    match.undo();
    expect(match.state.total).toBe(0);
    expect(kinds(match)).toEqual(['do', 'do', 'amend', 'amend', 'undo']);
  });

  test('a tap after Undo starts a new run, and leaves the step beneath it alone', () => {
    const match = begin(tally, [START, add(1), add(5)]);
    match.undo();
    match.submit({ ...add(2), run: true });
    match.undo();
    expect(match.state.total).toBe(1);
  });

  test('a new step ends what could be redone', () => {
    const match = begin(tally, [START, add(1)]);
    match.undo();
    match.submit(add(5));
    match.redo();
    expect(match.state.total).toBe(5);
    expect(kinds(match)).toEqual(['do', 'do', 'undo', 'do']);
  });

  test('the start can’t be undone', () => {
    const match = begin(tally, [START]);
    match.undo();
    expect(kinds(match)).toEqual(['do']);
  });

  test('redo survives a restart', () => {
    const match = begin(tally, [START, add(4)]);
    match.undo();
    const reopened: any = Match.open(tally, match.entries);
    reopened.value.redo();
    expect(reopened.value.state.total).toBe(4);
  });

  test('an event that wouldn’t replay is never stored', () => {
    const match = begin(tally, [START]);
    expect(() => match.submit({ type: 'add', amount: 'many' })).toThrow(/amount/);
    expect(match.entries).toHaveLength(1);
  });
});

describe('a log that won’t replay names the entry and the cause', () => {
  const [start, first, second] = begin(tally, [START, add(1), add(2)]).entries as any[];
  test.each([
    ['no entries', [], /empty/],
    ['a gap', [start, second], /Entry 2: it is missing/],
    ['an invalid event', [start, { ...first, event: { type: 'add' } }], /Entry 2: .*amount/],
    ['an event out of place', [start, { ...first, event: START }], /Entry 2: “start” can’t happen/],
    ['an undo of nothing', [start, { ...first, kind: 'undo' }], /Entry 2: there is no step to undo/],
    ['a redo of nothing', [start, first, { ...second, kind: 'redo' }], /Entry 3: there is no step to redo/],
    ['a row that is no entry', [start, 7], /Entry 2: it is not a log entry/],
  ])('%s', (_, entries, reason) => {
    expect(Match.open(tally, entries)).toEqual({ ok: false, error: expect.stringMatching(reason) });
  });
});
