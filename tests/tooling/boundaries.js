// An oxlint plugin. The built-in import rules match a specifier's text, so they can't tell one game's folder from
// another's without listing every game. This one resolves the path, and a new game needs no edit here.
import { statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';

const REGISTRY = /^src\/games\/registry(\.ts)?$/;
const INDEX = /^machines\/[^/]+\/index(\.ts)?$/;
const UPGRADERS = /^src\/(records\/collection|backup\/inspect)\.ts$/;
const ENGINE = ['match', 'records', 'players', 'backup', 'statistics', 'evening', 'storage', 'sharing', 'club'].map(
  (name) => `src/${name}`,
);
const PURE_PACKAGES = /^(xstate|valibot|jsep)(\/|$)/;

const within = (path, ...folders) => folders.some((folder) => `${path}/`.startsWith(`${folder}/`));

/** Any folder in machines/ or src/games/ is a game, except the shared kit. */
function gameOf(path) {
  const game = /^(?:machines|src\/games)\/([^/]+)\//.exec(path)?.[1];
  return game === 'kit' ? undefined : game;
}

function packageProblem(from, name) {
  if (within(from, 'machines') && !PURE_PACKAGES.test(name))
    return 'The rules are pure: only xstate, valibot and jsep.';
  if (/^idb(\/|$)/.test(name) && !within(from, 'src/storage')) return 'Only src/storage touches IndexedDB.';
  return undefined;
}

function fileProblem(from, to) {
  if (within(from, 'machines') && !within(to, 'machines')) return 'The rules import nothing outside machines/.';
  if (gameOf(to) && gameOf(to) !== gameOf(from) && !REGISTRY.test(from) && !within(from, 'src/upgrade')) {
    return gameOf(from) ? 'No game imports another.' : 'Shared code reaches a game only through the registry.';
  }
  if (gameOf(to) && within(to, 'machines') && within(from, 'src/games') && !INDEX.test(to)) {
    return 'Screens import a game’s rules only through its index.ts.';
  }
  if (within(to, 'src/upgrade') && !within(from, 'src/upgrade') && !UPGRADERS.test(from)) {
    return 'Only opening the database and reading a file run the upgrade.';
  }
  if (within(from, ...ENGINE) && (REGISTRY.test(to) || within(to, 'src/screens', 'src/table', 'src/ui'))) {
    return 'The engine is handed its rules, and never imports the registry, screens or ui.';
  }
  if (within(from, 'src/ui') && within(to, 'src/match', 'src/table', 'src/games', 'src/screens')) {
    return 'The controls in src/ui know nothing of matches.';
  }
  return undefined;
}

function create(context) {
  const inProject = (path) => relative(context.cwd, path).split(sep).join('/');
  const from = inProject(context.filename);

  function target(specifier) {
    const path = specifier.startsWith('/')
      ? resolve(context.cwd, `.${specifier}`)
      : resolve(dirname(context.filename), specifier);
    // Importing a folder means its index.
    return statSync(path, { throwIfNoEntry: false })?.isDirectory() ? `${inProject(path)}/index` : inProject(path);
  }

  function check({ source }) {
    if (!source) return;
    const specifier = source.value;
    let message;
    if (typeof specifier !== 'string') message = 'Import a plain string, so that the boundaries can be checked.';
    else if (/^[./]/.test(specifier)) message = fileProblem(from, target(specifier));
    else message = packageProblem(from, specifier);
    if (message) context.report({ node: source, message });
  }

  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
    TSImportType: check,
  };
}

export default { meta: { name: 'boundaries' }, rules: { imports: { create } } };
