import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { expect } from 'vitest';
import { Fighter, Mark } from '../../../machines/the-raid/gangs/fighter';
import { readRosterFile } from '../../../src/games/the-raid/library/roster/read';
import { BY_SHORT, profileOf } from '../../games/the-raid/profile';
import { expectsOneOf, listOf } from '../shape';

const Names = v.array(v.string());
/** Without the card's defaults, as only what a case gives is compared. */
const card = v.entriesFromList(Object.keys(Fighter.entries), v.unknown());
const Gang = v.partial(
  v.object({
    name: v.string(),
    type: v.string(),
    credits: v.number(),
    reputation: v.number(),
    stash: Names,
    turf: Names,
    prices: v.record(v.string(), v.number()),
    warnings: Names,
    fighters: listOf({
      ...card,
      profile: v.partial(v.object(v.entriesFromList(Object.keys(BY_SHORT), v.number()))),
      status: v.picklist([...Mark.options, 'active']),
    }),
  }),
);

/** Besides `file`, a case has the gang's fields, or the `error` that the import screen must show. */
export const Case = v.pipe(
  v.object({ file: v.string(), error: v.optional(v.string()), ...Gang.entries }),
  expectsOneOf('error', ...v.keyof(Gang).options),
  v.check(
    ({ file: _, error, ...gang }) => error === undefined || Object.keys(gang).length === 0,
    'a file that gives an "error" gives no gang to compare',
  ),
);

export async function run({ file, error, ...gang }: v.InferOutput<typeof Case>, folder: string) {
  const read = await readRosterFile(readFileSync(join(folder, file)));
  expect(read.ok ? undefined : read.error).toBe(error);
  if (!read.ok) return;
  const fighters = read.value.fighters.map((fighter) => ({
    ...fighter,
    profile: profileOf(fighter),
    status: Mark.options.findLast((mark) => fighter[mark]) ?? 'active',
  }));
  expect({ ...read.value, fighters }).toMatchObject(gang);
  // A characteristic that a profile leaves out must be unknown.
  for (const [place, { profile }] of (gang.fighters ?? []).entries()) {
    if (profile) expect(fighters[place]!.profile).toEqual(profile);
  }
}
