import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../../machines/kit/lists';
import { games } from '../../src/games/registry';
import { Match } from '../../src/match/match';
import { stepsOf } from '../../src/match/timeline';
import { lineOf } from '../../src/screens/match/lines';
import { begin, driverOf, picker, playOn, SEEDED, seeds } from '../support/play';

const BROKEN_TEXT = /undefined|NaN|\[object|\bnull\b/;
const asStored = <T>(value: T): T => JSON.parse(JSON.stringify(value));

const loaded = await Promise.all(
  games.map(async (game) => ({
    id: game.id,
    rules: await game.rules(),
    table: await game.table(),
    driver: await driverOf(game.id),
    sample: await game.sample(),
  })),
);

describe.each(loaded)('$id keeps the contract', ({ id, rules, table, driver, sample }) => {
  const fresh = () => begin(rules, driver.start());
  const viewOf = (match: Match) => asStored(rules.view(match.state));
  const standingOf = (match: Match) => rules.standing(match.state);
  const forSeeds = (property: (seed: number) => void) => fc.assert(fc.property(seeds, property), SEEDED);

  test('the first event names the game, its rules version and the players', () => {
    const match = fresh();
    const players = standingOf(match).seats.map(({ playerId, name }) => ({ id: playerId, name }));
    expect(players.length).toBeGreaterThanOrEqual(2);
    expect(match.entries[0]).toMatchObject({
      event: { type: 'start', game: id, rulesVersion: rules.version, players },
    });
  });

  test('nothing comes before the start, and it happens once', () => {
    expect(rules.decide(rules.initial, { type: 'abandon' }).ok).toBe(false);
    expect(fresh().submit(driver.start()[0]).ok).toBe(false);
  });

  test('replay of the stored log equals live play, through undo and redo', () =>
    forSeeds((seed) => {
      const match = fresh();
      const pick = picker(seed);
      playOn(match, driver, seed, 120, () => {
        if (pick(6) === 0) match.undo();
        if (pick(6) === 0) match.redo();
      });
      const replayed = Match.open(rules, asStored(match.entries));
      if (!replayed.ok) throw new Error(replayed.error);
      expect(viewOf(replayed.value)).toEqual(viewOf(match));
      expect(standingOf(replayed.value)).toEqual(standingOf(match));
    }));

  test('undo walks back through every state, and redo restores the last', () =>
    forSeeds((seed) => {
      const match = playOn(fresh(), driver, seed, 60);
      const views = stepsOf(match.timeline.value).map(({ state }) => asStored(rules.view(state)));
      for (const view of views.toReversed()) {
        expect(viewOf(match)).toEqual(view);
        match.undo();
      }
      for (const _ of views) match.redo();
      expect(viewOf(match)).toEqual(views.at(-1));
    }));

  test('deciding changes no state, and a refusal stores nothing and is worded', () => {
    const refusals: string[] = [];
    forSeeds((seed) => {
      const match = fresh();
      let before = { state: match.state, view: viewOf(match), head: match.entries.length };
      playOn(match, driver, seed, 60, (result) => {
        expect(asStored(rules.view(before.state))).toEqual(before.view);
        expect(match.entries.length).toBe(before.head + (result.ok ? 1 : 0));
        if (!result.ok) refusals.push(table.refusal(result.error, rules.view(match.state)));
        before = { state: match.state, view: viewOf(match), head: match.entries.length };
      });
    });
    expect(refusals.length, 'the driver must sometimes be refused').toBeGreaterThan(0);
    expect(refusals.filter((words) => !/\w.*\.$/.test(words) || BROKEN_TEXT.test(words))).toEqual([]);
  });

  test('every step and phase has words', () =>
    forSeeds((seed) => {
      const match = playOn(fresh(), driver, seed, 300);
      const now = rules.view(match.state);
      for (const step of stepsOf(match.timeline.value)) {
        const { title, details = [] } = lineOf(rules, table, step, now);
        const texts = [title, table.phase(rules.view(step.state)), ...details];
        expect(texts.filter((text) => !text || BROKEN_TEXT.test(text))).toEqual([]);
      }
    }));

  test('random play reaches a ranked result, and undo crosses it', () => {
    const matches = [1, 2, 3, 4, 5, 6].map((seed) => playOn(fresh(), driver, seed, 600));
    const finished = matches.filter((match) => standingOf(match).status === 'finished');
    expect(finished.length).toBeGreaterThan(2);
    for (const match of finished) {
      const ranks = standingOf(match).seats.map(({ rank }) => rank);
      expect(ranks).toContain(1);
      expect(ranks).not.toContain(null);
      match.undo();
      expect(standingOf(match).status).toBe('unfinished');
    }
  });

  test('a result’s lines add up to its scores, and an unfinished match has none', () =>
    forSeeds((seed) => {
      const match = playOn(fresh(), driver, seed, seed % 200);
      if (standingOf(match).status === 'unfinished') {
        expect(standingOf(match).lines).toBeUndefined();
        match.submit({ type: 'declare', winners: [0] });
      }
      const { seats, lines } = standingOf(match);
      if (id === 'tag-raid' && standingOf(match).status === 'finished') expect(lines).toBeDefined();
      for (const [seat, { score }] of lines ? seats.entries() : [])
        expect(sum(lines!.map(({ scores }) => scores[seat] ?? 0))).toBeCloseTo(score ?? 0, 1);
    }));

  test('players can declare a result at any point, and abandoning is not a draw', () =>
    forSeeds((seed) => {
      const match = playOn(fresh(), driver, seed, seed % 25);
      fc.pre(standingOf(match).status === 'unfinished');
      const winners = () => standingOf(match).seats.flatMap(({ rank }, seat) => (rank === 1 ? [seat] : []));
      expect(match.submit({ type: 'declare', winners: [9] }).ok).toBe(false);
      for (const declared of [[1], [0, 1]]) {
        match.submit({ type: 'declare', winners: declared });
        expect(winners()).toEqual(declared);
        match.undo();
      }
      match.submit({ type: 'abandon' });
      expect(standingOf(match).status).toBe('abandoned');
      expect(standingOf(match).seats.filter(({ rank }) => rank !== null)).toEqual([]);
    }));

  test.each([null, 7, 'turn', {}, { type: 'nonsense' }, { type: 'start' }])('%j is not an event', (junk) => {
    expect(rules.parse(junk).ok).toBe(false);
  });

  test('the sample is in the middle of a match', () => {
    const match = begin(rules, sample);
    expect(standingOf(match).status).toBe('unfinished');
    expect(table.phase(rules.view(match.state))).toMatch(/Round [2-9]/);
  });
});
