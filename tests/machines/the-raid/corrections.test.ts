import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rules } from '../../../machines/the-raid';
import type { Command } from '../../../machines/the-raid/events';
import { blankFighter } from '../../../machines/the-raid/gangs/fighter';
import type { State } from '../../../machines/the-raid/machine';
import { sample } from '../../../src/games/the-raid/sample';
import type { Match } from '../../../src/match/match';
import { isWipedOut } from '../../../machines/the-raid/battle/end-phase';
import { isOnTable, tookPart } from '../../../machines/the-raid/battle/fighters';
import { driver } from '../../games/the-raid/driver';
import { begin, playOn, SEEDED, seeds } from '../../support/play';
import {
  all,
  battle,
  broken,
  carry,
  choose,
  credit,
  destroy,
  draw,
  edit,
  fighter,
  gang,
  mark,
  mustered,
  next,
  play,
  refusal,
  revealed,
  until,
  view,
  xp,
} from './support';

const earlier: Command = { type: 'date', earlier: true };
const statuses = (state: State, ...indexes: number[]) => indexes.map((index) => fighter(state, index).status);

describe('a gang Wiped Out by mistake', () => {
  const extra = until(play(battle(3), ...all('out-of-action', 4, 5, 6), ...all('pinned', 7), ...broken(7)), 'priority');

  test.each<[string, Command]>([
    ['a fighter is set back to Active', mark(4, { status: 'active' })],
    ['a forgotten fighter is added', { type: 'recruit', seat: 1, fighter: blankFighter('new', 'Stray') }],
  ])('plays on, with its Broken fighters back, once %s', (_, correction) => {
    expect(view(extra).extraRound).toBe(true);
    const corrected = play(extra, correction);
    expect(view(corrected)).toMatchObject({ extraRound: false, due: { verdict: { next: 'next-round' } } });
    expect(fighter(corrected, 7)).toMatchObject({ status: 'pinned', broken: true });
  });

  const again = play(extra, ...all('active', 4), ...all('out-of-action', 4), credit(4, 1));

  test('is asked when the fighter fell, if they are entered again', () => {
    expect(view(again).due.dating).toEqual({ fighters: [4], decides: 'extra-round' });
    expect(refusal(again, next)).toBe('date-first');
  });

  test('gets no second extra round if that was last round', () => {
    const state = play(again, earlier);
    expect(view(state)).toMatchObject({ extraRound: true, due: { verdict: { next: 'end' } } });
    expect(statuses(state, 7)).toEqual(['removed']);
  });

  test('gets its extra round if that was only now', () => {
    expect(view(play(again, { type: 'date', earlier: false })).due).toMatchObject({
      dating: null,
      verdict: { next: 'extra-round' },
    });
  });

  test('stays Wiped Out through entries that don’t bear on it', () => {
    const still = play(extra, ...all('pinned', 0), ...all('ran-off', 7).map((each) => ({ ...each, force: true })));
    expect(view(still).due.verdict.why).toBe('extra-round-over');
  });
});

test('a last defender who was forgotten until the next round makes that the extra one', () => {
  const forgot = until(play(battle(2), ...all('out-of-action', 4, 5, 6)), 'priority');
  expect(view(play(forgot, ...all('out-of-action', 7), earlier)).extraRound).toBe(true);
  expect(view(play(forgot, next, ...all('out-of-action', 7))).due).toMatchObject({
    dating: null,
    verdict: { next: 'extra-round' },
  });
});

test('a fighter who was wrongly taken out is Broken and Ready as before, and makes the test that they missed', () => {
  const out = until(play(battle(), ...broken(2), ...all('out-of-action', 2)), 'priority');
  const back = play(out, ...all('active', 2));
  expect(fighter(back, 2)).toMatchObject({ broken: true, ready: true });
  expect(view(back).due.missedTests).toEqual([{ index: 2, test: 'rally' }]);
  const rallied = play(back, { type: 'missed-test', index: 2, result: 'rallies' });
  expect([view(rallied).due.missedTests, xp(revealed(rallied), 0)]).toEqual([[], [1, 1, 2, 1]]);
});

test.each([0, 1])('a destroyed box is put back with the %i Wounds that it had lost', (woundsLost) => {
  const state = play(battle(), { type: 'hit-box', box: 0, woundsLost });
  const match: Match<any> = begin(rules, [...sample(), { type: 'hit-box', box: 0, woundsLost }, destroy(0, 0)]);
  match.submit({ type: 'hit-box', box: 0 });
  expect(view(match.state).boxes[0]).toEqual(view(state).boxes[0]);
});

