// Small files in BG Stats' format.
export const uuid = (kind: string, n: number) => `${kind}0000000-0000-4000-8000-${String(n).padStart(12, '0')}`;

const NAMES = ['Ann', 'Bo', 'Cy', 'Dee'];
export const ANONYMOUS = 9;

/** Seats for Ann, Bo, Cy and Dee in turn, unless one says who it is. */
export const seats = (...given: object[]) => ({
  playerScores: given.map((seat, index) => ({ playerRefId: index + 1, winner: false, ...seat })),
});

/** A file of these plays, each of which Ann won 10–5 against Bo unless it says otherwise. */
export function bgStats(plays: object[], game: object = {}, rest: object = {}) {
  return {
    players: [
      ...NAMES.map((name, index) => ({ id: index + 1, uuid: uuid('a', index + 1), name, isAnonymous: false })),
      { id: ANONYMOUS, uuid: uuid('a', ANONYMOUS), name: 'Anonymous player', isAnonymous: true },
    ],
    locations: [{ id: 1, uuid: uuid('b', 1), name: 'Café Nord' }],
    games: [
      { id: 1, uuid: uuid('c', 1), name: 'Night Ferry', bggId: 900_001, highestWins: true, ...game },
      { id: 2, uuid: uuid('c', 2), name: 'Night Ferry: Fog', bggId: 900_002, isExpansion: 1 },
    ],
    plays: plays.map((play, index) => ({
      uuid: uuid('d', index + 1),
      gameRefId: 1,
      playDate: '2026-03-01 19:30:00',
      modificationDate: '2026-03-01 21:00:00',
      ...seats({ score: '10', winner: true }, { score: '5' }),
      ...play,
    })),
    ...rest,
  };
}
