import type { Standing } from '../../machines/kit/standing';
import type { Game } from '../games/game';
import { findGame } from '../games/registry';
import type { Summary } from '../storage/rows';
import { listed, numeral } from '../ui/words';

/** What was played: the game, unless the match has a title of its own. */
export function titleOf({ game, title }: Pick<Summary, 'game' | 'title'>): string {
  return title ?? findGame(game)?.title ?? game;
}

/** Whether the scores decided the match. Where they didn't, they only describe its end. */
export function isWonOnScore(game: Game | undefined, { variant }: Standing): boolean {
  return variant ? variant.best !== null : (game?.wonOnScore ?? true);
}

/** "Ann wins", "Draw", "Ann and Bo draw", "Abandoned" or "Unfinished". */
export function verdict({ status, seats }: Standing): string {
  if (status !== 'finished') return status === 'abandoned' ? 'Abandoned' : 'Unfinished';
  const leaders = seats.filter((seat) => seat.rank === 1).map((seat) => seat.name);
  if (leaders.length === 1) return `${listed(leaders)} wins`;
  return leaders.length === seats.length ? 'Draw' : `${listed(leaders)} draw`;
}

/** How a finished match ended, in a game that says. */
export function endingWords(game: string, { ending }: Standing): { brief: string; sentence: string } | undefined {
  return ending && findGame(game)?.endingWords?.(ending);
}

/** A seat's tag as a player reads it. */
export function tagName(game: string, tag: string): string {
  return findGame(game)?.tagName?.(tag) ?? tag;
}

/** What a seat played as: "Merlin & Mordred" or "Defender". */
export function playedAs(game: string, tags: readonly string[]): string {
  return tags.map((tag) => tagName(game, tag)).join(' & ');
}

/** The time for today, the date for any other day. */
export function when(time: number): string {
  const date = new Date(time);
  return date.toDateString() === new Date().toDateString()
    ? `Today ${date.toLocaleTimeString([], { timeStyle: 'short' })}`
    : date.toLocaleDateString([], { dateStyle: 'medium' });
}

/** `2026-12-25 18:30:00`, in UTC. */
export function utcStamp(time: number): string {
  return new Date(time).toJSON()?.slice(0, 19).replace('T', ' ') ?? '';
}

/** The same in this phone's time zone. */
export function localStamp(time: number): string {
  return utcStamp(time - new Date(time).getTimezoneOffset() * 60_000);
}

/** "under a minute", "45 min" or "2 h 5 min". */
export function lengthWords(minutes: number): string {
  if (minutes < 1) return 'under a minute';
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** What follows a score: "Units", but "Unit" after 1. */
export function scoreUnit(game: Game | undefined, score: number): string {
  const name = game?.scoreName ?? '';
  return Math.abs(score) === 1 ? name.replace(/s$/, '') : name;
}

/** A result as a message: the game, how it ended and the verdict, a line for each player in order of rank, and the date. */
export function resultText(summary: Summary): string {
  const game = findGame(summary.game);
  const seats = summary.seats
    .toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0))
    .map(({ rank, name, tags, score }) => {
      const brought = tags.length > 0 ? ` (${playedAs(summary.game, tags)})` : '';
      return `${rank ? `${rank}. ` : ''}${name}${brought}: ${numeral(score)} ${scoreUnit(game, score)}`.trimEnd();
    });
  const ending = endingWords(summary.game, summary);
  return [
    `${titleOf(summary)}${summary.sample ? ' (sample)' : ''}: ${ending ? `${ending.sentence}. ` : ''}${verdict(summary)}`,
    ...seats,
    `${new Date(summary.startedAt).toLocaleDateString([], { dateStyle: 'medium' })} · Roundkeeper`,
  ].join('\n');
}
