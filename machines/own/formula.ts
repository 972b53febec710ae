// jsep parses a formula. Only the parts that the format lists are turned into arithmetic, and nothing is run as code.
import jsep from 'jsep';
import { at, clamp } from '../kit/lists';
import { fail, ok, type Result } from '../kit/result';

export const FORMULA_LIMIT = 500;
const NESTING_LIMIT = 20;

export type FormulaFault =
  | { readonly code: 'empty' | 'not-one-formula' }
  | { readonly code: 'too-long' | 'too-deep'; readonly limit: number }
  /** `at` counts characters from 0. */
  | { readonly code: 'syntax'; readonly at: number }
  | { readonly code: 'unknown-name' | 'unknown-function' | 'not-allowed'; readonly text: string }
  | { readonly code: 'wrong-count'; readonly text: string; readonly takes: 'one' | 'several' };

/** Each player's tracks and fields, by id. */
export type Figures = readonly ReadonlyMap<string, number>[];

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
  ['<', (a, b) => compare(a, b) < 0],
  ['<=', (a, b) => compare(a, b) <= 0],
  ['>', (a, b) => compare(a, b) > 0],
  ['>=', (a, b) => compare(a, b) >= 0],
  ['==', (a, b) => compare(a, b) === 0],
  ['!=', (a, b) => compare(a, b) !== 0],
  ['&&', (a, b) => !isZero(a) && !isZero(b)],
  ['||', (a, b) => !isZero(a) || !isZero(b)],
]);

/** An `across` function takes one value from every player. The others take values of a single player. */
const FUNCTIONS = new Map<string, { takes: 'one' | 'several' | 'across'; apply: (...values: number[]) => number }>([
  ['min', { takes: 'several', apply: Math.min }],
  ['max', { takes: 'several', apply: Math.max }],
  ['floor', { takes: 'one', apply: (value) => Math.floor(wholeIfClose(value)) }],
  ['ceil', { takes: 'one', apply: (value) => Math.ceil(wholeIfClose(value)) }],
  ['abs', { takes: 'one', apply: Math.abs }],
  ['highest', { takes: 'across', apply: Math.max }],
  ['lowest', { takes: 'across', apply: Math.min }],
]);

/** A value is always finite, and never −0. */
function finite(value: number | boolean): number {
  return clamp(Number(value), -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER) || 0;
}

type Built = Result<Formula, FormulaFault>;

/** Builds each part, then joins them for each player. `columns` has every player's value of each part. */
function joined(
  nodes: readonly jsep.Expression[],
  names: ReadonlySet<string>,
  join: (values: number[], columns: number[][]) => number | boolean,
): Built {
  const parts: Formula[] = [];
  for (const node of nodes) {
    const part = build(node as jsep.CoreExpression, names);
    if (!part.ok) return part;
    parts.push(part.value);
  }
  return ok((players) => {
    const columns = parts.map((part) => part(players));
    const valuesOf = (seat: number): number[] => columns.map((column) => at(column, seat));
    return players.map((_, seat) => finite(join(valuesOf(seat), columns)));
  });
}

function call({ callee, arguments: given }: jsep.CallExpression, names: ReadonlySet<string>): Built {
  if (callee.type !== 'Identifier')
    return fail({ code: 'not-allowed', text: callee.type === 'MemberExpression' ? '.' : '(' });
  const text = (callee as jsep.Identifier).name;
  const known = FUNCTIONS.get(text);
  if (!known) return fail({ code: 'unknown-function', text });
  const { takes, apply } = known;
  if (takes === 'several' ? given.length === 0 : given.length !== 1) {
    return fail({ code: 'wrong-count', text, takes: takes === 'several' ? takes : 'one' });
  }
  return joined(given, names, (values, columns) => apply(...(takes === 'across' ? at(columns, 0) : values)));
}

function build(node: jsep.CoreExpression, names: ReadonlySet<string>): Built {
  switch (node.type) {
    case 'Literal': {
      const { value, raw } = node;
      return typeof value === 'number' ? joined([], names, () => value) : fail({ code: 'not-allowed', text: raw });
    }
    case 'Identifier':
      if (!names.has(node.name)) return fail({ code: 'unknown-name', text: node.name });
      return ok((players) => players.map((figures) => finite(figures.get(node.name) ?? 0)));
    case 'UnaryExpression': {
      if (node.operator !== '-' && node.operator !== '+') return fail({ code: 'not-allowed', text: node.operator });
      return joined([node.argument], names, (values) => (node.operator === '-' ? -1 : 1) * at(values, 0));
    }
    case 'BinaryExpression': {
      const apply = OPERATORS.get(node.operator);
      if (!apply) return fail({ code: 'not-allowed', text: node.operator });
      return joined([node.left, node.right], names, (values) => apply(at(values, 0), at(values, 1)));
    }
    case 'ConditionalExpression':
      return joined([node.test, node.consequent, node.alternate], names, (values) =>
        at(values, isZero(at(values, 0)) ? 2 : 1),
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

/** `names` are the ids of the tracks and fields that the formula may use. */
export function compile(text: string, names: ReadonlySet<string>): Built {
  if (text.length > FORMULA_LIMIT) return fail({ code: 'too-long', limit: FORMULA_LIMIT });
  if (nesting(text) > NESTING_LIMIT) return fail({ code: 'too-deep', limit: NESTING_LIMIT });
  if (!text.trim()) return fail({ code: 'empty' });
  const tree = parse(text);
  return tree.ok ? build(tree.value as jsep.CoreExpression, names) : tree;
}
