import { expect, test } from 'vitest';
import { range } from '../../../machines/kit/lists';
import { NO_STANCE, type RollEvent } from '../../../machines/tag-raid/dice/events';
import { aimAt, type Scene } from '../../../machines/tag-raid/dice/lineup';
import { hasDice, rollAt } from '../../../machines/tag-raid/dice/machine';
import { savedParties } from '../../../machines/tag-raid/dice/parties';
import { commandOf, rollTheRest, viewRoll } from '../../../machines/tag-raid/dice/view';
import type { State } from '../../../machines/tag-raid/machine';
import { BLANK_TOOL } from '../../../machines/tag-raid/tools';
import {
  activate,
  AMY,
  BO,
  CY,
  declare,
  home,
  homeWith,
  inMatch,
  oppose,
  rifle,
  roll,
  rollFrom,
  saved,
} from './roll-support';
import { accepted, card, draw, hit, holds, miner, next, nextOrder, play, totals, turn, view } from './support';

/** Amy hits Bo twice, and he needs 11 to save. */
const twoHits = [oppose(BO), 9, 10, 20];

test('a roll asks for the dice and then the Saving Rolls, and a changed declaration loses no die', () => {
  expect([[oppose(BO)], twoHits].map((taps) => roll(home(), ...taps).step)).toEqual(['rolling', 'saving']);
  const again = roll(home(), ...twoHits, 10, 11, declare(BO, { range: 'short' }));
  expect(again.strikes).toMatchObject([{ wounds: 1, slots: [{ fate: 'wound' }, { fate: 'safe' }] }]);
});

test('the phone rolls only the dice that are missing, Saving Rolls included', () => {
  const faces = [10, 20, 10, 11];
  const rest = rollTheRest(roll(home(), oppose(BO), 9).state, home(), () => faces.shift()!);
  expect([faces, rest.view]).toMatchObject([[], { empty: [], strikes: [{ verdict: { hits: 2 }, wounds: 1 }] }]);
});

test('a TAG has one Armor, whichever side it is on: 11 saves against Damage 15 on Armor 5', () => {
  const shotFirst = roll(home(), activate(BO), oppose(AMY), 9, 20, 20, 11);
  const shotBack = roll(home(), activate(AMY), oppose(BO), 20, 20, 9, 11);
  for (const { strikes } of [shotFirst, shotBack]) expect(strikes).toMatchObject([{ to: { id: AMY }, wounds: 0 }]);
});

test('a Weapon or a card that is edited counts at once, even in a roll under way', () => {
  const { state } = roll(home(), ...twoHits, 10, 11);
  const withRifle = (change: object) => viewRoll(state, homeWith(change));
  expect(withRifle({ damage: 16 }).strikes).toMatchObject([{ wounds: 2 }]);
  expect(withRifle({ burst: 3 })).toMatchObject({ step: 'rolling', empty: [`at ${BO} 3`] });
  expect(viewRoll(state, home({ tools: new Map() }))).toMatchObject({
    step: 'declaring',
    gap: { code: 'weapon', who: 0 },
  });
});

