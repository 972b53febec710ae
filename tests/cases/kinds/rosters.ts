import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { Mark } from '../../../machines/the-raid/gangs/fighter';
import { readRoster } from '../../../src/games/the-raid/library/roster/read';

/** Besides `file`, a case has the gang's fields, or the `error` that the import screen must show. */
export function run({ file, error, ...gang }: { file: string; error?: string }, folder: string) {
  const read = readRoster(readFileSync(join(folder, file)));
  expect(read.ok ? undefined : read.error).toBe(error);
  if (!read.ok) return;
  const fighters = read.value.fighters.map((fighter) => ({
    ...fighter,
    status: Mark.options.findLast((mark) => fighter[mark]) ?? 'active',
  }));
  expect({ ...read.value, fighters }).toMatchObject(gang);
}
