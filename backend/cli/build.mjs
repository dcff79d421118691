// Bundles the command and the service into .output/service. Packages stay outside the bundle.
import { chmodSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

const outdir = '.output/service';
rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: ['backend/cli/claimshield.ts'],
  outdir,
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  logLevel: 'warning',
});
chmodSync(`${outdir}/claimshield.js`, 0o755);
