import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rules } from '../../../machines/tag-raid';
import type { Command } from '../../../machines/tag-raid/events';
import { canHit, hitCommand } from '../../../machines/tag-raid/view';
import { stepsOf } from '../../../src/match/timeline';
import { driver } from '../../games/tag-raid/driver';
import { begin, playOn, SEEDED, seeds } from '../../support/play';
import {
  beastHas,
  card,
  enter,
  has,
  hit,
  keep,
  miner,
  nextOrder,
  pickUp,
  play,
  start,
  TO_TURN,
  totals,
  turn,
  units,
  view,
} from './support';

const slowed = (seat: number) => enter({ kind: 'slowed', seat, slowed: true });
const orders = (spent: number, total: number): Command => ({ type: 'orders', seat: 0, spent, total });
const timeline = (...seats: number[]): Command => ({ type: 'timeline', timeline: seats });

describe('one entry, one Undo', () => {
  test('Undo gives back the open Order as it stood before each hit and each split', () => {
    const match = begin(rules, [start(), ...TO_TURN, has(1, { scoring: units(5, 2) })]);
    const views = [hit(0, 1, 2), hit(0, 1, 1), hit(1, 0, 1), keep(1, 4, 0), keep(1, 3, 1)].map((command) => {
      const before = view(match.state);
      expect(match.submit(command).ok).toBe(true);
      return before;
    });
    expect(miner(match.state, 1).scoring).toEqual(units(3, 1));
    for (const before of views.toReversed()) {
      match.undo();
      expect(view(match.state)).toEqual(before);
    }
  });

  test.each<[string, Command[], number]>([
    ['one counter', [has(0, { scoring: units(1) }), has(0, { scoring: units(2) }), has(0, { scoring: units(1) })], 1],
    ['Teseum, then T-Bezoar', [has(0, { scoring: units(1) }), has(0, { scoring: units(1, 1) })], 2],
    ['two players’ Wounds', [has(0, { wounds: 2 }), has(1, { wounds: 2 })], 2],
    ['the Loot Token, then its Units', [has(0, { loot: units(0) }), has(0, { loot: units(1) })], 2],
    ['the MegaBeast’s Wounds', [beastHas({ wounds: 9 }), beastHas({ wounds: 8 })], 1],
    ['two Fury tokens', [beastHas({ fury: [8] }), beastHas({ fury: [8, 7] })], 2],
    ['Orders spent', [orders(1, 2), orders(2, 2)], 1],
    ['Orders spent, then Orders each Round', [orders(1, 2), orders(1, 3), orders(1, 4)], 2],
    ['two moves in the Timeline', [timeline(1, 0, 2), timeline(1, 2, 0)], 2],
    ['full Wounds, then Armor', [card(0, { wounds: 4 }), card(0, { wounds: 5 }), card(0, { armor: 5 })], 2],
  ])('taps on %s', (_, taps, steps) => {
    const count = (commands: Command[]) =>
      stepsOf(begin(rules, [start(), ...TO_TURN, ...commands]).timeline.value).length;
    expect(count(taps) - count([])).toBe(steps);
  });
});

