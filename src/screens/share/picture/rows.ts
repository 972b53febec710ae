import { at, sum } from '../../../../machines/kit/lists';
import type { Gauge } from '../../../games/game';
import type { PictureLine, PictureRow } from './picture';
import { accent, fittingSize, GOLD, lineHeight, MARGIN, MUTED, PADDING, PANEL, panel, SMALLEST, stack } from './shapes';
import { textBlock, WHITE, widest, WIDTH, type Block, type Measure, type Shape } from './shapes';

const [LEFT, RIGHT] = [MARGIN + PADDING, WIDTH - MARGIN - PADDING];
const GAP = 24;
const CELL = { size: 46 };
const HEADING = { size: SMALLEST };
/** The most room that the main figure may take, and the least that columns must leave to a name. */
const [FIGURE_ROOM, NAME_ROOM] = [340, 300];
const MOST_COLUMN = 170;
const MOST_MARKS = 3;

export function marksWidth({ seats = [] }: PictureRow, size: number): number {
  return seats.length > MOST_MARKS ? 0 : seats.length * (size + 8);
}

/** A row's seat shapes, side by side. A large team has none, as they would crowd out its names. */
export function marksOf({ seats = [] }: PictureRow, x: number, y: number, size: number): Shape[] {
  return (seats.length > MOST_MARKS ? [] : seats).map(({ seat, hue }, index) => {
    const colour = hue === undefined ? WHITE : accent(hue);
    return { kind: 'mark', seat, x: x + index * (size + 8), y, width: size, height: size, colour };
  });
}

const capitalised = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

/** The sizes that all rows share, so that their parts line up. */
interface Grid {
  readonly isRoomy: boolean;
  readonly nameSize: number;
  readonly figureSize: number;
  readonly placeWidth: number;
  readonly figureWidth: number;
  /** The unit of every figure, where it heads their column instead of standing under each. */
  readonly unit: string | undefined;
  readonly columns: readonly (PictureLine & { readonly x: number; readonly width: number })[];
  readonly nameRight: number;
}

function gridOf(measure: Measure, rows: readonly PictureRow[], lines: readonly PictureLine[]): Grid {
  const isRoomy = rows.length <= 4 && lines.length === 0;
  const nameSize = isRoomy ? 66 : 54;
  const figures = rows.map(({ figure = '' }) => figure);
  const units = rows.map(({ figure, unit = '' }) => (figure ? unit : ''));
  const figureSize = fittingSize(measure, figures, { size: isRoomy ? 96 : 62, bold: true }, FIGURE_ROOM);
  const needed = Math.max(
    widest(measure, figures, { size: figureSize, bold: true }),
    widest(measure, units.map(capitalised), HEADING),
  );
  const figureWidth = Math.min(FIGURE_ROOM, needed);
  const places = rows.map(({ place }) => String(place ?? ''));
  const placeWidth = widest(measure, places, { size: nameSize, bold: true });

  const widths = lines.map(({ label, cells }) =>
    Math.max(widest(measure, [label], HEADING), widest(measure, cells, CELL), 48),
  );
  const end = RIGHT - (figureWidth && figureWidth + GAP);
  const edge = (column: number): number => end - sum(widths.slice(column).map((width) => width + GAP));
  const columns = lines.map((line, column) => ({ ...line, x: edge(column) + GAP, width: at(widths, column) }));
  // "1 point" and "2 points" have the longer word as their heading, which starts with a capital as the others do.
  const unit = isRoomy ? undefined : units.map(capitalised).toSorted((a, b) => b.length - a.length)[0];
  return { isRoomy, nameSize, figureSize, placeWidth, figureWidth, unit, columns, nameRight: edge(0) };
}

function nameLeft({ placeWidth }: Grid): number {
  return LEFT + (placeWidth && placeWidth + GAP);
}

/** Whether the lines are short enough to stand as columns, and still leave every name enough room. */
export function fitsColumns(measure: Measure, rows: readonly PictureRow[], lines: readonly PictureLine[]): boolean {
  const grid = gridOf(measure, rows, lines);
  const hasRoom = (row: PictureRow): boolean => grid.nameRight - nameLeft(grid) - marksWidth(row, 36) >= NAME_ROOM;
  return grid.columns.every(({ width }) => width <= MOST_COLUMN) && rows.every(hasRoom);
}

