// Scores `read` on labelled folders: npx tsx eval/read/run.ts [--as pdf|scan] eval/cases/read/*/
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { letterAsPdf, letterAsScan } from './print-letter';
import { describeScore, scoreFolder } from './score';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { as: { type: 'string' } } });
const printouts = await mkdtemp(join(tmpdir(), 'claimshield-letters-'));

/** Only letters without Hindi are printed, since the OCR model is English. */
async function printed(path: string): Promise<string | null> {
  const text = await readFile(path, 'utf8');
  if (!path.endsWith('.txt') || /[\u0900-\u097F]/.test(text)) return null;
  const printout = join(printouts, `${basename(path)}.${values.as === 'pdf' ? 'pdf' : 'jpg'}`);
  await writeFile(printout, values.as === 'pdf' ? letterAsPdf(text) : letterAsScan(text, text.length));
  return printout;
}

try {
  for (const folder of positionals)
    console.log(`${folder}\n${describeScore(await scoreFolder(folder, values.as ? printed : undefined))}`);
} finally {
  await rm(printouts, { recursive: true });
}
