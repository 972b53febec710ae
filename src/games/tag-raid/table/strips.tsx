import { Layers, Package, Pin, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { View } from '../../../../machines/tag-raid';
import { Button } from '../../../ui/button';
import { SeatMark } from '../../../ui/seat-mark';
import { count } from '../../../ui/words';
import { describe } from '../wording/describe';
import { withShortNames } from '../wording/names';
import { endingWords } from '../wording/phase';
import { lootWords, pinWords } from '../wording/tools';
import type { Table } from './amounts';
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
  const pinned = pinWords(view.pins).join('. ');
  const shares = piles.length + Number(pinned !== '');
  return (
    <div class="flex min-h-[max(2.75rem,2.9em)] flex-wrap gap-1">
      {pinned && (
        <Button
          class="flex-[2_1_7rem] justify-start! gap-[0.3em]! px-1.5! text-left! text-[0.9em]! leading-[1.15]!"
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
              <span class="one-line">{shares < 3 ? `${miner.name}’s Loot` : 'Loot'}</span>
            </span>
            <span class="one-line text-[0.85em] font-medium">
              {shares < 2 ? `Tap to pick up ${lootWords(miner)}` : shares < 3 ? lootWords(miner, true) : miner.name}
            </span>
          </span>
        </Button>
      ))}
    </div>
  );
}

const HINT = 'For Wounds, tap a key beside a row. Tap a player for the Warehouse, cards and healing.';

/** What to show beside each total, by seat: the last step's change, or the open Order's if that step scored nothing. */
export function latestChanges({ view, last }: Table['play']): number[] {
  const moved = view.miners.map(({ seat, total }) => total - at(last.before.miners, seat).total);
  return moved.some(Boolean) ? moved : view.miners.map(({ change }) => change);
}

/** The last step, explained. Its height is fixed, so that no key moves under a finger, and a long explanation scrolls. */
export function Latest({ play: { last } }: Table): JSX.Element {
  const after = withShortNames(last.after);
  const { title, details } = describe({ ...last, before: withShortNames(last.before), after });
  return (
    <section
      key={title}
      aria-label="Latest"
      tabIndex={0}
      class="h-(--latest) content-center-safe overflow-y-auto rounded-xl bg-surface px-2.5 contain-strict sideways:flex-auto"
    >
      <p class="leading-[1.15] text-muted">
        <b class="text-ink">{title}. </b>
        {details?.join(' ') || HINT}
      </p>
    </section>
  );
}
