import { Layers } from 'lucide-preact';
import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { View } from '../../../../machines/the-raid';
import { Tile } from '../../../table/tile';
import { Figure } from '../../../ui/figure';
import { SeatMark } from '../../../ui/seat-mark';
import { count } from '../../../ui/words';
import { gangName, roleName } from '../wording/names';
import { sideHue } from './look';

const PILL = 'rounded-full bg-white px-1 text-black';

/** A gang's live Victory Points, at the head of its column. */
export function Score({ view, seat, onOpen }: { view: View; seat: number; onOpen: () => void }): JSX.Element {
  const role = view.scenario ? undefined : roleName(view, seat);
  const name = gangName(view, seat);
  const points = at(view.points, seat);
  const cards = at(view.handSizes, seat);
  const bottled = view.bottled.includes(seat);
  const isActive = view.activeSeat === seat;
  const surplus = Math.min(cards, at(view.surplus, seat));
  const mustReturn = surplus > 0;
  const facts = [
    count(points, 'Victory Point'),
    bottled && 'bottled',
    count(cards, 'Tactics card'),
    mustReturn && `must put back ${surplus}`,
    isActive && 'to act',
  ];
  return (
    <Tile
      label={`${role ? `${role}, ` : ''}${name}: ${facts.filter(Boolean).join(', ')}`}
      aria-haspopup="dialog"
      class="flex min-h-11 flex-wrap items-center gap-x-1 px-2 py-[clamp(0.15em,4dvh-25px,0.5em)]"
      style={sideHue(view, seat)}
      onClick={onOpen}
    >
      <span class="grid min-w-0 flex-[1_1_5em] grid-cols-1 gap-[0.2em] leading-[1.05] font-bold">
        <span class="flex flex-wrap items-center gap-x-1 text-[0.75em]">
          <SeatMark seat={seat} class="size-[0.85em]" />
          {isActive ? <span class={PILL}>To act</span> : !bottled && !mustReturn && role}
          {bottled && <span class={PILL}>Bottled</span>}
          <span class={`flex items-center gap-x-1 ${mustReturn ? PILL : ''}`}>
            <Layers size="1em" /> {mustReturn ? `Put back ${surplus}` : cards}
          </span>
        </span>
        <span class="line-clamp-2 text-[1.05em]">{name}</span>
      </span>
      <span class="flex items-baseline leading-none font-bold">
        <Figure value={points} class="text-[2.8em] leading-[0.9]! low:text-[2.4em]" />
        <span class="text-[0.7em]">VP</span>
      </span>
    </Tile>
  );
}
