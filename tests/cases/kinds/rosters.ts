import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { Mark } from '../../../machines/the-raid/gangs/fighter';
import { readRosterFile } from '../../../src/games/the-raid/library/roster/read';
import { profileOf } from '../../games/the-raid/profile';

/** Besides `file`, a case has the gang's fields, or the `error` that the import screen must show. */
export async function run({ file, error, ...gang }: any, folder: string) {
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
