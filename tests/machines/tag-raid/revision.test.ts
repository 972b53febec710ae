import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  commandOf,
  hitCommand,
  rules,
  type Command,
  type Correction,
  type PanelEntry,
} from '../../../machines/tag-raid';
import { outcomeWords } from '../../../src/games/tag-raid/wording/dice';
import { stepsOf } from '../../../src/match/timeline';
import { driver } from '../../games/tag-raid/driver';
import { begin, playOn, SEEDED, seeds } from '../../support/play';
import { BO, inMatch, oppose, rifle, roll, saved } from './roll-support';
import {
  beast,
  beastHas,
  card,
  enter,
  has,
  held,
  hit,
  holds,
  miner,
  next,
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

const FIRST = 1 + TO_TURN.length;
const revise = (change: Correction): Command => ({ type: 'revise', change });
const wounds = (target: number | 'beast', full: number) => revise({ kind: 'card', target, figures: { wounds: full } });
const step = (index: number, ...entries: Command[]) =>
  revise({ kind: 'step', step: FIRST + index, entries: entries as PanelEntry[] });
const answer = (value: number | null): Command => ({ type: 'answer', answer: value });
const placed = (seat: number): Command => ({ type: 'placed', seat });
const after = (...commands: Command[]) => begin(rules, [start(), ...TO_TURN, ...commands]).state;

describe('a TAG that is back on the table', () => {
  const killed = [beastHas({ wounds: 6 }), has(0, { scoring: units(2) }), hit(1, 0, 3)];

  test('hits the MegaBeast in a new Order, so the Units are not halved', () => {
    const state = turn(...killed, placed(0));
    for (const command of [hit(0, 'beast', 6), hitCommand(view(state), { from: 0, to: 'beast' }, 6)])
      expect(miner(play(state, command), 0)).toMatchObject({ total: 10, orders: { spent: 2 } });
  });

  test('strikes in the Order that killed it until it is placed, or if the players say so', () => {
    const same = hitCommand(view(turn(...killed, placed(0))), { from: 0, to: 'beast' }, 6, false);
    expect([turn(...killed, hit(0, 'beast', 6)), turn(...killed, placed(0), same)].map(totals)).toEqual([
      [6, 3, 0],
      [6, 3, 0],
    ]);
  });
});

describe('a card that was wrong all along', () => {
  const killing = [has(1, { scoring: units(4) }), hit(0, 1, 3), placed(1), nextOrder, pickUp(0, 1), next];

  test('takes back a death in an earlier Turn, and the Loot that was picked up', () => {
    const state = after(...killing, wounds(1, 4));
    expect([totals(after(...killing)), totals(state), miner(state, 1).wounds]).toEqual([[5, 2, 0], [3, 4, 0], 1]);
  });

  test('gives the match back as it was when the figure is put back, in one step', () => {
    const match = begin(rules, [start(), ...TO_TURN, ...killing, wounds(1, 4), wounds(1, 3)]);
    expect(match.state.context.position).toEqual(after(...killing).context.position);
    expect(stepsOf(match.timeline.value)).toHaveLength(FIRST + killing.length + 1);
  });

  test('asks which half an owner kept in a death that nobody saw', () => {
    const commands = [has(1, { scoring: units(2, 2) }), hit(0, 1, 2), next, wounds(1, 2)];
    expect(view(after(...commands)).question).toMatchObject({ kind: 'split', seat: 1, round: 1, active: 0 });
    expect(miner(after(...commands, answer(2)), 1)).toMatchObject({ scoring: units(2), loot: units(0, 2), wounds: 2 });
  });

  test('asks whether a hit on a TAG that had died was the next Order', () => {
    const commands = [hit(0, 1, 2), hit(0, 1, 1), wounds(1, 2)];
    expect(view(after(...commands)).question).toMatchObject({ kind: 'order', dead: 1 });
    expect([0, 1].map((value) => totals(after(...commands, answer(value)))[0])).toEqual([2, 3]);
  });

  test('asks whether the match ended with an earlier Round', () => {
    const commands = [hit(0, 'beast', 9), next, next, next, next, next, next, hit(0, 1, 1), wounds('beast', 9)];
    expect(view(after(...commands)).question).toMatchObject({ kind: 'ending', round: 1 });
    const [ended, goesOn] = [after(...commands, answer(0)), after(...commands, answer(1))];
    expect([view(ended), totals(ended)]).toMatchObject([{ step: 'beastKilled', round: 1, eventsLeft: 9 }, [12, 0, 0]]);
    expect([view(goesOn), totals(goesOn)]).toMatchObject([{ step: 'turn', round: 2, active: 0 }, [13, 0, 0]]);
  });

  test('can be cancelled while it asks, and then counts in no later correction', () => {
    const state = after(hit(0, 1, 2), hit(0, 1, 1), nextOrder, wounds(1, 2), answer(null), wounds(2, 5));
    expect(view(state).miners.map(({ tag }) => tag.wounds)).toEqual([3, 3, 5]);
  });

  test('is the one in force, if a Tool has changed it since the start', () => {
    const state = after(hit(0, 1, 3), nextOrder, card(1, { wounds: 4 }), hit(0, 1, 4), nextOrder, wounds(1, 5));
    expect([totals(state), miner(state, 1).wounds]).toEqual([[7, 0, 0], 1]);
  });

  test('keeps a Move that began an Order apart from the Order before', () => {
    const state = after(hit(0, 1, 3), pickUp(0, 1), hit(0, 1, 1), wounds(1, 5));
    expect([view(state).order?.hits.length, miner(state, 0).orders.spent]).toEqual([1, 2]);
  });

  test('discards only the Tool that was discarded', () => {
    const tools = [held('Drill', true), held('Claw', true), held('Rifle')];
    const state = after(holds(1, ...tools), hit(0, 1, 3), nextOrder, holds(1, held('Drill', true)), wounds(1, 4));
    expect(miner(state, 1).tools.map(({ name }) => name)).toEqual(['Drill', 'Rifle']);
  });
});

describe('a roll in the log', () => {
  // Amy hits twice on SV 12, and Bo's saves of 10 and 11 are against Attack Damage 10.
  const shot = (cards = saved(), ...faces: number[]) => commandOf(roll(inMatch(turn(), cards), oppose(BO), ...faces));
  const twoHits = shot(saved(), 9, 10, 20, 10, 11);

  test('is judged again with a corrected Armor or Weapon', () => {
    const armor = revise({ kind: 'card', target: 1, figures: { armor: 4 } });
    const weapon = revise({ kind: 'tool', id: 'rifle', card: { ...rifle, damage: 14 } });
    expect([[], [armor], [weapon]].map((fix) => totals(after(twoHits, next, ...fix))[0])).toEqual([1, 2, 0]);
  });

  test('asks for a Saving Roll that was never made', () => {
    const commands = [
      shot(saved(), 13, 20, 20),
      next,
      revise({ kind: 'card', target: 0, figures: { rangedAttack: 14 } }),
    ];
    expect(view(after(...commands)).question).toMatchObject({ kind: 'save', who: 1, other: 0 });
    expect(rules.decide(after(...commands), next)).toMatchObject({ error: { code: 'question-open' } });
    expect(totals(after(...commands, answer(3)))).toEqual([1, 0, 0]);
  });

  test('asks for a MOD that it never needed', () => {
    const cards = { ...saved(), tools: new Map([['rifle', { ...rifle, mods: { mid: 0, long: null } }]]) };
    const rolled = shot(cards, 14, 20, 20) as Extract<PanelEntry, { type: 'roll' }>;
    const stances = { ...rolled.roll.stances, [BO]: { ...rolled.roll.stances[BO]!, range: 'long' as const } };
    const commands = [rolled, step(0, { ...rolled, roll: { ...rolled.roll, stances } })];
    expect(view(after(...commands)).question).toMatchObject({
      kind: 'figure',
      figure: 'long',
      weapon: { id: 'rifle' },
    });
    expect(totals(after(...commands, answer(3), answer(1)))).toEqual([1, 0, 0]);
  });

  test('says that a TAG dies, and not that it is Slowed', () => {
    const cards = { ...saved(), tools: new Map([['rifle', { ...rifle, slows: true }]]) };
    const words = (left: number) =>
      outcomeWords(roll(inMatch(turn(has(1, { wounds: left })), cards), oppose(BO), 9, 10, 20, 1, 1));
    expect([3, 2, 1].map(words)).toEqual([
      'Player 1 takes 2 Wounds and is Slowed.',
      'Player 1 takes 2 Wounds and dies.',
      'Player 1 takes 1 Wound of the 2 dealt and dies.',
    ]);
  });
});

describe('an earlier step', () => {
  test('can be changed, taken out, or given what was forgotten', () => {
    const commands = [hit(0, 1, 1), next, hit(1, 2, 1)];
    const fixes = [step(0, hit(0, 'beast', 2)), step(0), step(1, enter({ kind: 'card', seat: 2, units: units(3) }))];
    expect(fixes.map((fix) => totals(after(...commands, fix)))).toEqual([
      [2, 1, 0],
      [0, 1, 0],
      [1, 1, 3],
    ]);
  });

  test('must be one that the log has, about players who are in the match', () => {
    const match = begin(rules, [start(), ...TO_TURN, hit(0, 1, 1)]);
    const refusals = [step(9), step(-FIRST), step(0, hit(0, 3, 1))].map((command) => match.preview(command));
    expect(refusals).toMatchObject(
      ['no-such-step', 'no-such-step', 'no-such-player'].map((code) => ({ error: { code } })),
    );
  });
});

test('a Trophy that is corrected after the kill goes to the killer', () => {
  const commands = [
    start(3, { beast: beast(2) }),
    ...TO_TURN,
    hit(0, 'beast', 2),
    next,
    revise({ kind: 'trophy', trophy: 1 }),
  ];
  expect(miner(begin(rules, commands).state, 0).ledger).toEqual({ beast: 2, trophy: 1 });
});

test('a corrected figure leaves the Order open, so its return fire is still simultaneous', () => {
  const [late, early] = [
    turn(hit(0, 1, 1), has(1, { wounds: 1 }), hit(2, 1, 2)),
    turn(has(1, { wounds: 2 }), hit(0, 1, 1), hit(2, 1, 2)),
  ];
  expect([totals(late), view(late)]).toEqual([[1, 0, 2], view(early)]);
});

test('a correction that changes nothing asks nothing and rewrites nothing, whatever has been entered', () => {
  const property = fc.property(seeds, (seed) => {
    const match = playOn(begin(rules, driver.start()), driver, seed, 120);
    if (rules.standing(match.state).status !== 'unfinished') match.undo();
    const { corrected: _, ...before } = match.state.context;
    const result = match.submit(revise({ kind: 'card', target: 0, figures: { evade: 10 } }));
    expect(result.ok && result.value.rewritten).toEqual({});
    expect(match.state.context).toEqual({ ...before, corrected: expect.anything() });
  });
  fc.assert(property, { ...SEEDED, numRuns: Number(process.env.FUZZ_RUNS ?? 8) });
});
