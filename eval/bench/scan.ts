// Usage: npm run build && npx tsx eval/bench/scan.ts [--every N]
// The kinds in a 60-page scan, by the built command, against plain tesseract.js on the same pictures. Each runs in a
// process of its own. With --every N only each Nth page is scanned.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { render, seeded } from '../classify/render';
import { runMeasured } from './run-measured';
import { CLAIM_FILE } from './scan/claim-file';

const { values } = parseArgs({ options: { every: { type: 'string', default: '1' } } });
const sheets = CLAIM_FILE.filter((_, at) => at % Number(values.every) === 0);
const folder = mkdtempSync(join(tmpdir(), 'claimshield-scan-'));

try {
  const scan = join(folder, 'scan.pdf');
  // Upright, since plain tesseract.js cannot read a page that is not.
  writeFileSync(scan, (await render(sheets.map(({ text }) => text).join('\f'), 'scan', seeded(1), 0)).bytes);
  const ours = runMeasured(['.output/service/claimshield.js', 'classify', '--json', scan]);
  const plain = runMeasured(['eval/bench/scan/plain-ocr.mjs', scan]);
  console.log(`${plain.output.trim()} pages at 150 dpi, on ${availableParallelism()} cores`);
  console.table({ 'claimshield classify': ours.figures, 'plain tesseract.js': plain.figures });
  console.log(`Share of the plain run's time: ${(ours.figures.seconds / plain.figures.seconds).toFixed(2)}`);

  const found = new Set<string>(JSON.parse(ours.output).kinds);
  const held = new Set<string>(sheets.flatMap(({ kinds }) => kinds));
  const missed = [...held].filter((kind) => !found.has(kind));
  console.log(`${held.size} kinds; missed: [${missed}]; invented: [${[...found].filter((kind) => !held.has(kind))}]`);
} finally {
  rmSync(folder, { recursive: true });
}
