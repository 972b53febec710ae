import { sidesIn, type Outcome, type Side, type Standing, type Variant } from '../../machines/kit/standing';
import type { Game } from '../games/game';
import { findGame } from '../games/registry';
import { hasTime, timeOf, type Detailed } from '../match/details';
import type { Summary } from '../storage/rows';
import { count, listed, numeral } from '../ui/words';

/** What was played: the game, unless the match has a title of its own. */
export function titleOf({ game, title }: Pick<Summary, 'game' | 'title'>): string {
  return title ?? findGame(game)?.title ?? game;
}

/** A game goes by the name in its latest match. A rulebook game's match may have a title of its own, such as a scenario's. */
export function gameName(latest: Summary): string {
  return latest.variant ? titleOf(latest) : (findGame(latest.game)?.title ?? latest.game);
}

/** Which score wins in the game that a match is of, or null if scores don't decide it. */
export function bestIn(game: Game | undefined, { variant }: Pick<Standing, 'variant'>): Variant['best'] {
  return variant ? variant.best : (game?.wonOnScore ?? true) ? 'highest' : null;
}

/** Whether the scores decided the match. Where they didn't, they only describe its end. */
export function isWonOnScore(game: Game | undefined, standing: Standing): boolean {
  return bestIn(game, standing) !== null && !standing.cutShort;
}

function namesIn({ members }: Pick<Side, 'members'>): string[] {
  return members.map(({ name }) => name);
}

/** "Ann", "Ann & Bo" or "Ann, Bo & Cy". */
export function sideName(side: Pick<Side, 'members'>): string {
  const names = namesIn(side);
  return [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' & ');
}

/** The sides, best first. A place is shown only where it tells them apart, so not when all lost or there is one. */
export function ranking(standing: Standing): (Side & { readonly place: number | null })[] {
  const sides = sidesIn(standing).toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  const hasPlaces = sides.length > 1 && sides[0]?.rank === 1;
  return sides.map((side) => ({ ...side, place: hasPlaces ? side.rank : null }));
}

/** A headline counts more winners than this instead of naming them. */
const MOST_NAMED = 6;

/** Who won, as a headline: "Ann wins", "Ann and Bo win", "Draw", "The game wins" or "Abandoned". */
export function verdict(standing: Pick<Standing, 'status' | 'seats'>): string {
  const { status, seats } = standing;
  if (status !== 'finished') return status === 'abandoned' ? 'Abandoned' : 'Unfinished';
  if (seats.length === 0) return 'Played';
  const sides = sidesIn(standing);
  const having = (outcome: Outcome): Side[] => sides.filter((side) => side.outcome === outcome);
  const [winners, losers] = [having('win').flatMap(namesIn), having('loss').flatMap(namesIn)];
  if (winners.length === 1) return `${listed(winners)} wins`;
  if (winners.length > 1 && losers.length === 0) return 'Everyone wins';
  if (winners.length > 2 && losers.length === 1) return `Everyone but ${listed(losers)} wins`;
  if (winners.length > MOST_NAMED) return `${winners.length} of ${seats.length} players win`;
  if (winners.length > 1) return `${listed(winners)} win`;
  const level = having('draw');
  if (level.length > 0 && seats.length === 1) return `${listed(level.map(sideName))} played for a score`;
  if (level.length > 0 && sides.length === 1) return 'Played for a score';
  if (level.length > 0)
    return losers.length === 0 || level.length === 1 ? 'Draw' : `${listed(level.map(sideName))} draw`;
  if (seats.length === 1) return `${listed(losers)} loses`;
  return sides.length === 1 ? 'The game wins' : 'Nobody wins';
}

/** How a finished match ended, in a game that says. */
export function endingWords(game: string, { ending }: Standing): { brief: string; sentence: string } | undefined {
  return ending && findGame(game)?.endingWords?.(ending);
}

/** A seat's tag as a player reads it. */
export function tagName(game: string, tag: string): string {
  return findGame(game)?.tagName?.(tag) ?? tag;
}

/** The label of a standing's line as a player reads it. */
export function lineName(game: string, label: string): string {
  return findGame(game)?.lineName?.(label) ?? label;
}

/** What a seat played as: "Merlin & Mordred" or "Defender". */
export function playedAs(game: string, tags: readonly string[]): string {
  return tags.map((tag) => tagName(game, tag)).join(' & ');
}

/** "25 Dec 2026". */
export function dayWords(time: number): string {
  return new Date(time).toLocaleDateString([], { dateStyle: 'medium' });
}

/** The time for today, the date for any other day. */
export function when(time: number): string {
  const date = new Date(time);
  return date.toDateString() === new Date().toDateString()
    ? `Today ${date.toLocaleTimeString([], { timeStyle: 'short' })}`
    : dayWords(time);
}

/** When a match was played. A date that was written without a time shows none. */
export function whenPlayed({ date }: Pick<Detailed, 'date'>, time: number): string {
  const words = when(time);
  return date && !hasTime(date) && words.startsWith('Today') ? 'Today' : words;
}

/** "25 Dec 2026, 18:30", or the day alone where no time was written. */
export function dateWords(date: string): string {
  return new Date(timeOf(date)).toLocaleString([], {
    dateStyle: 'medium',
    ...(hasTime(date) && { timeStyle: 'short' }),
  });
}

/** "3 plays", for a past play that doesn't stand for one. */
export function quantityWords({ past }: Summary): string | undefined {
  return past?.quantity === undefined || past.quantity === 1 ? undefined : count(past.quantity, 'play');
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
export function scoreUnit(game: Game | undefined, { variant }: Standing, score: number): string {
  if (variant?.unit) return variant.unit;
  const name = game?.scoreName ?? '';
  return Math.abs(score) === 1 ? name.replace(/s$/, '') : name;
}

/** What a side played as, and who of it missed part of the match: "Elves, Dwarves · Bo played part of the match". */
export function sideNote(game: string, { members }: Pick<Side, 'members'>): string {
  const roles = members.map(({ tags }) => playedAs(game, tags)).filter(Boolean);
  const partial = members.filter((seat) => seat.partial).map(({ name }) => name);
  const who = members.length > 1 ? `${listed(partial)} played` : 'Played';
  return [roles.join(', '), partial.length > 0 && `${who} part of the match`].filter(Boolean).join(' · ');
}

/** A result as a message: the game, how it ended and the verdict, a line for each side in order of rank, and the date. */
export function resultText(summary: Summary): string {
  const game = findGame(summary.game);
  const sides = ranking(summary).map((side) => {
    const { place, score, written } = side;
    const note = sideNote(summary.game, side);
    const scored = score === null ? written : `${numeral(score)} ${scoreUnit(game, summary, score)}`;
    return `${place ? `${place}. ` : ''}${sideName(side)}${note && ` (${note})`}${scored ? `: ${scored}` : ''}`.trimEnd();
  });
  const ending = endingWords(summary.game, summary);
  return [
    `${titleOf(summary)}${summary.sample ? ' (sample)' : ''}: ${ending ? `${ending.sentence}. ` : ''}${verdict(summary)}`,
    ...sides,
    `${dayWords(summary.startedAt)} · Roundkeeper`,
  ].join('\n');
}