describe('a corrected cost', () => {
  const dear = { attacker: gang('a', {}, [{ cost: 350 }]) };

  test('names the Underdog again, and deals its cards', () => {
    const state = play(battle(), edit(0, { cost: 350 }));
    expect(view(state)).toMatchObject({ underdog: { seat: 1, cards: 2 }, handSizes: [2, 5] });
    expect(view(play(state, edit(0, { cost: 100 })))).toMatchObject({ underdog: null, handSizes: [2, 3] });
  });

  test.each<[string, object, object | null]>([
    ['of the Starting Crew counts', { isStarter: true }, { seat: 1, cards: 2 }],
    ['who joins later doesn’t count', {}, null],
  ])('of a forgotten fighter %s', (_, place, underdog) => {
    const fighter = { ...blankFighter('new', 'Stray'), cost: 250 };
    expect(view(play(battle(), { type: 'recruit', seat: 0, fighter, ...place })).underdog).toEqual(underdog);
  });

  test('that is blank leaves the Underdog its cards', () => {
    const state = play(battle(1, dear), edit(0, { cost: null }));
    expect(view(state)).toMatchObject({ underdog: { seat: 1, cards: 2 }, handSizes: [2, 5] });
  });

  test('doesn’t count a fighter who was put back in the deck, and has arrived since', () => {
    const state = play(battle(2), ...all('deck', 6), next, draw, edit(0, { cost: 101 }));
    expect(view(state)).toMatchObject({ ratings: [401, 300], underdog: { seat: 1, cards: 1 } });
  });

  test('leaves an Underdog that the players agreed on', () => {
    const agreed = play(until(mustered(), 'underdog'), { type: 'underdog', underdog: { seat: 0, cards: 1 } });
    expect(view(play(agreed, edit(0, { cost: 350 }))).underdog).toEqual({ seat: 0, cards: 1 });
  });

  test('asks which named card goes back', () => {
    const names = [0, 1, 2, 3].map((card): Command => ({ type: 'name-card', seat: 1, card, name: `Card ${card}` }));
    const state = play(battle(1, dear), ...names, edit(0, { cost: 100 }));
    expect(view(state)).toMatchObject({ handSizes: [2, 4], surplus: [0, 1] });
    const returned = play(state, { type: 'return-card', seat: 1, card: 1 });
    expect([rules.secret!(returned).hands[1], view(returned).surplus]).toEqual([
      ['Card 0', 'Card 2', 'Card 3'],
      [0, 0],
    ]);
  });

  test('takes back a trade that the defender had no card for, until the battle begins', () => {
    const defender = gang('d', {}, [{}, {}, {}, {}, {}]);
    const traded = play(until(mustered({ defender, rolls: [6, 1, 1, 1, 1] }), 'tactics'), draw, draw, draw, draw, next);
    expect(view(play(traded, edit(4, { cost: 400 })))).toMatchObject({ handSizes: [2, 0], deck: [expect.any(Number)] });
  });
});

describe('an escape', () => {
  const clean = play(battle(3), ...all('pinned', 2), { type: 'hit-box', box: 0, woundsLost: 1 });

  test.each<[string, Command]>([
    ['the carrier is set back', mark(2, { status: 'pinned' })],
    ['the box is put back', { type: 'hit-box', box: 0, woundsLost: 1 }],
  ])('earns no Victory Points or XP once %s', (_, correction) => {
    const corrected = play(clean, carry(0, 2), correction);
    expect(statuses(corrected, 2)).toEqual(['pinned']);
    expect(view(corrected).boxes).toEqual(view(clean).boxes);
    expect(view(revealed(corrected)).rewards).toEqual(view(revealed(clean)).rewards);
  });

  test('still scores while one of two carriers has left', () => {
    const state = revealed(clean, carry(0, 2, 3), ...all('active', 2));
    expect([view(state).points, xp(state, 0)]).toEqual([
      [2, 1],
      [2, 1, 1, 2],
    ]);
  });

  test('brings its carrier back if the box was destroyed instead', () => {
    expect(statuses(play(clean, carry(0, 3), destroy(0, 0)), 3)).toEqual(['active']);
  });
});

