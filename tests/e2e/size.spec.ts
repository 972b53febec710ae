import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { GAMES, openSample, readyOffline } from './support/app';
import { DIST, expect, test } from './support/fixtures';

/** Far above the real size. It catches accidents, such as a table that imports a large package. */
const CEILING = 150_000;

for (const game of GAMES) {
  test(`home and the ${game} table load at most 150 kB of gzipped JavaScript`, async ({ page, context, site }) => {
    await readyOffline(page);
    const match = await openSample(page, game);
    await page.close();

    // A page's own requests leave out the service worker and what it precaches.
    const fresh = await context.newPage();
    const scripts = new Set<string>();
    fresh.on('request', (request) => {
      const file = request.url().slice(site.url.length);
      if (file.endsWith('.js') && file !== 'sw.js') scripts.add(file);
    });
    await readyOffline(fresh);
    await fresh.goto(match);
    await expect(fresh.getByTestId('phase')).toBeVisible();
    // Whatever loads unasked just after the first paint counts as well.
    await fresh.waitForTimeout(500);

    const sizes = [...scripts].map((file) => ({ file, bytes: gzipSync(readFileSync(join(DIST, file))).length }));
    const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0);
    console.log(`${game}: ${(total / 1000).toFixed(1)} kB gzipped in ${sizes.length} scripts`);
    expect(total).toBeGreaterThan(0);
    expect(total, sizes.map(({ file, bytes }) => `${bytes} ${file}`).join('\n')).toBeLessThanOrEqual(CEILING);
  });
}
