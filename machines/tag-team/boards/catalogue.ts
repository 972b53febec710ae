import type { Board, Box, Counter, Icon, Teams, Track } from './board';
import { withSpecialRules } from './special-rules';

function track(max: number, marks: Partial<Track> = {}): Track {
  return { max, floor: 0, ko: [0], stops: [], icons: [], temporaryPower: [], ...marks };
}

function gain(at: number, amount = 1, to: 'self' | 'partner' = 'self'): Icon {
  return { at, effect: { kind: 'power', amount, to } };
}

function flip(at: number): Icon {
  return { at, effect: { kind: 'flip', face: 1 } };
}

function counter(name: string, max: number, traits: Partial<Counter> = {}): Counter {
  return { id: name.toLowerCase(), name, min: 0, max, start: 0, triggers: [], ...traits };
}

type Printed = Pick<Board, 'id' | 'name' | 'hue' | 'power'> & Partial<Board>;

function boardIn(box: Box): (printed: Printed, health?: Track) => Board {
  return (printed, health) => ({
    box,
    faces: health ? [{ name: printed.name, track: health }] : [],
    counters: [],
    tokens: [],
    ...printed,
  });
}

const legacy = boardIn('arthurs-legacy');
const firstBox = boardIn('first-box');

const excalibur = legacy({
  id: 'excalibur',
  name: 'Excalibur',
  hue: 80,
  power: 0,
  faces: [
    { name: 'Excalibur', track: track(7, { ko: [], icons: [flip(0)] }) },
    { name: 'Broken Blade', track: null },
  ],
});

const greenKnight = legacy(
  {
    id: 'green-knight',
    name: 'Green Knight',
    hue: 150,
    power: 1,
    counters: [counter('Mask', 15, { min: 2, start: 15, capsHp: true })],
  },
  track(14, {
    stops: [1],
    temporaryPower: [
      { low: 10, high: 12, amount: 1 },
      { low: 7, high: 9, amount: 2 },
      { low: 4, high: 6, amount: 3 },
      { low: 2, high: 3, amount: 4 },
      { low: 1, high: 1, amount: 8 },
    ],
  }),
);

// Count tops out at 11: he has ten cards, and one of them counts twice.
const perceval = legacy(
  {
    id: 'perceval',
    name: 'Perceval',
    hue: 250,
    power: 0,
    counters: [counter('Count', 11, { boostsAttacks: true, countsCards: true })],
  },
  track(15),
);

const dragon = legacy(
  {
    id: 'dragon',
    name: 'The Dragon',
    hue: 27,
    power: 2,
    counters: [counter('Scales', 5, { boostsAttacks: true, mayProtect: true })],
  },
  track(20),
);

/** Model-transcribed from images of the boards, as the rulebook prints none. The hues are our own. */
export const BOARDS: readonly Board[] = [
  excalibur,
  greenKnight,
  perceval,
  dragon,
  legacy({ id: 'merlin', name: 'Merlin', hue: 198, power: 2 }, track(14, { stops: [7] })),
  legacy(
    {
      id: 'morgan',
      name: 'Morgan',
      hue: 310,
      power: 1,
      tokens: [{ id: 'crow', name: 'Crow', count: 1, holders: 'anyone' }],
    },
    track(15),
  ),
  firstBox({
    id: 'bodvar',
    name: 'Bödvar',
    hue: 238,
    power: 3,
    faces: [
      { name: 'Bödvar', track: track(11, { icons: [gain(6)] }) },
      { name: 'The Bear', track: track(15, { startsAtPower: true }) },
    ],
    counters: [counter('Rage', 7, { triggers: [gain(7, 3), flip(7)] })],
  }),
  firstBox(
    {
      id: 'wong-fei-hung',
      name: 'Wong Fei-Hung',
      hue: 172,
      power: 2,
      tokens: [{ id: 'concentration', name: 'Concentration', count: 2, holders: 'opponents' }],
    },
    track(17),
  ),
  firstBox(
    {
      id: 'joan',
      name: 'Joan',
      hue: 268,
      power: 1,
      counters: [counter('Dial', 4, { wrapsTo: 1, triggers: [gain(2), gain(4, 1, 'partner')] })],
    },
    track(18),
  ),
  firstBox({ id: 'ching-shih', name: 'Ching Shih', hue: 218, power: 2, counters: [counter('Ships', 20)] }, track(14)),
  firstBox(
    {
      id: 'golem',
      name: 'Golem',
      hue: 62,
      power: 1,
      tokens: [{ id: 'presence', name: 'Presence', count: 1, holders: 'anyone', startsHeld: true, shields: true }],
    },
    track(25, { icons: [gain(20), gain(15), gain(10)] }),
  ),
  firstBox({ id: 'mordred', name: 'Mordred', hue: 290, power: 0 }, track(19)),
  firstBox(
    {
      id: 'shango',
      name: 'Shango',
      hue: 42,
      power: 0,
      tokens: [{ id: 'aflame', name: 'Aflame', count: 5, holders: 'opponents', losesAt: 5, exclusive: true }],
    },
    track(15),
  ),
  firstBox(
    { id: 'milady', name: 'Milady', hue: 345, power: 1, counters: [counter('Schemes', 11, { countsSchemes: true })] },
    track(16, {
      stops: [1],
      icons: [12, 8, 2].map((at) => ({ at, effect: { kind: 'scheme' } })),
    }),
  ),
  firstBox(
    {
      id: 'mephisto',
      name: 'Mephisto',
      hue: 8,
      power: 1,
      tokens: [
        { id: 'serpent', name: 'Serpent', count: 1, holders: 'self', twoSided: true, sides: ['Black', 'White'] },
      ],
    },
    track(13, { icons: [{ at: 8, effect: { kind: 'turn-token', token: 0 } }] }),
  ),
  firstBox(
    { id: 'maman-brijit', name: 'Maman Brijit', hue: 326, power: 2 },
    track(16, { floor: -2, ko: [0, -1], icons: [gain(-2), { at: -2, effect: { kind: 'return', hp: 4 } }] }),
  ),
  firstBox({
    id: 'fey-folk',
    name: 'The Fey Folk',
    hue: 128,
    power: 0,
    choosesFace: true,
    faces: [
      { name: 'Fairy', track: track(3, { ko: [], icons: [gain(3, 1, 'partner')] }) },
      { name: 'Gnome', track: track(4, { ko: [], icons: [gain(4, 1, 'partner')] }) },
      { name: 'Elf', track: track(5, { ko: [], icons: [gain(5)] }) },
    ],
    counters: [counter('Spirits', 4, { min: 1, start: 1, boostsAttacks: true, countsSpentTracks: true })],
  }),
  firstBox(
    {
      id: 'wild-bunch',
      name: 'The Wild Bunch',
      hue: 100,
      power: 1,
      partnerPower: 1,
      tokens: [{ id: 'sheriff', name: 'Sheriff', count: 1, holders: 'anyone', startsHeld: true }],
    },
    track(5, { stops: [4, 3, 2, 1] }),
  ),
];

export function printedBoard(id: string): Board | undefined {
  return BOARDS.find((board) => board.id === id);
}

/** Every Fighter on offer: the printed ones, as the players have edited them, then the home-made ones. */
export function allBoards(own: ReadonlyMap<string, Board>): Board[] {
  const homeMade = [...own.values()].filter(({ id }) => !printedBoard(id));
  return [...BOARDS.map((board) => withSpecialRules(own.get(board.id) ?? board, board)), ...homeMade];
}

/** Rulebook, Setup. */
export const FIRST_GAME: Teams = [
  [excalibur, greenKnight],
  [perceval, dragon],
];
