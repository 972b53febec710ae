import { describe, expect, test } from 'vitest';
import { rules } from '../../../machines/the-raid';
import { nextCommand } from '../../../machines/the-raid/before/next-command';
import type { Command } from '../../../machines/the-raid/events';
import { blankFighter } from '../../../machines/the-raid/gangs/fighter';
import { finishRollOff } from '../../../machines/the-raid/roll-off';
import {
  boxed,
  CREDITS,
  draw,
  EMPTY,
  fighter,
  gang,
  item,
  mustered,
  next,
  play,
  refusal,
  start,
  until,
  view,
  type Setup,
} from './support';

const resting = { recovery: true };
const pick = (index: number, picked: boolean): Command => ({ type: 'pick', index, picked });

describe('roles', () => {
  const uneven = play(
    rules.initial,
    start({
      attacker: gang('a', {}, [resting, resting]),
      defender: gang('d', {}, [resting, { recovery: true, dead: true }]),
    }),
  );

  test('the gang with most living fighters in Recovery defends, unless the players say otherwise', () => {
    expect(view(uneven)).toMatchObject({ inRecovery: [2, 1], dueDefender: 0 });
    expect(
      view(
        play(
          uneven,
          nextCommand(view(uneven), () => 1),
        ),
      ).defender,
    ).toBe(0);
    expect(view(play(uneven, { type: 'roles', defender: 1 }))).toMatchObject({ defender: 1, attacker: 0 });
  });

  test('a tie needs a roll-off, which is never itself a tie', () => {
    const even = play(rules.initial, start());
    expect(view(even).dueDefender).toBeNull();
    expect(refusal(even, { type: 'roles', defender: 0, rolls: [4, 4] })).toBe('roll-off-undecided');
    const seconds = [1, 2, 3, 4, 5].map(
      (second) => finishRollOff([null, null], (sides) => (sides === 6 ? 3 : second))[1],
    );
    expect(seconds).toEqual([1, 2, 4, 5, 6]);
  });

  test('each die of the roll-off is in the state, a tie starts it afresh, and the phone rolls only what is missing', () => {
    const die = (seat: number, roll: number): Command => ({ type: 'roll-off', seat, roll });
    const tied = play(rules.initial, start(), die(0, 4), die(1, 4));
    expect(view(tied)).toMatchObject({ rollOffTied: true, dueDefender: null });
    const half = play(tied, die(1, 5));
    expect(view(half)).toMatchObject({ rollOff: [null, 5], rollOffTied: false });
    expect(refusal(half, { type: 'roles' })).toBe('roll-off-undecided');
    expect(nextCommand(view(half), () => 5)).toEqual({ type: 'roles', rolls: [6, 5] });
    const won = play(half, die(0, 2));
    expect(view(won)).toMatchObject({ rolesRollOff: { winner: 1 }, dueDefender: 0 });
    expect(view(until(won, 'priority'))).toMatchObject({ defender: 0, rollOff: [null, null] });
  });

  test('an attacker needs a fighter, and a gang needs an opponent', () => {
    const state = play(
      rules.initial,
      start({ attacker: gang('a', {}, [resting, resting, { dead: true }, { captured: true }]) }),
    );
    expect(refusal(state, { type: 'roles', defender: 1 })).toBe('no-attackers');
    expect(refusal(rules.initial, start({ defender: gang('a') }))).toBe('same-gang');
    expect(refusal(rules.initial, start({ defender: gang('d', {}, [{ id: 'd1' }]) }))).toBe('listed-twice');
    const lost = [{ dead: true }, { dead: true }, { captured: true }, { captured: true }];
    expect(refusal(rules.initial, start({ defender: gang('d', {}, lost) }))).toBe('nobody-fit');
  });
});

