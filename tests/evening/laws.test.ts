import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as v from 'valibot';
import { range } from '../../machines/kit/lists';
import { drawFor } from '../../src/evening/draw';
import { atTables, entrantsIn, isOpen, pairingsOf, type Meeting, type Plan } from '../../src/evening/pairings';
import { BestOf, Evening } from '../../src/evening/record';
import { standingsOf } from '../../src/evening/standings';

const SEEDED = { seed: 24, numRuns: 60 };
const COUNTS = range(3, 12);

const planOf = (format: Plan['format'], count: number, bestOf: BestOf = 1): Plan => ({
  format,
  bestOf,
  rounds: drawFor(format, count),
  left: {},
});
const beat = (winner: number, loser: number): Meeting => ({ sides: [winner, loser], status: 'finished', winner });
const drew = (...sides: number[]): Meeting => ({ sides, status: 'finished', winner: null });

/** Plays an evening to its end in a random order, with draws, abandoned matches and perhaps players who leave. */
function played(format: Plan['format'], count: number, bestOf: BestOf, dice: Iterator<number>, leaves = false) {
  const roll = (sides: number): number => dice.next().value % sides;
  const plan = planOf(format, count, bestOf);
  const matches: Meeting[] = [];
  for (;;) {
    const pairings = pairingsOf(plan, matches).flat();
    const open = pairings.filter(isOpen);
    if (open.length === 0) return { plan, matches, pairings, ...standingsOf(format, count, pairings, true) };
    const seated = atTables(pairings).flatMap(entrantsIn);
    expect([seated.length > 0, new Set(seated).size]).toEqual([true, seated.length]);
    const pair = entrantsIn(open[roll(open.length)]!);
    expect(pair.filter((entrant) => entrant in plan.left)).toEqual([]);
    const sides = roll(2) ? pair : pair.toReversed();
    const luck = roll(12);
    if (luck === 0 && leaves) plan.left[sides[0]!] = matches.length * count + Object.keys(plan.left).length;
    else if (luck === 1) matches.push({ sides, status: 'abandoned', winner: null });
    else matches.push(luck < 4 ? drew(...sides) : { sides, status: 'finished', winner: sides[roll(2)]! });
  }
}

const counts = fc.constantFrom(...COUNTS);
const lengths = fc.constantFrom(...BestOf.options);
const dice = fc.infiniteStream(fc.noBias(fc.nat()));
const winsOf = (matches: Meeting[], entrant: number, over?: number) =>
  matches.filter(({ winner, sides }) => winner === entrant && sides.includes(over ?? entrant)).length;

describe.each(COUNTS)('with %i entrants', (count) => {
  test('everyone meets once in a round robin, in the fewest rounds, and nobody sits out twice', () => {
    const rounds = drawFor('round-robin', count);
    const met = rounds.flat().map((pair) => pair.toSorted((a, b) => a! - b!).join());
    const all = range(0, count - 1).flatMap((a) => range(a + 1, count - 1).map((b) => `${a},${b}`));
    expect(met.toSorted()).toEqual(all.toSorted());
    expect(rounds).toHaveLength(count - 1 + (count % 2));
    for (const round of rounds) expect(new Set(round.flat()).size).toBe(count - (count % 2));
  });

  test('a knockout draws everyone once, and its byes leave a power of two', () => {
    const [pairs = []] = drawFor('knockout', count);
    const drawn = pairs.flat().filter((entrant) => entrant !== null);
    expect(drawn.toSorted((a, b) => a - b)).toEqual(range(0, count - 1));
    expect([2, 4, 8]).toContain(pairs.length);
    expect(pairs.length).toBeLessThan(count);
  });
});

test('a round robin’s standings equal a simple count, in whatever order the matches are listed', () => {
  fc.assert(
    fc.property(counts, dice, (count, rolls) => {
      const { plan, matches, rows } = played('round-robin', count, 1, rolls);
      for (const { entrant, won, drawn, lost, points, place } of rows) {
        const theirs = matches.filter(({ sides, status }) => status === 'finished' && sides.includes(entrant));
        const [wins, draws] = [winsOf(theirs, entrant), theirs.filter(({ winner }) => winner === null).length];
        expect([won, drawn, lost, points]).toEqual([wins, draws, count - 1 - wins - draws, 2 * wins + draws]);
        expect(place).toBeGreaterThan(rows.filter((row) => row.points > points).length);
        expect(place).toBeLessThanOrEqual(rows.filter((row) => row.points >= points).length);
      }
      expect(standingsOf(plan.format, count, pairingsOf(plan, matches.toReversed()).flat(), true).rows).toEqual(rows);
    }),
    SEEDED,
  );
});

