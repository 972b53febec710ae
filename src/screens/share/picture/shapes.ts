// What a picture is drawn from, in pixels. A chat shows it about 300 px wide, where the smallest text is 10 px.

export const WIDTH = 1080;
export const MARGIN = 40;
export const PADDING = 24;
export const SMALLEST = 36;

/** The result screen's colours, which are the same in both themes. */
export const WHITE = '#fff';
export const GOLD = '#ffd76a';
export const PALE_GOLD = '#ffe6a3';
export const MUTED = '#ffffffbf';
export const PANEL = '#ffffff12';

export function accent(hue: number): string {
  return `oklch(0.78 0.15 ${hue})`;
}

export interface Font {
  readonly size: number;
  readonly bold?: boolean | undefined;
}

/** How wide a text is. */
export type Measure = (text: string, font: Font) => number;

interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly colour: string;
}

export type Shape =
  | (Area & { readonly kind: 'box' })
  | (Area & { readonly kind: 'mark'; readonly seat: number })
  | (Area & Font & { readonly kind: 'text'; readonly text: string });

/** Some shapes, and where the next ones can go. */
export interface Block {
  readonly shapes: readonly Shape[];
  readonly bottom: number;
}

export interface TextOptions extends Font {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly colour?: string;
  readonly align?: 'left' | 'centre' | 'right';
  /** A text that needs more lines than this ends in an ellipsis. */
  readonly lines?: number;
}

const characters = new Intl.Segmenter();

/** The length of the longest start of a text that fits. It is a whole number of characters, and at least one. */
function fittingLength(text: string, fits: (start: string) => boolean): number {
  let length = 0;
  for (const { segment } of characters.segment(text)) {
    if (length > 0 && !fits(text.slice(0, length + segment.length))) break;
    length += segment.length;
  }
  return length;
}

/** Breaks a text at spaces, or inside a word that is too long for a line. */
function wrap(text: string, most: number, fits: (line: string) => boolean): string[] {
  if (!text) return [];
  if (fits(text)) return [text];
  if (most === 1) {
    const length = fittingLength(text, (start) => fits(`${start}…`));
    return [`${text.slice(0, length).trimEnd()}…`];
  }
  const length = fittingLength(text, fits);
  const space = text.lastIndexOf(' ', length);
  const end = space > 0 ? space : length;
  return [text.slice(0, end), ...wrap(text.slice(end).trimStart(), most - 1, fits)];
}

export function lineHeight(size: number): number {
  return Math.round(size * 1.15);
}

export function textBlock(measure: Measure, text: string, options: TextOptions): Block {
  const { x, y, width, size, bold, colour = WHITE, align = 'left', lines = 1 } = options;
  const height = lineHeight(size);
  const wrapped = wrap(text.replace(/\s+/g, ' ').trim(), lines, (line) => measure(line, options) <= width);
  const shapes = wrapped.map((line, index): Shape => {
    const used = measure(line, options);
    const left = x + (width - used) * { left: 0, centre: 0.5, right: 1 }[align];
    return { kind: 'text', text: line, x: left, y: y + index * height, width: used, height, size, bold, colour };
  });
  return { shapes, bottom: y + shapes.length * height };
}

export function widest(measure: Measure, texts: readonly string[], font: Font): number {
  return Math.ceil(Math.max(0, ...texts.map((text) => measure(text, font))));
}

/** The largest size, up to the font's own, at which each text fits on one line. It is never below `least`. */
export function fittingSize(
  measure: Measure,
  texts: readonly string[],
  font: Font,
  width: number,
  least = SMALLEST,
): number {
  return Math.max(least, Math.min(font.size, Math.floor((font.size * width) / (widest(measure, texts, font) + 4))));
}

/** Lays blocks out one under another. Each is told where its top is. */
export function stack(top: number, gap: number, parts: readonly ((y: number) => Block)[]): Block {
  let bottom = top;
  const shapes: Shape[] = [];
  for (const part of parts) {
    const block = part(shapes.length > 0 ? bottom + gap : top);
    if (block.shapes.length > 0) bottom = block.bottom;
    shapes.push(...block.shapes);
  }
  return { shapes, bottom };
}

/** A box from one margin to the other. */
export function panel(y: number, height: number, colour: string): Shape {
  return { kind: 'box', x: MARGIN, y, width: WIDTH - 2 * MARGIN, height, colour };
}
