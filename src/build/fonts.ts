// @ts-expect-error -- The package has no types.
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const LATIN = `${String.fromCodePoint(...Array.from({ length: 224 }, (_, index) => index + 32))}ŒœıŸ–—‘’“”„•…€−′″\u0304`;

/** Drops the fonts' hinting, which phones ignore, and every layout feature but kerning, tabular digits and accents. */
export function leanFonts(): Plugin {
  return {
    name: 'lean-fonts',
    async generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue;
        const options = { targetFormat: 'woff2', noHinting: true, keepFeatures: ['kern', 'tnum', 'mark'] };
        file.source = await subsetFont(Buffer.from(file.source), LATIN, options);
      }
    },
  };
}