describe('stash boxes', () => {
  test('there are D3+1', () => {
    const state = play(rules.initial, start(), { type: 'roles', defender: 1 });
    expect([1, 2, 3].map((roll) => view(play(state, { type: 'boxes', roll })).boxes.length)).toEqual([2, 3, 4]);
    expect(refusal(state, { type: 'boxes', roll: 4 })).toBe('invalid');
  });

  test.each([
    ['an item and 25 credits', 25, ['Axe'], [item('Axe'), CREDITS], undefined],
    ['empty, with an item left', 25, ['Axe'], [CREDITS, EMPTY], 'must-fill'],
    ['empty, with 25 credits left', 50, [], [CREDITS, EMPTY], 'must-fill'],
    ['empty, with 24 credits left', 49, [], [CREDITS, EMPTY], undefined],
    ['more credits than there are', 49, [], [CREDITS, CREDITS], 'not-in-stash'],
    ['one item twice', 0, ['Axe'], [item('Axe'), item('Axe')], 'not-in-stash'],
    ['two copies', 0, ['Axe', 'Axe'], [item('Axe'), item('Axe')], undefined],
    ['a box left out', 25, [], [CREDITS], 'box-unfilled'],
    ['an item with no name', 25, [], [CREDITS, item(' ')], 'box-unfilled'],
  ])('filling: %s', (_, credits, stash, contents, code) => {
    expect(refusal(boxed({ defender: gang('d', { credits, stash }) }), { type: 'manifest', contents })).toBe(code);
  });

  test('without a Stash on record, the defender says what each holds', () => {
    const contents = [item('Axe'), EMPTY];
    expect(rules.secret!(play(boxed({ campaign: false }), { type: 'manifest', contents })).manifest).toEqual(contents);
  });

  test('the manifest can wait, but the reveal needs it', () => {
    const over = play(until(boxed(), 'action'), { type: 'end-battle' });
    expect(refusal(over, { type: 'reveal' })).toBe('manifest-missing');
    expect(view(play(over, { type: 'manifest', contents: [EMPTY, EMPTY] }, { type: 'reveal' })).step).toBe('rewards');
  });
});

test.each([
  [{ roll: 3 }, 'zone-mortalis'],
  [{ roll: 4 }, 'sector-mechanicus'],
  [{ roll: 4, battlefield: 'zone-mortalis' }, 'sector-mechanicus'],
  [{ battlefield: 'zone-mortalis' }, 'zone-mortalis'],
] as const)('the battlefield is agreed on, or is Sector Mechanicus on a roll of 4+: %j', (said, battlefield) => {
  const decided = rules.decide(until(boxed(), 'battlefield'), { type: 'battlefield', ...said });
  expect(decided).toEqual({ ok: true, value: { type: 'battlefield', ...said, battlefield } });
});

