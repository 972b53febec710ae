import type { ComponentChildren, JSX } from 'preact';
import { SeatMark } from '../../../ui/seat-mark';
import { unbroken } from '../wording/explain';

/**
 * How a half shares its height. A question, one card or the Build step leaves room for a longer explanation. Two Starting
 * Cards fit where the keys do, but a whole deck needs the tiles’ room too.
 */
export const LAYOUTS = {
  roomy: {
    tiles: 'min-h-[5.6rem] flex-[5_0_5.6rem]',
    line: 'h-[3.9em] pt-1.5',
    cards: 'mt-2 mb-1 h-[3.9em]',
    words: 'line-clamp-4 text-[0.85em] leading-[1.1]!',
    pad: 'flex-none',
  },
  keys: {
    tiles: 'min-h-[5.6rem] flex-[5_0_5.6rem]',
    line: 'h-[max(2rem,4.6vh)] pt-1 pb-0.5',
    cards: 'my-0.5 h-[2.25em]',
    words: 'line-clamp-2 text-[0.78em]',
    pad: 'flex-[2_0_8.65em]',
  },
  deck: {
    tiles: 'flex-[2_0_2.75rem]',
    line: 'h-[2.5em]',
    cards: 'my-0.5 h-[2.25em]',
    words: 'line-clamp-3 text-[0.78em]',
    pad: 'flex-[9_0_11.375rem]',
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

/** Its text, and so its keys, grow with the screen. */
export function Side(props: { player: string; class: string; children: ComponentChildren }): JSX.Element {
  const text = 'text-[length:clamp(1rem,min(2.1vh,4.4vw),1.5rem)]';
  const share = 'flex-[1_0_auto] portrait:basis-0 landscape:w-1/2';
  return (
    <section
      aria-label={`${props.player}’s team`}
      class={`flex flex-col px-2 py-[3px] ${text} ${share} ${props.class}`}
    >
      {props.children}
    </section>
  );
}
