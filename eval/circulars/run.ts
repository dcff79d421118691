// Scores folders of circulars: npx tsx eval/circulars/run.ts eval/cases/circulars/set-*
import { scoreSet } from './score';

for (const folder of process.argv.slice(2)) {
  const scored = scoreSet(folder);
  const count = (wanted: string) => `${scored.filter(({ grade }) => grade === wanted).length} ${wanted}`;
  console.log(`${folder}: ${['as written', 'left blank', 'wrong'].map(count).join(', ')}`);
  for (const { file, grade, differences } of scored)
    if (grade !== 'as written') console.log(`  ${file} ${grade}: ${differences.join('; ')}`);
}
