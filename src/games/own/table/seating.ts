import { range } from '../../../../machines/kit/lists';
import type { View } from '../../../../machines/own';
import { hue } from '../../../ui/hue';

/** More players than this get a list. */
export const MOST_TILES = 8;

const HUES = [255, 25, 150, 305, 75, 200, 350, 115];

export function seatHue(seat: number): Record<string, string> {
  return hue(HUES[seat % HUES.length] ?? 0);
}

/** Partners have one colour. Where everyone is on one side, each keeps their own. */
export function sideHue({ sides }: Pick<View, 'sides'>, seat: number): Record<string, string> {
  return seatHue((sides.length > 1 ? sides.find((side) => side.includes(seat))?.[0] : undefined) ?? seat);
}

export interface Spot {
  /** A CSS `grid-area`. */
  readonly area: string;
  /** How far the tile is turned, clockwise, to face its player. */
  readonly turned: 0 | 90 | 180 | 270;
}

/**
 * By seat, clockwise round the phone. Most sit along its long sides, and an odd one takes the near end. Two face each
 * other across it.
 */
export function seating(count: number, landscape: boolean): Spot[] {
  const spot = (row: number, column: number, turned: Spot['turned'], span = 1): Spot => ({
    area: `${row} / ${column} / span 1 / span ${span}`,
    turned,
  });
  if (count <= 2) return [spot(count, 1, 0), spot(1, 1, 180)].slice(0, count);
  if (landscape) {
    const [near, far] = [Math.ceil(count / 2), Math.floor(count / 2)];
    return [
      ...range(1, near).map((place) => spot(2, 1 + (near - place) * far, 0, far)),
      ...range(1, far).map((place) => spot(1, 1 + (place - 1) * near, 180, near)),
    ];
  }
  const side = Math.floor(count / 2);
  return [
    ...(count % 2 === 1 ? [spot(side + 1, 1, 0, 2)] : []),
    ...range(1, side).map((place) => spot(side + 1 - place, 1, 90)),
    ...range(1, side).map((place) => spot(place, 2, 270)),
  ];
}

/** On one player's own phone every tile is upright, and theirs is the nearest. */
export function seatingFor(own: number, count: number, landscape: boolean): Spot[] {
  const others = count - 1;
  // In landscape only two rows fit, so with more than five players some share the near row.
  const columns = landscape ? Math.min(4, others) : Math.min(2, others);
  const beside = landscape ? others - columns : 0;
  const rows = Math.ceil((others - beside) / columns) || 0;
  return range(0, others).map((seat) => {
    const place = (seat - own - 1 + count) % count;
    const [row, column] = seat === own ? [rows, beside] : [Math.floor(place / columns), place % columns];
    const fills = seat === own || (place === others - 1 && row < rows);
    return { area: `${row + 1} / ${column + 1} / span 1 / span ${fills ? columns - column || 1 : 1}`, turned: 0 };
  });
}
