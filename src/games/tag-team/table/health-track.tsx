import type { JSX } from 'preact';
import { range } from '../../../../machines/kit/lists';
import type { FighterView, Track } from '../../../../machines/tag-team';
import { ActionIcon, EFFECT_SIGNS, type IconName } from './signs';

interface Props extends Pick<FighterView, 'hp' | 'maxHp'> {
  track: Track;
  /** Whether a counter caps the Fighter's HP. */
  capped: boolean;
}

function fill(space: number, { hp, maxHp }: Props): string {
  if (space > maxHp.next) return '#000000b3';
  if (space <= 0) return space === hp.next ? '#ff6b5e' : '#0000008c';
  if (space <= hp.next) return space <= hp.now ? '#fff' : '#7dffc0';
  return space <= hp.now ? '#ffb3a8b3' : '#0000004d';
}

/** The spaces as a dashed line for each run of one colour, which is cheaper to redraw than an element for each. */
function Spaces(props: Props): JSX.Element {
  const fills = range(props.track.floor, props.track.max).map((space) => fill(space, props));
  const starts = [...fills.keys()].filter((index) => fills[index] !== fills[index - 1]);
  return (
    <svg class="col-span-full row-2 size-full" viewBox={`0 0 ${fills.length} 1`} preserveAspectRatio="none">
      {starts.map((start, run) => (
        <path
          key={run}
          d={`M${start + 0.07} .5H${starts[run + 1] ?? fills.length}`}
          stroke={fills[start]}
          stroke-dasharray=".86 .14"
        />
      ))}
    </svg>
  );
}

/** The track from its last space on the left to its top on the right. Its tile says the same in words. */
export function HealthTrack(props: Props): JSX.Element {
  const { track, maxHp, capped } = props;
  const { floor, max, ko, stops, icons, temporaryPower } = track;
  const place = (row: number, low: number, high = low): Record<string, string> => ({
    gridArea: `${row} / ${Math.max(low, floor) - floor + 1} / auto / ${Math.min(high, max) - floor + 2}`,
  });
  const mark = (row: number, space: number, name: IconName, look: string): JSX.Element => (
    <span class="flex items-center justify-center" style={place(row, space)}>
      <ActionIcon name={name} class={look} />
    </span>
  );

  return (
    <span
      data-track
      class="grid grid-rows-[0.8em_0.52em] gap-y-px text-[length:min(1.2em,9*var(--w))]"
      style={{ gridTemplateColumns: `repeat(${max - floor + 1}, minmax(0, 1fr))` }}
    >
      <Spaces {...props} />
      {temporaryPower.map(({ low, high, amount }) => (
        <span
          key={low}
          class="flex justify-center rounded-t-[0.3em] bg-black/30 text-[0.8em] leading-none font-bold"
          style={place(1, low, high)}
        >
          {high > low ? `+${amount}` : amount}
        </span>
      ))}
      {icons
        .filter((icon, index) => icons[index + 1]?.at !== icon.at)
        .map(({ at, effect }) => mark(1, at, EFFECT_SIGNS[effect.kind], 'size-[0.75em]'))}
      {ko.map((space) => mark(2, space, 'ko', 'size-[0.45em]'))}
      {stops.map((space) =>
        mark(2, space, 'stop', 'size-[0.75em] rounded-full bg-black text-[#ffc857] outline outline-black'),
      )}
      {capped &&
        (maxHp.next < max
          ? mark(2, maxHp.next + 1, 'mask', 'size-[0.6em] flex-none')
          : mark(1, max, 'mask', 'size-[0.8em] translate-x-1/2'))}
    </span>
  );
}
