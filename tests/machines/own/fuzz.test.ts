import { expect, test } from 'vitest';
import { range } from '../../../machines/kit/lists';
import { readDefinition, rules, RULES_VERSION, type Definition } from '../../../machines/own';
import { SHELF } from '../../../machines/own/shelf';
import { entriesAt } from '../../games/own/entries';
import { oneOf, picker, type Pick } from '../../support/play';
import { play, start, view } from './support';

const RUNS = Number(process.env.FUZZ_RUNS ?? 300);
const GAMES = [...SHELF.values()];
const ODD = [
  null,
  true,
  0,
  1,
  -1,
  2,
  1e9,
  0.5,
  '',
  'round',
  'end',
  'bid',
  'turn',
  'any',
  'held',
  'together',
  'total',
  [],
  {},
];

function places(json: any): [parent: any, key: string][] {
  if (typeof json !== 'object' || json === null) return [];
  return Object.keys(json).flatMap((key) => [[json, key] as [any, string], ...places(json[key])]);
}

/** A shelf game with a few keys changed, to odd values or to what another game has under the same key. */
function spoiled(pick: Pick) {
  const game = structuredClone(oneOf(GAMES, pick));
  for (const _ of range(0, pick(3))) {
    const [parent, key] = oneOf(
      pick(2) === 0 ? places(game) : Object.keys(game).map((each) => [game, each] as const),
      pick,
    );
    const others = places(oneOf(GAMES, pick)).flatMap(([other, name]) => (name === key ? [other[name]] : []));
    parent[key] = structuredClone(oneOf(pick(3) === 0 || others.length === 0 ? ODD : others, pick));
  }
  return game;
}

function playOut(definition: Definition, pick: Pick) {
  const count = oneOf(range(...definition.players), pick);
  const teams = pick(3) === 0 ? { teams: range(1, count).map(() => pick(3)) } : {};
  let state = play(rules.initial, { ...start(definition, count), rulesVersion: RULES_VERSION, ...teams } as any);
  for (let steps = 0; view(state).step !== 'finished'; steps++) {
    expect(steps, 'steps without an end').toBeLessThan(200);
    const commands = [...(steps > 20 ? [{ type: 'end' } as const] : []), ...entriesAt(view(state), pick)];
    for (const command of commands) if (rules.decide(state, command).ok) state = play(state, command);
  }
  return state;
}

test('a spoiled definition is refused, or plays to a result in which partners agree', { timeout: RUNS * 400 }, () => {
  const counts = { refused: 0, played: 0 };
  for (const seed of range(1, RUNS)) {
    const pick = picker(seed);
    const game = readDefinition(spoiled(pick));
    counts[game.ok ? 'played' : 'refused']++;
    if (!game.ok) continue;
    const state = playOut(game.value.definition, pick);
    const [{ sides, seats, expected }, standing] = [view(state), rules.standing(state)];
    expect(
      seats.every(({ total }) => Number.isFinite(total)),
      `seed ${seed}`,
    ).toBe(true);
    expect([expected(0).warnings, expected(1).warnings]).toEqual([expect.any(Array), expect.any(Array)]);
    for (const side of sides) {
      const results = side
        .map((seat) => standing.seats[seat]!)
        .map(({ score, rank, outcome }) => `${score} ${rank} ${outcome}`);
      expect(new Set(results).size, `seed ${seed}`).toBe(1);
    }
    for (const { rank, outcome } of standing.seats) expect(rank === 1, `seed ${seed}`).toBe(outcome !== 'loss');
  }
  expect(Math.min(counts.refused, counts.played)).toBeGreaterThan(RUNS / 5);
});

test('the shelf has 24 sound games', () => {
  expect(GAMES.filter((game) => readDefinition(game).ok)).toHaveLength(24);
});
