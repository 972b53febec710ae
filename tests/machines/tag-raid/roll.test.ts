import { expect, test } from 'vitest';
import { getStateNodes } from 'xstate/graph';
import { range } from '../../../machines/kit/lists';
import { blankTag, type SavedTag } from '../../../machines/tag-raid/cards';
import { NO_STANCE, type RollEvent, type Stance } from '../../../machines/tag-raid/dice/events';
import { aimAt, gapIn, type Scene } from '../../../machines/tag-raid/dice/lineup';
import { hasDice, machine, rollAt, rollChart } from '../../../machines/tag-raid/dice/machine';
import { fightingParties, savedParties } from '../../../machines/tag-raid/dice/parties';
import { commandOf, viewRoll } from '../../../machines/tag-raid/dice/view';
import type { State } from '../../../machines/tag-raid/machine';
import { card, DEFAULTS, fighter, hit, miner, next, play, totals, turn, view } from './support';

const [AMY, BO, CY] = ['minescorp', 'rocaworks', 'sterling-forge'] as const;
const rifle = { ...fighter().weapon, burst: 2, damage: 15 };

function saved(amy: Partial<SavedTag> = {}) {
  const tags = [AMY, BO, CY].map((id) => ({ ...blankTag(id), wounds: 3, rangedAttack: 12, armor: 5, weapon: 'rifle' }));
  return {
    tags: new Map(tags.map((tag, seat) => [tag.corporation, seat ? tag : { ...tag, ...amy }])),
    beasts: new Map(),
  };
}

const home = (fields: Partial<Scene> = {}): Scene => ({
  parties: savedParties(saved()),
  active: null,
  weapons: new Map([['rifle', rifle]]),
  rulings: DEFAULTS,
  ...fields,
});
const inMatch = (state: State, cards = saved(), sample = false) =>
  home({ parties: fightingParties(view(state), cards, sample), active: AMY });

const activate = (party: string): RollEvent => ({ type: 'activate', party });
const oppose = (party: string): RollEvent => ({ type: 'oppose', party, opposed: true });
const declare = (party: string, change: Partial<Stance>): RollEvent => ({ type: 'declare', party, change });

/** Numbers fill the next empty slot. Every event goes through JSON, as a saved form's may. */
function roll(scene: Scene, ...taps: (RollEvent | number)[]) {
  let state = rollChart.apply(rollChart.initial, { type: 'begin', moment: '' })!;
  for (const tap of taps) {
    const { step, empty } = viewRoll(state, scene);
    const event =
      typeof tap === 'number' ? { type: step === 'saving' ? 'saves' : 'dice', faces: { [empty[0]!]: tap } } : tap;
    const parsed = rollChart.parse(JSON.parse(JSON.stringify(event)));
    const after = parsed.ok && rollChart.apply(state, parsed.value);
    if (!after) throw new Error(`Refused ${JSON.stringify(tap)}`);
    state = after;
  }
  return { state, ...viewRoll(state, scene) };
}

const ROLL: RollEvent = { type: 'roll' };
const SAVE: RollEvent = { type: 'make-saves' };
/** Amy hits Bo twice, and he needs 11 to save. */
const twoHits = [oppose(BO), ROLL, 9, 10, 20, SAVE];

test('a roll goes through every state of its chart, and going back loses no die', () => {
  const steps = [[], [ROLL], [ROLL, 9, 10, 20, SAVE]].map((taps) => roll(home(), oppose(BO), ...taps).step);
  expect(['idle', 'underWay', ...steps].toSorted()).toEqual(
    getStateNodes(machine.root)
      .map(({ key }) => key)
      .toSorted(),
  );
  const again = roll(home(), ...twoHits, 10, 11, { type: 'back' }, { type: 'revise' }, ROLL, SAVE);
  expect(again.strikes).toMatchObject([{ wounds: 1, slots: [{ fate: 'wound' }, { fate: 'safe' }] }]);
  expect(() => roll(home(), oppose(BO), SAVE)).toThrow('Refused');
});

test('a TAG has one Armor, whichever side it is on: 11 saves against Damage 15 on Armor 5', () => {
  const shotFirst = roll(home(), activate(BO), oppose(AMY), ROLL, 9, 20, 20, SAVE, 11);
  const shotBack = roll(home(), activate(AMY), oppose(BO), ROLL, 20, 20, 9, SAVE, 11);
  for (const { strikes } of [shotFirst, shotBack]) expect(strikes).toMatchObject([{ to: { id: AMY }, wounds: 0 }]);
});

test('a Weapon or a card that is edited counts at once, even in a roll under way', () => {
  const { state } = roll(home(), ...twoHits, 10, 11);
  const withRifle = (change: object) =>
    viewRoll(state, home({ weapons: new Map([['rifle', { ...rifle, ...change }]]) }));
  expect(withRifle({ damage: 16 }).strikes).toMatchObject([{ wounds: 2 }]);
  expect(withRifle({ burst: 3 })).toMatchObject({ step: 'rolling', empty: [`at ${BO} 3`] });
  expect(viewRoll(state, home({ weapons: new Map() }))).toMatchObject({
    step: 'declaring',
    gap: { code: 'weapon', who: 0 },
  });
});

