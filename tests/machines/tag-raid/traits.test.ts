import { describe, expect, test } from 'vitest';
import { rollAt } from '../../../machines/tag-raid/dice/machine';
import { remarksOn } from '../../../machines/tag-raid/dice/remarks';
import { commandOf } from '../../../machines/tag-raid/dice/view';
import type { Command } from '../../../machines/tag-raid/events';
import type { State } from '../../../machines/tag-raid/machine';
import type { Pins, Tool } from '../../../machines/tag-raid/tools';
import { AMY, BO, declare, inMatch, oppose, rifle, roll, rollFrom } from './roll-support';
import { accepted, card, draw, endRound, enter, hit, miner, next, nextOrder, play, turn, view } from './support';

const gear = (seat: number, name: string, figures: Partial<Tool>) =>
  draw(seat, null, name, { unarmed: true, ...figures });
const cannon = (figures: Partial<Tool>) => draw(0, null, 'Cannon', { ...rifle, name: 'Cannon', ...figures });
const pin = (pins: Partial<Pins>): Command => ({ type: 'pin', events: [], behavior: null, ...pins });
const slowed = (seat: number, is: boolean) => enter({ kind: 'slowed', seat, slowed: is });

/** Amy's roll against Bo: both SVs, her Attack Damage, and what the screen says was applied. */
function shot(state: State, ...taps: Parameters<typeof roll>[1][]) {
  const { active, foes, handfuls } = roll(inMatch(state), oppose(BO), ...taps);
  const { attack, terms } = handfuls[0]!.side;
  return {
    svs: handfuls.map(({ side }) => side.sv),
    damage: attack?.damage,
    terms,
    remarks: remarksOn(active, foes[0]!),
  };
}

describe('Traits', () => {
  test('Armor = 0 ignores Armor and what a Tool adds to it, but not Cover', () => {
    const state = turn(cannon({ ignoresArmor: true }), gear(1, 'Plate', { boosts: { armor: 2 } }));
    expect(shot(state)).toMatchObject({ damage: 15, remarks: [{ code: 'armor-zero' }] });
    expect(shot(state, declare(BO, { cover: true })).damage).toBe(12);
  });

  test('Ranged Attack −3 counts once, against its holder, for as long as the Tool is held', () => {
    const state = turn(gear(1, 'Smoke', { hardToHit: true }), gear(1, 'Mirror', { hardToHit: true }));
    expect(shot(state)).toMatchObject({ svs: [9, 12], remarks: [{ code: 'hard-to-hit', card: 'Smoke' }] });
    expect(shot(play(state, hit(0, 1, 3)))).toMatchObject({ svs: [12, 12], remarks: [] });
    expect(shot(play(state, card(0, { closeCombat: 14 }), cannon({ melee: true })))).toMatchObject({
      svs: [14, 12],
      remarks: [],
    });
  });

  test('a Tool’s MODs are its holder’s, and AP halves the Armor that they leave, rounding up', () => {
    const state = turn(
      gear(0, 'Scope', { boosts: { rangedAttack: 2, evade: 5 } }),
      gear(1, 'Plate', { boosts: { armor: 2 } }),
    );
    expect(shot(state)).toEqual({
      svs: [14, 12],
      damage: 8,
      terms: [
        ['attribute', 12],
        ['card', 2, 'Scope'],
      ],
      remarks: [{ code: 'armor-boost', name: 'Player 1', card: 'Plate', amount: 2 }],
    });
    expect(shot(play(state, cannon({ ammunition: 'AP' })))).toMatchObject({
      damage: 11,
      remarks: [{ code: 'armor-boost' }, { code: 'armor-halved', armor: 7 }],
    });
    expect(shot(turn(gear(1, 'Rust', { boosts: { armor: -9 } }))).damage).toBe(15);
  });
});

