import { h, render } from 'preact';
import type { Game } from '../../../games/game';
import { findGame, openGame } from '../../../games/registry';
import { isolated } from '../../../ui/direction';
import { seatPath } from '../../../ui/seat-mark';
import { layOut } from './layout';
import type { Picture } from './picture';
import { WIDTH, type Font, type Shape } from './shapes';

type Context = CanvasRenderingContext2D;

const EMBLEM = 460;

/** The ellipsis of a right-to-left name belongs at that name's own end, which is its left. */
function directed(text: string): string {
  return isolated(text).replace(/\u2069…$/, '…\u2069');
}

async function emblemOf({ Emblem }: Game): Promise<HTMLImageElement> {
  const holder = document.createElement('div');
  render(h(Emblem, {}), holder);
  const svg = holder.children[0]!;
  for (const [name, value] of Object.entries({ width: EMBLEM, height: EMBLEM, color: '#fff' }))
    svg.setAttribute(name, String(value));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  return image;
}

/** The band has the colours of the `tile` style. */
function drawBand(context: Context, hue: number, emblem: HTMLImageElement, height: number): void {
  const gradient = context.createLinearGradient(0, 0, 0, height);
  gradient.addColorStop(0, `oklch(0.5 0.15 ${hue})`);
  gradient.addColorStop(1, `oklch(0.38 0.12 ${hue - 12})`);
  context.fillStyle = gradient;
  context.fillRect(0, 0, WIDTH, height);
  context.globalAlpha = 0.12;
  context.drawImage(emblem, WIDTH - EMBLEM + 50, (height - EMBLEM) / 2);
  context.globalAlpha = 1;
}

function drawShape(context: Context, shape: Shape, fontOf: (font: Font) => string): void {
  const { x, y, width, height } = shape;
  context.fillStyle = shape.colour;
  if (shape.kind === 'text') {
    context.font = fontOf(shape);
    // Capitals are 0.7 of the size, so this baseline centres them.
    context.fillText(directed(shape.text), x, y + height / 2 + shape.size * 0.35);
  } else if (shape.kind === 'mark') {
    context.setTransform(width / 16, 0, 0, height / 16, x, y);
    context.fill(new Path2D(seatPath(shape.seat)));
    context.resetTransform();
  } else {
    context.beginPath();
    context.roundRect(x, y, width, height, Math.min(28, height / 4 + 5));
    context.fill();
  }
}

/** The picture as a PNG. */
export async function drawPicture(picture: Picture): Promise<Blob> {
  const game = findGame(picture.game) ?? openGame;
  const { fontFamily } = getComputedStyle(document.body);
  const fontOf = ({ size, bold }: Font): string => `${bold ? 700 : 500} ${size}px ${fontFamily}`;
  const fonts = [false, true].map((bold) => document.fonts.load(fontOf({ size: 16, bold })));
  const [emblem] = await Promise.all([emblemOf(game), Promise.allSettled(fonts)]);

  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { alpha: false, willReadFrequently: true })!;
  const { height, band, shapes } = layOut(picture, game.hue, (text, font) => {
    context.font = fontOf(font);
    return context.measureText(directed(text)).width;
  });
  Object.assign(canvas, { width: WIDTH, height });
  drawBand(context, game.hue, emblem, band);
  context.fillStyle = `oklch(0.22 0.04 ${game.hue - 12})`;
  context.fillRect(0, band, WIDTH, height - band);
  for (const shape of shapes) drawShape(context, shape, fontOf);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('The canvas gave no picture')))),
  );
}
