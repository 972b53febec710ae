import { describe, expect, test } from 'vitest';
import type { Rulings } from '../../../machines/the-raid/context';
import type { Fighter } from '../../../machines/the-raid/gangs/fighter';
import { league, ratings } from '../../../machines/the-raid/gangs/league';
import { gangRating, wealth } from '../../../machines/the-raid/gangs/gang';
import { successors } from '../../../machines/the-raid/post-battle/dealings';
import { injuryOn } from '../../../machines/the-raid/post-battle/injuries';
import { injuryName } from '../../../src/games/the-raid/wording/cards';
import { Campaign } from './campaign';
import { all, choose, gang, mark, next } from './support';

const CARD = {
  movement: 5,
  weaponSkill: 4,
  ballisticSkill: 4,
  leadership: 7,
  cool: 7,
  equipment: ['Autogun', 'Mesh armour'],
};

/** Fighters 0 to 3 are `a0` to `a3`, and 4 to 7 `d0` to `d3`. Each gang has a Leader, a Champion and two Gangers. */
function campaign(rulings: Partial<Rulings> = {}, cards: Partial<Fighter>[] = []) {
  const fighters = (own: Partial<Fighter>[]) => [0, 1, 2, 3].map((place) => ({ ...CARD, ...own[place] }));
  const holdings = { credits: 100, turf: ['Slag pit'], stash: ['Lasgun'] };
  return new Campaign([gang('a', holdings, fighters(cards)), gang('d', holdings, fighters([]))], rulings);
}
const out = (index: number, takenOutBy: number | null = null) => mark(index, { status: 'out-of-action', takenOutBy });
const win = (seat: number) => ({ type: 'award', seat, points: 1 }) as const;
const asked = ({ asks }: Campaign) => asks.map(({ kind, who }) => `${kind} ${who}`);

test.each([
  [
    '2018',
    {
      11: 'Lesson Learned',
      12: 'Out Cold',
      31: 'Grievous Injury',
      45: 'Grievous Injury',
      46: 'Humiliated',
      56: 'Enfeebled',
      61: 'Critical Injury',
    },
  ],
  [
    '2023',
    {
      14: 'Bitter Enmity',
      15: 'Out Cold',
      36: 'Convalescence',
      41: 'Old Battle Wound',
      54: 'Multiple Injuries',
      55: 'Captured',
      65: 'Critical Injury',
    },
  ],
  [
    '2026',
    {
      16: 'Impressive Scars',
      21: 'Out Cold',
      46: 'Grievous Wound',
      51: 'Eye Injury',
      62: 'Captured',
      63: 'Critical Injury',
      66: 'Memorable Death',
    },
  ],
] as const)('the %s table changes result where it should', (table, results) => {
  expect(Object.keys(results).map((d66) => injuryName(injuryOn(table, Number(d66)).name))).toEqual(
    Object.values(results),
  );
});

