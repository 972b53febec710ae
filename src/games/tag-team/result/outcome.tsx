import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { PLACES, teamOf } from '../../../../machines/tag-team/teams';
import type { View } from '../../../../machines/tag-team/view';
import { SeatMark } from '../../../ui/seat-mark';
import { listed } from '../../../ui/words';
import { explainCards } from '../wording/cards';
import { explain } from '../wording/explain';
import { FighterTile } from '../table/fighter-tile';

function ending({ step, clock, fighters, lastTurn }: View): string {
  const out = listed(fighters.filter(({ place }) => lastTurn?.reports[place]?.out).map(({ name }) => name));
  if (step === 'ko') return `${out} went down in Round ${clock.round}.`;
  if (step === 'doubleKo') return `Double KO: ${out} went down together in Round ${clock.round}.`;
  if (step === 'depleted') return `The Build Decks ran out after Round ${clock.round}.`;
  return `The players ended the Fight in Round ${clock.round}.`;
}

export function Outcome({ view }: { view: View }): JSX.Element {
  const lastTurn = [...explainCards(view, view.lastTurn?.cards, PLACES), ...explain(view, view.lastTurn, PLACES)].join(
    ' ',
  );
  return (
    <div class="grid grid-cols-1 gap-3">
      <p class="text-center text-lg leading-tight">
        {ending(view)}
        {lastTurn && <span class="mt-1 block text-base text-muted">Last Turn: {lastTurn}</span>}
      </p>
      {view.players.map(({ name }, seat) => (
        <section key={seat} class="grid grid-cols-2 gap-x-2 gap-y-1">
          <h2 class="col-span-2 flex items-center gap-1.5 font-bold">
            <SeatMark seat={seat} />
            <span class="truncate">{name}</span>
          </h2>
          {teamOf(seat).map((place) => {
            const fighter = at(view.fighters, place);
            return (
              <FighterTile key={place} fighter={fighter} class={`h-28 ${fighter.preview.out ? 'grayscale' : ''}`} />
            );
          })}
        </section>
      ))}
    </div>
  );
}
