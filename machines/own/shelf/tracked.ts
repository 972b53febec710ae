// Games whose figures move during play.
import { count, line, type Shelf } from './parts';

const TURNS = [{ name: 'Turn', turns: [] }];

export const TRACKED: Shelf = {
  commander: {
    name: 'Commander',
    players: [2, 6],
    wins: 'last-standing',
    ties: 'draw',
    role: 'Commander',
    phases: TURNS,
    tracks: [
      { id: 'life', name: 'Life', start: 40, out: 0 },
      { id: 'poison', name: 'Poison', min: 0, out: 10 },
      {
        id: 'commanderDamage',
        name: 'Commander damage',
        min: 0,
        out: 21,
        perOpponent: 2,
        moves: { track: 'life', by: -1 },
      },
    ],
    scores: [line('Life', 'life')],
  },
  'king-of-tokyo': {
    name: 'King of Tokyo',
    about: 'Entering Tokyo gives 1 point, and starting a turn there gives 2.',
    players: [2, 6],
    wins: 'last-standing',
    role: 'Monster',
    phases: TURNS,
    tracks: [
      { id: 'health', name: 'Health', start: 10, min: 0, out: 0, upTo: 'limit' },
      { id: 'points', name: 'Points', min: 0 },
      { id: 'energy', name: 'Energy', min: 0 },
      { id: 'limit', name: 'Health limit', start: 10, min: 1 },
    ],
    scores: [line('Points', 'points')],
    victories: [{ name: '20 points', holds: 'points >= 20', ask: 'Has that monster survived the turn?' }],
  },
  catan: {
    name: 'Catan',
    about: 'Point cards stay secret until the end. To win with them, tap Finish and count them.',
    players: [3, 4],
    phases: TURNS,
    tracks: [
      { id: 'settlements', name: 'Settlements', start: 2, min: 0, max: 5 },
      { id: 'cities', name: 'Cities', min: 0, max: 4, moves: { track: 'settlements', by: -1 } },
      { id: 'longestRoad', name: 'Longest road', held: true },
      { id: 'largestArmy', name: 'Largest army', held: true },
    ],
    fields: [count('pointCards', 'Point cards', { max: 5 })],
    scores: [
      line('Settlements', 'settlements'),
      line('Cities', '2 * cities'),
      line('Longest road', '2 * longestRoad'),
      line('Largest army', '2 * largestArmy'),
      line('Point cards', 'pointCards'),
    ],
    checks: [{ holds: 'sum(pointCards) <= 5', warning: 'There are only 5 point cards between all players.' }],
    victories: [{ name: '10 points', holds: 'total >= 10', ask: 'A player wins only on their own turn.' }],
  },
};
