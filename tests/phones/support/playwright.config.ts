import { defineConfig } from '@playwright/test';
import base from '../../e2e/support/playwright.config';

// The waits are long so that a loaded machine passes. A sound build on an idle one never uses them up.
export default defineConfig({
  ...base,
  testDir: '..',
  timeout: 180_000,
  expect: { timeout: 7_000 },
  use: { ...base.use, actionTimeout: 7_000 },
});
