import Papa from 'papaparse';
import { harmless } from '../../machines/kit/names';

const FORMULA = /^([\t\r]|\s*[=+@-])/;
const CONSTANT = /^\s*(true|false|#[\w/]+[!?]?)\s*$/i;
/** The letters that a date, a time or a number can have. */
const MONTH_OR_MARK =
  /jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?|(?<=\d\s?)([ap]m?|[et](?=[+-]?\d))/gi;

/** A leading apostrophe keeps a spreadsheet from running players' text as a formula, or reading it as a number or date. */
export function asText(typed: string): string {
  const text = harmless(typed);
  const isFigure = /\p{Nd}/u.test(text) && !/\p{L}/u.test(text.replace(MONTH_OR_MARK, ''));
  // Text that only looks as if it had been given an apostrophe gets one too, or reading it back would take its own.
  const bare = text.replace(/^'+/, '');
  return isFigure || FORMULA.test(bare) || CONSTANT.test(bare) ? `'${text}` : text;
}

/** A cell without the apostrophe that `asText` gave it. */
export function fromText(text: string): string {
  return text.startsWith("'") && asText(text.slice(1)) === text ? text.slice(1) : text;
}

/** The byte-order mark tells Excel that the file is UTF-8. */
export function csvOf(rows: (string | number | null)[][]): string {
  // Some spreadsheets also split cells at a semicolon or a tab.
  return `\ufeff${Papa.unparse(rows, { quotes: (cell: unknown) => /[;\t]/.test(String(cell)) })}\r\n`;
}
