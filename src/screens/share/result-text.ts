import type { Game } from '../../games/game';
import { findGame } from '../../games/registry';
import type { Summary } from '../../storage/rows';
import { endingWords, playedAs, titleOf, verdict } from '../summary-words';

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
      return `${rank ? `${rank}. ` : ''}${name}${brought}: ${score} ${scoreUnit(game, score)}`.trimEnd();
    });
  const ending = endingWords(summary.game, summary);
  return [
    `${titleOf(summary)}${summary.sample ? ' (sample)' : ''}: ${ending ? `${ending.sentence}. ` : ''}${verdict(summary)}`,
    ...seats,
    `${new Date(summary.startedAt).toLocaleDateString([], { dateStyle: 'medium' })} · Roundkeeper`,
  ].join('\n');
}
