import { defineConfig } from '@playwright/test';
import { launchOptions } from '../build/browser.ts';

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results',
  timeout: 180_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: Number(process.env.WORKERS ?? 1),
  forbidOnly: true,
  reporter: 'list',
  use: { launchOptions, viewport: { width: 1280, height: 720 }, locale: 'en-GB', actionTimeout: 20_000 },
  projects: [
    { name: 'browser', testIgnore: 'electron.spec.ts' },
    { name: 'electron', testMatch: 'electron.spec.ts' },
  ],
});
