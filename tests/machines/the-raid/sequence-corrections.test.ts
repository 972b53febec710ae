// Correcting the Post-Battle Sequence, its captives, and the questions that it may not pass.
import { describe, expect, test } from 'vitest';
import type { Fighter } from '../../../machines/the-raid/gangs/fighter';
import { outcomeLine } from '../../../src/games/the-raid/wording/outcomes';
import { summaryOf } from '../../../src/match/summary';
import { phonesWith } from '../../records/phone';
import { Campaign } from './campaign';
import { gang, mark, next } from './support';

/** Fighters 0 to 3 are `a0` to `a3`, and 4 to 7 `d0` to `d3`. `card` is the Ganger `a2`'s. */
const campaign = (card: Partial<Fighter> = {}) =>
  new Campaign([
    gang('a', { credits: 100, turf: ['Slag pit'], prices: { Axe: 15 } }, [{}, {}, { ballisticSkill: 4, ...card }]),
    gang('d'),
    gang('third'),
  ]);
const OUT = mark(2, { status: 'out-of-action', takenOutBy: 4 });
const takeBack = (outcome: number) => ({ type: 'take-back', outcome });
const collect = (amount: number, turf?: string) => ({ type: 'collect', seat: 0, amount, turf });
const buy = (item: string, price: number, id?: string) => ({ type: 'buy', seat: 0, item, price, id });
const sell = { type: 'deal', seat: 0, id: 'a2', deal: 'sold' };
const asked = ({ asks }: Campaign) => asks.map(({ kind, who }) => `${kind} ${who}`);
const told = ({ view }: Campaign) => outcomeLine(view.outcomes.at(-1)!, view);

describe('taking an entry back', () => {
  test('a wrong income goes, and the purchase after it stays', () => {
    const game = campaign().freeBattle().enter(collect(400, 'Slag pit'), next, next, buy('Boltgun', 55), takeBack(0));
    expect([game.view.step, game.gangs[0]!.credits]).toEqual(['income', 45]);
    expect(game.enter(collect(40, 'Slag pit')).gangs[0]).toMatchObject({ credits: 85, stash: ['Boltgun'] });
  });

  test('of two equal incomes the first goes, and a third still counts', () => {
    const game = campaign().freeBattle().enter(collect(10), collect(10), takeBack(0), collect(10));
    expect([game.gangs[0]!.credits, game.phone.fold.questions]).toEqual([120, []]);
  });

  test('a wrong death is asked again, and the sale of its salvage and the killer’s XP go with it', () => {
    const game = campaign({ equipment: ['Axe'] })
      .freeBattle([OUT])
      .roll(6, 6)
      .salvage()
      .skipTo('trading');
    game.enter(buy('Knife', 10), { type: 'ask', kind: 'sale', seat: 0, item: 'Axe', amount: 15 }).roll(1);
    expect(asked(game.skipTo('applied').enter(takeBack(0)))).toEqual(['injury a 2']);
    expect(game.roll(4, 4).fighter('a2')).toMatchObject({ dead: false, ballisticSkill: 5, equipment: ['Axe'] });
    expect(game.gangs[0]).toMatchObject({ credits: 90, stash: ['Knife'] });
    expect(game.fighter('d0').xp).toBe(3);
  });

  test('a question that the wrong roll raised is no longer asked', () => {
    const game = campaign().freeBattle([OUT]).roll(6, 3).enter(takeBack(0)).roll(2, 2);
    expect(game.enter(next, next).view.step).toBe('hiring');
  });

  test('correcting a later step’s entry doesn’t pass the question that is open', () => {
    const game = campaign().freeBattle([OUT]).roll(2, 2).enter(next, collect(10), takeBack(0), takeBack(1));
    expect(asked(game)).toEqual(['injury a 2']);
    expect(game.refusal(takeBack(1))).toBe('no-such-entry');
  });

  test('the injuries come up again after a corrected roll to succumb, so that one can still be added', () => {
    const game = campaign().freeBattle([OUT, mark(3, { status: 'seriously-injured' })]);
    game.roll(6).enter(next).roll(2, 2).enter(takeBack(0)).roll(5);
    expect(game.enter(next).view.step).toBe('injuries');
  });

  test('reaches a phone that had imported the wrong entry', () => {
    const [one, two] = phonesWith([gang('a'), gang('d')]);
    const battle = one.begin(['a', 'd'], 'Ambush')!.fight().apply().enter(collect(400), collect(5));
    two.import(one);
    battle.enter(takeBack(0), collect(40));
    expect([two.import(one).gang('a').credits, two.fold.questions]).toEqual([45, []]);
  });
});