describe('Toughness 0', () => {
  const spent = play(battle(), ...all('engaged', 2), mark(2, { fleshWounds: 3 }), credit(2, 5));

  test('lets nobody stand, even as a correction', () => {
    expect(refusal(spent, { type: 'mark', index: 2, change: { status: 'active' }, force: true })).toBe(
      'no-toughness-left',
    );
  });

  test('is reached through an edit to the card too', () => {
    expect(statuses(play(battle(), mark(2, { fleshWounds: 2 }), edit(2, { toughness: 2 })), 2)).toEqual([
      'out-of-action',
    ]);
  });

  test.each([mark(2, { fleshWounds: 2 }), edit(2, { toughness: 4 })])(
    'ends with its cause, and so does the XP: $type',
    (correction) => {
      const state = play(spent, correction);
      expect(fighter(state, 2)).toMatchObject({ status: 'engaged', ready: true });
      expect(xp(revealed(state), 1)).toEqual([2, 1, 1, 1]);
    },
  );

  test('doesn’t raise a fighter who went Out of Action another way', () => {
    const out = play(battle(), mark(2, { fleshWounds: 2 }), ...all('out-of-action', 2), mark(2, { fleshWounds: 1 }));
    expect(statuses(out, 2)).toEqual(['out-of-action']);
  });
});

test('those who fled come back when the gang turns out not to have bottled', () => {
  const failed = play(battle(4), ...all('out-of-action', 0), next, { type: 'bottle', seat: 0, rolls: [6] }, next);
  const fled = play(failed, { type: 'test', index: 1, result: 'flees' });
  const corrected = play(fled, { type: 'set-bottled', seat: 0, bottled: false });
  expect([fled, corrected].flatMap((state) => statuses(state, 1))).toEqual(['fled', 'active']);
  expect(view(corrected).tested).toEqual([{ seat: 0, passed: true }]);
});

describe('a corrected round number', () => {
  const setRound = (round: number): Command => ({ type: 'set-round', round });
  const casualties = [...all('out-of-action', 0), mark(2, { status: 'seriously-injured' })];
  const fail: Command = { type: 'bottle', seat: 0, rolls: [6] };

  test('goes back to the Bottle test that this End phase owes', () => {
    const early = play(battle(3), ...casualties, next);
    expect([early, play(early, setRound(4))].map((state) => view(state).step)).toEqual(['recovery', 'bottle']);
  });

  test('asks for the Bottle test that the last End phase owed', () => {
    const fourth = until(play(battle(3), ...all('out-of-action', 0)), 'priority');
    const fifth = play(fourth, setRound(5));
    expect(view(fifth).due.missedBottleTests).toMatchObject([{ seat: 0, casualties: 1 }]);
    expect(view(play(fifth, setRound(4))).due.missedBottleTests).toEqual([]);
  });

  test('takes back a Bottle test that was too early, and those who fled return', () => {
    const fled = play(battle(4), ...casualties, next, fail, next, { type: 'test', index: 1, result: 'flees' });
    const corrected = play(fled, setRound(3));
    expect([statuses(corrected, 1), view(corrected).bottled, view(corrected).tested]).toEqual([['active'], [], []]);
    expect(view(play(corrected, setRound(4))).step).toBe('bottle');
    expect(statuses(play(fled, setRound(5)), 1)).toEqual(['fled']);
  });
});

