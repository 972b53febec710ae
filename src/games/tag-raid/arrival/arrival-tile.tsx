import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { Arrival } from '../../../../machines/tag-raid/context';
import { CORPORATIONS } from '../../../../machines/tag-raid/profiles';
import type { View } from '../../../../machines/tag-raid/view';
import { hue } from '../../../ui/hue';
import { SeatMark } from '../../../ui/seat-mark';
import { placeName } from './arrive';

/** A player, their roll, and where it leads. */
export function ArrivalTile({
  view,
  seat,
  arrival,
}: {
  view: View;
  seat: number;
  arrival: Arrival | null;
}): JSX.Element {
  const { name, tag } = at(view.miners, seat);
  const corporation = CORPORATIONS[tag.corporation];
  return (
    <span class="tile flex min-h-14 items-center gap-2 rounded-2xl px-3 py-1 text-left" style={hue(corporation.hue)}>
      <SeatMark seat={seat} class="size-5" />
      <span class="min-w-0 flex-1 leading-tight">
        <span class="block truncate text-xl leading-tight font-bold">{name}</span>{' '}
        {arrival ? placeName(view, arrival) : `${corporation.tag}, not rolled`}
      </span>{' '}
      <span key={arrival?.roll} class="animate-pop text-4xl font-bold">
        {arrival?.roll}
      </span>
    </span>
  );
}
