import type { JSX } from 'preact';
import type { Game } from '../../games/game';
import { byTag, byTeam, medianMinutes, tallyBy } from '../../match/statistics';
import type { Summary } from '../../storage/rows';
import { hue } from '../../ui/hue';
import { count } from '../../ui/words';
import { lengthWords } from '../summary-words';
import { Tallies } from './tallies';

/** How long a game's matches take, and how its Fighters, sides or roles have done. */
export function GameCard({ game, counted }: { game: Game; counted: readonly Summary[] }): JSX.Element | null {
  const matches = counted.filter((match) => match.game === game.id);
  const median = medianMinutes(matches);
  if (median === undefined) return null;
  const { each, together } = game.tagNames;
  return (
    <section class="overflow-hidden rounded-3xl bg-surface" style={hue(game.hue)}>
      <div class="tile flex flex-wrap items-center gap-3 p-4">
        <game.Emblem class="size-[48px]" />
        <div class="flex-1">
          <h2 class="text-2xl leading-none font-bold">{game.title}</h2>
          {count(matches.length, 'match', 'matches')}
        </div>
        <p class="text-right">
          <span class="block text-2xl leading-none font-bold">{lengthWords(median)}</span> median length
        </p>
      </div>
      <div class="grid grid-cols-1 gap-5 p-4 empty:hidden">
        <Tallies title={each} tallies={tallyBy(matches, byTag)} />
        {together && <Tallies title={together} tallies={tallyBy(matches, byTeam)} />}
      </div>
    </section>
  );
}
