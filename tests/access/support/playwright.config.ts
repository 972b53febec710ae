import { defineConfig } from '@playwright/test';
import base from '../../e2e/support/playwright.config';

// Each test tours a whole game, and runs axe on every screen.
export default defineConfig({ ...base, testDir: '..', timeout: 240_000 });
