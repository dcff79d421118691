import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const inProject = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  // The polyfill refuses to load outside an extension.
  resolve: {
    alias: { '@shared': inProject('shared'), 'webextension-polyfill': inProject('extension/native-browser.ts') },
  },
  test: {
    // Tests keep no recovery keys in the home folder of whoever runs them.
    setupFiles: ['backend/testing/own-recovery-folder.ts'],
    globalSetup: ['backend/testing/hindsight-set-up.ts', 'backend/testing/postgres-set-up.ts'],
    include: ['{shared,backend,extension,eval,seeds}/**/*.test.{ts,tsx}'],
    // Many tests wait on a server or a browser, so two cores have room for two files.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 60_000,
  },
});
