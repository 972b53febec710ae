// What every reader of plays returns.
import type { PastPlay } from '../../machines/kit/past-play';
import type { Source } from '../../machines/kit/standing';
import type { FoundContents } from '../backup/readers';
import { gameFinder, type WrittenGame } from './games';
import { pastMatch } from './past-match';

/** A play as a file has it, before its game is looked up. */
export interface WrittenPlay {
  readonly source: Source;
  readonly play: Omit<PastPlay, 'game'> & { readonly game: WrittenGame };
}

/** Something in a file that can't come, for the preview: `{ count: 3, one: 'photograph', many: 'photographs', why }`. */
export interface LeftOut {
  readonly count: number;
  readonly one: string;
  readonly many: string;
  /** The rest of the sentence: "stay on the other phone". */
  readonly why: string;
}

/** The plays as matches, in the file's order. */
export async function foundPlays(plays: readonly WrittenPlay[], leftOut: readonly LeftOut[]): Promise<FoundContents> {
  const gameOf = await gameFinder();
  const made = plays.map(({ source, play }) => pastMatch({ source, play: { ...play, game: gameOf(play.game) } }));
  const matches = made.flatMap((match) => (match.ok ? match.value : []));
  const unsound = { count: made.length - matches.length, one: 'play', many: 'plays', why: 'can’t be read' };
  return { contents: { matches, records: [] }, leftOut: [...leftOut, unsound].filter(({ count }) => count > 0) };
}