describe('the open Order', () => {
  test('Slowed leaves it open on a TAG that died in it, and outlasts a later hit', () => {
    const state = turn(hit(0, 1, 3), slowed(1), hit(1, 0, 3));
    expect([totals(state), miner(state, 1).slowed]).toEqual([[2, 2, 0], true]);
    expect(miner(turn(hit(0, 1, 1), slowed(1), hit(0, 1, 2)), 1).slowed).toBe(false);
  });

  test.each<[string, Command, boolean]>([
    ['a bystander’s correction', has(2, { wounds: 1 }), true],
    ['a correction of the MegaBeast, which took no part', beastHas({ wounds: 9 }), true],
    ['a corrected card', card(1, { armor: 4 }), true],
    ['a correction of its result', has(0, { scoring: units(1) }), false],
    ['picking up the pile that it dropped', pickUp(0, 1), false],
  ])('stays open or not after %s', (_, command, open) =>
    expect(view(turn(hit(0, 1, 3), command)).order !== null).toBe(open),
  );

  test('a changed Timeline decides it again at once, and not at some later entry', () => {
    const hits = [hit(0, 'beast', 6), hit(1, 'beast', 6)];
    const late = turn(...hits, timeline(1, 0, 2));
    expect([totals(turn(...hits)), totals(late), totals(play(late, slowed(2)))]).toEqual([
      [6, 7, 0],
      [7, 6, 0],
      [7, 6, 0],
    ]);
    expect(view(late)).toEqual(view(turn(timeline(1, 0, 2), ...hits)));
  });

  test('a second attack on a TAG that died in it is the next Order, but another attacker joins it', () => {
    const state = turn(hit(1, 0, 3));
    const after = (from: number) => play(state, hitCommand(view(state), { from, to: 0 }, 2));
    expect([totals(after(1)), miner(after(1), 0).wounds, miner(after(1), 0).orders.spent]).toEqual([[0, 5, 0], 1, 2]);
    expect([totals(after(2)), miner(after(2), 0).wounds]).toEqual([[0, 3, 2], 3]);
  });

  test('the table offers just the hits that the rules take', () => {
    const offered = new Set<boolean>();
    const property = fc.property(seeds, (seed) => {
      const match = begin(rules, driver.start());
      playOn(match, driver, seed, 150, () => {
        const now = view(match.state);
        if (now.active === null) return;
        for (const aim of [
          { from: now.active, to: 'beast' },
          { from: 'beast', to: now.active },
        ] as const) {
          offered.add(canHit(now, aim));
          expect(canHit(now, aim)).toBe(match.preview(hitCommand(now, aim, 1)).ok);
        }
      });
    });
    fc.assert(property, { ...SEEDED, numRuns: 4 });
    expect(offered.size).toBe(2);
    expect(canHit(view(turn(hit(0, 'beast', 10))), { from: 0, to: 'beast' })).toBe(false);
  });
});

describe('a corrected card', () => {
  test('keeps the lost Wounds lost, kills nobody, and counts at the next Respawn', () => {
    const hurt = turn(hit(0, 1, 2), nextOrder);
    expect([5, 2].map((wounds) => miner(play(hurt, card(1, { wounds })), 1).wounds)).toEqual([3, 1]);
    expect(miner(play(hurt, card(1, { wounds: 5, armor: 6 }), hit(0, 1, 3)), 1)).toMatchObject({
      wounds: 5,
      tag: { armor: 6 },
    });
  });

  test('takes back a death in the open Order, with its Loot and its Respawn', () => {
    const rich = has(1, { scoring: units(4) });
    const [late, early] = [
      turn(rich, hit(0, 1, 3), card(1, { wounds: 4 })),
      turn(card(1, { wounds: 4 }), rich, hit(0, 1, 3)),
    ];
    expect(miner(late, 1)).toMatchObject({ wounds: 1, total: 4, loot: null, respawning: false });
    expect(view(late)).toEqual(view(early));
  });

  test('gives the MegaBeast new Threat Levels and Fury places', () => {
    const { beast } = view(turn(hit(0, 'beast', 4), nextOrder, card('beast', { side: 6 }), card('beast', {}, [9, 2])));
    expect(beast).toMatchObject({ wounds: 6, fury: [9], card: { fury: [9, 2], threat: { front: 8, side: 6 } } });
  });
});

describe('the MegaBeast’s corrected Wounds', () => {
  test.each([beastHas({ wounds: 4 }), card('beast', { wounds: 14 })])(
    'undo its death, Trophy and Fury: %j',
    (command) => {
      const state = turn(hit(0, 'beast', 10), nextOrder, command);
      expect(view(state)).toMatchObject({ ending: [], beast: { wounds: 4, trophy: 3, fury: [8, 7] } });
      expect(miner(state, 0)).toMatchObject({ total: 10, ledger: { beast: 10 } });
      expect(totals(play(state, hit(1, 'beast', 4)))).toEqual([10, 7, 0]);
    },
  );

  test('take back only as much of the Trophy as its killer still holds', () => {
    const state = turn(
      hit(0, 'beast', 10),
      nextOrder,
      has(0, { scoring: units(2, 1), warehouse: units(0, 1) }),
      beastHas({ wounds: 1 }),
    );
    expect(miner(state, 0)).toMatchObject({
      scoring: units(2),
      warehouse: units(0),
      ledger: { beast: 10, corrections: -8 },
    });
  });

  test('activate the Fury tokens that have left the bar, and pay nobody', () => {
    const state = turn(beastHas({ wounds: 0 }));
    expect([view(state).beast, totals(state)]).toMatchObject([{ fury: [8, 7, 3], trophy: 3 }, [0, 0, 0]]);
  });
});
