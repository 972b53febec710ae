import { Crown } from 'lucide-preact';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import type { Own, View } from '../../../../machines/own';
import { useLandscape } from '../../../table/screen';
import { SeatMark } from '../../../ui/seat-mark';
import { useSheets } from '../../../ui/use-sheets';
import type { Play } from '../../game';
import { figure } from '../wording/table';
import { Change, Counter, Counters, CountersSheet, hueOf, MoreKey, MoveKeys, type TileProps } from './counters';
import { facesOf, labelOf, type Face, type Reading } from './faces';
import { fit, type Fit } from './fit';
import { MOST_TILES, seating, seatingFor, type Spot } from './seating';

/** Players on the other side would read a 6 as a 9. */
const UNDERLINED = 'underline decoration-[0.05em] underline-offset-[0.06em]';

interface Size {
  readonly width: number;
  readonly height: number;
  readonly rem: number;
}

/** An element's size. It is known before the first frame, and is measured again only when it changes. */
function useSize(element: RefObject<HTMLElement | null>): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      setSize({ width, height, rem: parseFloat(getComputedStyle(document.documentElement).fontSize) });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** With a `main`, it ends with that figure's name where there is room, and with how far it has just moved. */
function Heading({ face, main }: { face: Face; main?: Reading | undefined }): JSX.Element {
  return (
    <span class="flex items-center gap-[0.25em] leading-[1.25]">
      {face.seats.length <= 2 && face.seats.map((seat) => <SeatMark key={seat} seat={seat} class="size-[0.7em]" />)}
      <span class="min-w-[1.5em] truncate">{face.name}</span>
      {face.isLeader && <Crown size="1.05em" class="fill-current text-[#ffd76a]" />}
      {face.badges.map((badge) => (
        <span
          key={badge}
          class="max-w-1/2 flex-none truncate rounded-full bg-white px-[0.45em] text-[0.72em] text-black"
        >
          {badge}
        </span>
      ))}
      <span class="flex h-[1.25em] min-w-0 flex-1 basis-0 flex-wrap items-center justify-end overflow-hidden before:h-full before:content-['']">
        <span class="text-[0.8em] font-normal whitespace-nowrap">{main?.name}</span>
      </span>
      {main && <Change reading={main} />}
    </span>
  );
}

/** The name and the large figure, with that figure's keys over both. */
function Main({ fitted: { em, main: room }, ...props }: TileProps & { fitted: Fit }): JSX.Element {
  const { face } = props;
  const { main, notes } = face;
  const noteLines = notes.length === 0 || room.down < 5.5 * em ? 0 : room.down < 9 * em ? 1 : 2;
  const digits = Math.max(1.8, (main?.text.length ?? 0) + (main?.limit === undefined ? 0 : 0.6));
  const width = room.across - (main?.target ? 2.6 : 1.5) * em;
  const size = Math.min((1.85 * width) / digits, 1.05 * (room.down - (1.6 + noteLines) * em));
  const sign = (text: string): JSX.Element => <span class="text-[1.5em] opacity-75">{main?.target && text}</span>;
  return (
    <div class="relative flex-none" style={{ width: `${room.across}px`, height: `${room.down}px` }}>
      <span aria-hidden="true" class="flex h-full flex-col px-[0.5em] py-[0.2em]">
        <Heading face={face} main={main} />
        {main && (
          <span class="relative flex min-h-0 flex-1 items-center justify-between">
            {sign('−')}
            <span class={`flex items-baseline whitespace-nowrap ${face.isLeader ? 'text-[#ffe6a3]' : ''}`}>
              <span
                data-large
                class={`pb-[0.1em] leading-[0.8] ${/^[69]+$/.test(main.text) ? UNDERLINED : ''}`}
                style={{ fontSize: `${size}px` }}
              >
                {main.text}
              </span>
              {main.limit !== undefined && <span class="text-[0.9em]">/{figure(main.limit)}</span>}
            </span>
            {sign('+')}
          </span>
        )}
        {noteLines > 0 && (
          <span
            class={`flex-none text-center text-[0.82em] leading-[1.2] font-normal ${noteLines > 1 ? 'line-clamp-2' : 'truncate'}`}
          >
            {notes.join(' · ')}
          </span>
        )}
      </span>
      {main && <MoveKeys {...props} reading={main} />}
    </div>
  );
}

type Props = TileProps & { onOpen: () => void };

function TileFace({ size, turned, onOpen, ...props }: Props & { size: Size; turned: Spot['turned'] }): JSX.Element {
  const [across, down] = turned % 180 === 0 ? [size.width, size.height] : [size.height, size.width];
  const fitted = fit(props.face, { across, down, rem: size.rem });
  return (
    <div
      class={`absolute top-1/2 left-1/2 flex -translate-1/2 leading-none font-bold contain-strict ${fitted.isBeside ? '' : 'flex-col'}`}
      style={{ width: `${across}px`, height: `${down}px`, rotate: `${turned}deg`, fontSize: `${fitted.em}px` }}
    >
      <Main {...props} fitted={fitted} />
      <div class="flex min-w-0 flex-1 flex-col bg-black/25">
        {fitted.rows.map((row, place) => (
          <div key={place} class="flex flex-auto">
            {row.map((cell) =>
              cell === 'more' ? (
                <MoreKey key="" face={props.face} rest={fitted.rest} onOpen={onOpen} />
              ) : (
                <Counters key={cell.group.track.id} {...props} cell={cell} />
              ),
            )}
          </div>
        ))}
      </div>
    </div>
  );
}

