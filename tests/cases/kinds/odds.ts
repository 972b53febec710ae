import * as v from 'valibot';
import { expect } from 'vitest';
import { sum } from '../../../machines/kit/lists';
import { chances } from '../../../machines/tag-raid/dice/chances';
import { Ammunition } from '../../../machines/tag-raid/dice/damage';
import { duel, type Foe } from '../../../machines/tag-raid/dice/exchange';
import { inflicted, pool, wins } from '../../../machines/tag-raid/dice/chances';
import { DEFAULTS, shooter } from '../../machines/tag-raid/support';
import { expectsOneOf, note } from '../shape';

const Figure = v.optional(v.number());
const Declared = v.optional(v.picklist([...Ammunition.options, 'Evade']));
const Inflicts = v.optional(v.record(v.pipe(v.string(), v.digits()), v.number()));
const Roll = v.object({
  name: note,
  activeSV: v.number(),
  activeBurst: v.number(),
  reactiveSV: v.number(),
  reactiveBurst: v.number(),
  activeAmmo: Declared,
  reactiveAmmo: Declared,
  activeAttackDamage: v.nullish(v.number()),
  reactiveAttackDamage: v.nullish(v.number()),
  activeWins: Figure,
  reactiveWins: Figure,
  outcomes: v.optional(v.array(v.tuple([v.number(), v.number(), v.number(), v.number(), v.number()]))),
  activeInflicts: Inflicts,
  reactiveInflicts: Inflicts,
});
export const Case = v.pipe(
  Roll,
  expectsOneOf('activeWins', 'reactiveWins', 'outcomes', 'activeInflicts', 'reactiveInflicts'),
);

function declare(
  sv: number,
  ammunition: v.InferOutput<typeof Declared>,
  damage?: number | null,
  fields?: Partial<Foe>,
) {
  return ammunition === 'Evade'
    ? shooter(sv, 'N', 0, { ...fields, action: 'evade', evadeMod: sv - 12 })
    : shooter(sv, ammunition, damage ?? undefined, fields);
}

function near(what: string, actual: number, expected: number) {
  expect(Math.abs(actual - expected), `${what} is ${actual}, and the case says ${expected}`).toBeLessThanOrEqual(1e-12);
}

/** A row that either table leaves out has the probability 0. */
function sameRows(what: string, actual: Record<string, number>, expected: Record<string, number>) {
  for (const key of Object.keys({ ...actual, ...expected }))
    near(`${what} [${key}]`, actual[key] ?? 0, expected[key] ?? 0);
}

/** Declares two TAGs as the dice screen does, and checks its chances and the distributions behind them. */
export function run(given: v.InferOutput<typeof Case>) {
  const active = declare(given.activeSV, given.activeAmmo, given.activeAttackDamage);
  const foe = declare(given.reactiveSV, given.reactiveAmmo, given.reactiveAttackDamage, {
    shots: given.activeBurst,
    aroBurst: given.reactiveBurst,
  });
  const sides = duel(active, foe);
  const [ours, theirs] = [pool(sides.active.sv, sides.active.burst), pool(sides.reactive.sv, sides.reactive.burst)];
  const ways = { active: wins(ours, theirs), reactive: wins(theirs, ours) };

  for (const [who, side] of (['active', 'reactive'] as const).entries()) {
    const shown = chances({ active, foes: [foe] }, who, DEFAULTS);
    if (!shown.ok) throw new Error(`Refused: ${JSON.stringify(shown.error)}`);
    const [won, inflicts] = [given[`${side}Wins`], given[`${side}Inflicts`]];
    if (won !== undefined) near(`${side}Wins`, shown.value.win, won);
    if (!inflicts) continue;
    const spread = [...inflicted(ways[side], sides[side].attack).entries()];
    sameRows(`${side}Inflicts`, Object.fromEntries(spread.slice('0' in inflicts ? 0 : 1)), inflicts);
    near(`The ${side} chance to wound`, shown.value.wound, sum(Object.values({ ...inflicts, 0: 0 })));
  }

  if (!given.outcomes) return;
  const rows = [
    ...ways.active.map(({ criticals, hits, chance }) => [`${criticals},${hits},0,0`, chance] as const),
    ...ways.reactive.map(({ criticals, hits, chance }) => [`0,0,${criticals},${hits}`, chance] as const),
  ];
  sameRows(
    'outcomes',
    { ...Object.fromEntries(rows), '0,0,0,0': 1 - sum(rows.map(([, chance]) => chance)) },
    Object.fromEntries(given.outcomes.map((row) => [row.slice(0, 4).join(), row[4]])),
  );
}
