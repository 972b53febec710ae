// jsep parses a formula. Only the parts that the format lists are turned into arithmetic, and nothing is run as code.
import jsep from 'jsep';
import { at, clamp, sum } from '../kit/lists';
import { fail, ok, type Result } from '../kit/result';

export const FORMULA_LIMIT = 500;
const NESTING_LIMIT = 20;

export type FormulaFault =
  | { readonly code: 'empty' | 'not-one-formula' }
  | { readonly code: 'too-long' | 'too-deep'; readonly limit: number }
  /** `at` counts characters from 0. */
  | { readonly code: 'syntax'; readonly at: number }
  | { readonly code: 'unknown-name' | 'unknown-function' | 'not-allowed'; readonly text: string }
  | { readonly code: 'wrong-count'; readonly text: string; readonly takes: Takes | 'id' };

/** How many values a function takes: exactly one, at least one, or at least two. */
type Takes = 'one' | 'several' | 'two-or-more';

/** What a formula knows of one player. */
export interface PlayerFigures {
  readonly values: ReadonlyMap<string, number>;
  /** The fields that aren't blank. */
  readonly written?: ReadonlySet<string>;
  readonly team: number;
  /** False for a player who isn't at the table, whom the functions that compare players leave out. */
  readonly isPresent: boolean;
}

export type Figures = readonly PlayerFigures[];

/** Computes every player's value in one call, so that nested `highest` calls aren't recomputed for each player. */
export type Formula = (players: Figures) => number[];

/** Compares two numbers, and treats a difference as small as a floating-point error as a tie. */
export function compare(a: number, b: number): number {
  return Math.abs(a - b) < 1e-9 ? 0 : a - b;
}

function wholeIfClose(value: number): number {
  return compare(value, Math.round(value)) === 0 ? Math.round(value) : value;
}

const isZero = (value: number): boolean => compare(value, 0) === 0;

const OPERATORS = new Map<string, (a: number, b: number) => number | boolean>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => (isZero(b) ? 0 : a / b)],
  ['%', (a, b) => (isZero(b) ? 0 : a - b * Math.floor(wholeIfClose(a / b)))],
  ['<', (a, b) => compare(a, b) < 0],
  ['<=', (a, b) => compare(a, b) <= 0],
  ['>', (a, b) => compare(a, b) > 0],
  ['>=', (a, b) => compare(a, b) >= 0],
  ['==', (a, b) => compare(a, b) === 0],
  ['!=', (a, b) => compare(a, b) !== 0],
  ['&&', (a, b) => !isZero(a) && !isZero(b)],
  ['||', (a, b) => !isZero(a) || !isZero(b)],
]);

/** One player's values in a call, and the first of them for everyone at the table and for the player's team. */
interface Call {
  readonly value: number;
  readonly rest: readonly number[];
  readonly all: readonly number[];
  readonly team: () => readonly number[];
}

const ahead = ({ value, all }: Call): number =>
  all.reduce((count, other) => count + Number(compare(other, value) > 0), 0);
const level = ({ value, all }: Call): number =>
  all.reduce((count, other) => count + Number(compare(other, value) === 0), 0);

const FUNCTIONS = new Map<string, readonly [Takes, (call: Call) => number]>([
  ['min', ['several', ({ value, rest }) => Math.min(value, ...rest)]],
  ['max', ['several', ({ value, rest }) => Math.max(value, ...rest)]],
  ['floor', ['one', ({ value }) => Math.floor(wholeIfClose(value))]],
  ['ceil', ['one', ({ value }) => Math.ceil(wholeIfClose(value))]],
  ['abs', ['one', ({ value }) => Math.abs(value)]],
  ['pick', ['two-or-more', ({ value, rest }) => at(rest, clamp(Math.floor(wholeIfClose(value)), 0, rest.length - 1))]],
  ['steps', ['two-or-more', ({ value, rest }) => rest.filter((step) => compare(value, step) >= 0).length]],
  ['highest', ['one', ({ all }) => Math.max(...all)]],
  ['lowest', ['one', ({ all }) => Math.min(...all)]],
  ['sum', ['one', ({ all }) => sum(all)]],
  ['team', ['one', ({ team }) => sum(team())]],
  ['ahead', ['one', ahead]],
  ['level', ['one', level]],
  ['share', ['two-or-more', (call) => sum(call.rest.slice(ahead(call), ahead(call) + level(call))) / level(call)]],
]);

export const FUNCTION_NAMES = [...FUNCTIONS.keys(), 'written'];

/** A value is always finite, and never −0. */
function finite(value: number | boolean): number {
  return clamp(Number(value), -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER) || 0;
}

type Built = Result<Formula, FormulaFault>;

