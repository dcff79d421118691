import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'extension/e2e',
  testMatch: '*.spec.ts',
  globalSetup: './backend/testing/hindsight-set-up.ts',
  workers: 1,
  // A test that passes only on its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
});