test('a blank Armor is asked for instead of counting as 0', () => {
  const gap = (armor: number | null) => roll(home({ parties: savedParties(saved({ armor }), 'new') }), oppose(BO)).gap;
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

test.each([
  [{}, { code: 'weapon-burst', who: 0 }],
  [{ burst: 2 }, { code: 'range-mod', who: 0, range: 'mid' }],
  [
    { burst: 2, mods: { mid: 0, long: null } },
    { code: 'damage', who: 0 },
  ],
  [{ burst: 2, mods: { mid: 0, long: null }, damage: 13 }, undefined],
])('a Weapon with only %j is asked for the next figure that this roll needs', (figures, gap) =>
  expect(roll(homeWith({ ...BLANK_TOOL, ...figures }), oppose(BO)).gap).toEqual(gap),
);

test('a MOD ends with its roll, whether that was dealt or left for another target', () => {
  const mods = { attackMod: 3, damageMod: 2, burstMod: 1, outnumbered: true, blind: true };
  const modded = [oppose(BO), declare(AMY, mods), declare(BO, { attackMod: -3, cover: true })];
  const first = roll(home(), ...modded);
  const rolls = [
    first,
    rollFrom(rollAt(first.state, 'later'), home(), oppose(BO)),
    roll(home(), ...modded, { type: 'face', party: CY }, { type: 'face', party: BO }),
  ];
  expect(rolls.map(({ handfuls }) => handfuls.map(({ side }) => [side.sv, side.burst, side.attack?.damage]))).toEqual([
    [
      [12, 3, 9],
      [9, 1, 10],
    ],
    [
      [9, 2, 7],
      [12, 1, 10],
    ],
    [
      [9, 2, 7],
      [12, 1, 10],
    ],
  ]);
});

test('a TAG takes up a Weapon that it holds, and never one that it has lost', () => {
  const weapon = (state: State, last = 'rifle') =>
    roll(inMatch(state, saved({ weapon: last })), oppose(BO)).active.weaponId;
  const armed = turn(draw(0, 0, 'smoke', { unarmed: true }), draw(0, 1, 'saw'), draw(0, 2, 'drill'));
  expect([weapon(turn()), weapon(armed), weapon(armed, 'drill')]).toEqual(['rifle', 'saw', 'drill']);
  for (const loss of [hit(1, 0, 3), holds(0)]) {
    expect([weapon(play(armed, loss), 'drill'), weapon(play(armed, loss))]).toEqual([undefined, 'rifle']);
  }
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
  expect(amy(inMatch(turn(card(0, { armor: 7 })), saved({ slots: 2 }))).party.figures.slots).toBeNull();
  expect(amy(inMatch(turn(), saved({ armor: 6 }), true)).armor).toBeNull();
  expect(amy(inMatch(turn({ type: 'trait', seat: 0, hardToHit: true }))).hardToHit).toBe(true);
});

test('the MegaBeast is an opponent only while it is deployed and alive', () => {
  const states = [turn(), turn({ type: 'deploy-beast', deployed: false }), turn(hit(0, 'beast', 10))];
  expect(states.map((state) => roll(inMatch(state), oppose('beast')).foes.length)).toEqual([1, 0, 0]);
});

const dealt = (state: State, ...more: RollEvent[]) =>
  play(state, commandOf(roll(inMatch(state), ...twoHits, 1, 1, ...more)));
const order = (newOrder: boolean): RollEvent => ({ type: 'choose-order', newOrder });

test('a roll joins the open Order until that has had its roll or its Attack, unless the players say otherwise', () => {
  const hits = (state: State) => view(state).order?.hits.length;
  const [reacted, attacked] = [turn(hit(2, 0, 1)), turn(hit(0, 2, 1))];
  expect(
    [dealt(reacted), dealt(reacted, order(true)), dealt(attacked), dealt(attacked, order(false))].map(hits),
  ).toEqual([2, 1, 1, 2]);
});

test('a TAG that died in the open Order is wounded in the next', () => {
  const again = dealt(turn(hit(0, 1, 3)), order(false));
  expect([totals(again), miner(again, 1).wounds]).toEqual([[5, 0, 0], 1]);
});

test('a roll that deals no Wounds is logged with its dice, and spends one Order', () => {
  const command = commandOf(roll(inMatch(turn()), ...twoHits, 11, 11));
  expect(accepted(turn(), [command])[0]).toMatchObject({
    hits: [],
    dice: [
      { from: 0, to: 1, sv: 12, faces: [9, 10], saves: [11, 11] },
      { from: 1, to: 0, sv: 12, faces: [20], saves: [] },
    ],
  });
  const states = [turn(command), turn(nextOrder, command), dealt(turn(command))];
  expect(states.map((state) => miner(state, 0).orders.spent)).toEqual([1, 1, 2]);
});
