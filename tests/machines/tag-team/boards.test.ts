import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Board } from '../../../machines/tag-team/boards/board';
import { BOARDS } from '../../../machines/tag-team/boards/catalogue';
import {
  advance,
  attack,
  board,
  counter,
  damage,
  DEFAULTS,
  heal,
  late,
  outcomeOf,
  play,
  power,
  set,
  start,
  token,
  turn,
  type Case,
} from './support';

test('all 18 boards fit the schema and start as printed', () => {
  expect(v.parse(v.array(Board), BOARDS)).toEqual(BOARDS);
  const starts = BOARDS.map(({ id }) => {
    const [fighter] = play([start([id])]).context.fighters;
    return `${id} ${fighter?.hp}/${fighter?.power}`;
  });
  expect(starts.join(', ')).toBe(
    'excalibur 7/0, green-knight 14/1, perceval 15/0, dragon 20/2, merlin 14/2, morgan 15/1, bodvar 11/3, ' +
      'wong-fei-hung 17/2, joan 18/1, ching-shih 14/2, golem 25/1, mordred 19/0, shango 15/0, milady 16/1, ' +
      'mephisto 13/1, maman-brijit 16/2, fey-folk 0/0, wild-bunch 5/1',
  );
});

test('a board is refused when it points at something that it lacks', () => {
  expect(v.is(Board, { ...board('excalibur'), faces: board('excalibur').faces.slice(0, 1) })).toBe(false);
  expect(v.is(Board, { ...board('mephisto'), tokens: [] })).toBe(false);
});

// The Fighter under test is at place 0, with Mordred (19 HP, 0 Power) as Partner and Morgan (15 HP, 1 Power) at place 2.
function row(
  id: string,
  name: string,
  commands: Case['commands'],
  expected: Case['expected'],
  rest: Partial<Case> = {},
): Case {
  return { name: `${id}: ${name}`, ids: [id, 'mordred', 'morgan'], commands, expected, step: 'fight', ...rest };
}
const ko = { step: 'ko' };
const broken = turn(damage(0, 9));
const ruled = (rulings: Case['rulings']) => ({ rulings: { ...DEFAULTS, ...rulings } });
const held = (...counts: number[]) => ({ 0: { tokens: [{ held: counts }] } });

