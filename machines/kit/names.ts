import { NAME_LIMIT } from './events';

/** Characters that change the direction of text, and lone surrogates, which cutting an emoji in half leaves. */
const HARMFUL = /[\p{Bidi_Control}\p{Cs}]/gu;
/** Matches any character that shows on screen. U+2800 is the blank Braille cell. */
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cc}\p{M}\u2800]/u;

/** Removes the `HARMFUL` characters from players' text. Joiners stay, as emoji and some scripts need them. */
export function harmless(text: string): string {
  return text.replace(HARMFUL, '');
}

/** A typed name as it is stored. It is empty where nothing of it would show. */
export function cleanName(text: string): string {
  return VISIBLE.test(text) ? harmless(text).normalize().trim() : '';
}

/** As much of the text's start as fits in `limit` UTF-16 units, ending on a whole character as a reader sees one. */
export function shortened(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return text.slice(0, new Intl.Segmenter().segment(text).containing(limit)?.index);
}

/** A collator is slow to create, so it is created on first use. */
let collator: Intl.Collator | undefined;

export function sameName(a: string, b: string): boolean {
  collator ??= new Intl.Collator('en', { sensitivity: 'accent' });
  return collator.compare(a, b) === 0;
}

/** The name, or if it is taken "Mo 2", "Mo 3" and so on. */
export function freeName(name: string, taken: readonly string[]): string {
  if (!taken.some((other) => sameName(other, name))) return name;
  const stem = shortened(name, NAME_LIMIT - 4);
  const numberOf = (other: string): string => other.slice(other.lastIndexOf(' ') + 1);
  const used = new Set(taken.filter((other) => sameName(other, `${stem} ${numberOf(other)}`)).map(numberOf));
  let number = 2;
  while (used.has(String(number))) number++;
  return `${stem} ${number}`;
}
