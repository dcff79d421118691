// Composes the whole letter of every case in DIR into OUT/<id>.txt, for grading.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findGaps } from '@shared/appeals/letter/gaps';
import { letterText } from '@shared/appeals/letter/letter';
import { openEncoder } from '../../backend/memory/encoder/open-encoder';
import { composeCase, readLetterCases } from './letter-cases';

const [folder, out] = process.argv.slice(2);
if (!folder || !out) {
  console.error('Usage: tsx eval/letters/compose.ts DIR OUT');
  process.exit(2);
}

const { cases, history } = await readLetterCases(folder);
const encoder = await openEncoder();
await mkdir(out, { recursive: true });
for (const given of cases) {
  const { draft, review, letter } = await composeCase(given, history, encoder);
  await writeFile(join(out, `${given.id}.txt`), letterText(letter));
  const findings = review.findings.map(({ code, message }) => `${code}: ${message}`);
  console.log(
    [given.id, review.verdict, `${findGaps(draft.text).length} gaps`, draft.advice.action, findings].flat().join('\t'),
  );
}
