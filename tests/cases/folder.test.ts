import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readFolder } from './folder';

const GOOD = { 'a.rosters.json': '{"cases": [{"file": "gang.json"}]}', 'gang.json': '{}', 'README.md': '' };

test.each<[string, Record<string, string>, string[]]>([
  ['one kind, with its data and a README', GOOD, []],
  ['an unknown kind', { ...GOOD, 'b.duels.json': '{"cases": [{}]}' }, ['b.duels.json is of an unknown kind']],
  ['a damaged file', { ...GOOD, 'b.odds.json': '{' }, ['b.odds.json is not']],
  ['a stray key', { ...GOOD, 'b.odds.json': '{"cases": [{}], "casse": []}' }, ['"casse"']],
  ['a file with no case', { ...GOOD, 'b.odds.json': '{"cases": []}' }, ['b.odds.json holds no case']],
  ['no file', {}, ['No case was found']],
])('a folder with %s', (_, files, problems) => {
  const folder = mkdtempSync(join(tmpdir(), 'cases-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  expect(readFolder(folder, ['rosters', 'odds']).problems).toEqual(
    problems.map((text) => expect.stringContaining(text)),
  );
});
