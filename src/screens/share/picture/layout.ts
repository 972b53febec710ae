import { breakdownBlock, remark } from './breakdown';
import type { Picture } from './picture';
import { fitsColumns, rowsBlock } from './rows';
import { fittingSize, MARGIN, MUTED, PADDING, PALE_GOLD, stack, textBlock, WIDTH } from './shapes';
import type { Block, Measure, Shape } from './shapes';

const MOST_ROWS = 16;

const TEXT = { x: MARGIN + PADDING, width: WIDTH - 2 * (MARGIN + PADDING) };

export interface Layout {
  readonly height: number;
  /** The height of the band at the top, which has the game's colour and emblem. */
  readonly band: number;
  /** In the order in which they are drawn. */
  readonly shapes: readonly Shape[];
}

function heading(measure: Measure, { title, headline, details = [] }: Picture): Block {
  const size = fittingSize(measure, [headline], { size: 136, bold: true }, TEXT.width, 80);
  return stack(48, 4, [
    (y) => textBlock(measure, title, { ...TEXT, y, size: 58, bold: true, colour: PALE_GOLD, lines: 2 }),
    (y) => textBlock(measure, headline, { ...TEXT, y, size, bold: true, lines: 3 }),
    ...details.slice(0, 4).map((text) => (y: number) => textBlock(measure, text, { ...TEXT, y, size: 48, lines: 3 })),
  ]);
}

function footer(measure: Measure, subtitle: string, y: number): Block {
  const font = { size: 40, bold: true };
  const name = textBlock(measure, 'Roundkeeper', { ...TEXT, ...font, y, align: 'right', colour: PALE_GOLD });
  const width = TEXT.width - measure('Roundkeeper', font) - PADDING;
  const facts = textBlock(measure, subtitle, { x: TEXT.x, y, width, size: 40, colour: MUTED, lines: 2 });
  return { shapes: [...facts.shapes, ...name.shapes], bottom: Math.max(name.bottom, facts.bottom) };
}

/** Where everything goes. The picture is as tall as it needs to be. */
export function layOut(picture: Picture, hue: number, measure: Measure): Layout {
  const { lines = [], notes = [], subtitle } = picture;
  const rows = picture.rows.slice(0, MOST_ROWS);
  const more = picture.rows.length - rows.length;
  const hasTable = rows.length > 0 && lines.length > 0 && !fitsColumns(measure, rows, lines);
  const head = heading(measure, picture);
  const band = head.bottom + 44;
  const body = stack(band + 32, 32, [
    (y) => rowsBlock(measure, rows, hasTable || rows.length === 0 ? [] : lines, y, hue),
    (y) => remark(measure, more > 0 ? `And ${more} more` : '', y),
    ...(hasTable ? [(y: number) => breakdownBlock(measure, rows, lines, y)] : []),
    ...notes.map((note) => (y: number) => textBlock(measure, note, { ...TEXT, y, size: 42, lines: 6 })),
    (y) => footer(measure, subtitle, y),
  ]);
  return { height: Math.ceil(body.bottom + 36), band, shapes: [...head.shapes, ...body.shapes] };
}
