// What every reader of plays returns.
import type { PastPlay } from '../../machines/kit/past-play';
import type { Source } from '../../machines/kit/standing';
import { pacer, type Progress } from '../backup/progress';
import type { FoundContents } from '../backup/readers';
import type { StoredMatch } from '../storage/rows';
import { gameFinder, type WrittenGame } from './games';
import { pastMatch } from './past-match';

/** For one file, or for pages that are read together. */
export const PLAY_LIMIT = 30_000;
export const TOO_MANY = `There are more than ${PLAY_LIMIT} plays, which is the limit. Import fewer at a time.`;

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

/** The plays as matches, in the file's order. `complete` adds what can be told only once a play's game is known. */
export async function foundPlays(
  plays: readonly WrittenPlay[],
  leftOut: readonly LeftOut[],
  progress?: Progress,
  complete: (play: PastPlay) => PastPlay = (play) => play,
): Promise<FoundContents> {
  const gameOf = await gameFinder();
  const pace = pacer(plays.length, progress);
  const matches: StoredMatch[] = [];
  for (const [done, { source, play }] of plays.entries()) {
    await pace(done);
    const match = pastMatch({ source, play: complete({ ...play, game: gameOf(play.game) }) });
    if (match.ok) matches.push(match.value);
  }
  const unsound = { count: plays.length - matches.length, one: 'play', many: 'plays', why: 'can’t be read' };
  return {
    contents: { matches, records: [], isReplayed: true },
    leftOut: [...leftOut, unsound].filter(({ count }) => count > 0),
  };
}
