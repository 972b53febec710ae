import type { JSX } from 'preact';
import type { TagTeam } from '../../../../machines/tag-team';
import { SeatMark } from '../../../ui/seat-mark';
import type { Play } from '../../game';
import { unbroken } from '../wording/explain';
import type { Purpose } from './fighter-sheet';
import type { Turn } from './use-turn';

/** The table's sheets that a half can open. */
export interface Opens {
  fighter(this: void, place: number, purpose: Purpose): void;
  trees(this: void, place: number): void;
  card(this: void, place: number, id?: string): void;
  /** Explains a card to the player at `reader`: the one that `seat` has just played, or its next. */
  explain(this: void, reader: number, seat: number, which: 'last' | 'next'): void;
}

/** What a half, and each pad or question in it, is given. */
export interface SeatProps {
  play: Play<TagTeam>;
  seat: number;
  turn: Turn;
  opens: Opens;
  upsideDown?: boolean;
}

/**
 * How a half shares its height. A question, one card or the Build step leaves room for a longer explanation. Two Starting
 * Cards fit where the keys do, but a whole deck needs the tiles’ room too. A short phone gives up the last Turn’s cards
 * while it shows keys.
 */
export const LAYOUTS = {
  roomy: {
    tiles: 'min-h-[5.6rem] flex-[5_0_5.6rem]',
    line: 'h-[3.9em] pt-1.5',
    cards: 'mt-2 mb-1 h-[3.9em] short:mt-1',
    words: 'line-clamp-4 text-[0.85em] leading-[1.1]!',
    pad: 'flex-none',
  },
  keys: {
    tiles: 'tiles-over-keys',
    line: 'h-[max(2rem,4.6vh)] pt-1 pb-0.5 short:h-6.5 short:py-0',
    cards: 'my-0.5 h-[2.25em] short:invisible short:h-1',
    words: 'line-clamp-2 text-[0.78em]',
    pad: 'flex-[2_0_8.65em]',
  },
  deck: {
    tiles: 'flex-[2_0_2.75rem]',
    line: 'h-[2.5em] short:sr-only',
    cards: 'my-0.5 h-[2.25em] short:hidden',
    words: 'line-clamp-3 text-[0.78em]',
    pad: 'flex-[9_0_11.375rem] short:mt-1',
  },
};
type Layout = (typeof LAYOUTS)[keyof typeof LAYOUTS];

/** Past this many characters, an explanation needs the room that the player's name takes. */
const LONG_EXPLANATION = 60;

export function Explanation(props: {
  seat: number;
  player: string;
  text: string;
  muted: boolean;
  layout: Layout;
}): JSX.Element {
  const { seat, player, text, muted, layout } = props;
  return (
    <div class={`flex flex-none items-center gap-2 px-1 ${layout.line}`}>
      <h2 class="flex max-w-[28%] flex-none items-center gap-1 font-bold">
        <SeatMark seat={seat} class="size-[0.7em]" />
        <span class={text.length > LONG_EXPLANATION ? 'sr-only' : 'truncate'}>{player}</span>
      </h2>
      <p class={`min-w-0 leading-none ${layout.words} ${muted ? 'text-muted' : ''}`}>{unbroken(text)}</p>
    </div>
  );
}
