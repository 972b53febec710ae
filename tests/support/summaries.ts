import type { SeatedMatch } from '../../src/players/people';

type Place = [name: string, rank: number | null, ...tags: string[]];

/** A finished match of 25 minutes. Each player's id is their name in lower case. */
export function summary(places: Place[], rest: Partial<SeatedMatch> = {}): SeatedMatch {
  const startedAt = Date.UTC(2026, 0, 2, 23, 4, 5);
  return {
    id: 'm1',
    origin: 'm1',
    game: 'tag-team',
    status: 'finished',
    sample: false,
    startedAt,
    updatedAt: startedAt + 25 * 60_000,
    seats: places.map(([name, rank, ...tags], seat) => ({
      playerId: name.toLowerCase(),
      name,
      rank,
      tags,
      score: 7 - seat * 9,
    })),
    minutes: 25,
    head: 1,
    settled: false,
    ...rest,
  };
}
