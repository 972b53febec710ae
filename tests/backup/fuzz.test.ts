import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { gangRating, wealth } from '../../machines/the-raid/gangs/gang';
import { loadKinds, readLibrary } from '../../src/backup/kinds';
import { rulesOf } from '../../src/games/registry';
import { debtNotes } from '../../src/games/the-raid/wording/gangs';
import { readFile } from '../../src/backup/read-file';
import { openMatch } from '../../src/match/matches';
import { tallies, undoTallies } from '../../src/screens/backup/plan-words';
import { Summary } from '../../src/storage/rows';
import { questionWords, recordWords } from '../../src/ui/record-words';
import { backupText, everything, importFile, switchPhone, undoLastImport } from '../support/backup';
import { mutateBytes, mutateJson } from '../support/mutate';
import { oneOf, picker, type Pick } from '../support/play';
import { freshStorage } from '../support/storage';

freshStorage();

const RUNS = Number(process.env.FUZZ_RUNS ?? 300);
const saved = (name: string) => readFileSync(new URL(`../saved/${name}`, import.meta.url), 'utf8');
const backup = JSON.parse(saved('v1-backup.json'));
const short = backup.matches.filter(({ entries }: any) => entries.length <= 40);

/** Words every record and open question, as the screens do. */
async function showRecords() {
  const library = await readLibrary();
  const kindOf = await loadKinds(rulesOf, library);
  for (const { game, kind, history } of library.all()) {
    const fold = history.fold(kindOf(game, kind));
    for (const [id, value] of fold.values as Map<string, any>) {
      expect(recordWords({ kind, id, value })).toBeTypeOf('string');
      if (game === 'the-raid' && kind === 'gang')
        expect([gangRating(value), wealth(value), debtNotes(value)]).not.toContain(NaN);
    }
    for (const question of fold.questions)
      if ('path' in question) questionWords(question, fold.root(question.record), fold.values);
  }
}

/** Imports the file after any `earlier` one, and tells how it ended. What comes in must show, and survive its own backup. */
async function outcomeOf(file: string, earlier?: string) {
  const contents = readFile(file);
  if (!contents.ok) {
    expect(contents.error).toMatch(/^This .*\.$/s);
    return 'refused';
  }
  await switchPhone();
  if (earlier) await importFile(earlier);
  const plan = await importFile(file);
  const { matches } = plan;
  tallies(plan);
  await showRecords();
  for (const { summary } of matches) {
    expect(v.is(Summary, summary)).toBe(true);
    const opened = await openMatch(summary.id, rulesOf);
    expect(opened.ok).toBe(!summary.damaged);
    if (opened.ok) opened.value.match.rules.view(opened.value.match.state);
  }
  const held = await everything();
  const text = await backupText(held);
  // No record may swell to many times the size of its changes.
  expect(text.length).toBeLessThan(100_000 + 20 * (file.length + (earlier?.length ?? 0)));
  undoTallies(await undoLastImport());
  await importFile(text);
  expect((await everything()).matches).toHaveLength(held.matches.length);
  const isDamaged =
    matches.some(({ summary }) => summary.damaged) || plan.records.some(({ outcome }) => outcome === 'unsound');
  return isDamaged ? 'damaged' : 'whole';
}

/** Tries a mutation of the file that `make` gives for each seed. With `meets`, half go to a phone that has the sound file. */
async function fuzz(make: (pick: Pick) => object, meets = false) {
  const outcomes = new Set();
  for (let seed = 1; seed <= RUNS; seed++) {
    const pick = picker(seed);
    const text = JSON.stringify(make(pick));
    const file =
      seed % 4 === 0 ? new TextDecoder().decode(mutateBytes(Buffer.from(text), pick)) : mutateJson(text, pick);
    const outcome = outcomeOf(file, meets && pick(2) ? text : undefined);
    outcomes.add(await outcome.catch((cause) => Promise.reject(new Error(`Seed ${seed}`, { cause }))));
  }
  return outcomes;
}

test('a mutated backup of the first release is imported or refused, and never crashes', async () => {
  const outcomes = await fuzz((pick) => ({
    ...backup,
    matches: [oneOf(short, pick)],
    records: [oneOf(backup.records, pick)],
  }));
  expect(outcomes).toEqual(new Set(['refused', 'damaged', 'whole']));
});

test('mutated changes are imported or refused, and never crash', async () => {
  for (const name of ['v2-the-raid-post-battle.json', 'v2-own-games.json', 'two-phones/v2-cards-phone-a.json'])
    await importFile(saved(name));
  const file = JSON.parse(await backupText());
  const records = file.records.map(({ value: _, ...record }: any) => record);
  const gangs = records.filter(({ kind }: any) => kind === 'gang');
  const outcomes = await fuzz(
    (pick) => ({ ...file, matches: [], records: pick(2) ? gangs : [oneOf(records, pick)] }),
    true,
  );
  expect(outcomes).toEqual(new Set(['refused', 'damaged', 'whole']));
});

test('a change to a place that is nested too deeply is refused', async () => {
  const path = Array.from({ length: 20_000 }, () => 'a');
  const changes = [{ id: 'c', at: 0, records: ['r'], seen: [], set: [{ path, holds: 'fields' }] }];
  const file = await backupText({ matches: [], records: [{ game: 'own', kind: 'definition', id: 'r', changes }] });
  expect(readFile(file)).toEqual({ ok: false, error: expect.stringContaining('records.0.changes.0.set.0.path') });
});
