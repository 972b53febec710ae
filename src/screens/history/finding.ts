// Which matches History's search and filters find.
import { memoized } from '../../../machines/kit/memo';
import type { SeatedMatch } from '../../players/people';
import { gameOf } from '../../statistics/plays';
import { wordsOf } from '../search/matching';
import { gameName, tagName } from '../summary-words';

/** An empty text stands for any. */
export interface Wanted {
  readonly query: string;
  readonly game: string;
  readonly player: string;
  readonly status: string;
}

/** These scripts have no spaces between words, so a search looks inside their words too. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** By text, its words with a space before each. Most texts are in many matches, so each is split once. */
const splitTexts = memoized(
  (matches: readonly SeatedMatch[]) => [matches],
  () => new Map<string, string>(),
);

/** By its number since year 0, a month as History writes it in full, such as "December 2026". */
const months = new Map<number, string>();

function monthOf({ startedAt }: SeatedMatch): string {
  const day = new Date(startedAt);
  const key = day.getFullYear() * 12 + day.getMonth();
  let words = months.get(key);
  if (!words) months.set(key, (words = `${day.toLocaleDateString([], { month: 'long' })} ${day.getFullYear()}`));
  return words;
}

/**
 * The test for one typed word, which must begin a word of a match's game, players, roles, place or note. Its month counts
 * only in a search that `hasYear`, or else "Mar" would find all of March beside Maria.
 */
function testFor(word: string, split: Map<string, string>, hasYear: boolean): (match: SeatedMatch) => boolean {
  const sought = UNSPACED.test(word) ? word : ` ${word}`;
  function holds(text: string | undefined): boolean {
    if (!text) return false;
    let words = split.get(text);
    if (words === undefined) split.set(text, (words = ` ${wordsOf(text).join(' ')}`));
    return words.includes(sought);
  }
  return (match) =>
    holds(gameName(match)) ||
    holds(match.title) ||
    match.seats.some(({ name, tags }) => holds(name) || tags.some((tag) => holds(tagName(match.game, tag)))) ||
    holds(match.place) ||
    holds(match.note) ||
    (hasYear && holds(monthOf(match)));
}

/** The matches that pass every filter and have every word of the search. Deleted ones are left out. */
export function findMatches(matches: readonly SeatedMatch[], { query, game, player, status }: Wanted): SeatedMatch[] {
  const words = [...new Set(wordsOf(query))];
  const hasYear = words.some((word) => /^\d{4}$/.test(word));
  const tests = words.map((word) => testFor(word, splitTexts(matches), hasYear));
  // A search with no word in it, such as “?”, looks for its signs as they are.
  const signs = words.length === 0 ? query.trim() : '';
  if (signs) tests.push((match) => [gameName(match), match.place, match.note].some((text) => text?.includes(signs)));
  return matches.filter(
    (match) =>
      !match.deleted &&
      (!status || match.status === status) &&
      (!game || gameOf(match) === game) &&
      (!player || match.seats.some(({ playerId }) => playerId === player)) &&
      tests.every((test) => test(match)),
  );
}
