import type { JSX } from 'preact';

const SHAPES = [
  'M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1',
  'M8 .5 15.5 8 8 15.5.5 8z',
  'M8 1l7.5 13.5H.5z',
  'M2 2h12v12H2z',
  'M6 1h4v5h5v4h-5v5H6v-5H1V6h5z',
  'M.5 2h15L8 15z',
  'M1 1h14L1 15h14z',
  'M4 2h8l4 6-4 6H4L0 8z',
];

/** The outline of a seat's shape, in a square of 16. */
export function seatPath(seat: number): string | undefined {
  return SHAPES[seat % SHAPES.length];
}

/** A seat's shape, in the text's colour, so that colour is never the only sign. */
export function SeatMark({ seat, class: extra = 'size-3.5' }: { seat: number; class?: string }): JSX.Element {
  return (
    <svg viewBox="0 0 16 16" class={extra} aria-hidden="true">
      <path d={seatPath(seat)} fill="currentColor" />
    </svg>
  );
}
