import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'extension/e2e',
  testMatch: '*.spec.ts',
  globalSetup: './backend/testing/hindsight-set-up.ts',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
});
