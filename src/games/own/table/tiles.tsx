import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { View } from '../../../../machines/own';
import { useLandscape } from '../../../table/screen';
import { Sized } from '../../../table/tile';
import { SeatMark } from '../../../ui/seat-mark';
import { signed } from '../../../ui/words';
import type { Play } from '../../game';
import { figure } from '../wording/table';
import { MoveKey } from './move-key';
import { MOST_TILES, seatHue, seating, seatingFor, type Spot } from './seating';

/** The minus key is on each player's left. */
const KEYS = { 0: 'flex-row', 90: 'flex-col', 180: 'flex-row-reverse', 270: 'flex-col-reverse' };

/** Players on the other side would read a 6 as a 9. */
const UNDERLINED = 'underline decoration-[0.05em] underline-offset-[0.06em]';

interface Props {
  view: View;
  /** Whose phone this is. */
  own?: Play['seat'];
  /** The track that is shown large and moved. In a game with none, the total is shown. */
  track: number;
  /** The last move, if nothing has happened since. */
  change?: { readonly seat: number; readonly by: number } | undefined;
  onMove: (seat: number, by: number) => void;
}

interface Reading {
  readonly name: string;
  readonly large: string;
  readonly caption: string;
  readonly others: string;
  readonly badge: string | false;
  readonly change: string | false;
  readonly label: string;
}

function reading({ view, track, change }: Props, seat: number): Reading {
  const { tracks, scores, wins } = view.definition;
  const player = at(view.seats, seat);
  const showsTotal = scores.length > 0 && wins !== 'last-standing';
  const figures: [string, string][] = tracks.map(({ name }, each) => [name, figure(at(player.tracks, each))]);
  if (showsTotal) figures.push(['Total', view.hidden ? '?' : figure(player.total)]);
  const [caption = '', large = ''] = figures[track] ?? [];
  const words = figures.map((pair) => pair.join(' '));
  const badge = player.isOut ? 'Out' : view.active === seat && 'Turn';
  return {
    name: player.name,
    large,
    caption,
    others: words.toSpliced(track, 1).join(' · '),
    badge,
    change: change?.seat === seat && change.by !== 0 && signed(change.by),
    label: `${player.name}: ${[...words, badge].filter(Boolean).join(', ') || 'playing'}`,
  };
}

function Keys({
  seat,
  class: look,
  shown,
  ...props
}: Props & { seat: number; class: string; shown?: boolean }): JSX.Element {
  const { view, track, onMove } = props;
  const name = view.definition.tracks[track]?.name;
  return (
    <>
      {([-1, 1] as const).map(
        (sign) =>
          name && (
            <MoveKey
              key={sign}
              label={`${at(view.seats, seat).name}: ${name} ${signed(sign)}`}
              sign={sign}
              class={look}
              onMove={(by) => onMove(seat, by)}
            >
              {shown && (sign > 0 ? '+' : '−')}
            </MoveKey>
          ),
      )}
    </>
  );
}

function SeatTile({ seat, spot, ...props }: Props & { seat: number; spot: Spot }): JSX.Element {
  const { name, large, caption, others, badge, change, label } = reading(props, seat);
  const [across, down] = spot.turned % 180 === 0 ? ['var(--w)', 'var(--h)'] : ['var(--h)', 'var(--w)'];
  const face = {
    width: `calc(100 * ${across})`,
    height: `calc(100 * ${down})`,
    rotate: `${spot.turned}deg`,
    fontSize: `min(max(9 * ${across}, 14px), 13 * ${down}, 2rem)`,
  };
  const size = `min(${120 / Math.max(2.4, large.length)} * ${across}, 54 * ${down})`;
  const hasKeys = props.view.definition.tracks.length > 0;
  return (
    <div
      role="group"
      aria-label={label}
      data-figures={label}
      class={`tile relative flex min-h-22 overflow-hidden rounded-2xl ${KEYS[spot.turned]} ${badge === 'Out' ? 'greyed' : ''}`}
      style={{ ...seatHue(seat), gridArea: spot.area }}
    >
      <Sized class="">
        <span
          class="absolute top-1/2 left-1/2 flex -translate-1/2 flex-col justify-between px-[0.5em] py-[0.3em] text-center leading-tight font-bold"
          style={face}
        >
          <span class="flex items-center justify-center gap-[0.3em]">
            <SeatMark seat={seat} class="size-[0.75em]" /> <span class="truncate">{name}</span>
            {badge && <span class="flex-none rounded-full bg-white px-[0.5em] text-[0.75em] text-black">{badge}</span>}
          </span>
          <span class="flex items-center justify-between">
            <span class="text-[1.6em] leading-none opacity-70">{hasKeys && '−'}</span>
            <span class="relative flex">
              <span class={`leading-[0.85] ${/^[69]+$/.test(large) ? UNDERLINED : ''}`} style={{ fontSize: size }}>
                {large}
              </span>
              {change && <span class="absolute top-0 left-full rounded-full bg-black/40 px-[0.3em]">{change}</span>}
            </span>
            <span class="text-[1.6em] leading-none opacity-70">{hasKeys && '+'}</span>
          </span>
          <span class="truncate text-[0.85em]">
            {caption} <span class="font-normal">{others && `· ${others}`}</span>
          </span>
        </span>
      </Sized>
      <Keys {...props} seat={seat} class="relative flex-1 active:bg-black/20" />
    </div>
  );
}

function SeatRow({ seat, ...props }: Props & { seat: number }): JSX.Element {
  const { name, large, others, badge, change, label } = reading(props, seat);
  return (
    <li
      data-figures={label}
      class={`tile flex min-h-12 items-center gap-2 rounded-xl pl-2 ${badge === 'Out' ? 'greyed' : ''}`}
      style={seatHue(seat)}
    >
      <SeatMark seat={seat} />
      <p class="min-w-0 flex-1 text-sm leading-tight">
        <b class="block truncate text-lg leading-tight">{name}</b> {[badge, others].filter(Boolean).join(' · ')}
      </p>
      <span class="font-bold">{change}</span> <b class="pr-2 text-3xl">{large}</b>
      <Keys {...props} seat={seat} shown class="min-h-12 w-12 flex-none rounded-xl bg-black/25 text-2xl font-bold" />
    </li>
  );
}

/** A tile that faces each player, or for more than eight a list. */
export function Tiles(props: Props): JSX.Element {
  const { seats } = props.view;
  const landscape = useLandscape();
  const spots =
    props.own === undefined ? seating(seats.length, landscape) : seatingFor(props.own ?? 0, seats.length, landscape);
  if (seats.length > MOST_TILES) {
    return (
      <ul
        data-scrolls
        tabIndex={0}
        aria-label="Players"
        class="split min-h-24 flex-1 basis-0 items-stretch gap-1 overflow-y-auto low:grid-cols-2"
      >
        {seats.map((_, seat) => (
          <SeatRow key={seat} {...props} seat={seat} />
        ))}
      </ul>
    );
  }
  return (
    <div class="grid flex-1 auto-cols-fr auto-rows-fr gap-1">
      {spots.map((spot, seat) => (
        <SeatTile key={seat} {...props} seat={seat} spot={spot} />
      ))}
    </div>
  );
}
