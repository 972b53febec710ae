import preact from '@preact/preset-vite';
import tailwindcss from '@tailwindcss/vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { chunkOf } from './src/build/chunks.ts';
import { leanFonts } from './src/build/fonts.ts';
import { clubServer } from './src/build/club-server.ts';
import { licences } from './src/build/licences.ts';
import { contentSecurityPolicy } from './src/build/policy.ts';
import { preloads } from './src/build/preloads.ts';

const pwa = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/pwa',
  filename: 'sw.ts',
  injectRegister: false,
  includeManifestIcons: false,
  // Every browser that runs the app takes woff2, so a font's woff fallback is never fetched.
  injectManifest: { globPatterns: ['**/*.{html,js,css,svg,png,woff2,json,txt}'], rollupFormat: 'iife' },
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
  plugins: [preact(), tailwindcss(), preloads(), contentSecurityPolicy(), leanFonts(), licences(), clubServer(), pwa],
  build: {
    // The policy allows no data: fonts or scripts, so nothing is inlined.
    assetsInlineLimit: 0,
    // The styles move into the page, so no lazy file may ask for them.
    cssCodeSplit: false,
    modulePreload: false,
    // The file of parsers holds the encoding detector's tables. Only an import loads it.
    chunkSizeWarningLimit: 1300,
    rolldownOptions: {
      output: {
        // Has V8 compile these files whole, off the main thread, instead of one function at a time on it.
        postBanner: ({ name }) => (name.endsWith('-more') ? '' : '//# allFunctionsCalledOnLoad'),
        codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: chunkOf, debugName: 'stages' }] },
      },
      // `chunkOf` places every module, so the bundler has nothing to merge.
      experimental: { chunkOptimization: { avoidRedundantChunkLoads: false } },
      preserveEntrySignatures: false,
    },
  },
  test: { include: ['tests/**/*.test.{ts,tsx}'], testTimeout: 60_000, maxWorkers: '100%' },
});