describe('casualties', () => {
  test('only the steps that have something to ask come up', () => {
    const quiet = campaign().freeBattle();
    const steps = [quiet.view.step];
    while (quiet.view.step !== 'applied') steps.push(quiet.enter(next).view.step);
    expect(steps).toEqual(['income', 'hiring', 'trading', 'advancements', 'rating', 'applied']);
  });

  test('the Seriously Injured succumb on 1 and 2, and then roll an injury', () => {
    const game = campaign()
      .freeBattle(all('seriously-injured', 2, 3))
      .roll(2)
      .roll(3)
      .enter(next);
    expect(asked(game)).toEqual(['injury a 2']);
  });

  test('the first die of a D66 is kept by itself', () => {
    const game = campaign()
      .freeBattle([out(2)])
      .roll(4);
    expect(game.asks[0]!.dice).toEqual([4]);
    expect(game.roll(4, 4).fighter('a2')).toMatchObject({
      ballisticSkill: 5,
      recovery: true,
      injuries: ['eye-injury'],
      cost: 100,
    });
  });

  test('Multiple Injuries rolls a D3 of others, and rolls again what it may not give', () => {
    const game = campaign()
      .freeBattle([out(2)])
      .roll(5, 4)
      .roll(2)
      .roll(6, 6)
      .roll(2, 1)
      .roll(4, 5)
      .roll(4, 6);
    expect(game.fighter('a2')).toMatchObject({ dead: false, weaponSkill: 5, movement: 4 });
    expect(asked(game)).toEqual([]);
  });

  test('scars count once, and deafness only the second time', () => {
    const game = campaign();
    for (const d66 of [12, 12, 13, 13, 42, 42]) game.freeBattle([out(2)]).roll(Math.floor(d66 / 10), d66 % 10);
    expect(game.fighter('a2')).toMatchObject({ cool: 6, leadership: 8, skills: ['Fearsome'] });
  });

  test('an Old Battle Wound is rolled for after each later battle', () => {
    const game = campaign()
      .freeBattle([out(0)])
      .roll(4, 1)
      .freeBattle();
    expect(asked(game)).toEqual(['old-wound a 0']);
    expect(game.roll(1).view.outcomes[0]).toMatchObject({ convalescent: true });
  });

  test('a Memorable Death gives the attacker 1 more XP, and the Stash all but the armour', () => {
    const game = campaign()
      .freeBattle([out(2, 4)])
      .roll(6, 6)
      .salvage('Mesh armour');
    expect(game.fighter('a2')).toMatchObject({ dead: true, equipment: ['Mesh armour'] });
    expect(game.gangs[0]!.stash).toEqual(['Lasgun', 'Autogun']);
    expect(game.fighter('d0').xp).toBe(1 + 2 + 1);
  });

  test('the players say what is armour, whatever it is called', () => {
    const game = campaign({}, [{}, {}, { equipment: ['Hazard suit', 'Armour-piercing rounds'] }])
      .freeBattle([out(2)])
      .roll(6, 6);
    expect(asked(game)).toEqual(['salvage a 2']);
    expect(game.salvage('Hazard suit').gangs[0]!.stash).toEqual(['Lasgun', 'Armour-piercing rounds']);
  });

  test('with nobody left on the table, the equipment of the dead is lost', () => {
    const game = campaign()
      .freeBattle([out(2), ...all('withdrawn', 0, 1, 3)])
      .roll(6, 6);
    expect([asked(game), game.gangs[0]!.stash]).toEqual([[], ['Lasgun']]);
  });

  test('Recovery lasts through one battle', () => {
    const game = campaign()
      .freeBattle([out(2)])
      .roll(4, 4)
      .freeBattle();
    expect(game.view.fighters[2]!.status).toBe('absent');
    expect(game.fighter('a2').recovery).toBe(false);
  });
});

describe('captives', () => {
  const webbed = { type: 'condition', index: 2, name: 'Webbed', on: true } as const;
  test.each([
    ['a win', [win(0)], 4],
    ['a draw', [], 5],
    ['a loss', [win(1)], 6],
    ['a win, Webbed', [win(0), webbed], 6],
    ['a loss, Webbed', [win(1), webbed], 6],
  ])('after %s, a captive escapes on the right roll', (_, battle, target) => {
    const game = campaign()
      .freeBattle([...battle, out(2)])
      .roll(5, 5)
      .enter(next);
    expect(game.roll(target - 1).fighter('a2').captured).toBe(true);
    expect(game.undo().roll(target).fighter('a2').captured).toBe(false);
  });

  test('before 2023, the gang that holds the field adds the fallen to 2D6, and never takes a Critical Injury', () => {
    const game = campaign({ injuryTable: '2018' }).freeBattle([out(0), out(1), out(2), out(3)]);
    game.roll(6, 1).roll(6, 6).roll(1, 2).roll(1, 2).enter(next);
    expect(game.asks[0]).toMatchObject({ kind: 'capture', seat: 1, target: 9 });
    expect(game.roll(4, 5).asks[0]!.names).toEqual(['a 2', 'a 3']);
    expect(game.roll(2).fighter('a3').captured).toBe(true);
  });

  test('a captive of an earlier battle can be ransomed, or sold for half their cost rounded up to 5', () => {
    const game = campaign({}, [{}, {}, { cost: 85 }])
      .freeBattle([out(2)])
      .roll(5, 5)
      .enter(next)
      .roll(1);
    expect(gangRating(game.gangs[0]!)).toBe(300);
    game.freeBattle().enter({ type: 'deal', seat: 0, id: 'a2', deal: 'released', ransom: 30 });
    expect([game.fighter('a2').captured, ...game.gangs.map(({ credits }) => credits)]).toEqual([false, 70, 130]);
    game.undo().enter({ type: 'deal', seat: 0, id: 'a2', deal: 'sold' });
    expect([game.fighter('a2').dead, ...game.gangs.map(({ credits }) => credits)]).toEqual([true, 100, 145]);
  });
});

