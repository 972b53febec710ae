import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../machines/kit/lists';
import type { Result } from '../../../machines/kit/result';
import { chances } from '../../../machines/tag-raid/dice/chances';
import { Ammunition } from '../../../machines/tag-raid/dice/damage';
import { duel, plan, type Foe } from '../../../machines/tag-raid/dice/exchange';
import { rollChart } from '../../../machines/tag-raid/dice/machine';
import { resolve, type Verdict } from '../../../machines/tag-raid/dice/resolve';
import type { Rulings } from '../../../machines/tag-raid/cards';
import type { Tool } from '../../../machines/tag-raid/tools';
import { SEEDED } from '../../support/play';
import { DEFAULTS, fighter, shooter } from './support';

function value<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}

const roll = (active: Foe, foe: Foe, ours: number[], theirs: number[], rulings = DEFAULTS) =>
  resolve(
    duel(active, { ...foe, shots: ours.length, aroBurst: foe.threat ? 1 : theirs.length }),
    ours,
    theirs,
    rulings,
  )!;
/** Each side's Criticals and hits. */
const left = ({ active, reactive }: ReturnType<typeof roll>) => [
  active.criticals,
  active.hits,
  reactive.criticals,
  reactive.hits,
];

test.each([
  ['rulebook: a Normal Roll of 8 at 12 − 3', 9, [8], [], [0, 1, 0, 0]],
  ['rulebook: a Normal Roll of 12 at 12 − 3', 9, [12], [], [0, 0, 0, 0]],
  ['rulebook: both fail', 12, [13], [20], [0, 0, 0, 0]],
  ['rulebook: one fails', 12, [13], [1], [0, 0, 0, 1]],
  ['rulebook: both pass', 12, [9], [8], [0, 1, 0, 0]],
  ['rulebook: the same result', 12, [8], [8], [0, 0, 0, 0]],
  ['rulebook: a lower Critical wins', 5, [5], [11], [1, 0, 0, 0]],
  ['rulebook: both roll Criticals', 12, [12, 11], [12], [0, 0, 0, 0]],
  ['rulebook: two Criticals against one', 12, [12, 12], [12], [0, 0, 0, 0]],
  ['a cancelled success still cancels', 12, [10, 7], [7], [0, 1, 0, 0]],
  ['a Critical does not shield its own side', 12, [12, 5], [9], [1, 0, 0, 0]],
  ['an SV under 1 always fails', 0, [1], [], [0, 0, 0, 0]],
  ['an SV over 20 adds the excess', 23, [9, 8], [11], [0, 1, 0, 0]],
  ['and 20 or more is a Critical', 23, [16, 17, 20], [], [2, 1, 0, 0]],
])('%s', (_, sv, ours, theirs, expected) =>
  expect(left(roll(shooter(sv), shooter(12), ours, theirs))).toEqual(expected),
);

// The rulebook shows most of these dice only in pictures, so the others are chosen to fit its text.
test('rulebook: the three Face to Face examples', () => {
  const covered = { cover: true, activeCover: true };
  const stoneBreaker = fighter();
  const tafang = fighter({ ...covered, range: 'long' });
  const rockeater = fighter({ ...covered, range: 'short' }, { mods: { short: 3 } });
  const svs = value(plan({ active: stoneBreaker, foes: [tafang, rockeater] })).map(({ active, reactive }) => [
    active.sv,
    reactive.sv,
  ]);
  expect(svs).toEqual([
    [12, 12],
    [9, 12],
  ]);
  expect(roll(stoneBreaker, tafang, [2, 5, 9], [10])).toMatchObject({ active: { won: false }, reactive: { saves: 1 } });
  expect(left(roll(stoneBreaker, tafang, [12, 5, 9], [12]))).toEqual([0, 0, 0, 0]);
  expect(left(roll(stoneBreaker, rockeater, [], [14]))).toEqual([0, 0, 0, 0]);
  expect(left(roll(stoneBreaker, tafang, [9, 15], [4]))).toEqual([0, 1, 0, 0]);
  expect(left(roll(stoneBreaker, rockeater, [11], [12]))).toEqual([0, 0, 1, 0]);
  expect(left(roll(stoneBreaker, rockeater, [9], [12]))).toEqual([0, 0, 0, 0]);
});

test.each<[string, Partial<Foe>, Partial<Tool>, Partial<Foe>, number]>([
  ['MODs have no cap', { attackMod: -9 }, {}, { cover: true, hardToHit: true }, -3],
  ['Out of Range fails', {}, {}, { range: 'out' }, 0],
  [
    'Close Combat ignores range, Cover and the Trait',
    { outnumbered: true },
    { melee: true },
    { range: 'long', cover: true, hardToHit: true },
    9,
  ],
  ['Evade takes one −3 at most', { action: 'evade', blind: true, outnumbered: true }, {}, {}, 9],
])('SV: %s', (_, own, weapon, foe, sv) => expect(duel(fighter(own, weapon), fighter(foe)).active.sv).toBe(sv));

test('one Evade die opposes each attacker separately', () => {
  const evader = fighter({ action: 'evade' });
  expect(roll(evader, fighter(), [8], [7])).toMatchObject({ active: { won: true, saves: 0 }, reactive: { saves: 0 } });
  expect(roll(evader, fighter(), [8], [9])).toMatchObject({ active: { won: false }, reactive: { saves: 1 } });
  const twenty = range(1, 20);
  const unhurt = twenty.map(
    (die) => (twenty.filter((shot) => !roll(evader, fighter(), [die], [shot]).reactive.won).length / 20) ** 2,
  );
  const sure = fighter({}, { damage: 20 });
  expect(1 - value(chances({ active: evader, foes: [sure, sure] }, 0, DEFAULTS)).hurt).toBeCloseTo(
    unhurt.reduce((a, b) => a + b) / 20,
    12,
  );
});

