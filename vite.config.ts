import preact from '@preact/preset-vite';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  plugins: [preact(), tailwindcss()],
  test: { include: ['tests/**/*.test.ts'] },
});
