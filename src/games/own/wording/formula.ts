// A typed formula, and what is wrong with one, in words.
import jsep from 'jsep';
import { FUNCTION_NAMES, type Definition, type FormulaFault } from '../../../../machines/own';
import { listed } from '../../../ui/words';

export type Figures = Pick<Definition, 'tracks' | 'fields' | 'values'>;

const BUILT_IN = new Map([
  ['round', 'the round’s number'],
  ['players', 'the number of players'],
  ['total', 'the total'],
]);

export function figureName({ tracks, fields, values }: Figures, id: string): string {
  return [...tracks, ...fields, ...values].find((each) => each.id === id)?.name ?? BUILT_IN.get(id) ?? id;
}

const SIGNS: Readonly<Record<string, string>> = {
  '-': '−',
  '*': '×',
  '/': '÷',
  '%': 'modulo',
  '<': 'is under',
  '<=': 'is at most',
  '>': 'is over',
  '>=': 'is at least',
  '==': 'is',
  '!=': 'isn’t',
  '&&': 'and',
  '||': 'or',
};

/** A name after "anyone’s highest" or the like, where "the total" loses its article. */
const owned = (name: string): string => name.replace(/^the /, '');

const CALLS = new Map<string, (first: string, rest: string[]) => string>([
  ['min', (first, rest) => `the least of ${listed([first, ...rest])}`],
  ['max', (first, rest) => `the greatest of ${listed([first, ...rest])}`],
  ['floor', (first) => `${first} rounded down`],
  ['ceil', (first) => `${first} rounded up`],
  ['abs', (first) => `${first} without its sign`],
  ['pick', (first, rest) => `one of ${listed(rest)}, by ${first}`],
  ['steps', (first, rest) => `how many of ${listed(rest)} are reached by ${first}`],
  ['highest', (first) => `anyone’s highest ${owned(first)}`],
  ['lowest', (first) => `anyone’s lowest ${owned(first)}`],
  ['sum', (first) => `all players’ ${owned(first)}`],
  ['team', (first) => `the team’s ${owned(first)}`],
  ['ahead', (first) => `the number ahead on ${first}`],
  ['level', (first) => `the number level on ${first}`],
  ['written', (first) => `${first} is written`],
  ['share', (first, rest) => `a share of ${listed(rest)}, by place on ${first}`],
]);

/** `above` is how tightly the operator around this part binds. */
function spoken(figures: Figures, expression: jsep.Expression, above = 0): string {
  const node = expression as jsep.CoreExpression;
  const say = (part: jsep.Expression, binding: number): string => spoken(figures, part, binding);
  const bound = (binding: number, text: string): string => (binding < above ? `(${text})` : text);
  switch (node.type) {
    case 'Identifier':
      return figureName(figures, node.name);
    case 'UnaryExpression':
      return `${SIGNS[node.operator] ?? ''}${say(node.argument, Infinity)}`;
    case 'BinaryExpression': {
      const binding = jsep.binary_ops[node.operator] ?? 1;
      const sign = SIGNS[node.operator] ?? node.operator;
      return bound(binding, `${say(node.left, binding)} ${sign} ${say(node.right, binding + 1)}`);
    }
    case 'ConditionalExpression':
      return bound(0, `if ${say(node.test, 1)} then ${say(node.consequent, 1)}, otherwise ${say(node.alternate, 0)}`);
    case 'CallExpression': {
      const [name, [first = '', ...rest]] = [say(node.callee, 0), node.arguments.map((part) => say(part, Infinity))];
      const words =
        CALLS.get((node.callee as jsep.Identifier).name)?.(first, rest) ?? `${name} of ${listed([first, ...rest])}`;
      return bound(rest.length > 0 ? 0 : 99, words);
    }
    default:
      return node.type === 'Literal' ? node.raw : '…';
  }
}

/** A formula that can't be read is given as it was typed. */
export function formulaWords(figures: Figures, formula: string | number): string {
  try {
    return spoken(figures, jsep(String(formula)));
  } catch {
    return String(formula);
  }
}

/** The signs that print and phone keyboards have, and how a formula writes each. */
const TYPED_AS = new Map(
  Object.entries({ '−': '-', '–': '-', '—': '-', '×': '*', '÷': '/', '≤': '<=', '≥': '>=', '≠': '!=' }),
);

export function withTypedSigns(text: string): string {
  return text.replace(/./g, (sign) => TYPED_AS.get(sign) ?? sign);
}

const TAKES = {
  id: 'the id of one figure',
  one: 'exactly one value',
  several: 'at least one value',
  'two-or-more': 'at least two values',
};

/** `path` is the formula's place in its definition, which decides the names that it may use. */
function unknownNameWords(name: string, path: string, values: readonly string[]): string {
  if (path === 'rounds') return `The number of rounds can depend only on “players”, and not on “${name}”.`;
  if (name === 'total') return '“total” is known only to a tiebreak, a way to win or end, and a check at the end.';
  if (!values.includes(name)) return `No track, figure or named value is called “${name}”.`;
  const [list, place] = path.split('.');
  return list === 'values' && values.indexOf(name) >= Number(place)
    ? `A named value can use only those above it, and “${name}” isn’t one of them.`
    : `“${name}” is worked out for the whole match, so a formula for one round can’t use it.`;
}

/** `values` are the ids of the game's named values. */
export function formulaFaultWords(fault: FormulaFault, text: string, path: string, values: readonly string[]): string {
  const printed = text.split('').find((sign) => TYPED_AS.has(sign));
  if (printed) return `A formula has “${TYPED_AS.get(printed)}” in place of “${printed}”.`;
  switch (fault.code) {
    case 'empty':
      return 'The formula is empty.';
    case 'not-one-formula':
      return 'A sign such as + or * is missing between two parts.';
    case 'too-long':
      return `A formula can have ${fault.limit} characters at most.`;
    case 'too-deep':
      return `Brackets can be nested ${fault.limit} deep at most.`;
    case 'syntax':
      return fault.at >= text.length
        ? 'The formula stops short: a number, a name or a closing bracket is missing.'
        : `The formula can’t be read from “${text.slice(fault.at, fault.at + 12)}”, at character ${fault.at + 1}.`;
    case 'unknown-name':
      return unknownNameWords(fault.text, path, values);
    case 'unknown-function':
      return `There is no function “${fault.text}”. There are ${listed(FUNCTION_NAMES)}.`;
    case 'wrong-count':
      return `“${fault.text}” takes ${TAKES[fault.takes]}.`;
    default:
      return `“${fault.text}” can’t be used in a formula.`;
  }
}
