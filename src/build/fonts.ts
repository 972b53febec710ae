// @ts-expect-error -- The package has no types.
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const LATIN = `${String.fromCodePoint(...Array.from({ length: 224 }, (_, index) => index + 32))}ŒœıŸ–—‘’“”„•…€−′″`;

/** Drops the fonts' hinting, which phones ignore, and every layout feature but kerning and tabular digits. */
export function leanFonts(): Plugin {
  return {
    name: 'lean-fonts',
    async generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue;
        const options = { targetFormat: 'woff2', noHinting: true, keepFeatures: ['kern', 'tnum'] };
        file.source = await subsetFont(Buffer.from(file.source), LATIN, options);
      }
    },
  };
}