function Tile({ spot, ...props }: Props & { spot: Spot }): JSX.Element {
  const { view, face } = props;
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const label = labelOf(face);
  return (
    <div
      ref={box}
      role="group"
      aria-label={label}
      data-figures={label}
      class={`tile relative min-h-22 overflow-hidden rounded-[16px] ${face.isOut ? 'greyed' : ''} ${face.isActive && view.sides.length > 1 ? 'haloed' : ''}`}
      style={{ ...hueOf(view, face), gridArea: spot.area }}
    >
      {size && <TileFace {...props} size={size} turned={spot.turned} />}
    </div>
  );
}

/** A row has keys for one counter, and its sheet has the rest. */
function Row({ onOpen, ...props }: Props): JSX.Element {
  const { view, face } = props;
  const { main, groups } = face;
  const counters = groups.flatMap(({ readings, spare }) => [...readings, ...spare]);
  const beside = main?.target ? undefined : counters.find(({ target }) => target?.from === undefined);
  return (
    <li
      data-figures={labelOf(face)}
      class={`tile flex min-h-12 flex-wrap justify-end rounded-xl leading-none font-bold ${face.isOut ? 'greyed' : ''}`}
      style={hueOf(view, face)}
    >
      <p class="min-w-0 flex-1 basis-[5rem] self-center px-2 text-lg">
        <Heading face={face} main={main} />
        <span class="block truncate text-sm leading-none font-normal">{face.notes.join(' · ')}</span>
      </p>
      {main && (
        <div
          class={`relative flex items-center justify-around px-2 text-3xl tablet:text-5xl ${main.target ? 'min-w-32' : ''}`}
        >
          {main.target && (
            <span aria-hidden="true" class="text-xl opacity-75">
              −
            </span>
          )}
          <span data-large>{main.text}</span>
          {main.target && (
            <span aria-hidden="true" class="text-xl opacity-75">
              +
            </span>
          )}
          <MoveKeys {...props} reading={main} />
        </div>
      )}
      <div class="flex rounded-r-xl bg-black/25">
        {beside && <Counter {...props} reading={beside} />}
        {counters.length > (beside ? 1 : 0) && <MoreKey face={face} rest={[]} onOpen={onOpen} />}
      </div>
    </li>
  );
}

interface TilesProps {
  view: View;
  /** Without it the tiles are only a picture. */
  play?: Pick<Play<Own>, 'seat' | 'last' | 'submit'>;
}

const UPRIGHT: Spot = { area: 'auto', turned: 0 };

/** A tile that faces each player, or for more than eight a list. */
export function Tiles({ view, play }: TilesProps): JSX.Element {
  const landscape = useLandscape();
  const { common, players } = facesOf(view, play?.last.event.type === 'move' ? play.last.before : view);
  const own = players.findIndex(({ seats }) => seats.includes(play?.seat ?? 0));
  const isList = players.length > MOST_TILES;
  const spots =
    play?.seat === undefined ? seating(players.length, landscape) : seatingFor(own, players.length, landscape);
  const faces = common ? [...players, common] : players;
  const onMove: TileProps['onMove'] = (target, by) => void play?.submit({ type: 'move', ...target, by });

  const sheets = useSheets({
    counters: (onClose, place: number) => {
      const [face, { turned } = UPRIGHT] = [faces[place], isList ? UPRIGHT : spots[place]];
      return face && <CountersSheet view={view} face={face} turned={turned} onMove={onMove} onClose={onClose} />;
    },
  });
  const propsOf = (place: number): Props => ({
    view,
    face: at(faces, place),
    onMove,
    onOpen: () => sheets.open('counters', place),
  });

  return (
    <div class="flex min-w-0 flex-1 flex-col gap-1 landscape:flex-row">
      {common && (
        <div class="grid flex-1 portrait:min-h-30">
          <Tile {...propsOf(players.length)} spot={UPRIGHT} />
        </div>
      )}
      {isList ? (
        <ul
          data-scrolls
          tabIndex={0}
          aria-label="Players"
          class="split -mt-2 min-h-24 flex-3 basis-0 auto-rows-[minmax(max-content,1fr)] pt-2 items-stretch gap-1 overflow-y-auto landscape:[contain:size] low:grid-cols-2"
        >
          {players.map((_, place) => (
            <Row key={place} {...propsOf(place)} />
          ))}
        </ul>
      ) : (
        <div class="grid flex-3 auto-cols-fr auto-rows-fr gap-1">
          {spots.map((spot, place) => (
            <Tile key={place} {...propsOf(place)} spot={spot} />
          ))}
        </div>
      )}
      {sheets.element}
    </div>
  );
}
