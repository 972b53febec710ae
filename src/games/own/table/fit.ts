// How a tile shares its room between the large figure and the other counters.
import { at, sum } from '../../../../machines/kit/lists';
import type { Face, Group } from './faces';

/** A tile's size in pixels, as its player sees it, and the size of the page's text. */
export interface Room {
  readonly across: number;
  readonly down: number;
  readonly rem: number;
}

/** A group on the tile. Without room for a minus key, each of its counters is one key that adds 1. */
export interface Placed {
  readonly group: Group;
  readonly hasMinus: boolean;
}

/** `more` is the key that opens the tile's sheet. */
export type Cell = Placed | 'more';

export interface Fit {
  /** The tile's text size, in pixels. A key is `KEY` times that. */
  readonly em: number;
  /** Whether the counters stand beside the large figure, instead of under it. */
  readonly isBeside: boolean;
  readonly rows: readonly (readonly Cell[])[];
  /** The groups that there is no room for. The key that opens the sheet shows them in small. */
  readonly rest: readonly Group[];
  /** The room that is left for the name and the large figure. */
  readonly main: Omit<Room, 'rem'>;
}

/** In ems: a key's side, and the heading over the counters for each opponent. */
export const [KEY, HEADING] = [2.75, 0.8];

export function keysIn(cell: Cell): number {
  return cell === 'more' ? 1 : cell.group.readings.length * (cell.hasMinus && !cell.group.track.held ? 2 : 1);
}

const widthOf = (row: readonly Cell[]): number => sum(row.map(keysIn));

/** In ems. */
function heightOf(rows: readonly (readonly Cell[])[]): number {
  const hasHeading = (cell: Cell): boolean => cell !== 'more' && cell.group.track.perOpponent > 0;
  return sum(rows.map((row) => KEY + (row.some(hasHeading) ? HEADING : 0)));
}

/** The cells in order, in rows of at most `columns` keys. Undefined if that takes more than `most` rows. */
function packed(cells: readonly Cell[], columns: number, most: number): Cell[][] | undefined {
  const rows: Cell[][] = [];
  for (const cell of cells) {
    // The key that opens the sheet takes any gap, rather than a row of its own.
    const open = (cell === 'more' ? rows : rows.slice(-1)).findLast((row) => widthOf([...row, cell]) <= columns);
    if (open) open.push(cell);
    else rows.push([cell]);
  }
  return rows.length <= most && rows.every((row) => widthOf(row) <= columns) ? rows : undefined;
}

/** The ways to show the groups, from all with both their keys down to none at all. */
function choices({ groups }: Face): Cell[][] {
  const shown = groups.filter(({ readings }) => readings.length > 0);
  const cells = (placed: Placed[]): Cell[] => {
    const isWhole = ({ group, hasMinus }: Placed): boolean =>
      group.spare.length === 0 && (hasMinus || group.track.held);
    return placed.length === groups.length && placed.every(isWhole) ? placed : [...placed, 'more'];
  };
  const counters = (kept: Group[]): number => sum(kept.map(({ readings }) => readings.length));
  // Groups are dropped from the end, or one from anywhere if that keeps more counters.
  const fewer = [
    ...shown.map((_, end) => shown.slice(0, end)),
    ...shown.map((_, one) => shown.toSpliced(one, 1)).toReversed(),
  ];
  return [
    cells(shown.map((group) => ({ group, hasMinus: true }))),
    cells(shown.map((group) => ({ group, hasMinus: !group.track.perOpponent }))),
    ...[shown, ...fewer.toSorted((a, b) => counters(b) - counters(a))].map((kept) =>
      cells(kept.map((group) => ({ group, hasMinus: false }))),
    ),
  ];
}

function fitAt(face: Face, { across, down }: Room, em: number): Fit {
  const key = KEY * em;
  const isBeside = down < 3.2 * key && down >= 2 * key && across >= 6 * key;
  const columns = Math.max(1, Math.floor((isBeside ? Math.min(across - 3 * key, across * 0.6) : across) / key));
  const usual = isBeside ? 2 : Math.max(1, Math.floor((down * (face.main ? 0.45 : 0.8)) / key));
  // A figure with no keys of its own can spare a further row, if that keeps every counter on the tile.
  const most = isBeside || face.main?.target ? usual : Math.max(usual, Math.floor(down / key - 1.3));
  const all = choices(face);
  const first = (among: Cell[][], rows: number): Cell[][] | undefined =>
    among
      .map((cells) => packed(cells, columns, rows))
      .find((found) => found && heightOf(found) * em <= down - (isBeside ? 0 : key));
  const rows = first(all.slice(0, 3), usual) ?? first(all, most) ?? [];

  const placed = rows.flat().flatMap((cell) => (cell === 'more' ? [] : cell.group));
  const rest = face.groups.filter((group) => group.readings.length > 0 && !placed.includes(group));
  const main = isBeside
    ? { across: across - (rest.length > 0 ? columns : Math.max(0, ...rows.map(widthOf))) * key, down }
    : { across, down: down - heightOf(rows) * em };
  return { em, isBeside, rows, rest, main };
}

/**
 * Text follows the page's as far as the tile has room. It grows further on a large tile, unless that would push a
 * counter off it.
 */
export function fit(face: Face, room: Room): Fit {
  const { across, down, rem } = room;
  const least = Math.max(16, Math.min(rem, down / 8, across / 7));
  const most = Math.max(least, Math.min(across / 16, down / 11, 32));
  const fits = [most, (most + least) / 2, least].map((em) => fitAt(face, room, em));
  return fits.find(({ rest }) => rest.length === 0) ?? at(fits, 0);
}
