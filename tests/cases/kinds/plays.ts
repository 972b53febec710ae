import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { expect } from 'vitest';
import { outcomeOf } from '../../../machines/kit/standing';
import { switchPhone } from '../../support/backup';
import { importPlays, storedPlay } from '../../support/past-plays';
import { listOf } from '../shape';

/** `plays` has every play of the file, in its order. */
export const Case = v.object({
  file: v.string(),
  plays: listOf({
    date: v.string(),
    game: v.string(),
    scores: v.array(v.nullable(v.number())),
    won: v.array(v.boolean()),
  }),
});

/** Imports the file on an empty phone, and compares what is then stored. */
export async function run({ file, plays }: v.InferOutput<typeof Case>, folder: string) {
  await switchPhone();
  const { matches } = await importPlays(readFileSync(join(folder, file)));
  const stored = await Promise.all(matches.map(({ summary }) => storedPlay(summary.id)));
  const read = stored.map(({ summary: { seats }, play }) => ({
    date: play.date.slice(0, 10),
    game: play.game.title,
    scores: seats.map(({ score }) => score),
    won: seats.map((seat) => outcomeOf(seats, seat) === 'win'),
  }));
  expect(read).toMatchObject(plays);
}
