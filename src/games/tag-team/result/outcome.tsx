import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { teamOf, type View } from '../../../../machines/tag-team';
import { SeatMark } from '../../../ui/seat-mark';
import { turnStory } from '../wording/explain';
import { FighterTile } from '../table/fighter-tile';
import { TurnCards } from '../table/turn-cards';

export function Outcome({ view }: { view: View }): JSX.Element {
  const lastTurn = turnStory(view);
  return (
    <div class="grid grid-cols-1 gap-3">
      {view.lastTurn && (
        <section class="grid grid-cols-1 gap-1">
          <h2 class="eyebrow text-muted">The last Turn</h2>
          {view.lastTurn.cards && <TurnCards view={view} cards={view.lastTurn.cards} seat={0} class="h-[4.4em]" />}
          <p class="leading-tight text-muted">{lastTurn.join(' ') || 'Nothing changed.'}</p>
        </section>
      )}
      {view.players.map(({ name }, seat) => (
        <section key={seat} class="grid grid-cols-2 gap-x-2 gap-y-1">
          <h2 class="col-span-2 flex items-center gap-1.5 font-bold">
            <SeatMark seat={seat} />
            <span class="truncate">{name}</span>
          </h2>
          {teamOf(seat).map((place) => {
            const fighter = at(view.fighters, place);
            return (
              <FighterTile
                key={place}
                fighter={fighter}
                class={`h-28 ${view.lastTurn?.reports[place]?.out ? 'greyed' : ''}`}
              />
            );
          })}
        </section>
      ))}
    </div>
  );
}