test('a blank Armor is asked for instead of counting as 0', () => {
  const gap = (armor: number | null) => roll(home({ parties: savedParties(saved({ armor })) }), oppose(BO)).gap;
  expect([gap(null), gap(0)]).toEqual([{ code: 'armor', who: 0 }, undefined]);
});

test('MODs, Cover and Wounds left belong to one roll, and leave the Weapon alone', () => {
  const modded = [
    oppose(BO),
    declare(AMY, { damageMod: 2, burstMod: 1, wounds: 1 }),
    declare(BO, { cover: true, burstMod: 1 }),
  ];
  expect(roll(home(), ...modded)).toMatchObject({
    active: { wounds: 1, weapon: { damage: 17, burst: 3 } },
    foes: [{ cover: true, shots: 3, aroBurst: 2 }],
  });
  expect(roll(home(), oppose(BO))).toMatchObject({ active: { wounds: 3, weapon: rifle }, foes: [{ cover: false }] });
});

test('the next roll starts from the same actions, range and Cover, but with no dice, MODs or Wounds left', () => {
  const stood = { action: 'evade', range: 'long', cover: true, activeCover: true } as const;
  const { state } = roll(
    home(),
    activate(CY),
    oppose(BO),
    declare(BO, { ...stood, evadeMod: 3, wounds: 1, weapon: 'rifle' }),
    ROLL,
    9,
  );
  const later = rollAt(state, 'a later Turn');
  expect([hasDice(rollAt(state, '')), hasDice(later)]).toEqual([true, false]);
  expect(later.context).toMatchObject({ active: CY, foes: [], stances: { [BO]: { ...NO_STANCE, ...stood } } });
});

test('each step of a match is a moment of its own, which correcting the Round leaves alone', () => {
  const moments = range(0, 12).map((steps) => view(turn(...Array(steps).fill(next))).moment);
  expect(new Set(moments).size).toBe(13);
  expect(view(turn({ type: 'set', figure: 'round', value: 5 })).moment).toBe(moments[0]);
});

test('the odds ask for a Weapon before they ask for its Damage', () => {
  const gap = (scene: Scene) => gapIn(roll(scene, oppose(BO)), { code: 'damage', who: 1 }).code;
  expect([gap(home({ weapons: new Map() })), gap(home())]).toEqual(['weapon', 'damage']);
});

test('the Burst is shared among the opponents until the players split it', () => {
  const both = roll(home(), oppose(BO), oppose(CY));
  const aimed = roll(home(), oppose(BO), oppose(CY), aimAt(both, 1, 2));
  expect([both, aimed].map(({ foes }) => foes.map(({ shots }) => shots))).toEqual([
    [1, 1],
    [0, 2],
  ]);
});

test('a match reads the record, unless it has corrected that figure or is a sample', () => {
  const amy = (scene: Scene) => roll(scene, oppose(BO)).active;
  expect(amy(inMatch(turn(hit(1, 0, 1)), saved({ armor: 6, wounds: 9 })))).toMatchObject({ armor: 6, wounds: 2 });
  expect(amy(inMatch(turn(card(0, { armor: 7 })), saved({ armor: 6 })))).toMatchObject({ armor: 7, rangedAttack: 12 });
  expect(amy(inMatch(turn(), saved({ armor: 6 }), true)).armor).toBeNull();
  expect(amy(inMatch(turn({ type: 'trait', seat: 0, hardToHit: true }))).hardToHit).toBe(true);
});

test('the MegaBeast is an opponent only while it is deployed and alive', () => {
  const states = [turn(), turn({ type: 'deploy-beast', deployed: false }), turn(hit(0, 'beast', 10))];
  expect(states.map((state) => roll(inMatch(state), oppose('beast')).foes.length)).toEqual([1, 0, 0]);
});

test('the Wounds join the open Order, but a TAG that died in it is wounded in the next', () => {
  const dealt = (state: State, ...more: RollEvent[]) =>
    play(state, commandOf(roll(inMatch(state), ...twoHits, 1, 1, ...more))!);
  expect(view(dealt(turn(hit(0, 2, 1)))).order?.hits).toHaveLength(2);
  expect(view(dealt(turn(hit(0, 2, 1)), { type: 'choose-order', newOrder: true })).order?.hits).toHaveLength(1);
  const again = dealt(turn(hit(0, 1, 3)));
  expect([totals(again), miner(again, 1).wounds]).toEqual([[5, 0, 0], 1]);
  expect(commandOf(roll(inMatch(turn()), ...twoHits, 11, 11))).toBeUndefined();
});
