import { GAME_ID, RULES_VERSION, type Command } from '../../../machines/own';

const next: Command = { type: 'next' };
const move = (seat: number, track: number, by: number): Command => ({ type: 'move', seat, track, by });

/** A made-up game for four, in the second of its three rounds. */
export function sample(): Command[] {
  return [
    {
      type: 'start',
      game: GAME_ID,
      rulesVersion: RULES_VERSION,
      players: ['Amy', 'Bo', 'Carlos', 'Zara'].map((name) => ({ id: `sample-${name.toLowerCase()}`, name })),
      definitionId: 'sample',
      definition: {
        name: 'Harbour',
        players: [2, 4],
        wins: 'highest',
        rounds: 3,
        phases: [{ name: 'Tide' }, { name: 'Trade', turns: [] }],
        tracks: [
          { id: 'coins', name: 'Coins', start: 5, min: 0 },
          { id: 'ships', name: 'Ships', start: 1, min: 0, max: 6 },
        ],
        fields: [
          { id: 'cargo', name: 'Cargo', when: 'round' },
          { id: 'charts', name: 'Charts', when: 'end' },
        ],
        scores: [
          { name: 'Cargo', points: 'cargo' },
          { name: 'Coins', points: 'floor(coins / 3)' },
          { name: 'Largest fleet', points: 'ships > 0 && ships == highest(ships) ? 5 : 0' },
          { name: 'Charts', points: 'charts * charts' },
        ],
        tiebreaks: ['coins'],
      },
    },
    ...[4, -2, 7, 3].flatMap((coins, seat) => [next, move(seat, 0, coins)]),
    move(3, 1, 1),
    next,
    ...[6, 9, 4, 7].map((value, seat): Command => ({ type: 'enter', seat, field: 0, round: 1, value })),
    next,
    next,
    move(0, 0, 2),
    next,
    move(1, 0, 3),
  ];
}
