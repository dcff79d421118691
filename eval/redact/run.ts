// Usage: npx tsx eval/redact/run.ts CASES.jsonl...
import { scoreRedaction } from './score';

for (const path of process.argv.slice(2)) {
  const { lines, leakingLines, toKeep, lost, misses } = scoreRedaction(path);
  const share = ((100 * (toKeep - lost)) / toKeep).toFixed(1);
  console.log(
    `${path}: ${leakingLines} of ${lines} lines leak; ${toKeep - lost} of ${toKeep} strings kept (${share}%)`,
  );
  for (const { id, text, output, leaked, lost } of misses) {
    console.log(`  ${id} ${JSON.stringify({ leaked, lost })}\n    ${text}\n    ${output}`);
  }
}
