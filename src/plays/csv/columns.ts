// The columns of History's CSV, for its writer and its reader. A new one goes at the end.

export const COLUMNS = [
  'Match',
  'Started',
  'Minutes',
  'Game',
  'Player',
  'Result',
  'Rank',
  'Score',
  'Played as',
  'Team',
  'Partial',
  'Cut short',
  'Place',
  'Note',
  'Lines',
  'Guest',
  'Finished early',
  'Best score',
  'Plays',
  'Counts for',
  'Game id',
  'BGG id',
  'Id',
] as const;
export type Column = (typeof COLUMNS)[number];

/** A file is History's CSV if a line has all of these. */
const NEEDED: readonly Column[] = ['Match', 'Started', 'Game', 'Player', 'Result'];

/** How many lines of titles may stand above the headings. */
const HEADER_LINES = 50;

const lettersOf = (heading: string): string => heading.toLowerCase().replace(/[^a-z]/g, '');
const BY_LETTERS = new Map(COLUMNS.map((column) => [lettersOf(column), column]));

export function columnOf(heading: string): Column | undefined {
  return BY_LETTERS.get(lettersOf(heading));
}

/** The line with the headings, counted from 0, and the character between them. */
export function findHeadings(text: string): { line: number; delimiter: string } | undefined {
  for (const [line, whole] of text.split(/\r*\n|\r/, HEADER_LINES).entries()) {
    for (const delimiter of [',', ';', '\t', '|']) {
      const found = new Set(whole.slice(0, 2000).split(delimiter).map(columnOf));
      if (NEEDED.every((column) => found.has(column))) return { line, delimiter };
    }
  }
  return undefined;
}