describe('the Doc', () => {
  const atTheDoc = (rulings = {}) =>
    campaign(rulings)
      .freeBattle([out(2)])
      .roll(6, 3)
      .skipTo('escort')
      .answer('a1');

  test('takes 2D6 × 10, and a 1 is still death', () => {
    const game = atTheDoc().roll(3, 4).answer('pay').roll(1);
    expect([game.gangs[0]!.credits, game.fighter('a2').dead]).toEqual([30, true]);
  });

  test('on 2 to 5 leaves an injury, by the edition', () => {
    expect(atTheDoc().roll(1, 1).answer('pay').roll(5).roll(5, 5).roll(5, 1).fighter('a2')).toMatchObject({
      strength: 2,
      recovery: true,
      captured: false,
    });
    expect(atTheDoc({ injuryTable: '2018' }).roll(1, 1).answer('pay').roll(2).roll(4).fighter('a2').movement).toBe(4);
  });

  test('can’t be paid with credits that the gang hasn’t', () => {
    const game = atTheDoc().roll(6, 6);
    expect(game.refusal({ type: 'answer', ask: 0, answer: 'pay' })).toBe('too-few-credits');
    expect(game.answer(null).fighter('a2').dead).toBe(true);
  });

  test('uses the action of the escort, who adds nothing to the rarity roll', () => {
    const game = atTheDoc().skipTo('trading').enter({ type: 'ask', kind: 'rarity', seat: 0 }).roll(3, 3);
    expect(game.view.outcomes.at(-1)!.amount).toBe(8);
  });
});

test('the result can’t be changed once the sequence has begun, and the refusal says why', () => {
  expect(
    campaign()
      .freeBattle()
      .refusal({ type: 'declare', winners: [1] }),
  ).toBe('already-applied');
});

describe('credits', () => {
  test('a Turf pays once', () => {
    const collect = { type: 'collect', seat: 0, turf: 'Slag pit', amount: 40 };
    const game = campaign().freeBattle().enter(collect);
    expect(game.gangs[0]!.credits).toBe(140);
    expect(game.refusal(collect)).toBe('turf-used');
  });

  test('buying and handing out keep Wealth the same, and a sale loses D6 × 10 down to 5', () => {
    const game = campaign().freeBattle().skipTo('trading');
    game.enter(
      { type: 'buy', seat: 0, item: 'Bolter', price: 55 },
      { type: 'buy', seat: 0, id: 'a0', item: 'Knife', price: 10 },
    );
    expect([gangRating(game.gangs[0]!), wealth(game.gangs[0]!)]).toEqual([410, 500]);
    game.enter({ type: 'equip', seat: 0, id: 'a1', item: 'Bolter', price: 55 });
    expect([gangRating(game.gangs[0]!), wealth(game.gangs[0]!)]).toEqual([465, 500]);
    game.enter({ type: 'ask', kind: 'sale', seat: 0, item: 'Lasgun', amount: 25 });
    expect([game.roll(1).gangs[0]!.credits, game.undo().roll(3).gangs[0]!.credits]).toEqual([50, 40]);
  });

  test('undoing one gang’s spent reward leaves it in debt, and takes nothing from the other', () => {
    const payouts = [0, 1].map((seat) => choose({ kind: 'payout', seat, credits: 50 }));
    const game = campaign().freeBattle([], payouts);
    game.edit('a', { credits: 0 });
    expect(game.undo().gangs.map(({ credits }) => credits)).toEqual([-50, 100]);
  });
});

