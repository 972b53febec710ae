import type { Action } from '../../../machines/tag-team/actions';
import { FIRST_GAME } from '../../../machines/tag-team/boards';
import { GAME_ID, RULES_VERSION, type Command } from '../../../machines/tag-team/events';

const EXCALIBUR = 0;
const KNIGHT = 1;
const PERCEVAL = 2;
const DRAGON = 3;

const advance: Command = { type: 'advance' };

function turn(...actions: Action[]): Command[] {
  return [...actions.map((action): Command => ({ type: 'enter', action })), advance];
}

const scale: Action = { kind: 'counter', target: DRAGON, counter: 0, amount: 1 };
const maskDown: Action = { kind: 'counter', target: KNIGHT, counter: 0, amount: -1 };
const questingKnight: Action = { kind: 'attack', by: PERCEVAL, target: EXCALIBUR, boost: 0 };
const greenwoodSap: Action[] = [
  { kind: 'immune', target: KNIGHT },
  maskDown,
  { kind: 'refill', target: KNIGHT, late: true },
];

/** The rulebook's first-game teams, two Turns into Round 3. */
export function sample(): Command[] {
  return [
    {
      type: 'start',
      game: GAME_ID,
      rulesVersion: RULES_VERSION,
      players: [
        { id: 'sample-amy', name: 'Amy' },
        { id: 'sample-zara', name: 'Zara' },
      ],
      teams: FIRST_GAME,
      rulings: { scales: 'none', brokenBlade: 'ignored' },
    },
    ...turn(questingKnight, { kind: 'power', target: EXCALIBUR, amount: 1 }),
    ...turn(...greenwoodSap, scale),
    advance,
    ...turn(questingKnight, { kind: 'transfer', target: KNIGHT, amount: 1 }),
    ...turn(...greenwoodSap, scale),
    ...turn(
      { kind: 'damage', target: KNIGHT, amount: 2 },
      { kind: 'attack', by: DRAGON, target: KNIGHT },
      { kind: 'attack', by: KNIGHT, target: DRAGON, late: true },
      scale,
    ),
    advance,
    ...turn(questingKnight, { kind: 'power', target: EXCALIBUR, amount: 1 }),
    ...turn(
      { kind: 'attack', by: KNIGHT, target: PERCEVAL },
      { kind: 'attack', by: PERCEVAL, target: KNIGHT, boost: 0 },
      maskDown,
    ),
  ];
}
