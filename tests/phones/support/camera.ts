import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';

const [WIDTH, HEIGHT] = [640, 480];

/** Writes the one grey frame that the fake camera shows from its next start. */
export function writeFrame(file: string, brightness: Buffer = Buffer.alloc(WIDTH * HEIGHT, 128)) {
  const header = `YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n`;
  writeFileSync(file, Buffer.concat([Buffer.from(header), brightness, Buffer.alloc((WIDTH * HEIGHT) / 2, 128)]));
}

/** Holds the QR code on a phone's screen in front of the fake camera. */
export async function film(page: Page, file: string) {
  const pixels = await page.getByRole('img', { name: /QR code$/ }).evaluate(
    async (image: HTMLImageElement, { width, height }) => {
      await image.decode();
      const picture = new OffscreenCanvas(width, height).getContext('2d')!;
      picture.fillStyle = 'grey';
      picture.fillRect(0, 0, width, height);
      picture.imageSmoothingEnabled = false;
      picture.drawImage(image, 110, 30, 420, 420);
      const reds = picture.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 0);
      return Array.from(reds, (red) => String.fromCharCode(red)).join('');
    },
    { width: WIDTH, height: HEIGHT },
  );
  writeFrame(file, Buffer.from(pixels, 'latin1'));
}
