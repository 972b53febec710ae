import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { CORPORATIONS, D20_FACES, type Arrival, type View } from '../../../../machines/tag-raid';
import { Tile } from '../../../table/tile';
import { Die } from '../../../ui/die';
import { SeatMark } from '../../../ui/seat-mark';
import { nameOf, placeName } from '../wording/names';
import type { Table } from './amounts';
import { hueOf } from './tiles';

interface TileProps {
  view: View;
  seat: number;
  arrival: Arrival | null;
  'aria-expanded'?: boolean;
  onClick?: () => void;
}

/** A player, their roll, and where it leads. */
export function ArrivalTile({ view, seat, arrival, ...button }: TileProps): JSX.Element {
  const { name, tag } = at(view.miners, seat);
  const place = arrival ? placeName(view, arrival) : `${CORPORATIONS[tag.corporation].tag}, not rolled`;
  return (
    <Tile
      label={`${name}: ${place}${arrival ? `, rolled ${arrival.roll}` : ''}`}
      class="flex min-h-14 items-center gap-2 px-3 py-1"
      style={hueOf(view, seat)}
      {...button}
    >
      <SeatMark seat={seat} class="size-5" />
      <span class="min-w-0 flex-1 leading-tight">
        <span class="block truncate text-xl leading-tight font-bold">{name}</span> {place}
      </span>{' '}
      <span key={arrival?.roll} class="animate-pop text-4xl font-bold">
        {arrival?.roll}
      </span>
    </Tile>
  );
}

interface DieProps extends Table {
  seat: number;
  purpose: 'deployment' | 'Respawn';
  value: number | undefined;
  onRolled?: () => void;
}

/** The d20 that finds an Access Point. It offers only the numbers that the rules would take. */
export function ArrivalDie({ play, seat, purpose, value, onRolled }: DieProps): JSX.Element {
  const refused = D20_FACES.filter((roll) => !play.preview({ type: 'arrive', seat, roll }).ok);
  return (
    <>
      <Die
        label={`${nameOf(play.view, seat)}’s ${purpose} roll`}
        sides={20}
        value={value}
        without={refused}
        onRoll={(roll) => play.submit({ type: 'arrive', seat, roll }).ok && onRolled?.()}
      />
      {refused.length > 0 && <p class="px-1 text-muted">A grey number leads to no free Access Point: roll again.</p>}
    </>
  );
}
