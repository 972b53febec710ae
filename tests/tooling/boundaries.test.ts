import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';

const IMPORTS = 'boundaries(imports)';
const GLOBALS = 'eslint(no-restricted-globals)';
const PROPERTIES = 'eslint(no-restricted-properties)';
const UNDEFINED = 'eslint(no-undef)';

/** A file, its text, and the rule that must object. With no rule, nothing may. */
const CASES: [file: string, code: string, rule?: string][] = [
  ['machines/tag-team/preact.ts', "import 'preact';", IMPORTS],
  ['machines/tag-team/idb.ts', "import 'idb';", IMPORTS],
  ['machines/kit/src.ts', "import '../../src/match/log';", IMPORTS],
  ['machines/kit/dom.ts', 'export const x = document.title;', UNDEFINED],
  ['machines/kit/crypto.ts', 'export const x = crypto.randomUUID();', UNDEFINED],
  ['machines/kit/global.ts', 'export const x = globalThis.crypto;', GLOBALS],
  ['machines/kit/clock.ts', 'export const x = Date.now();', GLOBALS],
  ['machines/kit/dice.ts', 'export const x = Math.random();', PROPERTIES],
  ['machines/kit/game.ts', "import '../tag-team/machine';", IMPORTS],
  ['machines/tag-raid/other.ts', "import '../the-raid/machine';", IMPORTS],
  ['machines/fourth/deep/other.ts', "export * from '../../fifth/machine';", IMPORTS],
  ['src/games/tag-team/other.ts', "export { x } from '../tag-raid/table';", IMPORTS],
  ['src/games/the-raid/rules.ts', "export const x = import('../../../machines/tag-team/machine');", IMPORTS],
  ['src/games/tag-team/inside.ts', "import '../../../machines/tag-team/view';", IMPORTS],
  ['src/games/own/deep/inside.ts', "export const x = import('../../../../machines/own/sums/index');", IMPORTS],
  ['src/players/old.ts', "import '../upgrade/players';", IMPORTS],
  ['src/screens/game.ts', "import '../games/tag-team/table';", IMPORTS],
  ['src/screens/folder.ts', "import '../games/tag-team';", IMPORTS],
  ['src/screens/computed.ts', 'export const x = import(`../games/${name}/table.ts`);', IMPORTS],
  ['src/ui/type.ts', "export type X = import('../../machines/tag-team/view').View;", IMPORTS],
  ['src/match/registry.ts', "import '../games/registry';", IMPORTS],
  ['src/match/screens.ts', "import '../screens/home';", IMPORTS],
  ['src/match/ui.ts', "import '../ui/button';", IMPORTS],
  ['src/ui/match.ts', "import '../match/log';", IMPORTS],
  ['src/ui/table.ts', "import '../table/keys';", IMPORTS],
  ['src/match/idb.ts', "import 'idb';", IMPORTS],
  ['src/screens/database.ts', "indexedDB.open('x');", GLOBALS],
  ['src/screens/window.ts', "window.indexedDB.open('x');", PROPERTIES],
  ['src/ui/hen.ts', "import { egg } from './egg'; export const hen = [egg];", 'import(no-cycle)'],
  ['src/ui/egg.ts', "import { hen } from './hen'; export const egg = [hen];", 'import(no-cycle)'],
  ['src/ui/untyped.ts', 'export function x() { return 1; }', 'typescript(explicit-function-return-type)'],

  ['machines/tag-team/fine.ts', "import 'xstate'; import '../kit/result'; export const x = Math.max(1, 2);"],
  ['src/games/tag-team/fine.ts', "import '../../../machines/tag-team'; import '../game'; import '../../ui/x';"],
  ['src/games/registry.ts', "export const x = [import('./fourth/table'), import('../../machines/fourth/index')];"],
  ['src/screens/fine.ts', "import '../games/registry'; import '../match/log';"],
  ['src/storage/fine.ts', "import 'idb'; indexedDB.open('x');"],
  ['tests/fine.ts', "import '../machines/tag-team/view'; export function x() { return Date.now(); }"],
];

let diagnostics: { filename: string; code: string }[];

beforeAll(() => {
  const root = mkdtempSync(join(tmpdir(), 'roundkeeper-lint-'));
  for (const [file, code] of CASES) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), code);
  }
  for (const file of ['.oxlintrc.json', 'tests/tooling/boundaries.js']) cpSync(file, join(root, file));
  const oxlint = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format', 'json'], { cwd: root, encoding: 'utf8' });
  rmSync(root, { recursive: true });
  diagnostics = JSON.parse(stdout).diagnostics;
}, 30_000);

test.for(CASES)('%s: %s', ([file, , rule]) => {
  const fired = diagnostics.filter(({ filename }) => filename === file).map(({ code }) => code);
  expect(fired).toEqual(rule ? [rule] : []);
});
