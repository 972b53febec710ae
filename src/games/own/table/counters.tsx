// A tile's smaller counters, and the sheet that has them all.
import { Check, Ellipsis } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import type { View } from '../../../../machines/own';
import { SeatMark } from '../../../ui/seat-mark';
import { Sheet } from '../../../ui/sheet';
import { Toggle } from '../../../ui/toggle';
import { signed } from '../../../ui/words';
import { figure } from '../wording/table';
import type { Face, Group, Reading, Target } from './faces';
import { keysIn, type Cell } from './fit';
import { MoveKey } from './move-key';
import { seatHue, sideHue, type Spot } from './seating';

export interface TileProps {
  view: View;
  face: Face;
  onMove: (target: Target, by: number) => void;
}

type Props = TileProps & { reading: Reading };

/** A tile for the whole table takes a colour that no player has. */
export function hueOf(view: View, { seats }: Face): Record<string, string> {
  const isEveryone = seats.length > 1 && seats.length === view.seats.length;
  return isEveryone ? seatHue(seats.length) : sideHue(view, at(seats, 0));
}

/** How far the last move took a figure. */
export function Change({
  reading: { change },
  class: look = '',
}: {
  reading: Reading;
  class?: string;
}): JSX.Element | null {
  if (change === 0) return null;
  return <span class={`tile-change ${look}`}>{`${change > 0 ? '+' : ''}${figure(change)}`}</span>;
}

/** The keys that lie over a figure: minus on its left half and plus on its right, or only plus. */
export function MoveKeys({
  face,
  reading,
  onMove,
  hasMinus = true,
}: Props & { hasMinus?: boolean }): JSX.Element | null {
  const { target, name } = reading;
  if (!target) return null;
  return (
    <span class="absolute inset-0 flex">
      {(hasMinus ? ([-1, 1] as const) : ([1] as const)).map((sign) => (
        <MoveKey
          key={sign}
          label={`${face.name}: ${name} ${signed(sign)}`}
          sign={sign}
          class="flex-1 active:bg-black/25"
          onMove={(by) => onMove(target, by)}
        />
      ))}
    </span>
  );
}

/** A track that one player holds. One tap takes it, or gives it up. */
function Held({ face, reading: { name, value, target }, onMove }: Props): JSX.Element {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={value === 1}
      aria-label={`${face.name}: ${name}`}
      class="press tile-cell basis-0! text-white/85 -outline-offset-4 aria-checked:bg-white! aria-checked:bg-none! aria-checked:text-black! aria-checked:outline-black!"
      onClick={() => target && onMove(target, value ? -1 : 1)}
    >
      {value === 1 && <Check size="0.8em" strokeWidth={4} />}
      <span class="line-clamp-2 max-w-full text-[0.72em] leading-none">{name}</span>
    </button>
  );
}

export function Counter(props: Props & { hasMinus?: boolean }): JSX.Element {
  const { view, reading, hasMinus = true } = props;
  const { from, counter, track } = reading.target ?? {};
  if (view.definition.tracks[track ?? -1]?.held) return <Held {...props} />;
  const sign = (text: string): JSX.Element | undefined =>
    reading.target && <span class={`opacity-75 ${hasMinus ? 'text-[1.2em]' : 'text-[0.8em]'}`}>{text}</span>;
  // A cell has no room to spare, so the last move stands in place of its sign.
  const change = <Change reading={reading} class="text-[0.7em]" />;
  const isFall = hasMinus && reading.change < 0;
  return (
    <div
      class={`tile-cell ${hasMinus ? 'min-w-[5.5em]!' : ''} ${from === undefined ? '' : 'tile'}`}
      style={from === undefined ? undefined : sideHue(view, from)}
    >
      <span class="flex max-w-full items-center gap-[0.2em] text-[0.72em] leading-[1.15]" aria-hidden="true">
        {from !== undefined && !counter && <SeatMark seat={from} class="size-[0.75em]" />}
        <span class="truncate">{from === undefined ? reading.name : at(view.seats, from).name}</span>
        {!!counter && <span>#2</span>}
      </span>
      <span class={`flex w-full items-center ${hasMinus ? 'justify-around' : 'justify-center gap-[0.1em]'}`}>
        <span aria-hidden="true" class="flex">
          {hasMinus && (isFall ? change : sign('−'))}
        </span>
        <span class={reading.text.length > 4 ? '' : 'text-[1.45em]'}>
          {reading.text}
          {reading.limit !== undefined && <span class="text-[0.5em]">/{figure(reading.limit)}</span>}
        </span>
        <span aria-hidden="true" class="flex">
          {reading.change === 0 || isFall ? sign('+') : change}
        </span>
      </span>
      <MoveKeys {...props} />
    </div>
  );
}

/** A group in small. Of those for each opponent it shows the ones that have moved, highest first. */
function Summary({ group: { track, readings } }: { group: Group }): JSX.Element {
  const shown = readings.filter(({ value }) => value !== track.start || !(track.perOpponent || track.held));
  return (
    <span class="flex max-w-full flex-col items-center">
      <span class="max-w-full truncate text-[0.72em] leading-[1.15]">{track.name}</span>
      <span class="flex max-h-[1.9em] min-h-[1.45em] flex-wrap items-center justify-center gap-x-[0.35em] overflow-hidden leading-[0.95]">
        {shown
          .toSorted((a, b) => (b.value ?? 0) - (a.value ?? 0))
          .map(({ name, text, target }) => (
            <span key={name} class="flex items-center gap-[0.15em]">
              {target?.from !== undefined && <SeatMark seat={target.from} class="size-[0.6em]" />}
              {track.held ? <Check size="0.9em" /> : text}
            </span>
          ))}
        <Ellipsis size="0.9em" />
      </span>
    </span>
  );
}

/** Opens the tile's sheet. It shows the first of the groups that the tile has no room for. */
export function MoreKey(props: { face: Face; rest: readonly Group[]; onOpen: () => void }): JSX.Element {
  const [first] = props.rest;
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      aria-label={`${props.face.name}: all counters`}
      class={`press tile-cell overflow-hidden -outline-offset-4 ${first ? 'flex-[99_1_0]!' : 'flex-none!'}`}
      onClick={props.onOpen}
    >
      {first ? <Summary group={first} /> : <Ellipsis size="1.3em" />}
    </button>
  );
}

