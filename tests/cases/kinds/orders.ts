import * as v from 'valibot';
import { expect } from 'vitest';
import { rules } from '../../../machines/tag-raid';
import { Hit } from '../../../machines/tag-raid/order';
import { Units } from '../../../machines/tag-raid/units';
import { beast, beastHas, has, hit, start, TO_TURN, view } from '../../machines/tag-raid/support';
import { begin } from '../../support/play';

const Player = v.object({ wounds: v.number(), scoring: Units, warehouse: Units, loot: v.nullable(Units) });
const Case = v.object({
  before: v.object({ players: v.array(Player), beastWounds: v.optional(v.number()) }),
  hits: v.array(Hit),
  after: v.looseObject({}),
});

/** Corrects a match to the case's position, then enters each hit as a tap of its own. */
export function run(testCase: unknown) {
  const { before, hits, after } = v.parse(Case, testCase);
  const { players, beastWounds = 1 } = before;
  const match = begin(rules, [
    start(players.length, { beast: beast(Math.max(1, beastWounds)) }),
    ...TO_TURN,
    ...players.map((figures, seat) => has(seat, figures)),
    beastHas({ wounds: beastWounds }),
    ...hits.map(({ from, to, wounds }) => hit(from, to, wounds)),
  ]);
  const now = view(match.state);

  expect(Object.keys(after), 'The case gives no answer to compare').not.toEqual([]);
  expect({
    players: now.miners.map(({ wounds, scoring, warehouse, loot, lootSize }) => ({
      wounds,
      scoring,
      warehouse,
      loot: lootSize ? loot : null,
    })),
    beastWounds: now.beast?.wounds,
  }).toMatchObject(after);
}
