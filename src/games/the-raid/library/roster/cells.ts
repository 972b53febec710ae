import { NAME_LIMIT } from '../../../../../machines/kit/events';
import { cleanName, harmless, shortened } from '../../../../../machines/kit/names';
import { attempt, refuse, Unreadable } from '../../../../backup/refusal';

export { attempt, refuse, Unreadable };

/** For a cell that a gang can do without: what would stop the reading becomes a warning. */
export function orLeftOut<T>(warnings: string[], read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    warnings.push(`${error.message} It was left out.`);
    return undefined;
  }
}

export const quoted = (text: string): string =>
  `“${text.length > 40 ? `${shortened(text.slice(0, 200), 40)}…` : text}”`;

/** Longer than any name or figure may be. Normalising a much longer run of accents would take minutes. */
const LONGEST = 1000;

/** One line with single spaces, and without invisible characters. */
export function tidy(text: string): string {
  return text && asTyped(text.replace(/[\u200b\u2060\ufeff\u00ad]/g, '').replace(/[\s\p{Cc}]+/gu, ' '));
}

/** A name as a field of the app would store it. */
export function asTyped(text: string): string {
  return cleanName(text.slice(0, LONGEST).replaceAll('\n', ' '));
}

const NOTE_LIMIT = 20_000;

/** A note keeps its lines and its spaces. */
export function noteIn(text: string, what: string): string {
  if (text.length > NOTE_LIMIT) refuse(`${what} is longer than ${NOTE_LIMIT} characters, which is the limit.`);
  return harmless(text).trim();
}

/** Lower-case words without punctuation, for comparing. */
export function words(text: string): string {
  return text
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

export const isBlank = (text: string): boolean => /^([-–—?]*|n\/?a|null|none)$/i.test(text);

export function nameIn(text: string, what: string, limit = NAME_LIMIT): string {
  if (text.length > limit) refuse(`${what} ${quoted(text)} is longer than ${limit} characters.`);
  return text;
}

export const UNIT = '(?:credits?|creds?|cr|c|pts?|points?|xp|[¢$£€])\\.?';
const AROUND = new RegExp(`^(?:[='"+ ]|${UNIT})+|(?:[" ]|${UNIT})+$`, 'gi');

/** A whole number however a spreadsheet spells it, or undefined for a blank. `what` starts the refusal. */
export function figureIn(text: string, what: string, most: number): number | undefined {
  if (isBlank(text)) return undefined;
  const bare = text.length > 40 ? '' : text.normalize('NFKC').replace(AROUND, '');
  const [, lead, rest] = /^([1-9]\d{0,2})\.(\d{3})$/.exec(bare) ?? [];
  if (lead) refuse(`${what} ${quoted(text)} could be ${lead}${rest} or a decimal. Write it without the point.`);
  const whole = bare.replace(/[.,]0{1,2}$|\.0{4,}$/, '');
  const scientific = /^\d(\.\d+)?e\+?\d+$/i.test(bare) && Number.isInteger(Number(bare)) ? Number(bare) : NaN;
  const value = /^(\d+|[1-9]\d{0,2}([,. '’]\d{3})+)$/.test(whole) ? Number(whole.replace(/\D/g, '')) : scientific;
  return value <= most ? value : refuse(`${what} ${quoted(text)} isn’t a whole number from 0 to ${most}.`);
}

/** The same for a gang's credits or a fighter's XP, which are under 0 in a debt. */
export function balanceIn(text: string, what: string, most: number): number | undefined {
  const owed = /^[-−–] ?(\d.*)$|^\((\d.*)\)$|^(\d.*)-$/.exec(text)?.slice(1).join('');
  return owed ? 0 - (figureIn(owed, what, most) ?? 0) : figureIn(text, what, most);
}

/** A tick in a yes-or-no column, which may also repeat the column's own name. */
export function tickIn(text: string, what: string, label: string): boolean {
  if (/^(y|yes|true|t|1|x|on|[✓✔☑✅]\ufe0f?)$/iu.test(text) || words(text) === words(label)) return true;
  if (isBlank(text) || /^(n|no|false|f|0|off|☐)$/i.test(text)) return false;
  return refuse(`${what} ${quoted(text)} isn’t yes or no.`);
}

/** A characteristic as a card prints it: `5"`, `3+`, or a dash for none. A footnote's star is dropped. */
export function characteristicIn(text: string, what: string, most: number): number | undefined {
  const bare = text.length > 40 ? text : text.replace(/(?<=\d) ?(\+|[”“″]|['’′]{1,2}|in(ch(es)?)?\.?)?\**$/i, '');
  return figureIn(bare, what, most);
}

export const ITEM_LIMIT = 1000;
const ENTRY_LENGTH = 200;
const COPIES = /^(\d{1,2}) ?[x×] (.+)$|^(.+) \(?[x×] ?(\d{1,2})\)?$/i;

/**
 * The names in one cell. Those on lines of their own are only put through `clean`; otherwise "Frag x2" is two. They come
 * one at a time, so that `limited` can stop before a short cell has become millions of copies.
 */
export function* listIn(cell: string, clean = tidy): Generator<string> {
  if (cell.includes('\n')) {
    for (const [line] of cell.matchAll(/[^\n]+/g)) if (clean(line)) yield clean(line);
    return;
  }
  // A comma inside brackets is part of a name: "Launcher (frag, krak)".
  for (const [found] of cell.matchAll(cell.includes(';') ? /[^;]+/g : /(?:[^,(]+|\([^()]*\)?)+/g)) {
    const part = tidy(found);
    if (isBlank(part)) continue;
    const [, before, first, last, after] = COPIES.exec(part) ?? [];
    yield* Array<string>(Number(before ?? after ?? 1)).fill(first ?? last ?? part);
  }
}

/** Gathers lists into one, within the limits of a list. */
export function limited<T extends string>(lists: readonly Iterable<T>[], what: string, limit = ITEM_LIMIT): T[] {
  const names: T[] = [];
  for (const list of lists) {
    for (const name of list) {
      nameIn(name, `${what}: the entry`, ENTRY_LENGTH);
      if (names.push(name) > limit) refuse(`${what} has more than ${limit} entries, which is the limit.`);
    }
  }
  return names;
}
