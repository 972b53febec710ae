import { expect } from 'vitest';
import { readDefinition } from '../../../machines/own/definition';
import { blankTally, entered, moved, scoresOf } from '../../../machines/own/tally';

/** The players move in turn, one move each, which settles who went out first. */
export function run({ definition: json, players, totals, ranks }: any) {
  const read = readDefinition(json);
  if (!read.ok) throw new Error(JSON.stringify(read.error));
  const { definition } = read.value;
  const placeOf = (list: { id: string }[], wanted: string) => list.findIndex(({ id }) => id === wanted);
  let tally = blankTally(definition, players.length);

  const moves = players.flatMap(({ moves: own = {} }: any, seat: number) =>
    Object.entries<number[]>(own).flatMap(([id, steps]) => steps.map((by, turn) => ({ seat, id, by, turn }))),
  );
  for (const { seat, id, by } of moves.toSorted((a: any, b: any) => a.turn - b.turn)) {
    tally = moved(definition, tally, seat, placeOf(definition.tracks, id), by);
  }
  for (const [seat, { fields = {} }] of players.entries()) {
    for (const [id, given] of Object.entries<any>(fields)) {
      const entries = Array.isArray(given) ? given.map((value, place) => [place + 1, value]) : [[0, given]];
      for (const [round, value] of entries)
        tally = entered(tally, seat, placeOf(definition.fields, id), round, value ?? 0);
    }
  }

  const scores = scoresOf(read.value, tally);
  if (totals) expect(scores.map(({ total }) => total)).toEqual(totals.map((total: number) => expect.closeTo(total, 9)));
  if (ranks) expect(scores.map(({ rank }) => rank)).toEqual(ranks);
}
