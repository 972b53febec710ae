import { range } from '../../../../machines/kit/lists';
import { count } from '../../../ui/words';
import type { PictureLine, PictureRow } from './picture';
import { marksOf, marksWidth } from './rows';
import {
  GOLD,
  lineHeight,
  MARGIN,
  MUTED,
  PADDING,
  PANEL,
  panel,
  SMALLEST,
  stack,
  textBlock,
  WHITE,
  widest,
} from './shapes';
import { WIDTH, type Block, type Measure } from './shapes';

const LEFT = MARGIN + PADDING;
const INNER = WIDTH - 2 * LEFT;
const [LABEL, CELL, NAME] = [{ size: 40 }, { size: 42, bold: true }, { size: SMALLEST, bold: true }];
const LINE = 58;
const [LEAST_LABEL, LEAST_COLUMN, MOST_COLUMN] = [250, 100, 260];

/** How many lines the tables may have between them. A chat crops or shrinks a taller picture. */
const MOST_LINES = 32;

interface Column {
  readonly row: PictureRow;
  readonly index: number;
}

function table(
  measure: Measure,
  columns: readonly Column[],
  lines: readonly PictureLine[],
  width: number,
  top: number,
): Block {
  const labelWidth = INNER - columns.length * width;
  const cell = (column: number): { x: number; width: number; align: 'centre' } => ({
    x: LEFT + labelWidth + column * width + 4,
    width: width - 8,
    align: 'centre',
  });
  const markHeight = columns.some(({ row }) => marksWidth(row, 26)) ? 32 : 0;
  const names = columns.map(({ row }, column) => {
    const options = { ...cell(column), ...NAME, y: top + markHeight, colour: row.isFirst ? GOLD : WHITE };
    const marks = marksOf(row, options.x + (width - marksWidth(row, 26)) / 2, top, 26);
    // A name is cut short, but a team's may take a second line for the partner.
    const { shapes, bottom } = textBlock(measure, row.name, { ...options, lines: row.seats?.[1] ? 2 : 1 });
    return { shapes: [...marks, ...shapes], bottom };
  });
  const body = Math.max(...names.map(({ bottom }) => bottom)) + 8;
  const { shapes, bottom } = stack(
    body,
    0,
    lines.map(({ label, cells }, line) => (y: number): Block => {
      const inset = (LINE - lineHeight(CELL.size)) / 2;
      const words = textBlock(measure, label, { ...LABEL, x: LEFT, y: y + inset, width: labelWidth - 8, lines: 2 });
      const height = Math.max(LINE, words.bottom - y + inset);
      const middle = y + (height - lineHeight(CELL.size)) / 2;
      const figures = columns.flatMap(({ index }, column) => {
        const colour = cells[index] ? WHITE : MUTED;
        return textBlock(measure, cells[index] || '–', { ...cell(column), ...CELL, y: middle, colour }).shapes;
      });
      const stripe = line % 2 === 0 ? [panel(y, height, PANEL)] : [];
      return { shapes: [...stripe, ...words.shapes, ...figures], bottom: y + height };
    }),
  );
  return { shapes: [...names.flatMap((name) => name.shapes), ...shapes], bottom };
}

export function remark(measure: Measure, text: string, y: number): Block {
  return textBlock(measure, text, { x: LEFT, y, width: INNER, size: 38, colour: MUTED, align: 'centre', lines: 2 });
}

/** The lines as a table with a column for each row, or as several where one can't hold them. It says what it leaves out. */
export function breakdownBlock(
  measure: Measure,
  rows: readonly PictureRow[],
  all: readonly PictureLine[],
  top: number,
): Block {
  const lines = all.slice(0, MOST_LINES);
  const cells = lines.flatMap((line) => line.cells.slice(0, rows.length));
  const least = Math.min(INNER - LEAST_LABEL, Math.max(LEAST_COLUMN, widest(measure, cells, CELL) + 24));
  const most = Math.floor((INNER - LEAST_LABEL) / least);
  const tables = Math.min(Math.ceil(rows.length / most), Math.floor(MOST_LINES / lines.length));
  const each = Math.min(most, Math.ceil(rows.length / tables));

  const labels = lines.map(({ label }) => label);
  const labelWidth = Math.min(INNER / 2, Math.max(LEAST_LABEL, widest(measure, labels, LABEL) + 16));
  const width = Math.max(least, Math.min(MOST_COLUMN, (INNER - labelWidth) / each));
  const columns = rows.map((row, index) => ({ row, index })).slice(0, tables * each);
  const leftOut = [
    columns.length < rows.length && `The breakdown is of the first ${columns.length}.`,
    lines.length < all.length && `The sheet has ${count(all.length - lines.length, 'more line')}.`,
  ];
  return stack(top, 28, [
    ...range(0, tables - 1).map(
      (part) => (y: number) => table(measure, columns.slice(part * each, (part + 1) * each), lines, width, y),
    ),
    (y) => remark(measure, leftOut.filter(Boolean).join(' '), y),
  ]);
}