test('one entry takes back the rewards and the whole sequence, and one Undo brings them back', () => {
  const game = campaign();
  const before = game.gangs;
  const after = game
    .freeBattle([OUT])
    .roll(4, 4)
    .enter(next, collect(40), next, next, buy('Axe', 15))
    .skipTo('applied').gangs;
  expect(game.enter({ type: 'reopen-sheet' }).gangs).toEqual(before);
  expect([game.view.step, summaryOf(game.battle.match, 'id', false).settled]).toEqual(['rewards', false]);
  expect(game.undo().gangs).toEqual(after);
  expect(game.redo().gangs).toEqual(before);
});

describe('two Captured results for one fighter', () => {
  const twice = () =>
    campaign()
      .freeBattle([OUT])
      .roll(5, 5)
      .enter({ type: 'ask', kind: 'injury', seat: 0, id: 'a2' })
      .roll(5, 6)
      .enter(next);

  test('hold him if he passes one roll and fails the other', () => {
    const game = twice().roll(6).roll(1);
    expect([told(game).title, game.fighter('a2').captured]).toEqual(['a 2 stays a captive', true]);
  });

  test('need no second roll once he has failed the first', () => {
    const game = twice().roll(1);
    expect([asked(game), game.fighter('a2').captured]).toEqual([[], true]);
  });

  test('free him if he passes both', () => {
    const game = twice().roll(6).roll(6);
    expect([told(game).title, game.fighter('a2').captured]).toEqual(['a 2 escapes', false]);
  });
});

describe('a captive who was imported or marked by hand', () => {
  const marked = () => campaign({ captured: true }).freeBattle();

  test('can be sold only once the opponent is named as the captor', () => {
    const game = marked();
    expect([asked(game), game.refusal(sell)]).toEqual([['captor a 2'], 'not-their-captive']);
    expect(game.answer('d').fighter('a2').captor).toBe('d');
    expect(game.enter(sell).gangs[1]!.credits).toBe(50);
  });

  test('whom a third gang holds isn’t asked about again, and can’t be sold', () => {
    const game = marked().answer('third').skipTo('applied').freeBattle();
    expect([asked(game), game.refusal(sell)]).toEqual([[], 'not-their-captive']);
  });

  test('isn’t held by the gang that had him before', () => {
    const game = campaign().freeBattle([OUT]).roll(5, 5).enter(next).roll(1);
    expect(game.fighter('a2').captor).toBe('d');
    game.enter({ ...sell, deal: 'released' }).editFighter('a2', { captured: true });
    expect(game.fighter('a2').captor).toBeUndefined();
  });
});

test('a step is left only once its questions are answered or skipped', () => {
  const game = campaign().freeBattle([OUT]);
  expect([game.refusal(next), game.refusal({ type: 'end-sequence' })]).toEqual(['unanswered', 'unanswered']);
  expect(game.refusal({ type: 'end-sequence', anyway: true })).toBeUndefined();
  expect(told(game.enter({ type: 'skip', ask: 0 })).title).toBe('a 2: Lasting Injury roll skipped');
  expect(game.enter(next).view.step).toBe('income');
});

test('scars that count only once say why the fighter is Out Cold', () => {
  expect(
    told(
      campaign({ skills: ['Fearsome'] })
        .freeBattle([OUT])
        .roll(1, 3),
    ),
  ).toEqual({
    title: 'a 2: Out Cold',
    details: ['Rolled 13.', 'That is Horrid Scars, which gives a 2 nothing new.'],
  });
});

test('a fighter who costs less than the item that they give up is shown to lose only their cost', () => {
  const game = campaign({ cost: 10, equipment: ['Axe'] })
    .freeBattle()
    .enter(next, next, { type: 'equip', seat: 0, id: 'a2', item: 'Axe', price: 15, back: true });
  expect([game.fighter('a2').cost, told(game).details!.at(-1)]).toEqual([0, 'a 2 loses Axe and costs 10 less.']);
});
