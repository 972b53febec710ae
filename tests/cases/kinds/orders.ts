import * as v from 'valibot';
import { expect } from 'vitest';
import { rules } from '../../../machines/tag-raid';
import { Hit } from '../../../machines/tag-raid/order';
import { NONE, Units } from '../../../machines/tag-raid/units';
import { beast, beastHas, enter, has, hit, start, TO_TURN, view } from '../../machines/tag-raid/support';
import { begin } from '../../support/play';
import { listOf, note, someOf } from '../shape';

const Tool = v.object({ name: v.string(), secured: v.boolean() });
const Player = v.object({
  wounds: v.number(),
  scoring: Units,
  warehouse: Units,
  loot: v.nullable(Units),
  tools: v.optional(v.array(Tool), []),
  lootTools: v.optional(v.array(v.string()), []),
});
const SomeUnits = someOf(Units.entries);
const PlayerAfter = {
  wounds: v.number(),
  scoring: SomeUnits,
  warehouse: SomeUnits,
  loot: v.nullable(SomeUnits),
  tools: v.array(someOf(Tool.entries)),
  lootTools: v.array(v.string()),
};

export const Case = v.object({
  name: note,
  before: v.object({ players: v.array(Player), beastWounds: v.optional(v.number()) }),
  hits: v.array(Hit),
  after: someOf({ players: listOf(PlayerAfter), beastWounds: v.number() }),
});

/** Corrects a match to the case's position, then enters each hit as a tap of its own. */
export function run({ before, hits, after }: v.InferOutput<typeof Case>) {
  const { players, beastWounds = 1 } = before;
  const match = begin(rules, [
    start(players.length, { beast: beast(Math.max(1, beastWounds)) }),
    ...TO_TURN,
    ...players.flatMap(({ tools, lootTools, loot, ...figures }, seat) => {
      const pile = lootTools.map((name) => ({ id: name, name, secured: false }));
      return [
        has(seat, { ...figures, loot: loot ?? (pile.length > 0 ? NONE : null) }),
        enter({ kind: 'tools', seat, zone: 'tools', tools: tools.map((tool) => ({ ...tool, id: tool.name })) }),
        ...(pile.length > 0 ? [enter({ kind: 'tools', seat, zone: 'lootTools', tools: pile })] : []),
      ];
    }),
    beastHas({ wounds: beastWounds }),
    ...hits.map(({ from, to, wounds }) => hit(from, to, wounds)),
  ]);
  const now = view(match.state);

  expect({
    players: now.miners.map(({ wounds, scoring, warehouse, loot, lootSize, tools, lootTools }) => ({
      wounds,
      scoring,
      warehouse,
      loot: lootSize ? loot : null,
      tools: tools.map(({ name, secured }) => ({ name, secured })),
      lootTools: lootTools.map(({ name }) => name),
    })),
    beastWounds: now.beast?.wounds,
  }).toMatchObject(after);
}
