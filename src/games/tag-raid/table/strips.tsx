import { Layers, Package, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { NONE } from '../../../../machines/tag-raid/units';
import type { View } from '../../../../machines/tag-raid/view';
import { Button } from '../../../ui/button';
import { SeatMark } from '../../../ui/seat-mark';
import { count } from '../../../ui/words';
import { unitWords } from '../wording/names';
import { endingWords } from '../wording/phase';
import { hueOf } from './tiles';

/** How near the end is. */
export function Clock({ view, sample }: { view: View; sample: boolean }): JSX.Element {
  const ending = endingWords(view);
  return (
    <div class="flex min-h-[2em] flex-wrap items-center justify-between gap-x-2 px-1 leading-none font-bold">
      <p class="flex items-center gap-1.5 text-[1.1em]">
        <Layers size="1.1em" class="text-tint" />
        <span>
          {view.eventsLeft === null ? 'No Event Deck' : `${count(view.eventsLeft, 'Event')} left`}
          {sample && <span class="block text-[0.75em] font-medium text-muted">Sample: made-up numbers</span>}
        </span>
      </p>
      {ending ? (
        <p class="flex flex-[1_1_11rem] items-center justify-end gap-1 text-[0.92em] text-warn">
          <TriangleAlert size="1.3em" />
          <span class="min-w-0">Ends this Round: {ending}</span>
        </p>
      ) : (
        <p class="text-right font-medium text-muted">Target {view.target} Units</p>
      )}
    </div>
  );
}

export function LootPiles({ view, onPick }: { view: View; onPick: (pile: number) => void }): JSX.Element {
  const piles = view.miners.filter(({ loot }) => loot);
  return (
    <div class="flex min-h-[max(2.75rem,2.9em)] flex-wrap gap-1">
      {piles.length === 0 && (
        <p class="grid flex-1 place-items-center rounded-xl border border-dashed border-line text-muted">
          No Loot on the table
        </p>
      )}
      {piles.map(({ seat, name, loot, lootSize }) => (
        <Button
          key={seat}
          look="tinted"
          class={`flex-1 gap-[0.3em]! px-1.5! text-[1em]! ${piles.length < 3 ? 'basis-32' : 'basis-16'}`}
          style={hueOf(view, seat)}
          aria-label={`Pick up ${name}’s Loot: ${unitWords(loot ?? NONE)}`}
          onClick={() => onPick(seat)}
        >
          {piles.length < 3 && <Package size="1.5em" />}
          <span class="text-[1.6em]">{lootSize}</span>
          <span class="grid min-w-0 text-left leading-[1.1]">
            <span class="flex min-w-0 items-center gap-1">
              <SeatMark seat={seat} class="size-[0.75em]" />
              <span class="truncate">{piles.length < 3 ? `${name}’s Loot` : 'Loot'}</span>
            </span>
            <span class="truncate text-[0.85em] font-medium">
              {piles.length < 2
                ? `Tap to pick up ${lootSize ? unitWords(loot ?? NONE) : 'any Tool cards'}`
                : piles.length < 3
                  ? 'Tap to pick up'
                  : name}
            </span>
          </span>
        </Button>
      ))}
    </div>
  );
}