function gaugeBlock(measure: Measure, gauge: Gauge, x: number, y: number, width: number): Block {
  const font = { size: 48, bold: true };
  const { words, share } = gauge;
  const room = width - measure(words, font) - 12;
  const size = fittingSize(measure, [gauge.label], { size: font.size }, room);
  const figure = textBlock(measure, words, { ...font, x, y, width, align: 'right' });
  const label = textBlock(measure, gauge.label, { size, x, y: y + font.size - size, width: room });
  const bar = { kind: 'box', x, y: y + lineHeight(font.size) + 6, height: 20 } as const;
  const filled = share && Math.max(bar.height, width * share);
  const bars = [
    { ...bar, width, colour: '#00000066' },
    { ...bar, width: filled, colour: accent(gauge.hue) },
  ];
  return { shapes: [...label.shapes, ...figure.shapes, ...bars], bottom: bar.y + bar.height + 10 };
}

function gaugesBlock(measure: Measure, gauges: readonly Gauge[], y: number): Block {
  const step = (RIGHT - LEFT + 40) / gauges.length;
  const blocks = gauges.map((gauge, index) => gaugeBlock(measure, gauge, LEFT + index * step, y, step - 40));
  return { shapes: blocks.flatMap(({ shapes }) => shapes), bottom: blocks[0]?.bottom ?? y };
}

function rowBlock(measure: Measure, grid: Grid, row: PictureRow, index: number, top: number, hue: number): Block {
  const { isRoomy, nameSize, figureSize, placeWidth, figureWidth, columns, nameRight } = grid;
  const [padding, markSize] = isRoomy ? [20, 44] : [12, 36];
  const colour = row.isFirst ? GOLD : WHITE;
  const x = nameLeft(grid) + (marksWidth(row, markSize) && marksWidth(row, markSize) + 8);
  const width = nameRight - x;
  const size = fittingSize(measure, [row.name], { size: nameSize, bold: true }, width, 46);
  const who = (y: number): Block =>
    stack(y, 0, [
      (y) => textBlock(measure, row.name, { x, y, width, size, bold: true, lines: 4 }),
      (y) => textBlock(measure, row.note ?? '', { x, y, width, size: isRoomy ? 42 : 38, colour: MUTED, lines: 2 }),
    ]);
  const figure = { x: RIGHT - figureWidth, width: figureWidth, align: 'right' } as const;
  const unit = row.figure && !grid.unit ? (row.unit ?? '') : '';
  const score = (y: number): Block =>
    stack(y, 0, [
      (y) => textBlock(measure, row.figure ?? '', { ...figure, y, size: figureSize, bold: true, colour }),
      (y) => textBlock(measure, unit, { ...figure, ...HEADING, y, colour: MUTED }),
    ]);

  const height = Math.max(lineHeight(nameSize), who(0).bottom, score(0).bottom);
  const centred = (own: number): number => top + padding + (height - own) / 2;
  const place = { x: LEFT, y: centred(lineHeight(nameSize)), width: placeWidth, size: nameSize, bold: true, colour };
  const cell = { ...CELL, y: centred(lineHeight(CELL.size)), align: 'centre' } as const;
  const gauges = gaugesBlock(measure, row.gauges ?? [], top + padding + height);
  const blocks = [
    textBlock(measure, String(row.place ?? ''), { ...place, align: 'centre' }),
    who(centred(who(0).bottom)),
    ...columns.map(({ cells, x, width }) => textBlock(measure, cells[index] ?? '', { ...cell, x, width })),
    score(centred(score(0).bottom)),
    gauges,
  ];
  const bottom = gauges.bottom + padding;
  const shapes = [
    panel(top, bottom - top, row.isFirst ? `oklch(0.37 0.1 ${hue - 6})` : PANEL),
    ...marksOf(row, nameLeft(grid), centred(markSize), markSize),
    ...blocks.flatMap((block) => block.shapes),
  ];
  return { shapes, bottom };
}

function headings(measure: Measure, { columns, unit = '', figureWidth }: Grid, y: number): Block {
  const font = { ...HEADING, y, colour: MUTED };
  const blocks = [
    ...columns.map(({ label, x, width }) => textBlock(measure, label, { ...font, x, width, align: 'centre' })),
    textBlock(measure, unit, { ...font, x: RIGHT - figureWidth, width: figureWidth, align: 'right' }),
  ];
  return { shapes: blocks.flatMap(({ shapes }) => shapes), bottom: y + lineHeight(HEADING.size) };
}

/** A panel for each row, with `columns` beside the names. The first have the game's `hue`. */
export function rowsBlock(
  measure: Measure,
  rows: readonly PictureRow[],
  columns: readonly PictureLine[],
  top: number,
  hue: number,
): Block {
  const grid = gridOf(measure, rows, columns);
  return stack(top, grid.isRoomy ? 14 : 8, [
    (y) => headings(measure, grid, y),
    ...rows.map((row, index) => (y: number) => rowBlock(measure, grid, row, index, y, hue)),
  ]);
}