/** Builds each part. `join` makes every player's result from `columns`, which has every player's value of each part. */
function joined(
  nodes: readonly jsep.Expression[],
  names: ReadonlySet<string>,
  join: (columns: number[][], players: Figures) => number[],
): Built {
  const parts: Formula[] = [];
  for (const node of nodes) {
    const part = build(node as jsep.CoreExpression, names);
    if (!part.ok) return part;
    parts.push(part.value);
  }
  return ok((players) =>
    join(
      parts.map((part) => part(players)),
      players,
    ),
  );
}

/** `written` takes a field's id and not a value, because a blank has the same value as 0. */
function writtenCall(given: readonly jsep.Expression[], names: ReadonlySet<string>): Built {
  const [field] = given as jsep.CoreExpression[];
  if (given.length !== 1 || field?.type !== 'Identifier')
    return fail({ code: 'wrong-count', text: 'written', takes: 'id' });
  return joined(given, names, (_, players) => players.map(({ written }) => Number(written?.has(field.name) ?? false)));
}

function call({ callee, arguments: given }: jsep.CallExpression, names: ReadonlySet<string>): Built {
  if (callee.type !== 'Identifier')
    return fail({ code: 'not-allowed', text: callee.type === 'MemberExpression' ? '.' : '(' });
  const text = (callee as jsep.Identifier).name;
  if (text === 'written') return writtenCall(given, names);
  const known = FUNCTIONS.get(text);
  if (!known) return fail({ code: 'unknown-function', text });
  const [takes, apply] = known;
  const fits = { one: given.length === 1, several: given.length > 0, 'two-or-more': given.length > 1 }[takes];
  if (!fits) return fail({ code: 'wrong-count', text, takes });
  return joined(given, names, ([column = [], ...others], players) => {
    const present = column.filter((_, seat) => at(players, seat).isPresent);
    return players.map(({ team, isPresent }, seat) => {
      const value = at(column, seat);
      return finite(
        apply({
          value,
          rest: others.map((other) => at(other, seat)),
          all: isPresent ? present : [...present, value],
          team: () => column.filter((_, other) => at(players, other).team === team),
        }),
      );
    });
  });
}

function build(node: jsep.CoreExpression, names: ReadonlySet<string>): Built {
  switch (node.type) {
    case 'Literal': {
      const { value, raw } = node;
      if (typeof value !== 'number') return fail({ code: 'not-allowed', text: raw });
      return ok((players) => players.map(() => finite(value)));
    }
    case 'Identifier':
      if (!names.has(node.name)) return fail({ code: 'unknown-name', text: node.name });
      return ok((players) => players.map(({ values }) => finite(values.get(node.name) ?? 0)));
    case 'UnaryExpression': {
      if (node.operator !== '-' && node.operator !== '+') return fail({ code: 'not-allowed', text: node.operator });
      const sign = node.operator === '-' ? -1 : 1;
      return joined([node.argument], names, (columns) => at(columns, 0).map((value) => finite(sign * value)));
    }
    case 'BinaryExpression': {
      const apply = OPERATORS.get(node.operator);
      if (!apply) return fail({ code: 'not-allowed', text: node.operator });
      return joined([node.left, node.right], names, ([left = [], right = []]) =>
        left.map((value, seat) => finite(apply(value, right[seat] ?? 0))),
      );
    }
    case 'ConditionalExpression':
      return joined([node.test, node.consequent, node.alternate], names, (columns) =>
        at(columns, 0).map((test, seat) => at(at(columns, isZero(test) ? 2 : 1), seat)),
      );
    case 'CallExpression':
      return call(node, names);
    case 'MemberExpression':
    case 'ArrayExpression':
      return fail({ code: 'not-allowed', text: node.type === 'MemberExpression' && !node.computed ? '.' : '[' });
    case 'ThisExpression':
      return fail({ code: 'unknown-name', text: 'this' });
    default:
      return fail({ code: 'not-one-formula' });
  }
}

function nesting(text: string): number {
  let [depth, deepest] = [0, 0];
  for (const [bracket] of text.matchAll(/[()]/g)) {
    depth += bracket === '(' ? 1 : -1;
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

function parse(text: string): Result<jsep.Expression, FormulaFault> {
  try {
    return ok(jsep(text));
  } catch (error) {
    const { index } = error as { index?: number };
    return fail({ code: 'syntax', at: Math.min(index ?? 0, text.length) });
  }
}

/** `names` are the names that the formula may use. */
export function compile(text: string, names: ReadonlySet<string>): Built {
  if (text.length > FORMULA_LIMIT) return fail({ code: 'too-long', limit: FORMULA_LIMIT });
  if (nesting(text) > NESTING_LIMIT) return fail({ code: 'too-deep', limit: NESTING_LIMIT });
  if (!text.trim()) return fail({ code: 'empty' });
  const tree = parse(text);
  return tree.ok ? build(tree.value as jsep.CoreExpression, names) : tree;
}
