import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { blankGang, Gang } from '../../../machines/the-raid/gangs/gang';
import { withImport } from '../../../src/games/the-raid/library/roster/imported';
import { readRosterFile } from '../../../src/games/the-raid/library/roster/read';
import { mutateBytes, mutateJson } from '../../support/mutate';
import { picker } from '../../support/play';

const RUNS = Number(process.env.FUZZ_RUNS ?? 500);
const fixture = (name: string) => readFileSync(new URL(`../../cases/${name}`, import.meta.url), 'utf8');
const bytesOf = (text: string, encoding?: BufferEncoding) => (pick: any) =>
  mutateBytes(Buffer.from(text, encoding), pick);

test.each([
  ['CSV', bytesOf(fixture('sump-rats.csv'))],
  ['UTF-16 CSV', bytesOf(`\ufeff${fixture('sump-rats.csv')}`, 'utf16le')],
  ['lines', bytesOf('Vex, Leader, 245\nOld Marn (Ganger) 95 cr\nPip\n')],
  ['YakTribe bytes', bytesOf(fixture('sump-rats.yaktribe.json'))],
  ['YakTribe values', (pick: any) => mutateJson(fixture('sump-rats.yaktribe.json'), pick)],
])('mutated %s gives a valid gang or a refusal', async (_, mutated) => {
  const outcomes = new Set();
  for (let seed = 1; seed <= RUNS; seed++) {
    const read = await readRosterFile(Buffer.from(mutated(picker(seed))));
    outcomes.add(read.ok);
    if (!read.ok) expect(read.error, `Seed ${seed}`).toMatch(/\w+ \w+/);
    else {
      const gang = withImport(blankGang('id', read.value.name ?? 'Gang'), read.value);
      expect(v.safeParse(Gang, gang).issues, `Seed ${seed}`).toBeUndefined();
      expect(gang.fighters).toHaveLength(read.value.fighters.length);
    }
  }
  expect(outcomes).toEqual(new Set([true, false]));
});
