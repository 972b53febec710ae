import { strToU8, zipSync } from 'fflate';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { readBgStats } from '../../src/plays/bg-stats/read';
import { bgStatsFile } from '../../src/screens/share/bg-stats-file';
import { Summary } from '../../src/storage/rows';
import { bgStatsExport } from '../bench/plays';
import { mutateBytes, mutateJson } from '../support/mutate';
import { importPlays } from '../support/past-plays';
import { picker, type Pick } from '../support/play';
import { freshStorage } from '../support/storage';

freshStorage();

const RUNS = Number(process.env.FUZZ_RUNS ?? 100);
const PLAYS = 12;
const text = JSON.stringify(bgStatsExport(PLAYS, 2, Date.UTC(2026, 0)));

/** With the JSON that is inside texts laid open, so that it is changed too. The reader takes it either way. */
const opened = (json: string) =>
  JSON.stringify(
    JSON.parse(json, (key, value) => (/scoresheet|metaData/.test(key) && value ? JSON.parse(value) : value)),
  );

/** How many plays came of each mutation, or 0 where it was refused. Every play is read or counted. */
async function fuzz(mutate: (pick: Pick) => Uint8Array) {
  const counts = [];
  for (let seed = 1; seed <= RUNS; seed++) {
    const read = await readBgStats(mutate(picker(seed))).catch((cause) =>
      Promise.reject(new Error(`Seed ${seed}`, { cause })),
    );
    if (!read.ok) expect(read.error, `seed ${seed}`).toMatch(/^[A-Z].*\.$/);
    const { contents, leftOut = [] } = read.ok ? read.value : { contents: { matches: [] } };
    expect(
      leftOut.map(({ why }) => why),
      `seed ${seed}`,
    ).not.toContain('can’t be read');
    expect(
      contents.matches.filter(({ summary }) => !v.is(Summary, summary)),
      `seed ${seed}`,
    ).toEqual([]);
    counts.push(contents.matches.length);
  }
  return counts;
}

test.each([
  ['an export', async () => text],
  ['our own export', async () => (await importPlays(text), (await bgStatsFile(0)).blob.text())],
])('odd values in %s cost at most the plays that they are in', async (_, make) => {
  const sound = opened(await make());
  expect(sound).toContain('"rows"');
  const counts = await fuzz((pick) => strToU8(mutateJson(sound, pick)));
  // Up to three values are changed, and one of them can be the whole list of plays.
  expect(counts.filter((count) => count > 0 && count < PLAYS - 3)).toEqual([]);
  expect(counts.filter((count) => count === PLAYS).length).toBeGreaterThan(0.9 * RUNS);
});

test.each([
  ['an export', strToU8(text)],
  ['a zip', zipSync({ 'export.json': strToU8(text) }, { mtime: Date.UTC(2026, 0) })],
])('damage to the bytes of %s gives sound plays or a refusal', async (_, bytes) => {
  expect(await fuzz((pick) => mutateBytes(bytes, pick))).toEqual(expect.arrayContaining([0, PLAYS]));
});
