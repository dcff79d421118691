// Bundles the command and the service into .output/service, with packages left outside, and the practice portal that
// is a React application into .output/portal.
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { dependenciesOf, NOTICES_FILE, noticesOf } from './notices';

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

const portal = await build({
  entryPoints: { setu: 'seeds/setu/main.tsx' },
  outdir: '.output/portal',
  bundle: true,
  minify: true,
  metafile: true,
  format: 'esm',
  logLevel: 'warning',
});

// The service's libraries and fonts are installed beside it, each with its own licence, and are credited here too.
writeFileSync(`${outdir}/${NOTICES_FILE}`, noticesOf([...Object.keys(portal.metafile.inputs), ...dependenciesOf('.')]));
