// Each copy of an item keeps its own price, wherever it goes.
import { describe, expect, test } from 'vitest';
import { rules } from '../../../machines/the-raid';
import { gangRating, wealth } from '../../../machines/the-raid/gangs/gang';
import { Campaign } from './campaign';
import { carry, destroy, EMPTY, gang, item, mark } from './support';

const buy = (price: number, id?: string, seat = 0) => ({ type: 'buy', seat, item: 'Autogun', price, id });
const trading = () =>
  new Campaign([gang('a', { credits: 100 }), gang('d', { credits: 100 })]).freeBattle().skipTo('trading');
/** The first gang's Gang Rating and Wealth. */
const worth = (game: Campaign) => [gangRating(game.gang('a')), wealth(game.gang('a'))];
const copies = (game: Campaign, id = 'a') =>
  game.gang(id).items.map(({ holder, price }) => `${holder ?? 'Stash'} ${price}`);
const copyAt = (game: Campaign, price: number) => ({
  seat: 0,
  item: 'Autogun',
  copy: game.gang('a').items.find((each) => each.price === price)!.id,
});

/** Checks the Gang Rating and Wealth after an entry, and that Undo and Redo give back both gangs whole. */
function expectWorth(game: Campaign, command: object, expected: number[]) {
  const [before, after] = [game.gangs, game.enter(command).gangs];
  expect(worth(game)).toEqual(expected);
  expect(game.undo().gangs).toEqual(before);
  expect(game.redo().gangs).toEqual(after);
}

describe('with Autoguns at 15 and 5', () => {
  const armed = (id?: string) => trading().enter(buy(15, id), buy(5, id));

  test.each([
    ['the Stash', undefined, 400],
    ['a fighter', 'a2', 420],
  ])('buying them for %s leaves Wealth as it was', (_, id, rating) => {
    expectWorth(trading().enter(buy(15, id)), buy(5, id), [rating, 500]);
  });

  test.each([15, 5])('stashing the one at %i takes its own price off the Gang Rating', (price) => {
    const game = armed('a2');
    expectWorth(game, { type: 'equip', ...copyAt(game, price), id: 'a2', price, back: true }, [420 - price, 500]);
    expect(copies(game).toSorted()).toEqual([`Stash ${price}`, `a2 ${20 - price}`]);
  });

  test.each([15, 5])('handing out the one at %i adds its own price', (price) => {
    const game = armed();
    expectWorth(game, { type: 'equip', ...copyAt(game, price), id: 'a2', price }, [400 + price, 500]);
  });

  test.each([15, 5])('selling the one at %i for 5 leaves the other', (price) => {
    const game = armed();
    game.enter({ type: 'ask', kind: 'sale', ...copyAt(game, price), amount: price });
    expectWorth(game, { type: 'roll', ask: 0, dice: [1] }, [400, 505 - price]);
    expect(copies(game)).toEqual([`Stash ${20 - price}`]);
  });

  test('a death puts both in the Stash, where they count once even if the fighter is brought back', () => {
    const game = armed('a2')
      .freeBattle([mark(2, { status: 'out-of-action' })])
      .roll(6, 6);
    expectWorth(game, { type: 'salvage', ask: 0, items: game.gang('a').items.map(({ id }) => id) }, [300, 400]);
    expect(copies(game)).toEqual(['Stash 15', 'Stash 5']);
    expect(worth(game.editFighter('a2', { dead: false }))).toEqual([400, 500]);
  });

  test('a fighter who is removed takes both along, and brings them back at their prices', () => {
    const game = armed('a2');
    const before = game.gang('a');
    expect(worth(game.editFighter('a2', null))).toEqual([300, 380]);
    expect(game.edit('a', { fighters: before.fighters }).gang('a')).toEqual(before);
    expect([worth(game), copies(game)]).toEqual([
      [420, 500],
      ['a2 15', 'a2 5'],
    ]);
  });

  test('undoing the purchases takes back a later battle’s handing out too', () => {
    const game = armed();
    const first = game.battle;
    game
      .freeBattle()
      .skipTo('trading')
      .enter({ type: 'equip', ...copyAt(game, 15), id: 'a2', price: 15 });
    game.open(first).undo(2);
    expect([worth(game), copies(game), game.gang('a').credits]).toEqual([[400, 500], [], 100]);
  });

  test('one that is stolen keeps its price, whatever the thief last paid, and one that is destroyed is lost', () => {
    const game = trading().enter(buy(15, undefined, 1), buy(5, undefined, 1), buy(40));
    game.edit('d', { credits: 0 }).raid([item('Autogun'), item('Autogun'), EMPTY], [carry(0, 0), destroy(1, 0)]);
    expectWorth(game, { type: 'apply' }, [400, 515]);
    expect([copies(game), wealth(game.gang('d'))]).toEqual([['Stash 40', 'Stash 15'], 400]);
  });
});

describe('a ready-made Post-Battle event', () => {
  const gift = { step: 'trading', seat: 0, code: 'bought', changes: [{ seat: 0, field: 'credits', by: 900 }] };

  test.each(['roll', 'answer', 'ask', 'deal', 'collect', 'buy', 'equip', 'advance', 'succeed'])(
    'is refused as a `%s` command',
    (type) => {
      const [game, event] = [trading(), { type, outcome: gift, asks: [] }];
      expect(rules.parse(event).ok).toBe(true);
      expect(game.refusal(event)).toBe('invalid');
    },
  );

  test('counts for nothing inside a command that is sound', () => {
    expect(
      trading()
        .enter({ ...buy(15), outcome: gift, asks: [] })
        .gang('a').credits,
    ).toBe(85);
  });
});
