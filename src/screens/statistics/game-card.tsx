import type { JSX } from 'preact';
import type { Game } from '../../games/game';
import { bestScore, byPlayer, byTag, byTeam, medianMinutes, tallyBy } from '../../statistics/statistics';
import type { Summary } from '../../storage/rows';
import { hue } from '../../ui/hue';
import { count } from '../../ui/words';
import { lengthWords, tagName } from '../summary-words';
import { Tallies } from './tallies';

/** How long a game's matches take, and how its Fighters, sides or roles have done. A variant goes by its latest name. */
export function GameCard({ game, matches }: { game: Game; matches: readonly Summary[] }): JSX.Element | null {
  const [latest] = matches;
  const best = bestScore(matches);
  const median = medianMinutes(matches);
  if (median === undefined) return null;
  const { each, together } = game.tagNames;
  const tags = tallyBy(matches, byTag).map((tally) => ({ ...tally, name: tagName(game.id, tally.name) }));
  return (
    <section class="overflow-hidden rounded-3xl bg-surface" style={hue(game.hue)}>
      <div class="tile flex flex-wrap items-center gap-3 p-4">
        <game.Emblem class="size-[48px]" />
        <div class="flex-1">
          <h2 class="text-2xl leading-none font-bold">{latest?.variant ? latest.title : game.title}</h2>
          {count(matches.length, 'match', 'matches')}
        </div>
        <p class="ml-auto text-right">
          <span class="block text-xl leading-none font-bold">{lengthWords(median)}</span> median length
        </p>
      </div>
      <div class="grid grid-cols-1 gap-5 p-4 empty:hidden">
        {best && (
          <p class="text-lg">
            Best score: <b>{best.score}</b>, by {best.name}
          </p>
        )}
        {latest?.variant && <Tallies title="Players" tallies={tallyBy(matches, byPlayer)} />}
        <Tallies title={each} tallies={tags} />
        {together && <Tallies title={together} tallies={tallyBy(matches, byTeam)} />}
      </div>
    </section>
  );
}