describe('a Bottle test that failed on a mistaken casualty', () => {
  const roll: Command = { type: 'bottle', seat: 0, rolls: [3] };
  const one = play(battle(4), ...all('out-of-action', 0));

  test.each<[string, Command, Command]>([
    ['Out of Action', mark(1, { status: 'out-of-action' }), mark(1, { status: 'pinned' })],
    ['Seriously Injured', mark(1, { status: 'seriously-injured' }), mark(1, { status: 'active' })],
    ['at Toughness 0', mark(1, { fleshWounds: 3 }), edit(1, { toughness: 4 })],
    ['a carrier', carry(0, 1), { type: 'hit-box', box: 0, woundsLost: 0 }],
  ])('passes on the same die once the fighter turns out not to be %s', (_, mistake, correction) => {
    const failed = play(one, mistake, next, roll);
    const corrected = play(failed, correction);
    expect(view(failed).bottled).toEqual([0]);
    expect(view(corrected)).toMatchObject({ bottled: [], tested: [{ seat: 0, passed: true }] });
  });

  test('goes altogether with the only casualty', () => {
    const state = play(one, next, { type: 'bottle', seat: 0, rolls: [6] }, ...all('active', 0));
    expect(view(state)).toMatchObject({ bottled: [], tested: [], due: { bottleTests: [] } });
  });

  test('stands through a recovery, and another kind of casualty', () => {
    const failed = play(one, ...all('seriously-injured', 1), next, roll);
    expect([all('pinned', 1), all('out-of-action', 1)].map((each) => view(play(failed, ...each)).bottled)).toEqual([
      [0],
      [0],
    ]);
  });

  test('passes in a later round too, and fails again if the fighter was down after all', () => {
    const fled = play(one, ...all('out-of-action', 1), next, roll, next, { type: 'test', index: 2, result: 'flees' });
    const corrected = play(until(fled, 'action'), ...all('active', 1));
    expect([view(corrected).bottled, statuses(corrected, 2)]).toEqual([[], ['active']]);
    const again = play(corrected, ...all('out-of-action', 1), earlier);
    expect([view(again).bottled, statuses(again, 2)]).toEqual([[0], ['fled']]);
  });

  test('fails once a forgotten casualty is entered, and the End phase goes back for the fleeing', () => {
    const state = play(one, ...broken(3), next, roll, next, ...all('out-of-action', 1));
    expect(view(state)).toMatchObject({ bottled: [0], step: 'fleeing' });
  });
});

describe('a test that a mistake kept out of the last End phase', () => {
  const nextRound = until(play(battle(4), next), 'priority');
  const forgotten = play(nextRound, ...all('out-of-action', 0), earlier);
  const roll = (die: number): Command => ({ type: 'bottle-die', seat: 0, die: 0, roll: die });

  test('is the Bottle test for a forgotten casualty, and play waits for it', () => {
    expect(view(forgotten).due.missedBottleTests).toMatchObject([{ seat: 0, casualties: 1, passesOn: 3 }]);
    expect([refusal(forgotten, next), refusal(forgotten, { type: 'end-battle' })]).toEqual([
      'date-first',
      'date-first',
    ]);
    expect(view(play(forgotten, roll(3), next, next))).toMatchObject({ bottled: [], step: 'bottle' });
  });

  test('leads to the same table as a clean entry when it fails', () => {
    const results = [1, 2, 3].map((index) => ({ index, result: index === 2 ? 'flees' : 'stays' }) as const);
    const tests = (type: 'test' | 'missed-test') => results.map((each): Command => ({ type, ...each }));
    const clean = play(battle(4), ...all('out-of-action', 0), next, roll(4), next, ...tests('test'), next);
    const corrected = play(forgotten, roll(4), ...tests('missed-test'));
    for (const state of [clean, corrected]) {
      expect(view(state)).toMatchObject({ round: 5, bottled: [0], bottleRolls: [{ age: 1, die: 4, casualties: 1 }] });
      expect(statuses(state, 0, 1, 2, 3)).toEqual(['out-of-action', 'active', 'fled', 'active']);
    }
  });

  test('is not asked of a casualty of this round, one who is corrected again, or one of round 3', () => {
    const states = [
      play(nextRound, ...all('out-of-action', 0), { type: 'date', earlier: false }),
      play(forgotten, ...all('active', 0)),
      play(until(play(battle(3), next), 'priority'), ...all('out-of-action', 0)),
    ];
    for (const state of states) expect(view(state).due).toMatchObject({ dating: null, missedBottleTests: [] });
  });

  test('is the Bottle test of a gang that seemed to have nobody left', () => {
    const extra = until(play(battle(4), ...all('out-of-action', 4, 5, 6, 7)), 'priority');
    const corrected = play(extra, ...all('active', 7));
    expect(view(corrected).due.missedBottleTests).toMatchObject([{ seat: 1, casualties: 3, rolls: [null, null] }]);
  });

  test.each<[string, Command]>([
    ['recovery', mark(0, { status: 'seriously-injured' })],
    ['rally', mark(0, { broken: true })],
  ])('is the %s test of a fighter whose state was forgotten', (missed, entry) => {
    const state = play(until(play(battle(2), next), 'priority'), entry, earlier);
    expect([view(state).due.missedTests, refusal(state, next)]).toEqual([[{ index: 0, test: missed }], 'date-first']);
  });
});

