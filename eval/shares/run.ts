// Usage: npx tsx eval/shares/run.ts FOLDER...
import { scoreShares } from './score';

for (const folder of process.argv.slice(2)) {
  const scored = await scoreShares(folder);
  const count = (wanted: string) => `${scored.filter(({ verdict }) => verdict === wanted).length} ${wanted}`;
  console.log(`${folder}: ${['right', 'unknown', 'wrong'].map(count).join(', ')}`);
  for (const { name, verdict, detail } of scored)
    if (verdict !== 'right') console.log(`  ${name}: ${verdict}, ${detail}`);
}
