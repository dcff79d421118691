import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'extension/e2e',
  testMatch: '*.spec.ts',
  globalSetup: './backend/testing/hindsight-set-up.ts',
  // A test spends most of its time waiting for the browser.
  workers: 2,
  // The second try only tells a flaky test from a broken one. Either fails the run.
  retries: process.env.CI ? 1 : 0,
  failOnFlakyTests: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
});
