// A score as another app keeps it: text, which may be a sum that was typed on a keypad and never finished.
import jsep from 'jsep';

/** Longer text is no score. It also bounds how deep a sum can be nested. */
const LIMIT = 1000;

function valueOf(expression: jsep.Expression): number {
  const node = expression as jsep.CoreExpression;
  if (node.type === 'Literal') return Number(node.value);
  if (node.type === 'UnaryExpression') return (node.operator === '-' ? -1 : 1) * valueOf(node.argument);
  if (node.type !== 'BinaryExpression') return NaN;
  const [left, right] = [valueOf(node.left), valueOf(node.right)];
  return { '+': left + right, '-': left - right, '*': left * right, '/': left / right }[node.operator] ?? NaN;
}

/** Rounding makes 0.1+0.2 equal 0.3, and adding 0 turns -0 into 0. */
export function withoutNoise(sum: number): number {
  return (Number.isInteger(sum) ? sum : Number(sum.toPrecision(15))) + 0;
}

/** The number that a written score comes to, such as 170 for `86+84+` and 13.5 for `13,5`. Null for any other text. */
export function readScore(written: string): number | null {
  if (!written || written.length > LIMIT) return null;
  const sum = written
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replace(/[×x]/g, '*')
    .replaceAll('÷', '/')
    // One comma is a decimal comma. Several, or one before a point, separate thousands.
    .replace(/\d{1,3}(,\d{3}){2,}|\d{1,3},\d{3}\./g, (number) => number.replaceAll(',', ''))
    .replaceAll(',', '.')
    .replace(/[-+*/\s]+$/, '');
  if (!/^[-+*/().\d\s]+$/.test(sum)) return null;
  try {
    const value = valueOf(jsep(sum));
    return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? withoutNoise(value) : null;
  } catch {
    return null;
  }
}