test.each([
  row('excalibur', 'flips and keeps its Power', [set('power', 0, 2), ...broken], { 0: { face: 1, power: 2 } }),
  row('excalibur', 'flips from a corrected 0', [set('hp', 0, 0), advance], { 0: { face: 1 } }),
  row('excalibur', 'broken, ignores loss', [...broken, ...turn(damage(0, 3))], { 1: { hp: 19 } }),
  row(
    'excalibur',
    'broken, passes loss on',
    [...broken, ...turn(damage(0, 3), attack(2, 0))],
    { 1: { hp: 15 } },
    ruled({ brokenBlade: 'partner' }),
  ),
  ...[
    [13, 0],
    [12, 1],
    [10, 1],
    [9, 2],
    [7, 2],
    [6, 3],
    [4, 3],
    [3, 4],
    [2, 4],
    [1, 8],
  ].map(([hp = 0, bonus = 0]) =>
    row('green-knight', `+${bonus} at ${hp}`, [set('hp', 0, hp), ...turn(attack(0, 2))], {
      0: { power: 1 },
      2: { hp: 14 - bonus },
    }),
  ),
  row('green-knight', 'strikes back from his new space', turn(damage(0, 20), late(attack(0, 2))), {
    0: { hp: 1 },
    2: { hp: 6 },
  }),
  row('green-knight', 'the Mask pushes the marker', turn(counter(0, -2)), { 0: { hp: 12, counters: [13] } }),
  row('green-knight', 'the Mask pushes after the movement', turn(counter(0, -1), damage(0, 1)), { 0: { hp: 13 } }),
  row('green-knight', 'the maximum never goes under 1', turn(counter(0, -30)), { 0: { hp: 1, counters: [2] } }),
  row(
    'green-knight',
    'The Greenwood Sap',
    [
      set('hp', 0, 1),
      ...turn({ kind: 'immune', target: 0 }, attack(2, 0), counter(0, -1), late({ kind: 'refill', target: 0 })),
    ],
    { 0: { hp: 13 } },
  ),
  row(
    'green-knight',
    'immunity entered late covers the Turn',
    turn(damage(0, 5), late({ kind: 'immune', target: 0 })),
    { 0: { hp: 14 } },
  ),
  row('perceval', 'Count includes the card revealed', [...turn(attack(0, 2, 0)), ...turn(attack(0, 2, 0))], {
    0: { counters: [2] },
    2: { hp: 12 },
  }),
  row('perceval', 'a card counted by hand counts once', turn(attack(0, 2, 0), counter(0, 1)), {
    0: { counters: [1] },
    2: { hp: 14 },
  }),
  row(
    'perceval',
    'Count resets each Round',
    [...turn(counter(0, 2)), { type: 'clock', hand: 'turns', value: 1 }, advance],
    { 0: { counters: [0] } },
  ),
  row('dragon', 'Scales end at 5', turn(counter(0, 9)), { 0: { counters: [5] } }),
  row(
    'dragon',
    'Dragonfire',
    [set('counter', 0, 3), ...turn(attack(0, 2, 0), late({ kind: 'reset', target: 0, counter: 0 }))],
    { 0: { counters: [0] }, 2: { hp: 10 } },
  ),
  row('dragon', 'Scales do nothing', [set('counter', 0, 2), ...turn(attack(2, 0), damage(0, 2))], {
    0: { hp: 17, counters: [2] },
  }),
  row(
    'dragon',
    'Scales are discarded',
    [set('counter', 0, 2), ...turn(attack(2, 0), damage(0, 2))],
    { 0: { hp: 19, counters: [0] } },
    ruled({ scales: 'discard' }),
  ),
  row(
    'dragon',
    'Scales lower only the Attack',
    [set('counter', 0, 2), ...turn(attack(2, 0), damage(0, 2))],
    { 0: { hp: 18, counters: [2] } },
    ruled({ scales: 'reduce' }),
  ),
  row('merlin', 'a Stop at 7', turn(damage(0, 14)), { 0: { hp: 7 } }),
  row('morgan', 'holds the Crow', turn(token(0, 0, 1)), held(1, 0, 0, 0), { ids: ['morgan'] }),
  row('bodvar', 'gains Power at 6', turn(damage(0, 6)), { 0: { hp: 5, power: 4 } }),
  row('bodvar', 'becomes the Bear before the end check', turn(counter(0, 7), damage(0, 11)), {
    0: { face: 1, power: 6, hp: 6 },
  }),
  row('bodvar', 'the Bear has at most 15', turn(counter(0, 7), power(0, 20)), { 0: { hp: 15 } }),
  row('bodvar', 'Rage corrected to 7 flips him, once', [set('counter', 0, 7), advance, advance], {
    0: { face: 1, power: 6, hp: 6 },
  }),
  row('wong-fei-hung', 'has two tokens', turn(token(0, 2, 1), token(0, 3, 4)), held(0, 0, 1, 1)),
  row('joan', 'the dial pays and wraps', turn(counter(0, 6)), { 0: { counters: [2], power: 3 }, 1: { power: 1 } }),
  row('ching-shih', 'Ships end at 20', turn(counter(0, 25)), { 0: { counters: [20] } }),
  row('golem', 'icons fire when passed', turn(damage(0, 15), token(0, 1, 1)), {
    0: { power: 4, tokens: [{ held: [0, 1, 0, 0] }] },
  }),
  row('golem', 'icons fire going up, but not when left', [set('hp', 0, 15), ...turn(heal(0, 5))], { 0: { power: 2 } }),
  row('mordred', 'is KO under 1', turn(damage(0, 19)), { 0: { hp: 0 } }, { ids: ['mordred'], ...ko }),
  row('shango', 'only one opponent burns', turn(token(0, 2, 4), token(0, 3, 4)), held(0, 0, 0, 4)),
  row('shango', 'five Aflame on one Fighter lose', turn(token(0, 2, 5)), { 2: { hp: 15 } }, ko),
  row('milady', 'a Stop at 1', turn(damage(0, 16)), { 0: { hp: 1 } }),
  row('mephisto', 'the Serpent turns at 8', turn(damage(0, 6)), {
    0: { tokens: [{ held: [1, 0, 0, 0], turned: true }] },
  }),
  row('maman-brijit', 'is KO on −1', turn(damage(0, 17)), { 0: { hp: -1 } }, ko),
  row('maman-brijit', 'returns from −2', turn(damage(0, 25)), { 0: { hp: 4, power: 3 } }),
  row('maman-brijit', 'corrected to −2, returns before a Heal', [set('hp', 0, -2), ...turn(heal(0, 1))], {
    0: { hp: 5, power: 3 },
  }),
  row('maman-brijit', 'corrected to −2, returns before a hit', [set('hp', 0, -2), ...turn(damage(0, 3))], {
    0: { hp: 1, power: 3 },
  }),
  row('fey-folk', 'the Fairy pays the Partner', [set('face', 0, 0)], {
    0: { hp: 3, power: 0, counters: [1] },
    1: { power: 1 },
  }),
  row('fey-folk', 'the Gnome has no KO space', [set('face', 0, 1), ...turn(damage(0, 9))], {
    0: { hp: 0 },
    1: { power: 1 },
  }),
  row('fey-folk', 'the Elf pays itself each time', [set('face', 0, 2), ...turn(damage(0, 1), late(heal(0, 1)))], {
    0: { hp: 5, power: 2 },
  }),
  row('wild-bunch', 'every space is a Stop', turn(damage(0, 9)), { 0: { hp: 4 }, 1: { power: 1 } }),
  row('wild-bunch', 'the Sheriff changes hands', [...turn(token(0, 1, 1)), ...turn(token(0, 3, 1))], held(0, 0, 0, 1)),
])('$name', (example) => {
  expect(outcomeOf(example)).toMatchObject({ step: example.step, ...example.expected });
});

test('Milady is reminded of each Scheme that she passes', () => {
  const { lastTurn } = play([start(['milady']), ...turn(damage(0, 8))]).context;
  expect(lastTurn?.reports[0]?.notes.map(({ kind }) => kind)).toEqual(['scheme-due', 'scheme-due']);
});
