import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { View } from '../../../../machines/the-raid/view';
import { memoByData } from '../../../table/memo-by-data';
import { Tile } from '../../../table/tile';
import { Figure } from '../../../ui/figure';
import { SeatMark } from '../../../ui/seat-mark';
import { count } from '../../../ui/words';
import { gangName, roleName } from '../wording/names';
import { sideHue } from './look';

interface Props {
  seat: number;
  role: string;
  name: string;
  points: number;
  bottled: boolean;
  style: Record<string, string>;
}

const Score = memoByData(({ seat, role, name, points, bottled, style }: Props): JSX.Element => (
  <Tile
    label={`${role}, ${name}: ${count(points, 'Victory Point')}${bottled ? ', bottled' : ''}`}
    class="flex flex-wrap items-center gap-1 px-2.5 py-[0.5em]"
    style={style}
  >
    <div class="grid min-w-0 flex-[1_1_5em] grid-cols-1 gap-[0.2em] leading-[1.05] font-bold">
      <p class="flex flex-wrap items-center gap-x-1 text-[0.75em] tracking-wider uppercase">
        <SeatMark seat={seat} class="size-[0.85em]" />
        {role}
        {bottled && <span class="rounded-full bg-white px-1.5 text-black">Bottled</span>}
      </p>
      <p class="line-clamp-3 text-[1.05em]">{name}</p>
    </div>
    <p class="flex flex-col items-center leading-none font-bold">
      <Figure value={points} class="text-[3.3em] leading-[0.9]! low:text-[2.4em]" />
      <span class="text-[0.75em] tracking-wider">VP</span>
    </p>
  </Tile>
));

/** Both gangs' live Victory Points, each at the head of its column. */
export function Scores({ view }: { view: View }): JSX.Element {
  return (
    <div class="grid grid-cols-2 gap-1.5 text-[length:clamp(0.875rem,2.1dvh,1.5rem)]">
      {[view.attacker, view.defender].map((seat) => (
        <Score
          key={seat}
          seat={seat}
          role={roleName(view, seat)}
          name={gangName(view, seat)}
          points={at(view.points, seat)}
          bottled={view.bottled.includes(seat)}
          style={sideHue(view, seat)}
        />
      ))}
    </div>
  );
}
