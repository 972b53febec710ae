// What the readers of BoardGameGeek's pages and of a History CSV share, as both files say less than a play holds.
import fnv1a from '@sindresorhus/fnv1a';
import { NAME_LIMIT, type Player } from '../../machines/kit/events';
import { cleanName, shortened } from '../../machines/kit/names';
import type { Outcome } from '../../machines/kit/standing';
import { defaultName, guestId } from '../players/profiles';
import type { WrittenPlay } from './found';

/** Undefined where nothing of the text would show. Text past the limit is cut off before it is cleaned, which is slow. */
export function textWithin(text: string, limit: number): string | undefined {
  return shortened(cleanName(text.slice(0, 2 * limit)), limit).trim() || undefined;
}

const NOBODY = /^(anonymous( player)?( \d+)?|player \d+)$/i;

/** A short id that depends only on a text, so that every phone gives one thing the same one. */
export const hashOf = (text: string): string => fnv1a(text, { size: 64 }).toString(32);

export interface NamedPlayer {
  readonly name: string;
  /** Their name on BoardGameGeek, which is the same in everyone's history. */
  readonly account?: string;
  readonly isGuest?: boolean;
}

/** A history names few players many times, and hashing is slow. */
const playerIds = new Map<string, string>();

/**
 * The players of one play, in a source that may know them only by name. A name that nobody chose is a guest's. Two players
 * with one name or account stay two.
 */
export function playersNamed(written: readonly NamedPlayer[], source: string): Player[] {
  const seen = new Map<string, number>();
  return written.map(({ account, isGuest, ...each }, seat) => {
    const name = textWithin(each.name, NAME_LIMIT) ?? defaultName(seat);
    if (isGuest || (!account && NOBODY.test(name))) return { id: guestId(String(seat)), name };
    const key = account || `${source}\n${name.toLowerCase()}`;
    const id = playerIds.get(key) ?? `named-${hashOf(key)}`;
    const times = (seen.get(id) ?? 0) + 1;
    playerIds.set(key, id);
    seen.set(id, times);
    return { id: times > 1 ? `${id}-${times}` : id, name };
  });
}

/** 1 if the winners scored more than all who lost, −1 if less, and 0 if the play doesn't tell. */
function leaningOf({ play: { seats } }: WrittenPlay): number {
  const scoresOf = (outcome: Outcome): number[] =>
    seats.flatMap((seat) => (seat.outcome === outcome ? (seat.score ?? []) : []));
  const [won, lost] = [scoresOf('win'), scoresOf('loss')];
  if (won.length === 0 || lost.length === 0) return 0;
  return Number(Math.min(...won) > Math.max(...lost)) - Number(Math.max(...won) < Math.min(...lost));
}

/** For a source that doesn't say which score wins. The lowest does in a game where it has won more often than the highest. */
export function withBestScores(plays: readonly WrittenPlay[]): WrittenPlay[] {
  const leanings = new Map<string, number>();
  for (const each of plays)
    leanings.set(each.play.game.title, (leanings.get(each.play.game.title) ?? 0) + leaningOf(each));
  return plays.map(({ source, play }) => {
    const best = (leanings.get(play.game.title) ?? 0) < 0 ? 'lowest' : 'highest';
    return { source, play: { ...play, game: { ...play.game, best } } };
  });
}