test.each([
  ['N', 1, 2],
  ['AP', 1, 2],
  ['DA', 2, 3],
  ['EXP', 3, 4],
] as const)(
  '%s forces %i Saving Rolls, or %i for a Critical, and the MegaBeast makes none',
  (ammunition, plain, critical) => {
    const against = (foe: Foe) => [9, 12].map((die) => roll(shooter(12, ammunition), foe, [die], []).active);
    expect(against(fighter())).toMatchObject([{ saves: plain }, { saves: critical }]);
    expect(against(fighter({ threat: 8 }))).toMatchObject([
      { saves: 0, wounds: plain },
      { saves: 0, wounds: plain },
    ]);
  },
);

test.each<[Partial<Tool>, boolean, number]>([
  [{}, false, 8],
  [{}, true, 5],
  [{ ammunition: 'AP' }, true, 7],
  [{ ignoresArmor: true }, true, 10],
])('Damage 13 with %j on Armor 5, Cover %s, wounds on %i or less', (weapon, cover, damage) => {
  const { active } = roll(fighter({}, weapon), fighter({ armor: 5, cover }), [1, 2], []);
  expect(active.safeFrom).toBe(damage + 1);
});

test.each<[string, number, number, Partial<Rulings>, number, boolean]>([
  ['rulebook: a Jackhammer over the Threat Level', 12, 9, {}, 3, false],
  ['rulebook: under it', 12, 7, {}, 0, true],
  ['a failure over it', 12, 13, {}, 0, true],
  ['equal to it', 12, 8, {}, 0, true],
  ['equal to it, as a tie', 12, 8, { threatTie: 'nothing' }, 0, false],
  ['a Critical under it', 6, 6, {}, 3, false],
  ['a Critical under it, missing', 6, 6, { lowCritical: 'misses' }, 0, true],
  ['a Critical equal to it, missing', 8, 8, { lowCritical: 'misses' }, 0, true],
  ['a Critical over it, under either ruling', 9, 9, { lowCritical: 'misses' }, 3, false],
])('Threat Level 8: %s', (_, closeCombat, die, rulings, wounds, won) => {
  const jackhammer = fighter({ closeCombat }, { melee: true, ammunition: 'EXP' });
  expect(roll(jackhammer, fighter({ threat: 8 }), [die], [], { ...DEFAULTS, ...rulings })).toMatchObject({
    active: { wounds },
    reactive: { won },
  });
});

test('impossible dice are refused', () => {
  const one = duel(fighter(), fighter());
  for (const die of [0, 21, 1.5]) expect(rollChart.parse({ type: 'dice', faces: { 'evade 1': die } }).ok).toBe(false);
  expect(resolve(one, [1, 2], [1], DEFAULTS)).toBeUndefined();
  expect(plan({ active: fighter({}, { burst: 1 }), foes: [fighter(), fighter()] })).toMatchObject({
    error: { code: 'burst' },
  });
});

const rolls = (count: number): number[][] =>
  count === 0 ? [[]] : rolls(count - 1).flatMap((dice) => range(1, 20).map((die) => [...dice, die]));

/** The chance that a verdict causes `least` Wounds, one Saving Roll at a time. */
function reaches({ saves, safeFrom, wounds }: Verdict, least: number): number {
  const fails = Math.min(20, safeFrom - 1) / 20;
  const from = (more: number, needed: number): number =>
    needed <= 0 ? 1 : more === 0 ? 0 : fails * from(more - 1, needed - 1) + (1 - fails) * from(more - 1, needed);
  return from(saves, least - wounds);
}

test('the odds agree with the resolver over every possible roll', () => {
  const side = fc.tuple(
    fc.integer({ min: -1, max: 24 }),
    fc.constantFrom(...Ammunition.options),
    fc.integer({ min: 0, max: 21 }),
  );
  const property = fc.property(
    side,
    side,
    fc.constantFrom([1, 0], [2, 0], [1, 1], [2, 1], [1, 2]),
    fc.constantFrom<Partial<Foe>>({}, { action: 'evade' }, { threat: 8 }, { threat: 14 }),
    fc.record({
      threatTie: fc.constantFrom('beast-prevails', 'nothing'),
      lowCritical: fc.constantFrom('hits', 'misses'),
    }),
    (ours, theirs, [shots, aroBurst], kind, rulings) => {
      const active = shooter(...ours);
      const foe = shooter(...theirs, { ...kind, shots, aroBurst, wounds: 2 });
      const one = duel(active, foe);
      const all = rolls(one.active.burst).flatMap((a) =>
        rolls(one.reactive.burst).map((b) => resolve(one, a, b, rulings)!),
      );
      const mean = (of: (each: (typeof all)[number]) => number) =>
        expect.closeTo(all.reduce((total, each) => total + of(each), 0) / all.length, 10);
      for (const [who, own, enemy, toKill, toDie] of [
        [0, 'active', 'reactive', 2, 3],
        [1, 'reactive', 'active', 3, 2],
      ] as const) {
        expect(value(chances({ active, foes: [foe] }, who, rulings))).toEqual({
          win: mean((each) => Number(each[own].won)),
          wound: mean((each) => reaches(each[own], 1)),
          kill: mean((each) => reaches(each[own], toKill)),
          hurt: mean((each) => reaches(each[enemy], 1)),
          die: mean((each) => reaches(each[enemy], toDie)),
        });
      }
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 30 });
}, 30_000);
