import preact from '@preact/preset-vite';
import tailwindcss from '@tailwindcss/vite';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

const POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'";

/** Build only, as the dev server injects style elements. */
function contentSecurityPolicy(): Plugin {
  const meta = `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`;
  return {
    name: 'content-security-policy',
    apply: 'build',
    // A policy covers only what follows it, and the charset has to stay first.
    transformIndexHtml: (html) => html.replace(/<meta charset[^>]*>/, `$&\n    ${meta}`),
  };
}

/** Drops the fonts' hinting, which phones ignore, and every layout feature but kerning and tabular digits. */
function leanFonts(): Plugin {
  const latin = String.fromCodePoint(
    ...Array.from({ length: 224 }, (_, index) => index + 32),
    ...Array.from('ŒœıŸ–—‘’“”„•…€−′″', (sign) => sign.codePointAt(0) ?? 32),
  );
  return {
    name: 'lean-fonts',
    async generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue;
        const options = { targetFormat: 'woff2', noHinting: true, keepFeatures: ['kern', 'tnum'] } as const;
        file.source = await subsetFont(Buffer.from(file.source), latin, options);
      }
    },
  };
}

const pwa = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/pwa',
  filename: 'sw.ts',
  injectRegister: false,
  includeManifestIcons: false,
  // Every browser that runs the app takes woff2, so a font's woff fallback is never fetched.
  injectManifest: { globPatterns: ['**/*.{html,js,css,svg,png,woff2,json}'], rollupFormat: 'iife' },
  manifest: {
    name: 'Roundkeeper',
    short_name: 'Roundkeeper',
    description: 'A scorekeeper for the games table that works offline.',
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: '#0e1117',
    theme_color: '#0e1117',
    categories: ['games', 'utilities'],
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
});

export default defineConfig({
  base: './',
  plugins: [preact(), tailwindcss(), contentSecurityPolicy(), leanFonts(), pwa],
  // The policy allows no data: fonts or scripts, so nothing is inlined.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  test: { include: ['tests/**/*.test.{ts,tsx}'], testTimeout: 60_000 },
});
