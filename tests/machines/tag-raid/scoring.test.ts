import { describe, expect, test } from 'vitest';
import type { Command } from '../../../machines/tag-raid/events';
import {
  beastHas,
  enter,
  has,
  hit,
  miner,
  next,
  nextOrder,
  play,
  refusal,
  keep,
  pickUp,
  totals,
  turn,
  units,
  view,
} from './support';

test.each<[string, Command[], number[]]>([
  ['a Wound is 1 Teseum', [hit(0, 1, 2)], [2, 0, 0]],
  ['death adds no bonus', [hit(0, 1, 2), nextOrder, hit(0, 1, 1)], [3, 0, 0]],
  ['overkill in several hits pays nothing', [hit(0, 1, 2), hit(0, 1, 2)], [3, 0, 0]],
  ['rulebook: 3 Wounds on a TAG with 1 left pay 1', [has(1, { wounds: 1 }), hit(0, 1, 3)], [1, 0, 0]],
  ['rulebook: each of several attackers gets that 1', [has(0, { wounds: 1 }), hit(1, 0, 3), hit(2, 0, 1)], [0, 1, 1]],
  ['rulebook: the MegaBeast’s last Wound pays 4', [beastHas({ wounds: 1 }), hit(0, 'beast', 3)], [4, 0, 0]],
  ['2 + 2 on 3 Wounds pay 2 each', [hit(1, 0, 2), hit(2, 0, 2)], [0, 2, 2]],
  ['a mutual kill pays before it halves', [hit(0, 1, 3), hit(1, 0, 3)], [2, 2, 0]],
  ['the next Order finds a whole TAG', [hit(0, 1, 3), nextOrder, hit(0, 1, 3)], [6, 0, 0]],
  ['the next Turn does too', [hit(0, 2, 3), next, hit(1, 2, 3)], [3, 3, 0]],
  ['the MegaBeast, an Event and oneself pay nobody', [hit('beast', 0, 1), hit('event', 1, 3), hit(2, 2, 1)], [0, 0, 0]],
  ['a corrected Trophy', [beastHas({ wounds: 2, trophy: 1 }), hit(0, 'beast', 2)], [3, 0, 0]],
  [
    'a kill shared with an Event takes the Trophy',
    [beastHas({ wounds: 2 }), hit('event', 'beast', 1), hit(0, 'beast', 1)],
    [4, 0, 0],
  ],
  ['a kill by an Event alone leaves it', [hit('event', 'beast', 10)], [0, 0, 0]],
  ['the dying MegaBeast strikes back', [hit(0, 'beast', 10), hit('beast', 0, 3)], [7, 0, 0]],
  [
    'Loot picked up during the Order is halved with the rest',
    [has(2, { loot: units(4) }), hit(1, 0, 1), pickUp(0, 2), hit(1, 0, 2)],
    [2, 3, 0],
  ],
])('%s', (_, commands, expected) => expect(totals(turn(...commands))).toEqual(expected));

test('TAGs pay Teseum, and the MegaBeast T-Bezoar', () => {
  expect(miner(turn(hit(0, 1, 1), hit(0, 'beast', 2)), 0).scoring).toEqual(units(1, 2));
});

test('one hit crosses several Fury tokens, which healing leaves active', () => {
  expect(view(turn(hit(0, 'beast', 2))).beast).toMatchObject({ wounds: 8, fury: [] });
  const state = turn(hit(0, 'beast', 4));
  expect([view(state).order?.report.fury, totals(state)[0]]).toEqual([[8, 7], 4]);
  const healed = play(state, enter({ kind: 'heal', target: 'beast', wounds: 9 }));
  expect(view(healed).beast).toMatchObject({ wounds: 10, fury: [8, 7] });
  expect(view(play(healed, hit(0, 'beast', 4))).order?.report.fury).toEqual([]);
});

describe('death', () => {
  const rich = has(1, { scoring: units(5, 2), warehouse: units(3, 1), loot: units(1, 1) });

  test('keeps half rounded up, T-Bezoar first, spares the Warehouse and destroys the old pile', () => {
    const state = turn(rich, enter({ kind: 'slowed', seat: 1, slowed: true }), hit(0, 1, 3));
    expect(miner(state, 1)).toMatchObject({
      scoring: units(2, 2),
      warehouse: units(3, 1),
      loot: units(3),
      total: 8,
      wounds: 3,
      slowed: false,
    });
  });

  test('the owner picks another half, and nothing else', () => {
    const state = turn(rich, hit(0, 1, 3));
    expect(view(state).order?.deaths[0]?.splits).toEqual([units(2, 2), units(3, 1), units(4)]);
    expect(miner(play(state, keep(1, 4, 0)), 1)).toMatchObject({ scoring: units(4), loot: units(1, 2) });
    expect([keep(1, 5, 0), keep(1, 1, 3), keep(0, 2, 0)].map((each) => refusal(state, each))).toEqual([
      'not-half',
      'not-half',
      'not-dead',
    ]);
  });

  test('a Wound from the MegaBeast destroys the Loot, in the killing Order alone', () => {
    expect(miner(turn(rich, hit(0, 1, 2), hit('beast', 1, 1)), 1)).toMatchObject({ scoring: units(2, 2), loot: null });
    expect(miner(turn(rich, hit('beast', 1, 1), nextOrder, hit(0, 1, 2)), 1).loot).toEqual(units(3));
    expect(miner(turn(rich, hit('event', 1, 3)), 1).loot).toEqual(units(3));
  });

  test('deaths resolve in Timeline order, and unspent Orders stay', () => {
    const state = turn({ type: 'timeline', timeline: [2, 1, 0] }, hit(1, 0, 3), hit(0, 1, 3));
    expect(view(state).order?.deaths.map(({ seat }) => seat)).toEqual([1, 0]);
    expect(miner(state, 0).orders).toEqual({ spent: 1, total: 2 });
  });

  test('anyone picks up Loot, and an empty pile is still a pile', () => {
    expect(totals(turn(rich, hit(0, 1, 3), pickUp(0, 1)))).toEqual([6, 8, 0]);
    expect(miner(turn(rich, hit(0, 1, 3), pickUp(1, 1)), 1)).toMatchObject({ total: 11, loot: null });
    expect(miner(turn(hit(0, 1, 3)), 1).loot).toEqual(units(0));
  });
});

test.each<[string, Command[], number]>([
  ['an Order with return fire', [hit(0, 1, 1), hit(1, 0, 1)], 1],
  ['Event damage', [hit('event', 1, 1)], 0],
  ['a Move onto Loot', [has(1, { loot: units(1) }), pickUp(0, 1)], 1],
  ['a Move onto Loot with an Attack', [has(1, { loot: units(1) }), pickUp(0, 1), hit(0, 1, 1)], 1],
  ['a kill, then its Loot', [hit(0, 1, 3), pickUp(0, 1)], 2],
  ['more Orders than tokens', [nextOrder, nextOrder, nextOrder], 2],
])('Order tokens flipped by %s', (_, commands, spent) => expect(miner(turn(...commands), 0).orders.spent).toBe(spent));