describe('the Slowed State', () => {
  const armed = turn(cannon({ slows: true }));
  const fire = (state: State, ...taps: Parameters<typeof roll>[1][]) =>
    play(state, commandOf(roll(inMatch(state), oppose(BO), ...taps)));

  test.each([
    ['a hit that is saved', [9, 20, 20, 11], { wounds: 3, slowed: true }],
    ['a hit that wounds', [9, 20, 20, 10], { wounds: 2, slowed: true }],
    ['a miss', [20, 20, 20], { wounds: 3, slowed: false }],
    ['a hit that kills', [12, 9, 20, 1, 1, 1], { died: true, slowed: false }],
  ])('after %s', (_, dice, bo) => expect(miner(fire(armed, ...dice), 1)).toMatchObject(bo));

  test('is announced, lasts through the Round, and is named when the TAG Evades', () => {
    expect(shot(armed).remarks).toEqual([{ code: 'slows', name: 'Player 1' }]);
    const state = fire(armed, 9, 20, 20, 11);
    expect(miner(endRound(state), 1).slowed).toBe(true);
    expect(shot(state, declare(AMY, { weapon: 'rifle' }), declare(BO, { action: 'evade' }))).toMatchObject({
      svs: [12, 10],
      remarks: [{ code: 'slowed', name: 'Player 1' }],
    });
  });

  test('stays cancelled when the open Order is decided again, until another hit causes it', () => {
    const cancelled = play(fire(armed, 9, 20, 20, 11), slowed(1, false), hit(2, 0, 1));
    const again = fire(cancelled, { type: 'choose-order', newOrder: false }, 9, 20, 20, 11);
    expect([cancelled, again].map((state) => miner(state, 1).slowed)).toEqual([false, true]);
  });

  test('comes back when a corrected card takes back the death that removed it', () => {
    expect(miner(play(fire(armed, 12, 9, 20, 1, 1, 1), card(1, { wounds: 4 })), 1)).toMatchObject({
      wounds: 1,
      slowed: true,
    });
  });

  test('is not for the MegaBeast', () => {
    const taps = [oppose('beast'), declare('beast', { action: 'idle' }), 9, 20];
    const [event] = accepted(armed, [commandOf(roll(inMatch(armed), ...taps))]);
    expect(event).not.toHaveProperty('slows');
    expect(event).toMatchObject({ hits: [{ to: 'beast', wounds: 1 }] });
  });
});

describe('the Round’s cards', () => {
  const storm = { name: 'Storm', boosts: { rangedAttack: -3 } };
  const bite = { moves: true, attack: { id: 'bite', card: { ...rifle, name: 'Bite', melee: true, slows: true } } };

  test('count for every TAG until the End of the Round is over, and then clear', () => {
    const state = turn(pin({ events: [storm], behavior: bite }));
    expect(shot(state).svs).toEqual([9, 9]);
    const ending = play(state, nextOrder, next, next, next);
    expect(view(ending)).toMatchObject({ step: 'endOfRound', pins: { events: [storm], behavior: bite } });
    expect(view(play(ending, next)).pins).toEqual({ events: [], behavior: null });
  });

  test('leave the open Order open', () =>
    expect(view(turn(hit(0, 1, 3), pin({ events: [storm] }))).order).not.toBeNull());

  test('the Behavior’s Attack strikes a TAG that doesn’t beat the Threat Level', () => {
    const state = turn(pin({ behavior: bite }));
    const rolled = roll(inMatch(state), oppose('beast'), 8, 20, 10);
    expect(accepted(state, [commandOf(rolled)])[0]).toMatchObject({
      hits: [{ from: 'beast', to: 0, wounds: 1 }],
      slows: [0],
    });
  });

  test('the Behavior overrules what the MegaBeast did in the last roll, but not what is declared for this one', () => {
    const [biting, still] = [bite, { moves: true, attack: null }].map((behavior) => inMatch(turn(pin({ behavior }))));
    const unseen = roll(biting!, oppose('beast'), declare('beast', { action: 'idle' }));
    const rolls = [
      unseen,
      rollFrom(rollAt(unseen.state, 'later'), biting!, oppose('beast')),
      roll(still!, oppose('beast'), declare('beast', { facing: 'rear' })),
      roll(still!, oppose('beast'), declare('beast', { action: 'attack', weapon: 'rifle' })),
    ];
    expect(rolls.map(({ foes }) => foes[0]!.action)).toEqual(['idle', 'attack', 'idle', 'attack']);
  });
});
