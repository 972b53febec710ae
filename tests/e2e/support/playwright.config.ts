import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { ROOT } from '../../../src/cli/project.js';
import { LAUNCH, PHONE } from './phone';

// Playwright empties its output folder on starting, so each run has its own. Workers inherit the name.
process.env.E2E_RUN ??= `${Date.now()}-${process.pid}`;

export default defineConfig({
  testDir: '..',
  testMatch: '**/*.spec.ts',
  outputDir: join(ROOT, 'test-results', process.env.E2E_RUN),
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: { ...PHONE, launchOptions: LAUNCH, actionTimeout: 10_000, screenshot: 'only-on-failure' },
});
