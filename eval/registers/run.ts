// Usage: npx tsx eval/registers/run.ts FOLDER...
import { scoreRegisters } from './score';

for (const folder of process.argv.slice(2)) {
  const scored = await scoreRegisters(folder);
  const count = (...verdicts: string[]) => scored.filter(({ verdict }) => verdicts.includes(verdict)).length;
  console.log(
    `${folder}: ${count('read', 'refused as labelled')} of ${scored.length} right, ${count('misread')} misread`,
  );
  for (const { file, verdict, details } of scored) {
    if (verdict !== 'read') console.log([`  ${file}: ${verdict}`, ...details].join('\n    '));
  }
}