describe('crews', () => {
  test('the attacker takes at least one, and nobody Captured, dead or in Recovery', () => {
    const state = until(
      boxed({ attacker: gang('a', {}, [{}, resting, { captured: true }, { dead: true }]) }),
      'attackers',
    );
    for (const index of [1, 2, 3, 4]) expect(refusal(state, pick(index, true))).toBe('not-eligible');
    expect(refusal(state, next)).toBeUndefined();
    expect(refusal(play(state, pick(0, false)), next)).toBe('crew-empty');
  });

  test.each([
    ['a fighter', {}, 4, 'deck', 0],
    ['a fighter', {}, 5, 'active', 0],
    ['one in Recovery', resting, 2, 'absent', 0],
    ['one in Recovery', resting, 3, 'active', 1],
    ['a Hanger-on', { hangerOn: true }, 3, 'active', 0],
    ['a Hanger-on', { hangerOn: true }, 4, 'deck', 0],
  ])('%s %j who rolls %i is %s', (_, fields, roll, status, fleshWounds) => {
    const state = mustered({ defender: gang('d', {}, [fields]), rolls: [roll] });
    expect(fighter(state, 4)).toMatchObject({ status, fleshWounds });
  });

  test('every defender rolls, but not the Captured', () => {
    const state = until(boxed({ defender: gang('d', {}, [{ captured: true }]) }), 'defenders');
    const roll = (index: number): Command => ({ type: 'muster', rolls: [{ index, roll: 6 }] });
    expect(refusal(state, roll(4))).toBe('not-eligible');
    expect(refusal(play(state, roll(5), roll(6)), { type: 'shuffle', order: [] })).toBe('rolls-missing');
    expect(refusal(play(state, roll(5), roll(6), roll(7)), { type: 'shuffle', order: [] })).toBeUndefined();
  });

  test('only a Hanger-on can be taken out of the deck', () => {
    const state = mustered({ defender: gang('d', {}, [{ hangerOn: true }]), rolls: [6, 1] });
    expect([view(state).deck, view(play(state, pick(4, false))).deck]).toEqual([[4, 5], [5]]);
    expect(refusal(state, pick(5, false))).toBe('not-eligible');
  });

  test('a fighter added with the crews joins the attackers, or rolls with the defenders', () => {
    const add = (seat: number): Command => ({ type: 'recruit', seat, fighter: blankFighter('new', 'Stray') });
    const state = play(until(boxed(), 'attackers'), add(0), next, add(1));
    expect([8, 9].map((index) => fighter(state, index).status)).toEqual(['active', 'absent']);
    expect(view(state).due.crewRolls).toEqual([4, 5, 6, 7, 9]);
  });

  test('a defender who turns out to be a Hanger-on has their roll read again', () => {
    const state = play(mustered({ rolls: [2] }), { type: 'edit', index: 4, profile: { hangerOn: true } });
    expect(fighter(state, 4).status).toBe('active');
  });

  test('nobody starts at Toughness 0', () => {
    const state = mustered({ defender: gang('d', {}, [{ toughness: 1, recovery: true }, { toughness: 0 }]) });
    expect([4, 5].map((index) => fighter(state, index).status)).toEqual(['out-of-action', 'absent']);
    expect(view(state).due.credits).toEqual([]);
  });

  test('an empty Starting Crew is allowed', () => {
    expect(view(until(mustered({ rolls: [1, 1, 1, 1] }), 'action'))).toMatchObject({ round: 1, deck: [4, 5, 6, 7] });
  });
});

describe('the Underdog', () => {
  const costing = (cost: number | null, rulings?: Setup['rulings']) =>
    until(mustered({ attacker: gang('a', {}, [{ cost }]), rulings }), 'underdog');

  test.each([
    [199, null, [2, 3]],
    [200, { seat: 1, cards: 1 }, [2, 4]],
    [399, { seat: 1, cards: 2 }, [2, 5]],
    [0, { seat: 0, cards: 1 }, [3, 3]],
  ])('a Leader costing %i against one of 100', (cost, underdog, tacticsCards) => {
    expect(view(play(costing(cost), { type: 'underdog' }))).toMatchObject({ underdog, tacticsCards });
  });

  test('the alternatives: nobody, or the players say, as they do when a cost is unknown', () => {
    expect(view(play(costing(400, { underdog: 'none' }), { type: 'underdog' })).underdog).toBeNull();
    for (const state of [costing(400, { underdog: 'players' }), costing(null)]) {
      expect(view(state).dueUnderdog).toBe('unknown');
      expect(view(play(state, { type: 'underdog', underdog: { seat: 0, cards: 2 } })).tacticsCards).toEqual([4, 3]);
    }
  });

  test('the Variety Pack Bonus is only noted', () => {
    const state = play(costing(400), { type: 'underdog', bonus: 'variety-pack' });
    expect(view(state)).toMatchObject({ bonus: 'variety-pack', tacticsCards: [2, 3] });
  });

  test('is fixed before trades, which are blind and can spend bonus cards', () => {
    const defender = gang(
      'd',
      {},
      Array.from({ length: 8 }, () => ({})),
    );
    const order = [9, 7, 11, 8, 10];
    const state = play(
      mustered({ defender, rolls: [6, 6, 6, 1, 1, 1, 1, 1] }),
      { type: 'shuffle', order },
      { type: 'underdog' },
      draw,
      draw,
      draw,
      draw,
    );
    expect(view(state)).toMatchObject({ underdog: { seat: 1, cards: 1 }, drawn: [9, 7, 11, 8], deck: [10] });
    expect(refusal(state, draw)).toBe('no-more-draws');
  });
});
