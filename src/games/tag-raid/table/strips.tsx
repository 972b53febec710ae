import { Layers, Package, Pin, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import type { View } from '../../../../machines/tag-raid';
import { Button } from '../../../ui/button';
import { SeatMark } from '../../../ui/seat-mark';
import { count } from '../../../ui/words';
import { endingWords } from '../wording/phase';
import { behaviorWords, eventWords, lootWords } from '../wording/tools';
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
        <p class="text-right font-medium text-muted">Target {count(view.target, 'Unit')}</p>
      )}
    </div>
  );
}

interface Props {
  view: View;
  onPick: (pile: number) => void;
  onPins: () => void;
}

/** What lies on the table: the Loot, and the Round's pinned cards. */
export function Lying({ view, onPick, onPins }: Props): JSX.Element {
  const piles = view.miners.filter(({ loot }) => loot);
  const { events, behavior } = view.pins;
  const pinned = [...events.map(eventWords), ...(behavior ? [behaviorWords(behavior)] : [])].join('. ');
  const shares = piles.length + Number(pinned !== '');
  return (
    <div class="flex min-h-[max(2.75rem,2.9em)] flex-wrap gap-1">
      {pinned && (
        <Button
          class="flex-[2_1_7rem] justify-start! gap-[0.3em]! px-1.5! text-left! text-[0.9em]! leading-none!"
          aria-label={`Pinned: ${pinned}`}
          onClick={onPins}
        >
          <Pin size="1.2em" class="flex-none text-tint" /> <span class="line-clamp-3 min-w-0">{pinned}</span>
        </Button>
      )}
      {shares === 0 && (
        <p class="grid flex-1 place-items-center rounded-xl border border-dashed border-line text-muted">
          No Loot on the table
        </p>
      )}
      {piles.map((miner) => (
        <Button
          key={miner.seat}
          look="tinted"
          class={`flex-1 gap-[0.3em]! px-1.5! text-[1em]! ${shares < 3 ? 'basis-32' : 'basis-12'}`}
          style={hueOf(view, miner.seat)}
          aria-label={`Pick up ${miner.name}’s Loot: ${lootWords(miner)}`}
          onClick={() => onPick(miner.seat)}
        >
          {shares < 3 && <Package size="1.5em" />}
          <span class="text-[1.6em]">{miner.lootSize}</span>
          <span class="grid min-w-0 text-left leading-[1.1]">
            <span class="flex min-w-0 items-center gap-1">
              <SeatMark seat={miner.seat} class="size-[0.75em]" />
              <span class="truncate">{shares < 3 ? `${miner.name}’s Loot` : 'Loot'}</span>
            </span>
            <span class="truncate text-[0.85em] font-medium">
              {shares < 2 ? `Tap to pick up ${lootWords(miner)}` : shares < 3 ? lootWords(miner, true) : miner.name}
            </span>
          </span>
        </Button>
      ))}
    </div>
  );
}
