// Which games a search finds, and in what order.

export interface Searchable {
  readonly title: string;
  /** Further words that find it, after every game that is found by its title. */
  readonly keywords?: string;
  /** When it was last played. */
  readonly playedAt?: number | undefined;
}

/** It takes letters as equal where dropping an accent can't, such as "ø" and "o". */
let collator: Intl.Collator | undefined;

/** The words of a text, in capitals and without accents. */
export function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/[\p{Diacritic}'’]/gu, '');
  // In capitals, "ß" is "SS".
  return plain.toUpperCase().match(/[\p{L}\p{M}]+|\p{N}+|\p{Extended_Pictographic}/gu) ?? [];
}

function isSame(a: string, b: string): boolean {
  collator ??= new Intl.Collator('en', { sensitivity: 'base' });
  return collator.compare(a, b) === 0;
}

const begins = (text: string, part: string): boolean => isSame(text.slice(0, part.length), part);
const holds = (text: string, part: string): boolean => text.split('').some((_, at) => begins(text.slice(at), part));

/** Whether two titles are the same but for case, accents, spaces and punctuation. */
export function isSameTitle(a: string, b: string): boolean {
  return isSame(wordsOf(a).join(''), wordsOf(b).join(''));
}

const BY_KEYWORD = 4;

/** The lower, the closer. It is undefined for a game that isn't found. */
function distance(typed: readonly string[], { title, keywords = '' }: Searchable): number | undefined {
  const words = wordsOf(title);
  const joined = words.join('');
  const beginEach = (among: readonly string[]): boolean =>
    typed.every((part) => among.some((word) => begins(word, part)));
  if (isSame(joined, typed.join(''))) return 0;
  if (beginEach(words) || begins(joined, typed.join(''))) return 1;
  // One letter is inside nearly every title, unless it is a character of a script without spaces.
  if (/^[A-Z]$/.test(typed.join(''))) return undefined;
  if (typed.every((part) => holds(joined, part))) return 2;
  // The title is part of a longer one, such as an edition's.
  if (words.length > 0 && words.every((word) => typed.some((part) => isSame(word, part)))) return 3;
  return beginEach([...words, ...wordsOf(keywords)]) ? BY_KEYWORD : undefined;
}

export function byTitle(a: Searchable, b: Searchable): number {
  return a.title.localeCompare(b.title);
}

/** The games that were played come first, the latest at the top, and then the others, the closest first. */
export function search<T extends Searchable>(games: readonly T[], query: string): T[] {
  const typed = wordsOf(query);
  if (typed.length === 0) return games.filter(({ title }) => title.includes(query.trim()));
  return games
    .flatMap((game) => {
      const far = distance(typed, game);
      return far === undefined ? [] : { game, far, playedAt: far === BY_KEYWORD ? 0 : (game.playedAt ?? 0) };
    })
    .toSorted((a, b) => b.playedAt - a.playedAt || a.far - b.far || byTitle(a.game, b.game))
    .map(({ game }) => game);
}
