import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { rulesOf } from '../../src/games/registry';
import { readFile } from '../../src/backup/read-file';
import { openMatch } from '../../src/match/matches';
import { Summary } from '../../src/storage/rows';
import { backupText, everything, importFile, switchPhone } from '../support/backup';
import { mutateBytes, mutateJson } from '../support/mutate';
import { picker } from '../support/play';
import { freshStorage } from '../support/storage';

freshStorage();

const RUNS = Number(process.env.FUZZ_RUNS ?? 300);
const backup = JSON.parse(readFileSync(new URL('../saved/v1-backup.json', import.meta.url), 'utf8'));
const short = backup.matches.filter(({ entries }: any) => entries.length <= 40);

/** Imports the file, and tells how it ended. Whatever comes in must be listable, and must survive its own backup. */
async function outcomeOf(file: string) {
  const contents = readFile(file);
  if (!contents.ok) {
    expect(contents.error).toMatch(/^This .*\.$/s);
    return 'refused';
  }
  await switchPhone();
  const { matches } = await importFile(file);
  for (const { summary } of matches) {
    expect(v.is(Summary, summary)).toBe(true);
    const opened = await openMatch(summary.id, rulesOf);
    expect(opened.ok).toBe(!summary.damaged);
    if (opened.ok) opened.value.match.rules.view(opened.value.match.state);
  }
  const held = await everything();
  await importFile(await backupText(held));
  expect((await everything()).matches).toHaveLength(held.matches.length);
  return matches.some(({ summary }) => summary.damaged) ? 'damaged' : 'whole';
}

test('a mutated backup is imported or refused, and never crashes', async () => {
  const outcomes = new Set();
  for (let seed = 1; seed <= RUNS; seed++) {
    const pick = picker(seed);
    const [matches, records] = [[short[pick(short.length)]], [backup.records[pick(backup.records.length)]]];
    const text = JSON.stringify({ ...backup, matches, records });
    const file =
      seed % 4 === 0 ? new TextDecoder().decode(mutateBytes(Buffer.from(text), pick)) : mutateJson(text, pick);
    outcomes.add(await outcomeOf(file).catch((cause) => Promise.reject(new Error(`Seed ${seed}`, { cause }))));
  }
  expect(outcomes).toEqual(new Set(['refused', 'damaged', 'whole']));
});