test('a Broken fighter carries a box off only as a correction', () => {
  const state = play(battle(3), ...broken(2));
  expect(refusal(state, carry(0, 2))).toBe('cannot-carry');
  expect(view(play(state, { type: 'carry', box: 0, carriers: [2], force: true })).points).toEqual([2, 1]);
});

test('nobody can have taken a fighter Out of Action before the battle', () => {
  const roused = mustered({ defender: gang('d', {}, [{ recovery: true }]) });
  const state = play(roused, edit(4, { toughness: 1 }));
  expect([statuses(state, 4), view(state).due.credits]).toEqual([['out-of-action'], []]);
});

test('a fighter who turns out not to have been there loses the credit, which is asked again', () => {
  const state = play(battle(), ...all('out-of-action', 2), credit(2, 5), ...all('deck', 5));
  expect([view(state).due.credits, xp(revealed(state), 1)]).toEqual([[2], [2, 0, 1, 1]]);
});

test('a Reinforcement put back in the deck gives the draw back', () => {
  const state = play(battle(2, { rolls: [1, 1, 1, 1] }), next, draw, draw, draw, ...all('deck', 4));
  expect(view(state)).toMatchObject({ drawn: [5, 6], drawsLeft: 1 });
  expect(view(play(state, draw)).drawsLeft).toBe(0);
});

test(
  'in random play, no consequence outlasts its cause',
  () =>
    fc.assert(
      fc.property(seeds, (seed) => {
        const match = begin(rules, driver.start());
        playOn(match, driver, seed, 300, () => {
          const { context }: State = match.state;
          const { fighters, boxes } = view(match.state);
          expect({
            standingAtToughness0: fighters.filter((each) => isOnTable(each) && each.toughnessLeft === 0),
            carriersStillHere: boxes.flatMap(({ carriers }) =>
              carriers.filter((index) => fighters[index]!.status !== 'withdrawn'),
            ),
            carriedByNobody: boxes.filter(({ fate, carriers }) => fate === 'carried' && carriers.length === 0),
            creditedToTheAbsent: fighters.filter(
              ({ takenOutBy }) => takenOutBy !== null && !tookPart(fighters[takenOutBy]!),
            ),
            unearnedExtraRound: context.extraRound && !isWipedOut(context, context.defender),
          }).toEqual({
            standingAtToughness0: [],
            carriersStillHere: [],
            carriedByNobody: [],
            creditedToTheAbsent: [],
            unearnedExtraRound: false,
          });
        });
      }),
      { ...SEEDED, numRuns: Number(process.env.FUZZ_RUNS ?? SEEDED.numRuns) },
    ),
  120_000,
);

describe('one Undo', () => {
  const over: Command[] = [{ type: 'end-battle' }, { type: 'reveal' }];
  const adjust = (adjustment: number) => choose({ kind: 'xp', index: 0, adjustment });
  const take = (reward: 'xp' | 'reputation') => choose({ kind: 'diversity', seat: 0, reward });
  const note = (text: string) => choose({ kind: 'note', index: 0, text });

  test.each<[string, Command[], Command[]]>([
    ['a run of taps on one key', [], [mark(0, { fleshWounds: 1 }), mark(0, { fleshWounds: 2 })]],
    ['the opposite key alone', [mark(0, { woundsLost: 2 })], [mark(0, { woundsLost: 1 }), mark(0, { woundsLost: 0 })]],
    ['the credit alone', all('out-of-action', 0), [credit(0, 5)]],
    ['the typing in one field', [edit(0, { cost: 5 })], [edit(0, { name: 'V' }), edit(0, { name: 'Vex' })]],
    ['the round’s other key alone', [{ type: 'set-round', round: 5 }], [{ type: 'set-round', round: 4 }]],
    ['a run of taps on the sheet', [...over, adjust(1), adjust(2)], [adjust(1), adjust(0)]],
    ['a changed choice alone', [...over, take('xp')], [take('reputation')]],
    ['a typed note', over, [note('E'), note('Eye')]],
  ])('takes back %s', (_, earlier, entry) => {
    const match: Match<any> = begin(rules, [...sample(), ...earlier]);
    const before = view(match.state);
    for (const command of entry) expect(match.submit(command).ok).toBe(true);
    match.undo();
    expect(view(match.state)).toEqual(before);
  });
});