/** One group's counters, under the track's name if each is for an opponent. */
export function Counters({ cell, ...props }: TileProps & { cell: Exclude<Cell, 'more'> }): JSX.Element {
  const { group, hasMinus } = cell;
  const counters = group.readings.map((reading) => (
    <Counter key={reading.name} {...props} reading={reading} hasMinus={hasMinus} />
  ));
  if (!group.track.perOpponent) return <>{counters}</>;
  return (
    <div class="tile-edge flex flex-col" style={{ flex: `${keysIn(cell)} 0 ${keysIn(cell) * 2.75}em`, minWidth: 0 }}>
      <span aria-hidden="true" class="truncate text-center text-[0.68em] leading-[1.17]">
        {group.track.name}
      </span>
      <div class="flex flex-1 *:basis-0!">{counters}</div>
    </div>
  );
}

/** Every counter of a tile, each with both its keys. It faces the tile's player. */
export function CountersSheet({
  turned,
  onClose,
  ...props
}: TileProps & { turned: Spot['turned']; onClose: () => void }): JSX.Element {
  const { view, face } = props;
  const [wantsSecond, setWantsSecond] = useState(false);
  const seat = at(face.seats, 0);
  const grid = (readings: readonly Reading[]): JSX.Element => (
    <div class="grid grid-cols-[repeat(auto-fit,minmax(min(6em,100%),1fr))] gap-1.5 text-[min(1.35rem,9vw)] font-bold *:tile *:rounded-xl">
      {readings.map((reading) => (
        <Counter key={reading.name} {...props} reading={reading} />
      ))}
    </div>
  );
  const own = face.groups.flatMap(({ track, readings, spare }) => (track.perOpponent ? [] : [...readings, ...spare]));
  const perOpponent = face.groups.filter(({ track }) => track.perOpponent);
  const byOpponent = ({ target: a }: Reading, { target: b }: Reading): number =>
    (a?.from ?? 0) - (b?.from ?? 0) || (a?.counter ?? 0) - (b?.counter ?? 0);
  return (
    <Sheet title={face.name} icon={<SeatMark seat={seat} class="size-5" />} turned={turned} onClose={onClose}>
      <div class="grid grid-cols-1 gap-1.5 pt-2" style={hueOf(view, face)}>
        {grid([...(face.main ? [face.main] : []), ...own])}
        {perOpponent.map(({ track, readings, spare }) => (
          <section key={track.id} aria-label={track.name} class="grid grid-cols-1 gap-1">
            <h3 class="eyebrow text-muted">{track.name} from</h3>
            {grid([...readings, ...(wantsSecond ? spare : [])].toSorted(byOpponent))}
          </section>
        ))}
        {perOpponent.some(({ spare }) => spare.length > 0) && (
          <Toggle label="A second counter for each opponent" checked={wantsSecond} onChange={setWantsSecond} />
        )}
      </div>
    </Sheet>
  );
}
