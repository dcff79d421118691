import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@shared': fileURLToPath(new URL('shared', import.meta.url)) } },
  test: { include: ['{shared,backend,extension,eval,seeds}/**/*.test.{ts,tsx}'], testTimeout: 60_000 },
});