describe('Advancements', () => {
  const ready = (rulings = {}) =>
    campaign(rulings, [{ xp: 19 }, {}, { xp: 5 }])
      .freeBattle()
      .skipTo('advancements');
  const buy = (advancement: string, id = 'a0') => ({ type: 'advance', seat: 0, id, advancement });
  const gangerRoll = { type: 'ask', kind: 'ganger', seat: 0, id: 'a2' };

  test('a repeat costs 2 XP more, and Movement stops 2 over the basic profile', () => {
    const game = ready().enter(buy('movement'), buy('movement'));
    expect(game.fighter('a0')).toMatchObject({ movement: 7, xp: 8, cost: 120 });
    expect(game.refusal(buy('movement'))).toBe('not-on-offer');
    expect(game.refusal(buy('attacks'))).toBe('too-little-xp');
  });

  test('a skill is named after it is bought', () => {
    expect(ready().enter(buy('chosen-primary')).answer('Dodge').fighter('a0')).toMatchObject({
      skills: ['Dodge'],
      xp: 11,
      cost: 120,
    });
  });

  test('a Ganger rolls, and on a 2 or a 12 becomes a Specialist', () => {
    expect(ready().refusal(buy('cool', 'a2'))).toBe('not-on-offer');
    expect(ready().enter(gangerRoll).roll(1, 3).answer('ballisticSkill').fighter('a2')).toMatchObject({
      ballisticSkill: 3,
      xp: 0,
      cost: 120,
    });
    expect(ready().enter(gangerRoll).roll(6, 6).answer('Sprint').fighter('a2')).toMatchObject({
      specialist: true,
      skills: ['Sprint'],
      cost: 120,
    });
    expect(ready({ injuryTable: '2018' }).enter(gangerRoll).roll(1, 1).fighter('a2')).toMatchObject({
      specialist: true,
      cost: 100,
    });
  });

  test('where XP is only recorded, none is spent', () => {
    expect(ready({ xpUse: 'recorded' }).enter(buy('cool', 'a2')).fighter('a2')).toMatchObject({
      cool: 6,
      xp: 6,
      cost: 110,
    });
  });
});

test('a dead Leader is succeeded by a Champion before a Ganger with better Leadership', () => {
  const game = campaign({}, [{}, { leadership: 8 }, { leadership: 5 }])
    .freeBattle([out(0)])
    .roll(6, 6)
    .skipTo('successor');
  expect(successors(game.gangs[0]!).heirs.map(({ id }) => id)).toEqual(['a1']);
  expect(game.enter({ type: 'succeed', seat: 0, id: 'a1' }).fighter('a1')).toMatchObject({
    leader: true,
    champion: false,
  });
});

test('the league and the plot follow the battles', () => {
  const game = campaign()
    .freeBattle([win(1), win(1), out(3)])
    .roll(6, 6)
    .freeBattle();
  expect(
    league(game.gangs).map(({ gang: { id }, won, drawn, lost, points }) => [id, won, drawn, lost, points]),
  ).toEqual([
    ['d', 1, 1, 0, 2],
    ['a', 0, 1, 1, 0],
  ]);
  expect(ratings(game.gangs[0]!)).toEqual([400, 300, 300]);
});