test('a series ends as soon as one side has most of its matches, whatever was drawn or abandoned', () => {
  fc.assert(
    fc.property(lengths, dice, (bestOf, rolls) => {
      const { matches, pairings } = played('series', 2, bestOf, rolls);
      const { winner, wins } = pairings[0]!;
      expect(wins).toEqual([winsOf(matches, 0), winsOf(matches, 1)]);
      expect([winsOf(matches, winner!), matches.at(-1)!.winner]).toEqual([(bestOf + 1) / 2, winner]);
    }),
    SEEDED,
  );
});

test('a knockout has one unbeaten winner, and everyone else loses one pairing', () => {
  fc.assert(
    fc.property(counts, lengths, dice, fc.boolean(), (count, bestOf, rolls, leaves) => {
      const { matches, pairings, rows } = played('knockout', count, bestOf, rolls, leaves);
      expect(rows.map(({ lost }) => lost)).toEqual([0, ...range(2, count).map(() => 1)]);
      expect(rows.slice(0, 3).map(({ place }) => place)).toEqual([1, 2, 3]);
      expect(pairings.at(-1)!.winner).toBe(rows[0]!.entrant);
      for (const pairing of pairings.filter(({ state }) => state === 'decided')) {
        const loser = entrantsIn(pairing).find((entrant) => entrant !== pairing.winner);
        expect(winsOf(matches, pairing.winner!, loser)).toBe((bestOf + 1) / 2);
      }
    }),
    SEEDED,
  );
});

test('when players leave a round robin, every pairing is still worth two points', () => {
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 7 }), lengths, dice, (count, bestOf, rolls) => {
      const { plan, matches, pairings, rows } = played('round-robin', count, bestOf, rolls, true);
      expect(rows.reduce((total, { points }) => total + points, 0)).toBe(count * (count - 1));
      // Leaving changes no result that was played.
      const decided = (all: typeof pairings) => all.filter(({ state }) => state === 'decided');
      expect(decided(pairings)).toEqual(decided(pairingsOf({ ...plan, left: {} }, matches).flat()));
    }),
    SEEDED,
  );
});

describe('a tie on points', () => {
  function placesAfter(count: number, matches: Meeting[]) {
    const pairings = pairingsOf(planOf('round-robin', count), matches).flat();
    const { rows, tieBreaks } = standingsOf('round-robin', count, pairings, true);
    return [rows.map(({ place, entrant }) => `${place}:${entrant}`).join(' '), ...tieBreaks.map(({ by }) => by)];
  }

  test('goes to the winner of the match between the two', () => {
    const matches = [beat(1, 0), beat(0, 2), beat(0, 3), beat(1, 2), beat(3, 1), beat(2, 3)];
    expect(placesAfter(4, matches)).toEqual(['1:1 2:0 3:2 4:3', 'meetings', 'meetings']);
  });

  test('then to whoever beat the better opponent', () => {
    // 0 and 1 have 3 points and drew, but 1 beat the leader and 0 beat the last.
    const matches = [drew(0, 1), beat(1, 2), beat(3, 1), beat(0, 3), beat(2, 0), beat(2, 3)];
    expect(placesAfter(4, matches)).toEqual(['1:2 2:1 3:0 4:3', 'opponents']);
  });

  test('is shared by three who beat each other in a ring', () => {
    expect(placesAfter(3, [beat(0, 1), beat(1, 2), beat(2, 0)])).toEqual(['1:0 1:1 1:2', 'shared']);
  });
});

test('a corrected semi-final sets the final aside, until it is corrected back', () => {
  const finalAfter = (semi: Meeting) => pairingsOf(planOf('knockout', 4), [semi, beat(1, 2), beat(0, 1)])[1]![0];
  expect(finalAfter(beat(3, 0))).toMatchObject({ slots: [3, 1], state: 'ready', matches: [] });
  expect(finalAfter(beat(0, 3))).toMatchObject({ slots: [0, 1], state: 'decided', winner: 0 });
});

test('a record whose draw can’t be played is refused', () => {
  const entrants = range(0, 5).map((id) => [{ id: `p${id}`, name: `P${id}` }]);
  const fits = (format: Plan['format'], rounds: Plan['rounds']) =>
    v.is(Evening, { ...planOf(format, 6), game: 'g', name: 'G', startedAt: 0, entrants, matches: {}, rounds });
  expect(fits('knockout', drawFor('knockout', 6))).toBe(true);
  expect(fits('knockout', drawFor('round-robin', 6).slice(0, 1))).toBe(false);
  expect(fits('knockout', [[]])).toBe(false);
  expect(fits('round-robin', drawFor('round-robin', 6))).toBe(true);
  expect(fits('round-robin', drawFor('round-robin', 7))).toBe(false);
  expect(fits('round-robin', [[[1, 1]]])).toBe(false);
  expect(fits('round-robin', [[]])).toBe(false);
});
