import { expect } from 'vitest';
import { rules } from '../../../machines/own';
import { next, play, start, view } from '../../machines/own/support';

/** The figures go in during the last round. The players move in turn, which settles who went out first. */
export function run({ definition, players, totals, ranks }: any) {
  let state = play(rules.initial, start(definition, players.length));
  const { tracks, fields: counted } = view(state).definition;
  const placeOf = (list: { id: string }[], wanted: string) => list.findIndex(({ id }) => id === wanted);
  const entries = players.flatMap(({ fields }: any, seat: number) =>
    Object.entries<any>(fields ?? {}).flatMap(([id, given]) => {
      const field = placeOf(counted, id);
      const rounds =
        counted[field]?.when === 'round' ? [given].flat().map((value, place) => [place + 1, value]) : [[0, given]];
      return rounds.map(([round, value]) => ({ type: 'enter', seat, field, round, value: value ?? 0 }));
    }),
  );
  const moves = players.flatMap(({ moves: own }: any, seat: number) =>
    Object.entries<number[] | null>(own ?? {}).flatMap(([id, steps]) =>
      (steps ?? []).map((by, turn) => ({ type: 'move', seat, track: placeOf(tracks, id), by, turn })),
    ),
  );
  const lastRound = Math.max(0, ...entries.map(({ round }: any) => round));
  while (view(state).round < lastRound) state = play(state, next);
  state = play(state, ...moves.toSorted((a: any, b: any) => a.turn - b.turn), ...entries);

  const { seats } = view(state);
  if (totals) expect(seats.map(({ total }) => total)).toEqual(totals.map((total: number) => expect.closeTo(total, 9)));
  if (ranks) expect(seats.map(({ rank }) => rank)).toEqual(ranks);
}
