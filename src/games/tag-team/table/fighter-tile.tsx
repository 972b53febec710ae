import type { JSX } from 'preact';
import { range } from '../../../../machines/kit/lists';
import type { CardAction, FighterView, Track } from '../../../../machines/tag-team';
import { Sized, Tile } from '../../../table/tile';
import { Figure } from '../../../ui/figure';
import { hue } from '../../../ui/hue';
import { signed } from '../../../ui/words';
import { Emblem } from '../emblem';
import { pieces, tileWords, verdict } from '../wording/tile';
import { ActionIcon, CardSigns, EFFECT_SIGNS, type IconName } from './signs';

interface TrackProps extends Pick<FighterView, 'hp' | 'maxHp'> {
  track: Track;
  /** Whether a counter caps the Fighter's HP. */
  capped: boolean;
}

function fill(space: number, { hp, maxHp }: TrackProps): string {
  if (space > maxHp.next) return '#000000b3';
  if (space <= 0) return space === hp.next ? '#ff6b5e' : '#0000008c';
  if (space <= hp.next) return space <= hp.now ? '#fff' : '#7dffc0';
  return space <= hp.now ? '#ffb3a8b3' : '#0000004d';
}

/** The spaces as a dashed line for each run of one colour, which is cheaper to redraw than an element for each. */
function Spaces(props: TrackProps): JSX.Element {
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
export function HealthTrack(props: TrackProps): JSX.Element {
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

/** Past this many characters, a Fighter's counters and tokens take two smaller lines. */
const ONE_LINE = 23;

interface Props {
  fighter: FighterView;
  trees?: readonly CardAction[];
  upsideDown?: boolean;
}

/** What the last Turn added or took. */
function Change({ amount, class: extra = '' }: { amount: number; class?: string }): JSX.Element | null {
  if (amount === 0) return null;
  const colour = amount < 0 ? 'bg-[#ffd0c9] text-[#7d1206]' : 'bg-[#b6f7d6] text-[#04482a]';
  return (
    <span class={`rounded-full px-[0.3em] py-[0.08em] leading-none font-bold ${colour} ${extra}`}>
      {signed(amount)}
    </span>
  );
}

/** Name, Power and HP alone, while the grid of cards has the room. */
function SmallFace({ fighter: { name, board, track, hp, power, change }, upsideDown }: Props): JSX.Element {
  return (
    <Sized class="flex items-center justify-between gap-[0.2em] px-[0.6em] text-[length:min(1em,10*var(--w))] leading-none font-bold">
      <span class="grid min-w-0">
        <span class="truncate pb-0.5">{name}</span>
        <span class="flex items-center gap-1">
          <Emblem board={board} class="size-[1.1em]" />
          <ActionIcon name="power" class="size-[0.8em] opacity-85" />
          <Figure value={power.now} upsideDown={upsideDown} />
          <Change amount={change.power} class="text-[0.8em]" />
        </span>
      </span>
      <Change amount={change.hp} class="ml-auto" />
      {track && <Figure value={hp.now} upsideDown={upsideDown} class="text-[length:min(80*var(--h),34*var(--w))]" />}
    </Sized>
  );
}

function TileFace({ fighter, trees = [], upsideDown }: Props): JSX.Element {
  const { name, board, track, face, hp, power, change, temporaryPower } = fighter;
  const word = verdict(fighter);
  const changes = hp.next !== hp.now || word !== undefined;
  const capped = fighter.counters.some(({ capsHp }) => capsHp);
  const held = pieces(fighter, '→')
    .map((piece) => piece.replaceAll(' ', '\u00a0'))
    .join(' · ');
  return (
    <Sized class="fighter-face">
      <span class="flex items-start gap-[0.2em] font-bold">
        <Emblem board={board} class="-mb-[0.3em] -ml-[0.2em] size-[1.55em]" />
        <span class="flex-1 truncate pt-[0.05em] pb-[0.1em] text-[1.15em] tracking-tight">{name}</span>
        <span class="flex flex-none items-center gap-[0.15em] text-[1.35em]">
          <ActionIcon name="power" class="size-[0.8em] opacity-85" />
          <Figure value={power.now} upsideDown={upsideDown} />
          {power.next !== power.now && (
            <span class="text-[0.8em]">
              →<Figure value={power.next} upsideDown={upsideDown} />
            </span>
          )}
          {power.next === power.now && <Change amount={change.power} class="text-[0.7em]" />}
        </span>
      </span>

      {/* Lifted when upside down, so that the line under a 6 or 9 clears the track's icons. */}
      <span
        class={`fighter-hp ${changes || change.hp ? '[--wide:48]' : '[--wide:66]'} ${upsideDown ? '-translate-y-1' : ''}`}
      >
        {track ? (
          <Figure value={hp.now} upsideDown={upsideDown} class="leading-[0.82]!" />
        ) : (
          <span class="text-[max(0.3em,1rem)] font-bold opacity-90">
            {face.now === null ? 'Choose a track' : 'Can’t be KO’d'}
          </span>
        )}
        {track && !changes && (
          <Change amount={change.hp} class="ml-[0.15em] text-[max(0.36em,min(1.15rem,13*var(--w)))]" />
        )}
        {track && changes && (
          <span class="flex flex-col items-center text-[max(0.4em,min(1.3rem,15*var(--w)))] font-bold whitespace-nowrap">
            {hp.next !== hp.now && (
              <span>
                →<Figure value={hp.next} upsideDown={upsideDown} />
              </span>
            )}
            {word && (
              <span class="rounded-full bg-white px-[0.5em] py-[0.05em] text-[0.5em] text-black uppercase">{word}</span>
            )}
          </span>
        )}
      </span>

      <span class="grid grid-cols-1 gap-[0.15em]">
        {track && <HealthTrack track={track} hp={hp} maxHp={fighter.maxHp} capped={capped} />}
        <span class="flex min-h-[1.15em] justify-between gap-1 leading-[1.15] font-bold whitespace-nowrap">
          <span
            class={held.length > ONE_LINE ? 'line-clamp-2 text-[0.85em] leading-none whitespace-normal' : 'truncate'}
          >
            {held}
          </span>
          {trees.length > 0 && (
            <span class="flex flex-1 gap-[0.35em] overflow-hidden">
              Trees{' '}
              {trees.map((action, index) => (
                <span key={index}>
                  <CardSigns actions={[action]} />
                  {action.amount}
                </span>
              ))}
            </span>
          )}
          {temporaryPower > 0 && <span class="min-w-0 flex-1 truncate text-right">Attacks +{temporaryPower}</span>}
        </span>
      </span>
    </Sized>
  );
}

interface TileProps extends Props {
  small?: boolean;
  /** Whether the next card, or the pad under it, is this Fighter's. */
  marked?: boolean;
  /** Whether a tap selects the Fighter, instead of opening their sheet. */
  selects?: boolean;
  class?: string;
  onClick?: () => void;
}

export function FighterTile({ small, marked, selects, class: extra = '', onClick, ...face }: TileProps): JSX.Element {
  return (
    <Tile
      label={tileWords(face.fighter, face.trees)}
      class={`${marked ? 'haloed' : ''} ${extra}`}
      style={hue(face.fighter.board.hue)}
      aria-pressed={selects ? marked : undefined}
      aria-haspopup={selects ? undefined : 'dialog'}
      onClick={onClick}
    >
      {small ? <SmallFace {...face} /> : <TileFace {...face} />}
      {marked && selects && (
        <span class="absolute top-full left-1/2 -translate-x-1/2 border-x-8 border-t-8 border-x-transparent border-t-ink" />
      )}
    </Tile>
  );
}
